// Pictures of exact odds.
import type { JSX } from "preact";
import type { Schemas } from "../lib/types";

export type Chance = Schemas["Chance"];

const LONGEST_FRACTION = 13;
const MOST_ROWS = 14;

/** Only what cannot happen is 0%, and only what must is 100%. */
export function percent(chance: Chance | undefined): string {
  if (!chance || chance.exact === "0") return "0%";
  if (chance.exact === "1") return "100%";
  if (chance.value < 0.001) return "<0.1%";
  return chance.value > 0.999 ? ">99.9%" : `${(100 * chance.value).toFixed(1)}%`;
}

export interface Outcome {
  label: string;
  chance: Chance;
  /** Its colour, as a side's. */
  side?: number;
}

/** A bar for each outcome, with its chance and, where it is short enough to read, its fraction. */
export function OddsChart({
  title,
  outcomes,
}: {
  title: string;
  outcomes: Outcome[];
}): JSX.Element {
  const most = Math.max(...outcomes.map(({ chance }) => chance.value));
  return (
    <table class="odds">
      <caption>{title}</caption>
      <tbody>
        {outcomes.map(({ label, chance, side }) => (
          <tr key={label} class={side === undefined ? undefined : `side-${side}`}>
            <th scope="row">{label}</th>
            <td class="track">
              <span style={{ width: `${most && (100 * chance.value) / most}%` }} />
            </td>
            <td title={chance.exact}>
              <strong>{percent(chance)}</strong>
            </td>
            <td>
              {chance.exact.includes("/") && chance.exact.length <= LONGEST_FRACTION && (
                <small>{chance.exact}</small>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface DistributionProps {
  title: string;
  /** By count, from 0. */
  chances: Chance[];
  label?: (count: number) => string;
}

/** Rows while there are few counts; past that, columns over the likely ones. */
export function Distribution({ title, chances, label = String }: DistributionProps): JSX.Element {
  const outcomes = chances.map((chance, count) => ({ label: label(count), chance }));
  if (outcomes.length <= MOST_ROWS) return <OddsChart title={title} outcomes={outcomes} />;

  const most = Math.max(...chances.map(({ value }) => value));
  const likely = outcomes.filter(({ chance }) => chance.value >= most / 200);
  const peak = likely.find(({ chance }) => chance.value === most);
  const summary = `Most likely ${peak?.label ?? ""}, at ${percent(peak?.chance)}`;
  return (
    <figure class="histogram">
      <figcaption>{title}</figcaption>
      <div role="img" aria-label={summary}>
        {likely.map(({ label, chance }) => (
          <span
            key={label}
            title={`${label}: ${percent(chance)}`}
            style={{ height: `${(100 * chance.value) / most}%` }}
          />
        ))}
      </div>
      <p>
        <span>{likely[0]?.label}</span>
        <span>{summary}</span>
        <span>{likely[likely.length - 1]?.label}</span>
      </p>
    </figure>
  );
}
