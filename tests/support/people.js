// Merging players, and reading everything that a merge should or should not change.
import { sql } from "./postgres.js";

export const merge = (organiser, player, into) =>
  organiser.act(`/players/${player}/merge`, { into });

export const unmerge = (organiser, player) => organiser.act(`/players/${player}/unmerge`);

/** A club's table, ratings, statistics and battles, without ids, so that two clubs can compare. */
export async function recordsOf(client, club, league) {
  const lists = [
    `/campaigns/${league.id}/standings`,
    `${club.path}/ratings?game=${league.game}`,
    `/stats?club=${club.id}&by=player`,
    `/stats?club=${club.id}&by=player&from=2000-01-01`,
    `/battles?club=${club.id}`,
  ];
  const read = await Promise.all(lists.map((path) => client.list(path)));
  return JSON.parse(JSON.stringify(read).replace(/[\da-f-]{36}/g, "id"));
}

/** What the club's log says of its people, a line each: action, player, other and reason. */
export const logOf = (server, club) =>
  sql(
    server.database,
    `SELECT concat_ws(' ', action, (SELECT name FROM players WHERE id = player_id),
                      (SELECT name FROM players WHERE id = other_id), reason)
     FROM club_log WHERE club_id = '${club.id}' AND campaign_id IS NULL ORDER BY id`,
  ).split("\n");
