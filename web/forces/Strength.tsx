// What is left of a unit, in a picture and in words.
import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { counted } from "../lib/format";

/** Any more would be too small to count, so a larger unit gets a bar. */
const MOST_BLOCKS = 12;

interface Props {
  strength: number;
  full: number;
  countedIn: string | null;
}

export function Strength({ strength, full, countedIn }: Props): JSX.Element | null {
  if (!countedIn || !full) return null;
  return (
    <span class="strength">
      {full > MOST_BLOCKS ? (
        <span class="strength-bar" aria-hidden="true">
          <i style={{ width: `${(100 * strength) / full}%` }} />
        </span>
      ) : (
        <span class="strength-blocks" aria-hidden="true">
          {Array.from({ length: full }, (_, place) => (
            <i key={place} class={place < strength ? undefined : "gone"} />
          ))}
        </span>
      )}
      <small>
        {strength} of {counted(full, countedIn)}
      </small>
    </span>
  );
}

export function Honours({ honours }: { honours: string[] }): JSX.Element | null {
  if (!honours.length) return null;
  return (
    <ul class="honours" aria-label="Honours">
      {honours.map((honour, place) => (
        <li key={place}>
          <Icon name="flag" />
          {honour}
        </li>
      ))}
    </ul>
  );
}
