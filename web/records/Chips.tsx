import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { filterLabels } from "./labels";
import { addressOf, filterNames, type Filters, type View } from "./view";

/** The filters in force. Each leads to the same view without it. */
export function Chips({ view, words }: { view: View; words: Filters }): JSX.Element | null {
  const inForce = filterNames.filter((name) => view.filters[name]);
  if (!inForce.length) return null;
  return (
    <ul class="explorer-chips" aria-label="Filters in force">
      {inForce.map((name) => (
        <li key={name}>
          <a
            class="explorer-chip"
            href={addressOf({ ...view, filters: { ...view.filters, [name]: "" } })}
            aria-label={`Remove ${filterLabels[name]} ${words[name] ?? ""}`.trim()}
          >
            <span>
              {filterLabels[name]} <strong>{words[name]}</strong>
            </span>
            <Icon name="cross" />
          </a>
        </li>
      ))}
      {inForce.length > 1 && (
        <li class="screen-only">
          <a href={addressOf({ ...view, filters: {} })}>Clear all</a>
        </li>
      )}
    </ul>
  );
}
