import type { ComponentChildren, JSX } from "preact";
import { MonthChart } from "./MonthChart";
import { hasRates, Rates } from "./Rates";
import { addressOf, groupings, type Filters, type Grouping } from "./view";

interface Props {
  by: Grouping;
  filters: Filters;
  empty: ComponentChildren;
}

export function Statistics({ by, filters, empty }: Props): JSX.Element {
  const offered = (Object.keys(groupings) as Grouping[]).filter(
    (grouping) => grouping !== "opponent" || filters.player,
  );
  return (
    <div class="stack tight explorer-wide">
      <nav class="explorer-groupings" aria-label="Count by">
        {offered.map((grouping) => (
          <a
            key={grouping}
            href={addressOf({ filters, by: grouping })}
            aria-current={grouping === by ? "true" : undefined}
          >
            {groupings[grouping]}
          </a>
        ))}
      </nav>
      <p class="hint">
        Confirmed battles only, {by === "month" ? "oldest" : "most played"} first.
        {!hasRates(by, filters) && " Choose a player or a faction to see win rates."}
        {by === "opponent" && " Each row is the chosen player's record against that rival."}
      </p>
      {by === "month" && <MonthChart filters={filters} />}
      <Rates by={by} filters={filters} empty={empty} />
    </div>
  );
}
