// What the explorer shows. It lives in the address, with the filters under the API's own names.
import { withQuery } from "../lib/api";

export const filterNames = [
  "q",
  "club",
  "player",
  "faction",
  "opponent",
  "opponent_faction",
  "result",
  "game",
  "campaign",
  "scenario",
  "unit",
  "army",
  "min_points",
  "max_points",
  "from",
  "to",
  "status",
  "import",
] as const;
export type FilterName = (typeof filterNames)[number];
export type Filters = Partial<Record<FilterName, string>>;

export const groupings = {
  player: "Player",
  opponent: "Head to head",
  faction: "Faction",
  unit: "Unit",
  scenario: "Scenario",
  game: "Game",
  month: "Month",
};
export type Grouping = keyof typeof groupings;

/** With no `by`, it is the list of battles. */
export interface View {
  filters: Filters;
  by?: Grouping | "matchup";
}

export function viewOf(query: Record<string, string | undefined>): View {
  const filters: Filters = {};
  for (const name of filterNames) if (query[name]) filters[name] = query[name];
  const by = query.by === "opponent" && !filters.player ? "player" : query.by;
  const known = by === "matchup" || Object.keys(groupings).includes(by ?? "");
  return { filters, by: known ? (by as View["by"]) : undefined };
}

export function addressOf({ filters, by }: View): string {
  return withQuery("/battles", { ...filters, by });
}

export function apiPathOf({ filters, by }: View): string {
  return withQuery(by ? "/stats" : "/battles", { by, ...filters });
}

/** The battles that a statistic was counted from. */
export function battlesBehind(filters: Filters): string {
  return addressOf({ filters: { ...filters, status: "confirmed" } });
}

/** Narrows the dates to a month, such as "2026-03". */
export function withinMonth({ from = "", to = "" }: Filters, month: string): Filters {
  const end = new Date(`${month}-01T12:00:00Z`);
  end.setUTCMonth(end.getUTCMonth() + 1, 0);
  const [first, last] = [`${month}-01`, end.toISOString().slice(0, 10)];
  return { from: from > first ? from : first, to: to && to < last ? to : last };
}
