// A map campaign in its club's tasks, news, log and calendars, and when a player is forgotten.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { move, runMap, unit } from "../support/campaign.js";
import { assertNotStored, fileReport, foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("a map campaign in its club", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is, map;
  const tasksOf = (client) => client.list("/tasks");
  const kindsOf = async (client) => pluck(await tasksOf(client), "kind").sort();

  before(async () => {
    club = await foundClub(ann, { members: [bob, cat], guests: ["Zebedee"] });
    is = club.players;
    map = await runMap(ann, club, {
      sides: { Blue: ["bob"], Red: ["cat"] },
      layout: {
        sheets: [{ name: "Zebedee's valley", corner: [1, 1], rows: 20, columns: 20 }],
        places: [
          {
            name: `Zebedee's farm, ${"far ".repeat(10)}away`,
            at: [5, 6],
            points: 5,
            holder: "Red",
          },
        ],
        victory: { last_turn: 2 },
      },
    });
  });

  it("asks for a list and for units, until play begins", async () => {
    assert.deepEqual(await kindsOf(bob), ["place_units", "submit_list"]);
    await map.rule(bob, {
      units: [unit("Blue", 1, "infantry", [5, 4], { name: "Zebedee's Own" })],
    });
    assert.deepEqual(await kindsOf(bob), ["submit_list"]);
    const zone = (name) => ({ side: "Red", name, shape: "area", base: [5, 6], spot: [6, 7] });
    await map.rule(cat, {
      units: [unit("Red", 1, "infantry", [5, 6])],
      zones: [zone("Zebedee"), zone("Former player 1")],
    });
    await map.start();
    assert.deepEqual(await kindsOf(bob), ["give_orders"]);
  });

  it("asks for orders by the deadline, and tells the umpire who is late", async () => {
    const { deadline } = await ann
      .put(`${map.path}/turns/1`, { due_on: "2999-01-01" })
      .then(() => map.briefing());
    const [orders] = await tasksOf(bob);
    assert.deepEqual([orders.round, orders.due, orders.campaign_kind], [1, deadline, "map"]);
    const watch = {
      order: "zone",
      name: "Zebedee's watch",
      shape: "area",
      base: [5, 4],
      spot: [6, 7],
    };
    await map.order(bob, "Blue", watch, move(1, [5, 5]));
    await bob.put(`${map.path}/turns/1/orders/Blue/ready`, {});
    assert.deepEqual(await kindsOf(bob), []);
    const [{ kind, round, awaited }] = await tasksOf(ann);
    assert.deepEqual([kind, round, awaited], ["publish_turn", 1, ["cat"]]);
    assert.deepEqual(pluck(await ann.list(`${club.path}/tasks`), "name"), ["cat"]);
  });

  it("puts a turn's deadline in the calendars of the campaign and its players", async () => {
    const calendar = (path) => ann.get(`${path}/calendar`);
    for (const path of [map.path, `/players/${is.bob}`])
      assert.match(await calendar(path), /SUMMARY:The Danube: orders for turn 1 are due/);
    assert.doesNotMatch(await calendar(`/players/${is.Zebedee}`), /VEVENT/);
  });

  it("asks for an engagement to be fought, until it has a battle", async () => {
    await map.resolve();
    const [engagement] = await map.engagements(bob);
    const fight = (await tasksOf(bob)).find(({ kind }) => kind === "fight_engagement");
    assert.deepEqual([fight.engagement, fight.fixture], [engagement.id, null]);
    const battle = await fileReport(bob, club, map.report("bob", "cat"));
    assert.deepEqual(await kindsOf(cat), ["confirm_result", "give_orders"]);
    await cat.act(`${battle.path}/confirm`);
  });

  it("forgets a player's name throughout the map, which plays on", async () => {
    await ann.create(`${map.path}/sides/Blue/damage`, {
      unit: 1,
      lost: 10,
      reason: "Zebedee erred.",
    });
    await ann.send("POST", `/players/${is.Zebedee}/forget`);
    assertNotStored(server, "Zebedee");
    const { units, places } = await map.view(bob);
    assert.equal(units[0].name, "Former player 1's Own");
    assert.match(places[0].name, /^X's farm/);
    assert.deepEqual(pluck((await map.view(cat)).zones, "name").sort(), [
      "Former player 1",
      "Zone 1",
    ]);
    assert.equal((await map.resolve()).stage, "over");
  });

  it("tells the news of its turns and its winner", async () => {
    const news = (await cat.list(`${club.path}/news`)).filter(({ campaign }) => campaign);
    assert.deepEqual(
      news.map(({ kind, round, winners }) => [kind, winners ?? round]),
      [
        ["map_closed", ["Blue"]],
        ["turn_resolved", 2],
        ["result", null],
        ["turn_resolved", 1],
        ["map_opened", null],
      ],
    );
  });

  it("is never called a league", async () => {
    const next = await runMap(ann, club, { sides: { Blue: ["bob"], Red: ["cat"] } });
    await ann.put(next.path, { name: next.name, game: next.game, settings: { win_points: 2 } });
    await bob.act(`${next.path}/entrants/${is.bob}/drop`);
    await ann.act(`${next.path}/close`);
    const log = await ann.list(`${club.path}/log?campaign=${next.id}&limit=3`);
    assert.deepEqual(pluck(log, "text"), [
      "ann closed the campaign.",
      "bob gave up their command.",
      "ann changed the campaign's settings.",
    ]);
    const { detail } = await ann.expect(
      409,
      "POST",
      `${club.path}/battles`,
      next.report("bob", "cat"),
    );
    assert.equal(detail, "This campaign is over.");
  });
});
