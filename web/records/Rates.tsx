// Rows of statistics, each of which leads to its battles.
import type { ComponentChildren, JSX } from "preact";
import { Paged } from "../components/Loaded";
import { withQuery } from "../lib/api";
import { counted, formatNumber } from "../lib/format";
import { gameName } from "../lib/session";
import type { Statistic } from "../lib/types";
import { apiPathOf, battlesBehind, withinMonth, type Filters, type Grouping } from "./view";
import { describeRate, formatMonth, intervalOf, percent, recordOf } from "./words";

/** The rate as a dot, on a band from the least to the most that it is likely to be. */
export function RateBar({ statistic }: { statistic: Statistic }): JSX.Element {
  const at = (rate: number): string => `${100 * rate}%`;
  const { win_rate, win_rate_low, win_rate_high } = statistic;
  return (
    <svg class="rate-bar" role="img" aria-label={describeRate(statistic)}>
      <line class="rate-scale" x1="0" x2="100%" y1="50%" y2="50%" />
      <line class="rate-band" x1={at(win_rate_low)} x2={at(win_rate_high)} y1="50%" y2="50%" />
      <line class="rate-even" x1="50%" x2="50%" y1="0" y2="100%" />
      <circle cx={at(win_rate)} cy="50%" r="5" />
    </svg>
  );
}

export function RateKey(): JSX.Element {
  return (
    <p class="hint">
      The dot is the share of games won, and the tick is 50%. The band is where the true rate
      probably lies (95% confidence): the fewer the games, the wider it is.
    </p>
  );
}

function labelOf(by: Grouping, { name }: Statistic): string {
  if (by === "month") return formatMonth(name);
  return by === "game" ? gameName(name) : name;
}

function narrowed(by: Grouping, filters: Filters, { name, player }: Statistic): Filters {
  return {
    ...filters,
    ...(by === "month" ? withinMonth(filters, name) : { [by]: player ?? name }),
  };
}

/** Every battle has both winners and losers, so these have a win rate only from one side. */
export function hasRates(by: Grouping, filters: Filters): boolean {
  const { player, faction, opponent, opponent_faction, army, unit } = filters;
  const oneSided = [player, faction, opponent, opponent_faction, army, unit].some(Boolean);
  return oneSided || !["scenario", "game", "month"].includes(by);
}

interface Props {
  by: Grouping;
  filters: Filters;
  /** How many to show at a time. */
  limit?: number;
  empty: ComponentChildren;
}

export function Rates({ by, filters, limit, empty }: Props): JSX.Element {
  const path = withQuery(apiPathOf({ by, filters }), { limit: limit?.toString() });
  const row = (item: Statistic): JSX.Element => {
    const href = battlesBehind(narrowed(by, filters, item));
    if (!hasRates(by, filters))
      return (
        <a class="row" href={href}>
          <strong>{labelOf(by, item)}</strong>
          <span class="rate-count">{counted(item.battles ?? 0, "battle")}</span>
        </a>
      );
    return (
      <a class="rate-row" href={href}>
        <span class="rate-name">
          <strong>{labelOf(by, item)}</strong>
          <small>{recordOf(item)}</small>
        </span>
        <RateBar statistic={item} />
        <span class="rate-figure" aria-hidden="true">
          <span>
            <b>{percent(item.win_rate)}</b> of {formatNumber(item.played)}
          </span>
          <small>{intervalOf(item)}</small>
        </span>
      </a>
    );
  };
  return (
    <Paged<Statistic>
      path={path}
      empty={empty}
      footnote={hasRates(by, filters) && !limit && <RateKey />}
    >
      {(item) => <li key={item.player ?? item.name}>{row(item)}</li>}
    </Paged>
  );
}
