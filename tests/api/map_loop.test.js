import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { move, runMap, unit } from "../support/campaign.js";
import { Client } from "../support/client.js";
import { fileReport, foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { useServer } from "../support/server.js";

describe("a map campaign, from list to list", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is, map, battle;
  const counter = async (client, number, query) =>
    (await map.view(client, query)).units.find((unit) => unit.number === number);

  before(async () => {
    club = await foundClub(ann, { members: [bob, cat], visibility: "public" });
    is = club.players;
    map = await runMap(ann, club, {
      sides: { French: ["bob"], Austrian: ["cat"] },
      layout: {
        period: "horse_and_musket",
        sheets: [{ name: "Lombardy", corner: [1, 1], rows: 20, columns: 20 }],
        places: [{ name: "Lodi", at: [10, 10], points: 5, holder: "Austrian" }],
        victory: { last_turn: 3 },
      },
    });
  });

  it("lets each side lay out formations of its own list, unseen", async () => {
    for (const [client, side, cells] of [
      [bob, "French", { first: [10, 7], second: [2, 2] }],
      [cat, "Austrian", { first: [10, 10], second: [18, 18] }],
    ]) {
      await map.submit(client, corps());
      const command = await map.commandOf(client.username);
      const units = Object.entries(cells).map(([part, at], index) =>
        unit(side, index + 1, "infantry", at, { command, parts: [part] }),
      );
      await map.rule(client, { units });
    }
    assert.equal((await map.start()).stage, "playing");
    assert.deepEqual(pluck((await map.view(bob)).units, "side"), ["French", "French"]);
    assert.equal((await map.view(ann)).units.length, 4);
    assert.deepEqual((await map.view(new Client(server))).units, []);
  });

  it("makes a contact into an engagement, with both forces on its sheet", async () => {
    await map.order(bob, "French", move(1, [10, 12]));
    const preview = await ann.get(`${map.path}/turns/1/preview`);
    assert.deepEqual(pluck(preview.engagements, "where"), ["Lodi (10N 10W)"]);
    await map.resolve();

    const { turn, dispatches } = await map.view(bob);
    assert.equal(turn, 2);
    assert.deepEqual(dispatches, ["Infantry 1 (Austrian) seen at Lodi (10N 10W)."]);
    const [engagement] = await map.engagements(bob);
    const { forces } = await bob.get(engagement.path);
    assert.deepEqual(
      forces.map(({ side, defending, zone }) => [side, defending, zone.depth]),
      [
        ["Austrian", true, 24],
        ["French", false, 18],
      ],
    );
    assert.deepEqual(pluck(forces[0].counters[0].parts, "id"), ["first", "guard", "line"]);
    await bob.refused(422, "unit_engaged", "PUT", `${map.path}/turns/2/orders/French`, {
      orders: [move(1, [10, 1])],
    });
  });

  it("returns a confirmed battle's losses to the counters, and the loser falls back", async () => {
    const { full_strength: full } = await counter(cat, 1);
    const loser = { player: is.cat, losses: [{ unit: "line", lost: 2 }] };
    battle = await fileReport(cat, club, map.report("bob", loser));
    assert.equal((await counter(cat, 1)).engaged, true);
    await bob.act(`${battle.path}/confirm`);

    const beaten = await counter(cat, 1);
    assert.deepEqual([beaten.strength, beaten.engaged], [full - 2, undefined]);
    assert.deepEqual(beaten.at, [10, 11]);
    assert.deepEqual(pluck((await map.view(bob)).places, "holder"), ["French"]);
    assert.deepEqual((await counter(cat, 1, "published=true")).at, [10, 10]);
  });

  it("lists a correction's conflicts, and leaves the published turns alone", async () => {
    await map.resolve();
    const published = await map.view(ann, "turn=3&published=true");
    await ann.put(battle.path, map.report("cat", "bob", { reason: "Wrong way round." }));
    assert.deepEqual(await map.view(ann, "turn=3&published=true"), published);
    const kinds = pluck(await ann.list(`${map.path}/misfits`), "kind");
    assert.deepEqual(kinds, ["map_outcome", "place_in_question"]);
  });

  it("ends after its last turn, and lifts the fog", async () => {
    const { stage, winners } = await map.resolve();
    assert.deepEqual([stage, winners], ["over", ["French"]]);
    const replayed = await map.view(new Client(server), "turn=1&side=Austrian");
    assert.deepEqual(pluck(replayed.units, "at"), [
      [10, 10],
      [18, 18],
    ]);
  });
});
