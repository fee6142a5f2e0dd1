// How pages speak of statistics.
import { counted, formatNumber } from "../lib/format";
import type { Statistic } from "../lib/types";

export const percent = (rate: number): string => `${Math.round(100 * rate)}%`;

export const formatRating = (rating: number): string => String(Math.round(rating));

export function recordOf({ wins, draws, losses }: Statistic): string {
  return `${formatNumber(wins)} won, ${formatNumber(draws)} drawn, ${formatNumber(losses)} lost`;
}

export function intervalOf({ win_rate_low, win_rate_high }: Statistic): string {
  return `${Math.round(100 * win_rate_low)}–${percent(win_rate_high)}`;
}

export function describeRate(statistic: Statistic): string {
  const { win_rate, played } = statistic;
  return `${percent(win_rate)} of ${counted(played, "game")} won, likely ${intervalOf(statistic)}`;
}

export function formatMonth(month: string): string {
  const style = { month: "short", year: "numeric", timeZone: "UTC" } as const;
  return new Date(`${month}-15T12:00:00Z`).toLocaleDateString(undefined, style);
}
