import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { runMap, unit } from "../support/campaign.js";
import { Client, logIn } from "../support/client.js";
import {
  battleSheet,
  fileReport,
  foundClub,
  LEAGUE,
  legalArmy,
  pluck,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { forceLeague } from "../support/forces.js";
import { png } from "../support/photos.js";
import { sql } from "../support/postgres.js";
import { firstRelease, load, migratedTo } from "../support/schemas.js";
import { Server, useServer } from "../support/server.js";
import { costTo, usedBy } from "../support/storage.js";

/** Fills an older database with another's rows, in the tables and columns that it has. */
function copyBack(from, to) {
  const tables = sql(
    to,
    `SELECT format('%I (%s)', table_name, string_agg(quote_ident(column_name), ', '))
     FROM information_schema.columns JOIN pg_tables ON (schemaname, tablename) = (table_schema, table_name)
     WHERE table_schema = 'public' AND is_generated = 'NEVER' AND table_name <> 'schema_migrations'
     GROUP BY table_name`,
  ).split("\n");
  const copying = (table) =>
    `\\echo 'COPY ${table} FROM stdin;'\nCOPY ${table} TO stdout;\n\\echo '\\\\.'`;
  load(to, `DELETE FROM site;\n${sql(from, tables.map(copying).join("\n"))}\n`);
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

describe("a database from before there were maps", () => {
  const [source, server] = [useServer(), new Server()];
  const [ann, bob] = useAccounts(source, "ann", "bob");
  const upgraded = (client) => new Client(server, client.headers);
  let club, league, battle;

  before(async () => {
    club = await foundClub(ann, { members: [bob], guests: ["Gus"] });
    const is = club.players;
    league = await forceLeague(ann, club, { lists: "hidden" });
    await league.submit(bob, is.bob);
    await league.submit(ann, is.Gus);
    battle = await league.beats(is.Gus, { player: is.bob, losses: [{ unit: "line", lost: 2 }] });
    await ann.act(`${league.force(is.bob)}/reinforcements`, { unit: "line", amount: 1 });
    await bob.create(`${battle.path}/events`, { after: 0, type: "roll", dice: "3d6" });

    const database = migratedTo(7);
    copyBack(source.database, database);
    await server.start(["--database-url", database]);
  });
  after(() => server.stop());

  it("reads as one that always had them", async () => {
    const { bob: player } = club.players;
    for (const path of [
      ...["", "/standings", "/lists", `/forces/${player}`].map((rest) => league.path + rest),
      ...["", "/history", "/losses", "/events", `/lists/${player}`].map(
        (rest) => battle.path + rest,
      ),
      ...["/log", "/news"].map((rest) => club.path + rest),
      "/battles",
      "/armies",
    ])
      for (const client of [ann, bob])
        assert.deepEqual(await upgraded(client).get(path), await client.get(path), path);
  });

  it("can run a map campaign beside its league", async () => {
    const map = await runMap(upgraded(ann), club, {
      sides: { blue: ["bob"], red: ["Gus"] },
      state: {
        grid: "square",
        units: [unit("blue", 1, "infantry", [5, 5]), unit("red", 1, "infantry", [5, 6])],
      },
    });
    await map.resolve();
    await map.fight("bob", "Gus");
    assert.deepEqual(await map.positions(), ["blue 1 at 5,5", "red 1 at 5,7"]);
  });
});

describe("a database from before storage was counted", () => {
  const [source, server] = [useServer(), new Server()];
  const [ann, bob] = useAccounts(source, "ann", "bob");
  const upgraded = (client) => new Client(server, client.headers);
  let photo, imported;

  before(async () => {
    const club = await foundClub(ann, { members: [bob], guests: ["Gus"] });
    const report = victory(club.players.bob, club.players.Gus, { story: "Rain. ".repeat(1500) });
    const battle = await fileReport(bob.with({ "idempotency-key": "first" }), club, report);
    const { id } = await bob.create(`${battle.path}/photos`, png(4000, 4000));
    photo = `${battle.path}/photos/${id}`;
    await bob.create("/armies", legalArmy({ notes: "Pikes. ".repeat(1000) }));
    await bob.create(`${battle.path}/events`, { after: 0, type: "roll", dice: "3d6" });
    imported = await ann.create(`${club.path}/imports`, battleSheet("First"));
    const map = await runMap(ann, club);
    await ann.create(`${map.path}/images`, png(3000, 3000));

    const database = migratedTo(8);
    copyBack(source.database, database);
    await server.start(["--database-url", database]);
  });
  after(() => server.stop());

  it("charges each account as it would have been, but for a few rows of the club's", async () => {
    const [had, has] = await Promise.all(
      [[ann, bob], [ann, bob].map(upgraded)].map((clients) => Promise.all(clients.map(usedBy))),
    );
    assert.ok(Math.abs(has[1] - had[1]) < 500, `${has[1]} for ${had[1]}`);
    assert.ok(Math.abs(has[0] - had[0]) < 2000, `${has[0]} for ${had[0]}`);
  });

  it("gives back the room of what was there already", async () => {
    for (const [client, path] of [
      [bob, photo],
      [ann, `/imports/${imported.id}`],
    ]) {
      const cost = (each) => costTo(each, () => each.delete(path));
      const refund = await cost(client);
      assert.ok(refund < -1000);
      assert.equal(await cost(upgraded(client)), refund);
    }
  });
});
