// What a report can choose from. The last copy is kept, so that the form opens with no connection.
import { get, getAll, Problem } from "../lib/api";
import { recall, store } from "../lib/storage";
import type { ArmySummary, Battle, Campaign, Club, PageOf, Player, Schemas } from "../lib/types";
import { memoKey } from "../lib/useDraft";
import type { Engagement } from "../map/engagements/sheet";
import type { Contact } from "./contact";

export type Fixture = Schemas["Fixture"];
type FrozenList = Schemas["CampaignList"] & { campaign: string };
type WaitingEngagement = Engagement & { campaign: string };

export interface Choices {
  club: Club;
  players: Player[];
  armies: ArmySummary[];
  leagues: Campaign[];
  /** The player's own, still to be played. */
  fixtures: Fixture[];
  /** For an organiser, who reports for others. A copy kept by an older page has none. */
  othersFixtures?: Fixture[];
  /** Those with no battle yet. A copy kept by an older page has none. */
  engagements?: WaitingEngagement[];
  lists: FrozenList[];
  /** The club's latest, for suggestions. */
  recent: Battle[];
  loadedAt: number;
  /** The battle being corrected. */
  battle?: Battle;
  /** The engagement that the report is for, if the reader can see it. */
  contact?: Contact;
}

/** How long wifi may hang before the kept copy will do. */
const PATIENCE_MS = 4000;
const FRESH_MS = 3600 * 1000;
const MOST_CLUBS_KEPT = 3;
const MOST_OFFERED_PER_LEAGUE = 50;

async function waitingFixtures({ player }: Club, leagues: Campaign[]): Promise<Fixture[]> {
  if (!player) return [];
  const lists = leagues.map(({ id }) =>
    getAll<Fixture>(`/campaigns/${id}/fixtures?status=waiting&player=${player}`),
  );
  return (await Promise.all(lists)).flat();
}

async function waitingForOthers(club: Club, leagues: Campaign[]): Promise<Fixture[]> {
  if (club.role !== "organiser") return [];
  const pages = leagues.map(({ id }) =>
    get<PageOf<Fixture>>(
      `/campaigns/${id}/fixtures?status=waiting&limit=${MOST_OFFERED_PER_LEAGUE}`,
    ),
  );
  return (await Promise.all(pages))
    .flatMap(({ items }) => items)
    .filter(({ players }) => players.every(({ player }) => player !== club.player));
}

async function waitingEngagements(maps: Campaign[]): Promise<WaitingEngagement[]> {
  const lists = maps.map(async ({ id }) => {
    const all = await getAll<Engagement>(`/campaigns/${id}/engagements?waiting=true`);
    return all.reverse().map((engagement) => ({ ...engagement, campaign: id }));
  });
  return (await Promise.all(lists)).flat().filter(({ battle }) => !battle);
}

export const isOnMap = ({ leagues }: Choices, campaign: string): boolean =>
  leagues.some(({ id, kind }) => id === campaign && kind === "map");

async function frozenLists(leagues: Campaign[]): Promise<FrozenList[]> {
  const lists = leagues
    .filter(({ settings }) => settings.lists !== "none")
    .map(async ({ id }) => {
      const all = await getAll<Schemas["CampaignList"]>(`/campaigns/${id}/lists`);
      return all.map((list) => ({ ...list, campaign: id }));
    });
  return (await Promise.all(lists)).flat().filter(({ status }) => status !== "missing");
}

/** The list that the server will give this player's side, unless the report names another. */
export const listOf = (
  { lists }: Choices,
  league: string,
  entrant: string,
): FrozenList | undefined =>
  lists.find(({ campaign, player }) => campaign === league && player === entrant);

export async function loadChoices(id: string): Promise<Choices> {
  const [club, players, leagues, armies, latest] = await Promise.all([
    get<Club>(`/clubs/${id}`),
    getAll<Player>(`/clubs/${id}/players`),
    getAll<Campaign>(`/clubs/${id}/campaigns`),
    getAll<ArmySummary>("/armies"),
    get<PageOf<Battle>>(`/battles?club=${id}&limit=30`).catch(() => ({ items: [] })),
  ]);
  const running = leagues.filter(({ closed_at }) => !closed_at);
  const open = running.filter(({ kind }) => kind !== "map");
  const [fixtures, othersFixtures, lists, engagements] = await Promise.all([
    waitingFixtures(club, open),
    waitingForOthers(club, open),
    frozenLists(open),
    waitingEngagements(running.filter(({ kind }) => kind === "map")),
  ]);
  const recent = latest.items.map((battle) => ({ ...battle, story: null }));
  const loadedAt = Date.now();
  return {
    club,
    players,
    leagues,
    armies,
    fixtures,
    othersFixtures,
    engagements,
    lists,
    recent,
    loadedAt,
  };
}

const keyOf = (club: string): string => memoKey(`choices:${club}`);

export function choicesOrKept(club: string): Promise<Choices> {
  const key = keyOf(club);
  const kept = recall(key) as Choices | null;
  const loading = loadChoices(club).then(
    (choices) => {
      store(key, choices);
      return choices;
    },
    (thrown: unknown) => {
      if (kept && thrown instanceof Problem && thrown.passing) return kept;
      throw thrown;
    },
  );
  if (!kept) return loading;
  return Promise.race([loading, new Promise<Choices>((use) => setTimeout(use, PATIENCE_MS, kept))]);
}

/** For a player whose wifi goes before they have ever opened the form. */
export async function keepChoicesAhead(): Promise<void> {
  const { items } = await get<PageOf<Club>>(`/clubs?mine=true&limit=${MOST_CLUBS_KEPT}`);
  for (const { id } of items) {
    const kept = recall(keyOf(id)) as Choices | null;
    if (!kept || Date.now() - kept.loadedAt > FRESH_MS) await choicesOrKept(id);
  }
}
