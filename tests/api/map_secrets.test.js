// Who sees a map's lists, forces and battles, rule by rule. map_fog.test.js walks every route.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { runMap, unit } from "../support/campaign.js";
import { Client } from "../support/client.js";
import { fileReport, foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";

const lost = (id, count = 1) => [{ unit: id, lost: count }];
const partsOf = ({ sheet }) => pluck(sheet.lines, "id").filter(Boolean);
const armiesIn = ({ sides }) =>
  sides.map(({ participants: [{ army, army_name, army_points, faction }] }) => [
    !!army,
    army_name,
    army_points,
    faction,
  ]);

describe("a map campaign's secrets", () => {
  const server = useServer();
  const [ann, uma, bob, cat, dan, gus, vic] = useAccounts(
    server,
    "ann",
    "uma",
    "bob",
    "cat",
    "dan",
    "gus",
    "vic",
  );
  const stranger = new Client(server);
  let club, is, map, battle;
  const list = (name) => `${map.path}/lists/${is[name]}`;
  const force = (name) => `${map.path}/forces/${is[name]}`;
  const report = (client, ...more) => fileReport(client, club, map.report(...more));
  const logOf = async (client) => pluck(await client.list(`${club.path}/log?limit=100`), "action");

  // Uma is the umpire. Ann is an organiser, and Gold. Bob's divisions meet Cat's first and Dan's.
  before(async () => {
    club = await foundClub(uma, {
      members: [ann, bob, cat, dan, gus, vic],
      guests: ["Rex", "Ivy"],
      visibility: "public",
    });
    is = club.players;
    await uma.put(`/players/${is.ann}`, { name: "ann", role: "organiser" });
    map = await runMap(uma, club, {
      sides: { Blue: ["bob"], Red: ["cat", "dan", "Rex"], Gold: ["ann", "gus"] },
      layout: {
        period: "horse_and_musket",
        places: [{ name: "Lodi", at: [10, 10], points: 5, holder: "Red" }],
      },
    });
    let number = 0;
    for (const [client, side, cells] of [
      [bob, "Blue", { first: [10, 9], second: [20, 19] }],
      [cat, "Red", { first: [10, 10], second: [30, 30] }],
      [dan, "Red", { second: [20, 20] }],
      [gus, "Gold", { first: [40, 40] }],
    ]) {
      await map.submit(client, corps());
      const command = await map.commandOf(client.username);
      const units = Object.entries(cells).map(([part, at]) =>
        unit(side, ++number, "infantry", at, { command, parts: [part] }),
      );
      await map.rule(client, { units });
    }
    await map.start();
    await map.resolve();
  });

  it("shows a list and its force to its side and the umpire, and to nobody else", async () => {
    for (const client of [cat, dan, uma]) {
      assert.equal((await client.get(list("cat"))).army_name, "I Corps");
      assert.equal((await client.get(force("cat"))).parts.length, 7);
    }
    for (const client of [ann, bob, vic, stranger]) {
      const { status, army_name, faction, points, submitted_on } = await client.get(list("cat"));
      assert.deepEqual(
        [status, army_name, faction, points, submitted_on],
        ["hidden", null, null, null, null],
      );
      for (const path of [`${list("cat")}/army`, force("cat"), `${force("cat")}/units/line`])
        await client.refused(403, "lists_hidden", "GET", path);
    }
  });

  it("leaves rulings on lists to the umpire, who can reveal nothing", async () => {
    await ann.refused(403, "lists_hidden", "POST", `${list("cat")}/unfreeze`, {});
    await ann.refused(403, "lists_hidden", "POST", `${force("cat")}/reinforcements`, {
      unit: "line",
    });
    await uma.refused(409, "not_a_league", "POST", `${map.path}/reveal-lists`, {});
    await ann.refused(403, "umpire_only", "POST", `${list("gus")}/unfreeze`, {});
    await uma.act(`${list("gus")}/unfreeze`);
    assert.ok((await logOf(gus)).includes("unfreeze_list"));
    assert.ok(!(await logOf(bob)).includes("unfreeze_list"));
  });

  it("takes the losses of engaged units, and answers alike for any other", async () => {
    const refusal = (losses) =>
      bob.expect(
        422,
        "POST",
        `${club.path}/battles`,
        map.report("bob", { player: is.cat, losses }),
      );
    assert.deepEqual(
      (await refusal(lost("hussars"))).errors,
      (await refusal(lost("ghosts"))).errors,
    );
    const own = map.report({ player: is.bob, losses: lost("hussars") }, "cat");
    await bob.invalid("POST", `${club.path}/battles`, own);
    battle = await report(
      bob,
      { player: is.bob, losses: lost("guard") },
      { player: is.cat, losses: lost("line", 2) },
    );
    assert.deepEqual(armiesIn(battle), [
      [true, "I Corps", 100, null],
      [true, "I Corps", null, null],
    ]);
  });

  it("shows an enemy the engaged formations of a list, and no more", async () => {
    const played = await bob.get(`${battle.path}/lists/${is.cat}`);
    assert.deepEqual(partsOf(played), ["first", "guard", "line"]);
    assert.deepEqual(
      [played.points, played.faction, Object.keys(played.list)],
      [40, null, ["divisions"]],
    );

    const sham = await report(bob, "bob", "gus");
    assert.deepEqual(armiesIn(sham)[1], [false, null, null, null]);
    await bob.refused(404, "not_found", "GET", `${sham.path}/lists/${is.gus}`);
    await bob.act(`${sham.path}/void`);
  });

  it("keeps a battle to its sides until it is confirmed, and then shows others the result", async () => {
    for (const client of [dan, uma]) await client.get(battle.path);
    for (const client of [ann, vic, stranger])
      await client.refused(404, "not_found", "GET", battle.path);
    await cat.act(`${battle.path}/confirm`);

    const seen = await ann.get(battle.path);
    assert.deepEqual([pluck(seen.sides, "result"), seen.version], [["win", "loss"], 0]);
    assert.deepEqual(armiesIn(seen), [
      [false, null, null, null],
      [false, null, null, null],
    ]);
    for (const part of ["losses", "history"]) {
      assert.deepEqual(await ann.list(`${battle.path}/${part}`), []);
      assert.equal((await dan.list(`${battle.path}/${part}`)).length, 2);
    }
    await ann.refused(403, "lists_hidden", "GET", `${battle.path}/account`);
  });

  it("has only the divisions that fought owe downgrades", async () => {
    const { debts, parts } = await cat.get(force("cat"));
    assert.deepEqual(pluck(debts, "group"), ["first"]);
    assert.deepEqual(
      pluck(
        parts.filter(({ battles }) => battles),
        "id",
      ),
      ["guard", "line"],
    );
  });

  it("previews a correction's bearing on the field and the forces, for those who may know", async () => {
    const proposal = { action: "correct", battle: map.report("cat", "bob") };
    const changes = async (client, kind) =>
      (await client.act(`${battle.path}/preview`, proposal)).changes.filter(
        (change) => change.kind === kind,
      );
    const [{ name, before, after }] = await changes(bob, "field");
    assert.deepEqual([name, before, after], ["Lodi (10N 10W)", "Kept by Blue", "Kept by Red"]);
    assert.deepEqual(pluck(await changes(bob, "force"), "within"), ["bob"]);
    assert.deepEqual([await changes(ann, "field"), await changes(ann, "force")], [[], []]);
  });

  it("keeps lists and losses through a correction by one who sees only the result", async () => {
    const losses = await uma.list(`${battle.path}/losses`);
    const { headers } = await ann.send("GET", battle.path);
    const reading = ann.with({ "if-match": headers.etag });
    const retitled = map.report(
      "bob",
      { player: is.cat, army: null, losses: [] },
      { title: "Lodi" },
    );
    await reading.put(battle.path, retitled);
    assert.deepEqual(await uma.list(`${battle.path}/losses`), losses);
    assert.deepEqual(armiesIn(await uma.get(battle.path))[1], [true, "I Corps", 100, null]);
    await reading.refused(412, "stale", "PUT", battle.path, retitled);
  });

  it("lets nobody write themselves into another side's battle, or take one out of the fog", async () => {
    const intruding = map.report({ player: is.ann, stands_in_for: is.bob }, "dan");
    await ann.refused(403, "under_fog", "POST", `${club.path}/battles`, intruding);
    await ann.refused(403, "under_fog", "POST", `${club.path}/battles`, map.report("bob", "dan"));
    await ann.refused(403, "under_fog", "PUT", battle.path, map.report("bob", "ann"));
    const friendly = map.report("bob", "cat", { campaign: null });
    await bob.refused(409, "battle_under_fog", "PUT", battle.path, friendly);
  });

  it("referees a stand-in's battle between the engaged units, with the sheet's attacker", async () => {
    const [engagement] = await map.engagements(dan, "waiting=true");
    const [{ side: defender }] = (await dan.get(engagement.path)).forces;
    const seats = [{ player: is.vic, stands_in_for: is.dan }, is.bob];
    if (defender === "Blue") seats.reverse();
    const table = await openBattle(vic, club, map.game, seats, {
      campaign: map.id,
      engagement: engagement.id,
    });
    await table.start(vic, bob);
    const [{ says }] = await vic.list(table.events);
    assert.match(
      JSON.stringify(says),
      new RegExp(`${defender === "Blue" ? "vic" : "bob"} was to attack`),
    );
    const fielded = JSON.stringify(await table.table(cat));
    assert.match(fielded, /7th Hussars/);
    assert.doesNotMatch(fielded, /Old Guard|45th Line|Ney/);

    await table.send(vic, "end", { winner: 0 });
    const sides = (await vic.get(table.path)).sides.map(
      ({ result, participants: [{ player }] }) => ({
        result,
        participants: [{ player, losses: lost("guns") }],
      }),
    );
    await vic.put(table.path, { game: map.game, campaign: map.id, sides });
    await bob.act(`${table.path}/confirm`);
    assert.equal((await dan.get(engagement.path)).status, "fought");
    assert.equal((await dan.get(`${force("dan")}/units/guns`)).unit.strength, 2);
    await vic.refused(403, "lists_hidden", "GET", force("dan"));
  });

  it("tells of damage in a career, and lets whoever may enter it undo it", async () => {
    await cat.create(`${map.path}/sides/Red/damage`, { unit: 4, losses: lost("hussars", 2) });
    const { steps } = await cat.get(`${force("cat")}/units/hussars`);
    assert.deepEqual(
      steps.map(({ kind, change }) => [kind, change]),
      [["damage", -2]],
    );
    const [order] = (await cat.get(force("cat"))).orders;
    assert.deepEqual([order.kind, order.amount, order.may_undo], ["damage", 2, true]);
    const undo = `${force("cat")}/orders/${order.id}/undo`;
    await dan.refused(403, "organisers_only", "POST", undo, {});
    assert.deepEqual((await cat.act(undo)).orders, []);
    const counter = (await map.view(cat)).units.find(({ number }) => number === 4);
    assert.equal(counter.strength, counter.full_strength);
  });

  it("refuses what only a league has", async () => {
    for (const [method, path, body] of [
      ["PUT", `/entrants/${is.vic}`, {}],
      ["PUT", "/schedule", { rounds: [] }],
      ["POST", "/schedule/shift", { days: 1 }],
      ["POST", "/rounds/1/start", {}],
      ["POST", "/rounds/1/cancel", {}],
      ["POST", "/rounds/1/pair", { player: is.bob }],
      ["POST", "/fixtures", { opponent: is.bob }],
      ["GET", "/teams"],
    ])
      await uma.refused(409, "not_a_league", method, map.path + path, body);
  });

  it("takes a side's secrets from one who leaves, and gives them to the successor", async () => {
    await cat.act(`${map.path}/entrants/${is.cat}/drop`);
    await cat.refused(403, "lists_hidden", "GET", force("cat"));
    await cat.refused(403, "lists_hidden", "GET", `${list("dan")}/army`);
    assert.equal((await cat.get(`${list("cat")}/army`)).name, "I Corps");
    await uma.act(`${map.path}/entrants/${is.cat}/hand-over`, { to: is.vic });
    assert.equal((await vic.get(force("vic"))).owed, 1);
    assert.equal((await vic.list(`${battle.path}/losses`)).length, 2);
  });

  it("lets nobody cross sides by a hand-over, a merge or a claim", async () => {
    await ann.refused(409, "different_sides", "POST", `${club.path}/claims`, { guest: is.Rex });
    await uma.refused(409, "different_sides", "POST", `/players/${is.Rex}/merge`, { into: is.gus });
    await ann.act(`${map.path}/entrants/${is.ann}/drop`);
    const handOver = `${map.path}/entrants/${is.Rex}/hand-over`;
    await ann.refused(403, "needs_organiser", "POST", handOver, { to: is.ann });

    await ann.act(`/players/${is.Rex}/merge`, { into: is.uma });
    assert.equal((await map.briefing()).side, "Red");
    await uma.refused(403, "needs_organiser", "POST", `/players/${is.Rex}/unmerge`, {});
    await ann.act(`/players/${is.Rex}/unmerge`);
  });

  it("shows no more in a preview whose result would end the campaign", async () => {
    const short = await runMap(uma, club, {
      sides: { Blue: ["bob"], Red: ["dan"] },
      layout: { victory: { last_turn: 1 } },
    });
    for (const [client, side, at] of [
      [bob, "Blue", [5, 5]],
      [dan, "Red", [5, 6]],
    ]) {
      await short.submit(client, corps());
      const command = await short.commandOf(client.username);
      await short.rule(client, {
        units: [unit(side, 1, "infantry", at, { command, parts: ["first"] })],
      });
    }
    await short.start();
    await short.resolve();
    const last = await fileReport(dan, club, short.report("dan", "bob"));
    const { changes } = await bob.act(`${last.path}/preview`, { action: "confirm" });
    assert.deepEqual(
      pluck(
        changes.filter(({ kind }) => kind === "force"),
        "within",
      ),
      ["bob"],
    );
    await bob.act(`${last.path}/confirm`);
    assert.equal((await stranger.get(`${short.path}/forces/${is.dan}`)).battles, 1);
  });
});
