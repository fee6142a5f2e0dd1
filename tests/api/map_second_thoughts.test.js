// What the map does when a loss, a report or a result is taken back.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { unit, useMapClub } from "../support/campaign.js";
import { fileReport, pluck } from "../support/fixtures.js";
import { corps } from "../support/forces.js";

const ENGAGED = ["blue 1 at 5,7 engaged", "red 1 at 5,8 engaged"];
const RED_BEATEN = ["blue 1 at 5,7", "red 1 at 5,9"];
const BLUE_BEATEN = ["blue 1 at 5,6", "red 1 at 5,8"];

describe("second thoughts on a map", () => {
  const { club, ann, bob, cat, dan, run } = useMapClub();

  /** In turn 2. Red's Guard holds Lodi against Blue, and Red's `others` stand by it. */
  async function atLodi({ others = [], victory } = {}) {
    const places = [{ name: "Lodi", at: [5, 8], points: 5, holder: "red" }];
    const map = await run(null, { layout: { places, victory } });
    await map.submit(cat, corps());
    const guard = { command: await map.commandOf("cat"), parts: ["guard"] };
    const units = [unit("blue", 1, "armored", [5, 7]), unit("red", 1, "infantry", [5, 8], guard)];
    await map.rule(ann, { units: [...units, ...others] });
    await map.start();
    await map.resolve();
    const [engagement] = await map.engagements(bob);
    const force = `${map.path}/forces/${club.players.cat}`;
    return {
      map,
      engagement,
      force,
      status: async () => (await bob.get(engagement.path)).status,
      misfits: async () => pluck(await ann.list(`${map.path}/misfits`), "kind"),
      async guardLost() {
        const { strength, full_strength } = (await map.view(cat)).units[0];
        return full_strength - strength;
      },
      /** Returns what undoes it. */
      async destroyGuard() {
        const losses = [{ unit: "guard", destroyed: true }];
        await cat.create(`${map.path}/sides/red/damage`, { unit: 1, losses });
        const [{ id }] = (await cat.get(force)).orders;
        return () => cat.act(`${force}/orders/${id}/undo`);
      },
    };
  }
  const losing = (lost) => ({ player: club.players.cat, losses: [{ unit: "guard", lost }] });

  it("puts a battle back on when the import that its report came from is undone", async () => {
    const { map, status } = await atLodi();
    const sheet = "Game,Title,Player 1,Player 2,Winner\nfield-of-battle,Imported,bob,cat,bob\n";
    const { id } = await ann.create(`${club.path}/imports`, sheet);
    const [battle] = await ann.list(`/battles?club=${club.id}&q=Imported`);
    await ann.put(`/battles/${battle.id}`, map.report("bob", "cat"));
    assert.notEqual(await status(), "waiting");
    const told = await map.diary(bob);
    await ann.expect(204, "DELETE", `/imports/${id}`);
    assert.deepEqual([await status(), await map.positions()], ["waiting", ENGAGED]);
    assert.notDeepEqual(await map.diary(bob), told);
  });

  describe("damage that is undone", () => {
    const others = [unit("red", 2, "infantry", [5, 8])];

    it("puts back on a battle that it had called off, and the enemy is told", async () => {
      const { map, status, destroyGuard } = await atLodi();
      const undo = await destroyGuard();
      assert.equal(await status(), "released");
      await undo();
      assert.deepEqual([await status(), await map.positions()], ["waiting", ENGAGED]);
      assert.match((await map.diary(bob)).at(-2), /red has taken back the loss of Infantry 1\.$/);
    });

    it("returns a counter to the battle that went on without it", async () => {
      const { map, engagement, destroyGuard } = await atLodi({ others });
      const enemies = async () => {
        const { forces } = await bob.get(engagement.path);
        return pluck(forces.find(({ side }) => side === "red").counters, "number");
      };
      const undo = await destroyGuard();
      assert.deepEqual(await enemies(), [2]);
      await undo();
      assert.deepEqual(await enemies(), [1, 2]);
      assert.deepEqual(await map.positions(), [...ENGAGED, "red 2 at 5,8 engaged"]);
    });

    it("is all that a plain counter lost in the open turn", async () => {
      const { map } = await atLodi();
      const damage = `${map.path}/sides/blue/damage`;
      await bob.create(damage, { unit: 1, lost: 10 });
      await map.resolve();
      assert.deepEqual(await bob.invalid("POST", `${damage}/undo`, { unit: 1 }), ["/unit"]);
      for (const lost of [30, 60]) await bob.create(damage, { unit: 1, lost });
      assert.deepEqual(await map.positions(), ["red 1 at 5,8"]);
      await cat.refused(403, "not_your_side", "POST", `${damage}/undo`, { unit: 1 });
      await bob.act(`${damage}/undo`, { unit: 1 });
      assert.deepEqual(await map.positions(), ENGAGED);
      assert.equal((await map.view(bob)).units[0].strength, 90);
    });

    for (const [how, lose] of [
      ["fought", ({ map }) => map.fight("bob", "cat")],
      ["awarded", ({ engagement }) => cat.act(`${engagement.path}/settle`, { outcome: "concede" })],
    ])
      it(`has the counter fall back with its side, once the battle is ${how}`, async () => {
        const at = await atLodi({ others });
        const undo = await at.destroyGuard();
        await lose(at);
        await undo();
        assert.deepEqual(await at.map.positions(), [...RED_BEATEN, "red 2 at 5,9"]);
        assert.equal(await at.status(), how);
        assert.deepEqual(pluck((await at.map.view(ann)).places, "holder"), ["blue"]);
      });
  });

  describe("a void battle", () => {
    it("is restored only in place of the one that was fought instead", async () => {
      const { map, engagement, guardLost } = await atLodi();
      const first = await map.fight("bob", losing(1));
      await ann.act(`${first.path}/void`);
      const second = await map.fight(losing(2), "bob");
      await ann.refused(409, "engagement_taken", "POST", `${first.path}/restore`);
      assert.deepEqual([await guardLost(), await map.positions()], [2, BLUE_BEATEN]);

      await ann.act(`${second.path}/void`);
      await ann.act(`${first.path}/restore`);
      assert.deepEqual([await guardLost(), await map.positions()], [1, RED_BEATEN]);
      assert.equal((await bob.get(engagement.path)).battle, first.id);
    });

    it("is not restored once its engagement has been joined to another", async () => {
      const others = [unit("blue", 2, "infantry", [7, 7]), unit("red", 2, "infantry", [7, 8])];
      const { map, engagement } = await atLodi({ others });
      const report = map.report("bob", "cat", { engagement: engagement.id });
      const battle = await fileReport(bob, club, report);
      await bob.act(`${battle.path}/void`);
      await map.rule(ann, { reason: "Reserves.", units: [unit("blue", 3, "infantry", [6, 9])] });
      await map.resolve();
      await bob.refused(409, "engagement_settled", "POST", `${battle.path}/restore`);
    });
  });

  it("counts a battle that fights no engagement in no unit's career", async () => {
    const { map, force } = await atLodi();
    await map.fight("bob", "cat", { engagement: null });
    const { owed, parts } = await cat.get(force);
    assert.deepEqual([owed, parts.filter(({ battles }) => battles)], [0, []]);
  });

  it("keeps a reported battle in its engagement, though the loser would take it out", async () => {
    const { map, engagement } = await atLodi();
    const battle = await fileReport(bob, club, map.report("bob", losing(1)));
    await cat.put(battle.path, map.report("bob", losing(1), { engagement: null }));
    assert.equal((await bob.get(engagement.path)).battle, battle.id);
  });

  describe("a confirmed result", () => {
    it("that is voided shows the enemy again what it had destroyed", async () => {
      const { map } = await atLodi();
      const wipedOut = { player: club.players.cat, losses: [{ unit: "guard", destroyed: true }] };
      const battle = await map.fight("bob", wipedOut);
      const sighted = async () => pluck((await map.view(bob)).sightings, "number");
      assert.deepEqual(await sighted(), []);
      await ann.act(`${battle.path}/void`);
      assert.deepEqual(await sighted(), [1]);
    });

    it("stands, with its losses, through a dispute in its own turn or a later one", async () => {
      const { map, guardLost, misfits } = await atLodi();
      const battle = await map.fight("bob", losing(1));
      await cat.act(`${battle.path}/dispute`);
      assert.deepEqual([await guardLost(), await map.positions()], [1, RED_BEATEN]);
      await map.resolve();
      assert.deepEqual([await guardLost(), await misfits()], [1, []]);
    });

    it("stands until a player's correction is confirmed", async () => {
      const { map, guardLost } = await atLodi();
      const battle = await map.fight("bob", losing(1));
      await cat.put(battle.path, map.report(losing(2), "bob", { engagement: null }));
      assert.deepEqual([await guardLost(), await map.positions()], [1, RED_BEATEN]);
      await bob.act(`${battle.path}/confirm`);
      assert.deepEqual([await guardLost(), await map.positions()], [2, BLUE_BEATEN]);
    });

    it("that ended the campaign leaves the map as it was, whatever becomes of it", async () => {
      const { map, misfits } = await atLodi({ victory: { last_turn: 1 } });
      const battle = await map.fight("bob", losing(1));
      const ending = async () => [(await map.briefing()).winners, await map.view(ann)];
      const before = await ending();
      assert.deepEqual(before[0], ["blue"]);
      await cat.act(`${battle.path}/dispute`);
      assert.deepEqual([await ending(), await misfits()], [before, []]);
      await ann.put(battle.path, map.report(losing(2), "bob"));
      assert.deepEqual(await ending(), before);
      assert.deepEqual(await misfits(), ["map_outcome", "place_in_question"]);
    });

    it("stays its engagement's when a player changes sides", async () => {
      const { map, engagement } = await atLodi();
      const battle = await map.fight("bob", losing(1));
      await map.seat("red", "dan");
      await map.seat("blue", "bob", "cat");
      await map.resolve();
      assert.equal((await bob.get(engagement.path)).battle, battle.id);
      assert.deepEqual(await map.positions(), RED_BEATEN);
    });
  });

  it("shows a player with no side only an engagement that they name, until they withdraw", async () => {
    const { map, engagement } = await atLodi();
    const standIn = { player: club.players.dan, stands_in_for: club.players.bob };
    const report = map.report(standIn, "cat");
    const asAlly = map.report("bob", "cat");
    asAlly.sides[0].participants.push({ player: club.players.dan });
    for (const unnamed of [report, asAlly])
      await dan.refused(403, "under_fog", "POST", `${club.path}/battles`, unnamed);
    const battle = await fileReport(dan, club, { ...report, engagement: engagement.id });
    const list = `${battle.path}/lists/${club.players.cat}`;
    assert.match(JSON.stringify(await dan.get(list)), /Old Guard/);
    await dan.act(`${battle.path}/void`);
    await dan.refused(404, "not_found", "GET", list);
  });
});
