import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { logIn } from "../support/client.js";
import { LEAGUE, pluck } from "../support/fixtures.js";
import { createDatabase, sql } from "../support/postgres.js";
import { Server } from "../support/server.js";

const FIRST = "0001_clubs_armies_battles.sql";
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function firstRelease() {
  const database = createDatabase();
  const schema = read(`../../migrations/${FIRST}`);
  const checksum = createHash("sha256").update(schema).digest("hex");
  sql(
    database,
    `${schema}
     CREATE TABLE schema_migrations (name text PRIMARY KEY, checksum bytea, applied_at timestamptz);
     INSERT INTO schema_migrations VALUES ('${FIRST}', '\\x${checksum}');
     SET session_replication_role = replica; -- the rows include what triggers made
     ${read("../support/first_release.sql")}`,
  );
  return database;
}

describe("a database from before leagues had rounds", () => {
  const server = new Server();
  let ann, club, league, battles;
  before(async () => {
    await server.start(["--database-url", firstRelease()]);
    ann = await logIn(server, "ann");
    [club] = await ann.list("/clubs");
    league = `/campaigns/${(await ann.list(`/clubs/${club.id}/campaigns`))[0].id}`;
    const voided = await ann.list(`/battles?club=${club.id}&status=void`);
    battles = [...(await ann.list(`/battles?club=${club.id}`)), ...voided];
  });
  after(() => server.stop());

  const pathOf = (title) => `/battles/${battles.find((battle) => battle.title === title).id}`;
  const table = async () =>
    (await ann.list(`${league}/standings`)).map((row) => `${row.place} ${row.name} ${row.points}`);

  it("keeps its battles, with their lists and their history", async () => {
    assert.deepEqual(
      battles.map(({ title, status }) => `${title}: ${status}`),
      [
        "The Hill: confirmed",
        "The Wood: reported",
        "The Ford: confirmed",
        "The Bridge: confirmed",
        "The Mill: void",
      ],
    );
    const { player } = (await ann.get(pathOf("The Bridge"))).sides[0].participants[0];
    const list = await ann.get(`${pathOf("The Bridge")}/lists/${player}`);
    assert.equal(list.name, "The Bridge Guard");
    const history = await ann.list(`${pathOf("The Ford")}/history`);
    assert.deepEqual(pluck(history, "reason"), [null, "Wrong way round"]);
  });

  it("has the table and the ratings that it had", async () => {
    assert.deepEqual(await table(), ["1 Gus 4", "2 bob 3", "3 ann 1", "3 Hal 1"]);
    const ratings = await ann.list(`/clubs/${club.id}/ratings?game=book-of-war`);
    assert.deepEqual(
      ratings.map(({ name, rating }) => `${name} ${rating.toFixed(2)}`),
      ["bob 1516.00", "Gus 1515.26", "ann 1484.74", "Hal 1483.26"],
    );
  });

  it("carries on its league as a Swiss", async () => {
    await ann.act(`${pathOf("The Wood")}/confirm`);
    assert.deepEqual(await table(), ["1 ann 4", "1 Gus 4", "3 bob 3", "4 Hal 1"]);
    await ann.put(league, { ...LEAGUE, settings: { format: "swiss" } });
    await ann.act(`${league}/rounds/1/start`);
    const fixtures = await ann.list(`${league}/fixtures`);
    assert.deepEqual(
      fixtures.map(({ players }) => pluck(players, "name").join(" ")),
      ["ann Gus", "bob Hal"],
    );
    assert.deepEqual(await ann.list(`${league}/misfits`), []);
  });
});
