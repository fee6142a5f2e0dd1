// A spreadsheet into a new club, beside COPY of the rows that it made into the same tables.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./children.js";
import { sql } from "./cluster.js";
import { atMost, inSeconds, report, secondsFor } from "./figures.js";

const OF_ITS_BATTLES = "battle_id IN (SELECT id FROM battles WHERE club_id = :'club')";
const TABLES = {
  clubs: "id = :'club'",
  imports: "club_id = :'club'",
  players: "club_id = :'club'",
  battles: "club_id = :'club'",
  battle_reports: OF_ITS_BATTLES,
  battle_participants: OF_ITS_BATTLES,
  battle_history: OF_ITS_BATTLES,
};

const sheetOf = (rows) =>
  sql(`COPY (
    SELECT r.played_on AS date, r.game, r.title, r.scenario, r.story,
           (SELECT name FROM players WHERE id = a.player_id) AS player1, a.faction AS faction1,
           a.score AS score1, a.result AS result1,
           (SELECT name FROM players WHERE id = b.player_id) AS player2, b.faction AS faction2,
           b.score AS score2, b.result AS result2
    FROM battle_reports r
    JOIN battle_participants a ON a.battle_id = r.battle_id AND a.side = 0
    JOIN battle_participants b ON b.battle_id = r.battle_id AND b.side = 1
    ORDER BY r.battle_id LIMIT ${rows}) TO STDOUT (FORMAT csv, HEADER)`);

/** Writes a club's rows to files under new ids, and returns the psql commands that load them. */
async function twinOf(club) {
  const account = await sql("SELECT id FROM accounts");
  const renamed = (id) => (id === account ? id : `f${id.slice(1)}`);
  const commands = [];
  for (const [table, condition] of Object.entries(TABLES)) {
    const select = `SELECT * FROM ${table} WHERE ${condition} ORDER BY 1`;
    const rows = await sql(`COPY (${select}) TO STDOUT`, { variables: { club } });
    const file = join(scratch, table);
    writeFileSync(file, rows.replace(/\b0[0-9a-f]{7}-[0-9a-f-]{27}/g, renamed));
    commands.push(`\\copy ${table} FROM '${file}'`);
  }
  return commands.join("\n");
}

export async function importing({ server, battles }) {
  const rows = Math.round(battles / 10);
  const sheet = await sheetOf(rows);
  const club = await server.json("/clubs", JSON.stringify({ name: "Newcomers" }));
  await sql("CHECKPOINT");
  const seconds = await secondsFor(async () => {
    const { imported } = await server.json(`/clubs/${club.id}/imports`, sheet, "text/csv");
    assert.equal(imported, rows);
  });
  const copies = await twinOf(club.id);
  await sql("CHECKPOINT");
  const limit = await secondsFor(() => sql(`BEGIN;\n${copies}\nCOMMIT`));
  const work = `Importing ${rows.toLocaleString("en")} rows`;
  report(work, inSeconds(seconds), `COPY ${inSeconds(limit)}`, seconds / limit, atMost(5));
}
