import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, unit, useMapClub } from "../support/campaign.js";
import { fileReport, inDays, pluck, race, statusesOf } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { sql } from "../support/postgres.js";

const ENGAGED = ["blue 1 at 5,7 engaged", "red 1 at 5,8 engaged"];
const BLUE_BEATEN = ["blue 1 at 5,6", "red 1 at 5,8"];
const RED_BEATEN = ["blue 1 at 5,7", "red 1 at 5,9"];

describe("an engagement", () => {
  const { server, club, ann, bob, cat, run } = useMapClub();

  /** Blue has marched up to Red, who holds Lodi. */
  async function contact(others = [], more = {}) {
    const map = await run(
      [unit("blue", 1, "armored", [5, 5]), unit("red", 1, "infantry", [5, 8]), ...others],
      { layout: { places: [{ name: "Lodi", at: [5, 8], holder: "red" }] }, ...more },
    );
    await map.order(bob, "blue", move(1, [5, 12]));
    await map.resolve();
    const [{ path }] = await map.engagements(bob);
    const settle = (client, outcome, rest) => client.act(`${path}/settle`, { outcome, ...rest });
    return { map, path, settle };
  }

  it("holds up only those who are in it, for as many turns as it takes", async () => {
    const { map, path } = await contact([unit("blue", 2, "infantry", [1, 1])]);
    await map.order(bob, "blue", move(2, [1, 9]));
    await map.resolve();
    await map.resolve();
    assert.deepEqual(await map.positions(), [ENGAGED[0], "blue 2 at 1,3", ENGAGED[1]]);
    await map.fight("cat", "bob");
    const { status, settled_in, kept } = await bob.get(path);
    assert.deepEqual([status, settled_in, kept], ["fought", 4, ["red"]]);
  });

  it("can be conceded, once, and then counts in no table", async () => {
    const { map, path } = await contact();
    const replies = await race(server, 2, () =>
      cat.send("POST", `${path}/settle`, { outcome: "concede" }),
    );
    assert.deepEqual(statusesOf(replies), [200, 409]);
    assert.deepEqual(await map.positions(), RED_BEATEN);
    assert.deepEqual(pluck((await map.view(bob)).places, "holder"), ["blue"]);
    assert.deepEqual(pluck(await ann.list(`${map.path}/standings`), "played"), [0, 0]);
    assert.deepEqual(await ann.list(`/battles?campaign=${map.id}`), []);
  });

  it("is awarded by the umpire, who can take that back in the same turn", async () => {
    const { map, path, settle } = await contact();
    const award = { outcome: "award", winner: "blue" };
    await bob.refused(403, "under_fog", "POST", `${path}/settle`, award);
    for (const wrong of [{ winner: "pink" }, { winner: null }, { outcome: "dice" }])
      assert.deepEqual(await ann.invalid("POST", `${path}/settle`, { ...award, ...wrong }), [
        "/winner",
      ]);
    await settle(ann, "award", { winner: "blue", reason: "Red never came." });
    assert.deepEqual(await map.positions(), RED_BEATEN);
    assert.equal((await cat.list(`${map.path}/notices`))[0].reason, "Red never came.");

    await cat.refused(403, "under_fog", "POST", `${path}/reopen`);
    assert.equal((await ann.act(`${path}/reopen`)).status, "waiting");
    assert.deepEqual(await map.positions(), ENGAGED);
    assert.deepEqual(pluck((await map.view(cat)).places, "holder"), ["red"]);

    await settle(ann, "award", { winner: "red" });
    await map.resolve();
    await ann.refused(409, "cannot_reopen", "POST", `${path}/reopen`);
    assert.deepEqual(await map.positions(), BLUE_BEATEN);
  });

  it("is diced for once both sides wish it", async () => {
    const { map, settle } = await contact();
    await settle(bob, "dice");
    assert.equal(
      (await map.diary(cat)).at(-1),
      "The battle at Lodi (5N 8W): blue would rather dice for it.",
    );
    assert.equal((await settle(cat, "release")).status, "waiting");
    await settle(bob, "fight");
    assert.deepEqual((await settle(cat, "dice")).wishes, [{ side: "red", wish: "diced" }]);
    const { status, kept } = await settle(bob, "dice");
    assert.equal(status, "diced");
    assert.deepEqual(await map.positions(), { blue: RED_BEATEN, red: BLUE_BEATEN }[kept]);
  });

  it("when released leaves all where they are, to part or to meet again", async () => {
    const { map, settle } = await contact();
    await settle(bob, "release");
    await settle(cat, "release");
    assert.deepEqual(await map.positions(), ["blue 1 at 5,7", "red 1 at 5,8"]);
    await map.order(bob, "blue", move(1, [5, 12]));
    await map.resolve();
    assert.deepEqual(await map.positions(), ENGAGED);

    await ann.act(`${(await map.engagements(bob))[0].path}/settle`, { outcome: "release" });
    await map.order(bob, "blue", move(1, [5, 1]));
    await map.resolve();
    assert.deepEqual(await map.positions(), ["blue 1 at 5,5", "red 1 at 5,8"]);
  });

  it("can be postponed, and after its last day either side can have it diced for", async () => {
    const { map, path, settle } = await contact();
    assert.deepEqual(await bob.invalid("POST", `${path}/postpone`, { due_on: inDays(-1) }), [
      "/due_on",
    ]);
    await bob.act(`${path}/postpone`, { due_on: "2099-05-10" });
    assert.match((await map.diary(cat)).at(-1), /it is to be fought by 10 May 2099\.$/);
    assert.equal((await settle(bob, "dice")).status, "waiting");
    sql(
      server.database,
      `UPDATE map_engagements SET due_on = '${inDays(-1)}' WHERE campaign_id = '${map.id}'`,
    );
    assert.equal((await settle(bob, "dice")).status, "diced");
  });

  it("has its last day put off, or set at short notice, only by every side", async () => {
    const { path } = await contact();
    const ask = async (client, due_on) => (await client.act(`${path}/postpone`, { due_on })).due_on;
    assert.equal(await ask(bob, inDays(6)), null);
    assert.equal(await ask(bob, inDays(9)), inDays(9));
    assert.equal(await ask(cat, inDays(7)), inDays(7));
    for (const day of [null, inDays(30)]) assert.equal(await ask(cat, day), inDays(7));
    assert.deepEqual((await bob.get(path)).wishes, [
      { side: "red", wish: "waiting", due_on: inDays(30) },
    ]);
    assert.equal(await ask(bob, inDays(30)), inDays(30));
    assert.deepEqual((await bob.get(path)).wishes, []);
    assert.equal(await ask(ann, null), null);
  });

  it("is not diced for without consent once it has been played", async () => {
    const { map, settle } = await contact();
    sql(
      server.database,
      `UPDATE map_engagements SET due_on = '${inDays(-1)}' WHERE campaign_id = '${map.id}'`,
    );
    const battle = await fileReport(bob, club, map.report("bob", "cat"));
    assert.equal((await settle(cat, "dice")).status, "waiting");
    await ann.act(`${battle.path}/void`);
    assert.equal((await settle(cat, "dice")).status, "diced");
  });

  it("tells of a proposal once, and takes 20 from a player in a turn", async () => {
    const { map, path, settle } = await contact();
    const before = (await map.diary(cat)).length;
    for (let round = 0; round < 10; round++)
      for (const outcome of ["dice", "dice", "fight", "fight"]) await settle(bob, outcome);
    await bob.refused(409, "too_many_proposals", "POST", `${path}/settle`, { outcome: "dice" });
    assert.equal((await map.diary(cat)).length, before + 20);
    await settle(cat, "release");
    assert.equal((await settle(bob, "release")).status, "released");
  });

  it("needs no consent from guests, where no umpire can speak for them", async () => {
    const { settle } = await contact([], { sides: { blue: ["ann", "bob"], red: ["Gus"] } });
    assert.equal((await settle(bob, "dice")).status, "diced");
  });

  it("lists the guns on call, and logs each call once", async () => {
    const { map, path } = await contact([
      unit("blue", 2, "heavy_artillery", [0, 0]),
      unit("blue", 3, "mortar", [1, 1], { target: [9, 9] }),
    ]);
    const guns = async (client) => (await client.get(path)).forces[1].guns;
    assert.deepEqual([pluck(await guns(bob), "number"), await guns(cat)], [[2], []]);
    assert.deepEqual(await bob.invalid("POST", `${path}/calls`, { unit: 3 }), ["/unit"]);
    assert.deepEqual(await cat.invalid("POST", `${path}/calls`, { unit: 2, side: "blue" }), [
      "/side",
    ]);
    await bob.act(`${path}/calls`, { unit: 2 });
    await bob.act(`${path}/calls`, { unit: 2 });
    assert.deepEqual(pluck(await guns(cat), "called"), [true]);
    assert.deepEqual((await map.diary(cat)).slice(1), [
      "The battle at Lodi (5N 8W): blue called on Heavy artillery 2.",
    ]);
  });

  it("has one battle, and waits again if that is disputed or void", async () => {
    const { map, path } = await contact();
    const report = map.report("bob", "cat", { engagement: (await bob.get(path)).id });
    const battle = await fileReport(bob, club, report);
    await cat.refused(409, "engagement_taken", "POST", `${club.path}/battles`, report);
    await cat.act(`${battle.path}/dispute`);
    assert.deepEqual(await map.positions(), ENGAGED);
    await ann.act(`${battle.path}/confirm`);
    assert.deepEqual(await map.positions(), RED_BEATEN);
    await ann.act(`${battle.path}/void`);
    assert.deepEqual(await map.positions(), ENGAGED);
    await ann.act(`${battle.path}/restore`);
    assert.deepEqual(await map.positions(), RED_BEATEN);
  });

  it("takes losses for what a counter was made to stand for while it waited", async () => {
    const { map } = await contact();
    await map.submit(bob, corps());
    const formation = { command: await map.commandOf("bob"), parts: ["second"] };
    const units = [unit("blue", 1, "armored", [5, 7], formation)];
    await map.rule(ann, { reason: "It is the Second Division.", units });
    const loser = { player: club.players.bob, losses: [{ unit: "hussars", lost: 1 }] };
    const battle = await fileReport(cat, club, map.report("cat", loser));
    await bob.act(`${battle.path}/confirm`);
    const [{ strength, full_strength }] = (await map.view(bob)).units;
    assert.equal(strength, full_strength - 1);
  });

  it("with a scout is only for the umpire to call", async () => {
    const map = await run([unit("blue", 1, "scout", [5, 7]), unit("red", 1, "infantry", [5, 8])]);
    await map.resolve();
    assert.deepEqual(await map.engagements(ann), []);
    const [{ scout, enemy }] = (await ann.get(`${map.path}/skirmishes`)).skirmishes;
    const fight = { units: [scout, enemy] };
    await cat.refused(403, "under_fog", "POST", `${map.path}/engagements`, fight);
    await ann.create(`${map.path}/engagements`, fight);
    assert.deepEqual(await map.positions(), ENGAGED);
    await ann.refused(422, "cannot_fight", "POST", `${map.path}/engagements`, fight);
  });
});
