import type { JSX } from "preact";
import { Stamp, type Tone } from "../components/Notice";
import { counted, formatNumber } from "../lib/format";
import type { Schemas } from "../lib/types";
import { Violations } from "./parts";

export type Comparison = Schemas["Comparison"];
type Change = Schemas["Change"];

const tones: Record<Change["kind"], Tone> = {
  added: "good",
  removed: "bad",
  moved: "plain",
  changed: "caution",
};

/** The changes to one part come one after another. */
function byPart(changes: Change[]): [Change, ...Change[]][] {
  const runs: [Change, ...Change[]][] = [];
  for (const change of changes) {
    const run = runs[runs.length - 1];
    if (run?.[0].id === change.id && run[0].name === change.name) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

export function Changes({ comparison }: { comparison: Comparison }): JSX.Element {
  const { points_before, points_after, verdict_before, verdict_after, changes } = comparison;
  return (
    <div class="stack tight">
      <p>
        <strong>
          {points_before !== points_after && `${formatNumber(points_before)} → `}
          {counted(points_after, "point")}
        </strong>
        {" · "}
        {verdict_before !== verdict_after && `${verdict_before} → `}
        {verdict_after}
      </p>
      <Violations violations={comparison.new_violations} />
      {changes.length ? (
        <ul class="rows">
          {byPart(changes).map((run, place) => (
            <li key={place} class="row change">
              <div>
                <strong>{run[0].name}</strong>
                {run.map(({ detail }) => (
                  <small key={detail}>{detail}</small>
                ))}
              </div>
              <Stamp tone={tones[run[0].kind]}>{run[0].kind}</Stamp>
            </li>
          ))}
        </ul>
      ) : (
        <p class="hint">Nothing on the sheet is different.</p>
      )}
    </div>
  );
}
