import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { Distribution, percent } from "../rules/odds";
import type { Stakes } from "./types";

/** With odds above them, more lines than this are put out of sight. */
const FEW_LINES = 3;

/** What may come of an event, and why. */
export function Prospects({ stakes, stale }: { stakes: Stakes; stale: boolean }): JSX.Element {
  const { prospects, explanation } = stakes;
  const reasons = (
    <ol class="explanation">
      {explanation.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ol>
  );
  return (
    <div class={stale ? "prospects stale" : "prospects"}>
      {prospects.length > 0 && (
        <Distribution
          title="The odds"
          chances={prospects.map(({ chance }) => chance)}
          label={(at) => prospects[at]?.label ?? ""}
        />
      )}
      {prospects.length > 0 && explanation.length > FEW_LINES ? (
        <details class="more">
          <summary>
            <Icon name="down" />
            How it is worked out
          </summary>
          {reasons}
        </details>
      ) : (
        explanation.length > 0 && reasons
      )}
    </div>
  );
}

/** The odds in a line, for when a long sheet has pushed their picture out of sight. */
export function Likeliest({ stakes }: { stakes: Stakes }): JSX.Element | null {
  const [first, second] = [...stakes.prospects].sort((a, b) => b.chance.value - a.chance.value);
  if (!first || first.chance.exact === second?.chance.exact) return null;
  return (
    <small class="likeliest">
      Likeliest: {first.label} ({percent(first.chance)})
    </small>
  );
}
