import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client } from "../support/client.js";
import { fileReport, pluck, useAccounts, walk } from "../support/fixtures.js";
import {
  countsOf,
  DAYS,
  DIMENSIONS,
  FACTIONS,
  foundBusyClub,
  GAMES,
  recount,
  rerate,
  SCENARIOS,
  seatsOf,
  seeded,
} from "../support/history.js";
import { useServer } from "../support/server.js";

const queryOf = (filter) => new URLSearchParams(filter).toString();

async function exported(client, filter = {}) {
  const text = await client
    .with({ accept: "application/x-ndjson" })
    .get(`/battles?${queryOf(filter)}`);
  return (text ?? "").split("\n").slice(0, -1).map(JSON.parse);
}

describe("the records, after random reports and edits", () => {
  const server = useServer("--rate-limit", "off");
  const [ann] = useAccounts(server, "ann");
  const stranger = new Client(server);
  const random = seeded(1815);
  const { below, one, shuffled } = random;
  let open, hidden;

  async function meddle(club, steps) {
    for (let step = 0; step < steps; step++) {
      const battles = (club.battles ??= []);
      const action = battles.length
        ? one(["report", "report", "correct", "void", "restore", "dispute", "confirm"])
        : "report";
      if (action === "report") battles.push(await fileReport(ann, club, club.report()));
      else if (action === "correct") await ann.send("PUT", one(battles).path, club.report());
      else await ann.send("POST", `${one(battles).path}/${action}`, {});
    }
  }

  const everything = async () => [
    ...(await exported(ann)),
    ...(await exported(ann, { status: "void" })),
  ];

  function anyFilter(most) {
    const club = one([open, hidden]);
    const choices = {
      club: [club.id],
      campaign: [club.league.id],
      game: GAMES,
      scenario: SCENARIOS,
      from: DAYS,
      to: DAYS,
      status: ["confirmed", "open", "void", "disputed"],
      q: ["BRIDGE", "bruck", "bri lodi", "held", "nothing"],
      player: club.guests,
      faction: FACTIONS,
      result: ["win", "draw", "loss"],
      opponent: club.guests,
      opponent_faction: FACTIONS,
      army: club.armies,
      unit: ["pikes", "OLD GUARD"],
      min_points: [170, 370.5],
      max_points: [370, 469],
    };
    const names = [
      ...shuffled(Object.keys(choices)).slice(0, below(most + 1)),
      ...(below(2) ? ["club"] : []),
    ];
    return Object.fromEntries(names.map((name) => [name, one(choices[name])]));
  }

  before(async () => {
    open = await foundBusyClub(ann, random, { visibility: "public" });
    hidden = await foundBusyClub(ann, random, { visibility: "private" });
    for (const club of [open, hidden]) await meddle(club, 200);
  });

  it("export what the pages of a search hold, and each battle as it is read alone", async () => {
    const battles = await exported(ann);
    assert.ok(battles.length > 70);
    assert.deepEqual(battles, await walk(ann, "/battles", 7));
    assert.deepEqual(battles[0], await ann.get(`/battles/${battles[0].id}`));
  });

  it("answer any filter as filtering the whole export would", async () => {
    const battles = await everything();
    let found = 0;
    for (let trial = 0; trial < 250; trial++) {
      const filter = anyFilter(4);
      const expected = pluck(
        battles.filter((battle) => seatsOf(battle, filter).length),
        "id",
      );
      const got =
        trial % 2 ? await exported(ann, filter) : await walk(ann, `/battles?${queryOf(filter)}`, 9);
      assert.deepEqual(pluck(got, "id"), expected, queryOf(filter));
      found += expected.length > 0;
    }
    assert.ok(found > 150, `only ${found} filters found anything`);
  });

  it("give the statistics of a recount, under any filter", async () => {
    const battles = await everything();
    for (let trial = 0; trial < 200; trial++) {
      const by = DIMENSIONS[trial % DIMENSIONS.length];
      const filter = { ...(by === "opponent" && { player: one(open.guests) }), ...anyFilter(2) };
      const items = await walk(ann, `/stats?by=${by}&${queryOf(filter)}`, 11);
      assert.deepEqual(
        countsOf(items, by),
        recount(battles, by, filter),
        `${by} ${queryOf(filter)}`,
      );
    }
  });

  it("keep running totals and ratings equal to a recount as the edits go on", async () => {
    for (let round = 0; round < 8; round++) {
      await meddle(open, 15);
      const battles = await exported(ann, { club: open.id });
      for (const by of ["player", "faction"])
        for (const filter of [{ club: open.id }, { club: open.id, game: one(GAMES) }]) {
          const path = `/stats?by=${by}&${queryOf(filter)}`;
          const totals = await ann.list(path);
          assert.deepEqual(countsOf(totals, by), recount(battles, by, filter));
          assert.deepEqual(
            totals,
            await ann.list(`${path}&from=0001-01-01`),
            "names and order too",
          );
        }
      const game = one(GAMES);
      const expected = rerate(battles, game);
      const ratings = await ann.list(`${open.path}/ratings?${queryOf({ game })}`);
      assert.deepEqual(pluck(ratings, "player").sort(), Object.keys(expected).sort());
      for (const { player, rating } of ratings)
        assert.ok(Math.abs(rating - expected[player]) < 1e-7);
    }
  });

  it("skip and repeat nothing in pages read while battles are added", async () => {
    for (const filter of [
      { club: open.id },
      { player: open.guests[0] },
      { club: open.id, faction: "french" },
    ]) {
      const earlier = pluck(await exported(ann, filter), "id");
      const add = () => fileReport(ann, open, open.report());
      const seen = pluck(await walk(ann, `/battles?${queryOf(filter)}`, 5, add), "id");
      assert.equal(new Set(seen).size, seen.length);
      assert.deepEqual(
        seen.filter((id) => earlier.includes(id)),
        earlier,
      );
    }
  });

  it("show a stranger nothing of a private club, in a search, an export or a count", async () => {
    const visible = (await everything()).filter(({ club }) => club === open.id);
    for (let trial = 0; trial < 60; trial++) {
      const filter = anyFilter(2);
      const by = one(["player", "faction", "matchup", "month"]);
      const expected = pluck(
        visible.filter((battle) => seatsOf(battle, filter).length),
        "id",
      );
      assert.deepEqual(pluck(await exported(stranger, filter), "id"), expected);
      assert.deepEqual(
        pluck(await walk(stranger, `/battles?${queryOf(filter)}`, 200), "id"),
        expected,
      );
      const items = await stranger.list(`/stats?by=${by}&${queryOf(filter)}`);
      assert.deepEqual(countsOf(items, by), recount(visible, by, filter));
    }
    assert.deepEqual(await stranger.list(`/stats?by=faction&club=${hidden.id}`), []);
  });
});
