// What the explorer's pickers offer.
import type { Choice } from "../components/Combobox";
import { get, getAll, withQuery } from "../lib/api";
import { gameName, session } from "../lib/session";
import type { Club, PageOf, Statistic } from "../lib/types";
import type { Filters } from "./view";

interface Named {
  id: string;
  name: string;
}

const choiceOf = ({ id, name }: Named): Choice => ({ value: id, label: name });
const inClub = (club: string, part: string): Promise<Named[]> =>
  getAll(`/clubs/${encodeURIComponent(club)}/${part}`);

export async function clubChoices(): Promise<Choice[]> {
  const clubs = await getAll<Club>("/clubs");
  const sample = session().site.demo_club;
  if (sample && !clubs.some(({ demo }) => demo)) clubs.push(await get(`/clubs/${sample}`));
  return clubs.map(({ id, name, demo }) => ({
    value: id,
    label: demo ? `${name} (sample)` : name,
  }));
}

/** The most played, in the club and game that are chosen. */
export async function playedChoices(by: string, { club, game }: Filters): Promise<Choice[]> {
  const query = { by, club, game: by === "game" ? undefined : game, limit: "200" };
  const { items } = await get<PageOf<Statistic>>(withQuery("/stats", query));
  return items.map(({ name, player }) => ({
    value: player ?? name,
    label: by === "game" ? gameName(name) : name,
  }));
}

export async function playerChoices(filters: Filters): Promise<Choice[]> {
  if (!filters.club) return playedChoices("player", filters);
  return (await inClub(filters.club, "players")).map(choiceOf);
}

export async function leagueChoices({ club }: Filters): Promise<Choice[]> {
  return club ? (await inClub(club, "campaigns")).map(choiceOf) : [];
}

/** The reader's own, and those shared with the club, which only its members may list. */
export async function armyChoices({ club }: Filters): Promise<Choice[]> {
  const lists = await Promise.all([
    getAll<Named>("/armies"),
    club ? inClub(club, "armies").catch(() => []) : [],
  ]);
  return [...new Map(lists.flat().map((army) => [army.id, choiceOf(army)])).values()];
}
