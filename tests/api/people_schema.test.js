// A new column that names a player, or holds text, fails here until merging or forgetting covers it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const LEFT_BY_MERGING = [
  // The log says what was done, and to whom as they were then known.
  "club_log.actor_id",
  "club_log.other_id",
  "club_log.player_id",
  "map_notices.actor_id",
  // Claims on the guest lapse, and a guest has none of their own.
  "claims.claimant_id",
  "claims.guest_id",
  // Undoing that import must not delete the survivor.
  "import_guests.player_id",
  // Forgetting the survivor follows the merge to them.
  "former_names.player_id",
  // The record of the merge itself.
  "merged_entries.player_id",
  "merged_things.player_id",
  "players.merged_into",
];

const LEFT_BY_FORGETTING = [
  // Not a club's.
  /^(accounts|armies|site|servers|schema_migrations)\./,
  /^army_revisions\.sitting$/,
  // Replaced outright, or worked out again from other columns.
  /^(former_names\.name|players\.name|players\.name_key|battles\.scenario_key|tallies\..*)$/,
  // A map's sides are known by their names, which its documents repeat.
  /^map_\w+\.side$|^map_sides\.name$/,
  // A game's name, codes and ids.
  /\.(game|game_key|ruleset|past|unit_id|fault|key|time_zone)$/,
  /^maps\.scenario$/,
  /^(club_log\.action|battle_events\.type|idempotent_replies\.thing_id|battle_history\.status|battle_participants\.status|(campaigns|merged_things|map_notices)\.kind)$/,
];

/** Each "table.column" that a statement of a file in db/ assigns to. */
function columnsSetBy(file, name) {
  const source = readFileSync(new URL(`../../db/${file}`, import.meta.url), "utf8");
  const statement = source.split(`-- name: ${name}\n`)[1].split(";")[0];
  return [...statement.matchAll(/UPDATE (\w+)(.*?)\bWHERE\b/gs)].flatMap(([, table, sets]) =>
    [...sets.matchAll(/(?:SET|,)\s+(\w+) = /g)].map(([, column]) => `${table}.${column}`),
  );
}

describe("the schema", () => {
  const server = useServer();
  const columns = (condition) =>
    sql(
      server.database,
      `SELECT relname || '.' || attname FROM pg_attribute a JOIN pg_class t ON t.oid = attrelid
       WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND ${condition}`,
    ).split("\n");
  const constraint = (condition) =>
    `EXISTS (SELECT FROM pg_constraint WHERE conrelid = t.oid AND conkey = ARRAY[attnum] AND ${condition})`;

  it("has no reference to a player that merging overlooks", () => {
    const moved = columnsSetBy("merges.sql", "merge_move_things");
    const references = columns(constraint("confrelid = 'players'::regclass"));
    const left = references.filter((column) => !moved.includes(column));
    assert.deepEqual(left.sort(), [...LEFT_BY_MERGING].sort());
  });

  it("has no free text that forgetting overlooks", () => {
    const reworded = [
      ...columnsSetBy("club_texts.sql", "club_texts_reword"),
      ...columnsSetBy("log_texts.sql", "log_texts_reword"),
    ];
    const isChoice = constraint("pg_get_constraintdef(oid) LIKE '%ARRAY[%'");
    const texts = columns(`atttypid = ANY ('{text,json,jsonb}'::regtype[]) AND NOT ${isChoice}`);
    assert.ok(texts.includes("battle_reports.story"));
    const isCovered = (column) =>
      reworded.includes(column) || LEFT_BY_FORGETTING.some((left) => left.test(column));
    assert.deepEqual(
      texts.filter((column) => !isCovered(column)),
      [],
    );
  });
});
