import { getAll } from "../lib/api";
import type { Club, Player } from "../lib/types";

export interface Person {
  player: string;
  name: string;
}

/** Those who could be given a game or a place. Only a member has any use for them. */
export async function getClubPlayers(club: Club): Promise<Person[]> {
  const players = club.role ? await getAll<Player>(`/clubs/${club.id}/players`) : [];
  return players.filter(({ active }) => active).map(({ id, name }) => ({ player: id, name }));
}
