import type { ComponentChildren, JSX } from "preact";
import { Loaded } from "../components/Loaded";
import { getAll } from "../lib/api";
import { counted, formatNumber } from "../lib/format";
import type { Statistic } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { along, Plot } from "./Plot";
import { apiPathOf, type Filters } from "./view";
import { formatMonth } from "./words";

const FEWEST_MONTHS = 12;
const THINNEST_PERCENT = 0.3;

const ordinal = (month: string): number => 12 * parseInt(month) + Number(month.slice(-2)) - 1;
const monthAt = (place: number): string =>
  `${String(Math.floor(place / 12)).padStart(4, "0")}-${String((place % 12) + 1).padStart(2, "0")}`;

/** Time runs evenly, so a quiet summer or a long peace shows as a gap. */
function Columns({ months }: { months: Statistic[] }): JSX.Element {
  const columns = months.map(({ name, battles }) => ({ at: ordinal(name), count: battles ?? 0 }));
  const last = Math.max(...columns.map(({ at }) => at));
  const first = Math.min(last - FEWEST_MONTHS + 1, ...columns.map(({ at }) => at));
  const peak = columns.reduce((best, column) => (column.count >= best.count ? column : best));
  const named = (at: number): string => formatMonth(monthAt(at));
  const busiest = `The busiest month was ${named(peak.at)}, with ${counted(peak.count, "battle")}.`;
  return (
    <div class="card stack tight">
      <Plot
        summary={`Battles a month, from ${named(first)} to ${named(last)}`}
        top={formatNumber(peak.count)}
        bottom="0"
        start={named(first)}
        middle={last - first > FEWEST_MONTHS ? named(Math.round((first + last) / 2)) : undefined}
        end={named(last)}
      >
        {columns.map(({ at, count }) => (
          <rect
            key={at}
            x={along(at + 0.1, first, last + 1)}
            y={along(count, peak.count, 0)}
            width={`${Math.max(THINNEST_PERCENT, 80 / (last + 1 - first))}%`}
            height={along(count, 0, peak.count)}
          >
            <title>{`${named(at)}: ${counted(count, "battle")}`}</title>
          </rect>
        ))}
      </Plot>
      <p class="hint">{busiest}</p>
    </div>
  );
}

export function MonthChart(props: { filters: Filters; empty?: ComponentChildren }): JSX.Element {
  const path = apiPathOf({ by: "month", filters: props.filters });
  const load = useLoad(path, () => getAll<Statistic>(path));
  return (
    <Loaded from={load}>
      {(months) => (months.length ? <Columns months={months} /> : props.empty)}
    </Loaded>
  );
}
