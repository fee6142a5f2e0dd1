// The filters in words: a player never sees an id.
import { resultWords, statusWords } from "../battles/words";
import { get } from "../lib/api";
import { formatDay } from "../lib/format";
import { gameName } from "../lib/session";
import { useLoad } from "../lib/useLoad";
import type { FilterName, Filters } from "./view";

export const filterLabels: Record<FilterName, string> = {
  q: "Words",
  club: "Club",
  player: "Player",
  faction: "Faction",
  opponent: "Against",
  opponent_faction: "Against faction",
  result: "Result",
  game: "Game",
  campaign: "League or campaign",
  scenario: "Scenario",
  unit: "Unit fielded",
  army: "Army",
  min_points: "Points from",
  max_points: "Points up to",
  from: "From",
  to: "To",
  status: "Status",
  import: "From one import",
};

function useName(collection: string, id = ""): string {
  const { value, problem } = useLoad(id, async () =>
    id ? (await get<{ name: string }>(`/${collection}/${encodeURIComponent(id)}`)).name : "",
  );
  return value ?? (problem ? "Not known" : id && "…");
}

const wordFor = <T>(words: Record<string, T>, key = ""): T | undefined =>
  Object.hasOwn(words, key) ? words[key] : undefined;

/** Each filter's value as it is to be read. */
export function useFilterWords(filters: Filters): Filters {
  const { game, from, to, result, status } = filters;
  return {
    ...filters,
    club: useName("clubs", filters.club),
    campaign: useName("campaigns", filters.campaign),
    player: useName("players", filters.player),
    opponent: useName("players", filters.opponent),
    army: useName("armies", filters.army),
    game: game && gameName(game),
    from: from && formatDay(from),
    to: to && formatDay(to),
    result: wordFor(resultWords, result) ?? result,
    status: wordFor(statusWords, status)?.[0] ?? status,
    import: "",
  };
}
