import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, unit, useMapClub } from "../support/campaign.js";
import { Client } from "../support/client.js";
import { pluck, times } from "../support/fixtures.js";
import { corps } from "../support/forces.js";

const place = (name, at, points, holder) => ({ name, at, points, holder });
const FACING = [unit("blue", 1, "armored", [5, 7]), unit("red", 1, "infantry", [5, 8])];
const LODI = place("Lodi", [5, 8], 5, "red");

describe("a map campaign's outcome", () => {
  const { server, club, ann, bob, cat, run } = useMapClub();
  const holders = async (map) => pluck((await map.view(ann)).places, "holder");
  const misfits = (map) => ann.list(`${map.path}/misfits`);
  const ending = ({ stage, winners }) => [stage, ...winners];

  /** In turn 2, with the two engaged at Lodi. */
  async function atLodi(victory) {
    const map = await run(FACING, { layout: { places: [LODI], victory } });
    await map.resolve();
    return map;
  }

  /** Each turn up to this one, in every view, as it opened and as it ended. */
  const history = (map, last) =>
    Promise.all(
      times(last, (index) => index + 1).flatMap((turn) =>
        ["everything=true", "side=blue", "side=red", "published=true"].map((view) =>
          map.view(ann, `turn=${turn}&${view}`),
        ),
      ),
    );

  describe("a correction", () => {
    it("in the battle's own turn puts the map right, and leaves no conflict", async () => {
      const map = await atLodi();
      const battle = await map.fight("bob", "cat");
      assert.deepEqual(await holders(map), ["blue"]);
      await ann.put(battle.path, map.report("cat", "bob"));
      assert.deepEqual(await map.positions(), ["blue 1 at 5,6", "red 1 at 5,8"]);
      assert.deepEqual([await holders(map), await misfits(map)], [["red"], []]);
    });

    it("in a later turn is previewed, changes no turn, and is listed until ruled on", async () => {
      const map = await atLodi();
      const battle = await map.fight("bob", "cat");
      await map.resolve();
      const before = await history(map, 3);
      const corrected = map.report("cat", "bob");
      const foreseen = await ann.act(`${battle.path}/preview`, {
        action: "correct",
        battle: corrected,
      });
      assert.deepEqual(await misfits(map), []);

      await ann.put(battle.path, corrected);
      assert.deepEqual(await history(map, 3), before);
      const [outcome, town] = await misfits(map);
      assert.deepEqual(pluck(foreseen.misfits, "detail"), [outcome.detail, town.detail]);
      assert.match(
        outcome.detail,
        /shows that red kept the field, but on the map blue kept the field in turn 2/,
      );
      assert.match(
        town.detail,
        /red would have had Lodi in turn 2\. It stays with its holder \(blue\)/,
      );
      assert.equal((await ann.list(`${map.path}/standings`))[0].name, "cat");

      await map.rule(ann, { reason: "Red won.", places: [{ at: LODI.at, holder: "red" }] });
      assert.deepEqual(await misfits(map), [outcome]);
      const accepted = { key: outcome.key, reason: "Too late to march back." };
      await ann.expect(204, "POST", `${map.path}/misfits/accept`, accepted);
      assert.deepEqual(await misfits(map), []);

      await ann.put(battle.path, { ...corrected, title: "No news" });
      const diary = await ann.list(`${map.path}/notices?turn=3`);
      const told = diary.filter(({ says }) => says === outcome.detail);
      assert.deepEqual(pluck(told, "side").sort(), ["blue", "red"]);
    });

    it("that changes no result is no conflict, and voiding the battle is one", async () => {
      const map = await atLodi();
      const battle = await map.fight("cat", "bob");
      await map.resolve();
      await ann.put(battle.path, map.report("cat", "bob", { title: "The bridge" }));
      assert.deepEqual(await misfits(map), []);
      await ann.act(`${battle.path}/void`);
      assert.match(
        (await misfits(map))[0].detail,
        /^The battle at Lodi \(5N 8W\) no longer counts/,
      );
      await ann.act(`${battle.path}/restore`);
      const [latest, before] = await ann.list(`${map.path}/notices?side=red`);
      assert.match(before.says, /no longer counts/);
      assert.equal(latest.says, "The battle at Lodi (5N 8W) agrees with the map again.");
      assert.deepEqual(await misfits(map), []);
    });

    it("that spares a counter destroyed in an earlier turn leaves it to the umpire", async () => {
      const map = await run(FACING);
      await map.submit(cat, corps());
      const guard = { ...FACING[1], command: await map.commandOf("cat"), parts: ["guard"] };
      await map.rule(ann, { reason: "It is the Guard.", units: [guard] });
      await map.resolve();
      const losing = (loss) => ({ player: club.players.cat, losses: [{ unit: "guard", ...loss }] });
      const battle = await map.fight("bob", losing({ destroyed: true }));
      await map.resolve();
      await ann.put(battle.path, map.report("bob", losing({ lost: 1 })));
      assert.deepEqual(await map.positions(cat), []);
      assert.deepEqual(pluck(await misfits(map), "kind"), ["counter_survived"]);

      await map.rule(ann, { reason: "It rallied.", units: [{ ...guard, at: [5, 12] }] });
      const [{ strength, full_strength }] = (await map.view(cat)).units;
      assert.deepEqual([strength, await misfits(map)], [full_strength - 1, []]);
    });
  });

  describe("victory", () => {
    /** Red holds one rich town. Blue takes a poor one in turn 1, and another in turn 2. */
    async function march(victory) {
      const places = [
        place("Ash", [5, 6], 1),
        place("Elm", [5, 7], 1),
        place("Oak", [9, 9], 5, "red"),
      ];
      const units = [unit("blue", 1, "infantry", [5, 5]), unit("red", 1, "infantry", [20, 20])];
      const map = await run(units, { layout: { places, victory } });
      await map.order(bob, "blue", move(1, [5, 7]));
      return map;
    }

    for (const [by, winner] of [
      ["places", "blue"],
      ["points", "red"],
    ])
      it(`by ${by} goes to ${winner} after the last turn`, async () => {
        const map = await march({ by, last_turn: 2 });
        assert.deepEqual(ending(await map.resolve()), ["playing"]);
        assert.deepEqual(ending(await map.resolve()), ["over", winner]);
      });

    it("comes at once to a side that reaches the target, as a preview foretells", async () => {
      const map = await march({ by: "places", target: 2 });
      const ends = async (turn) => (await ann.get(`${map.path}/turns/${turn}/preview`)).ends;
      assert.equal(await ends(1), false);
      await map.resolve();
      assert.equal(await ends(2), true);
      assert.deepEqual(ending(await map.resolve()), ["over", "blue"]);
      await bob.refused(409, "campaign_closed", "PUT", `${map.path}/turns/3/orders/blue`, {});
      await ann.refused(409, "campaign_closed", "POST", `${map.path}/turns/3/resolve`);
    });

    it("waits for the turn's end after a ruling or new terms, whatever else is saved", async () => {
      const apart = [FACING[0], unit("red", 1, "infantry", [20, 20])];
      const layout = { places: [LODI], victory: { target: 6 } };
      const map = await run(apart, { layout });
      await map.resolve();
      await ann.put(`${map.path}/layout`, { ...layout, victory: { target: 5 } });
      await map.rule(ann, { reason: "A revolt.", places: [{ at: LODI.at, holder: "blue" }] });
      await map.submit(bob, corps());
      assert.deepEqual(ending(await map.briefing()), ["playing"]);
      assert.deepEqual(ending(await map.resolve()), ["over", "blue"]);
    });

    it("by points can come from a battle, in the middle of a turn", async () => {
      const map = await run(FACING, {
        layout: { places: [LODI, place("Pavia", [1, 1], 1, "blue")], victory: { target: 6 } },
      });
      await map.resolve();
      await map.fight("bob", "cat");
      assert.deepEqual(ending(await map.briefing()), ["over", "blue"]);
    });

    it("waits for the last turn's battles, and takes no more orders meanwhile", async () => {
      const map = await atLodi({ last_turn: 1 });
      assert.deepEqual(ending(await map.briefing()), ["last_battles"]);
      await bob.refused(409, "last_turn_played", "PUT", `${map.path}/turns/2/orders/blue`, {});
      await bob.refused(403, "not_your_side", "GET", `${map.path}/view?side=red`);
      await map.fight("bob", "cat");
      assert.deepEqual(ending(await map.briefing()), ["over", "blue"]);
    });

    it("is shared by sides that are level when the umpire ends it", async () => {
      const map = await march({ by: "places" });
      await map.resolve();
      await ann.act(`${map.path}/close`);
      assert.deepEqual(ending(await map.briefing()), ["over", "blue", "red"]);
    });
  });

  it("replays for anyone just what each side saw and ordered, once it is over", async () => {
    const units = [unit("blue", 1, "armored", [5, 3]), FACING[1]];
    const map = await run(units, { layout: { places: [LODI] } });
    const stranger = new Client(server);
    const lived = [];
    async function play(...orders) {
      const given = await map.order(bob, "blue", ...orders);
      lived.push([await map.view(bob), await map.view(cat), await map.view(ann), given]);
      await map.resolve();
    }
    await play(move(1, [5, 12]));
    await play();
    await map.fight("bob", "cat");
    await play(move(1, [9, 3]));
    await stranger.refused(403, "under_fog", "GET", `${map.path}/view?turn=1&everything=true`);
    await ann.act(`${map.path}/close`);

    for (const [index, then] of lived.entries()) {
      const turn = index + 1;
      const replayed = await Promise.all([
        ...["side=blue", "side=red", ""].map((view) => map.view(stranger, `turn=${turn}&${view}`)),
        stranger.get(`${map.path}/turns/${turn}/orders/blue`),
      ]);
      assert.deepEqual(replayed, then);
    }
    assert.deepEqual(pluck(await map.engagements(stranger, "turn=3"), "status"), ["fought"]);
    assert.deepEqual(await map.engagements(stranger, "turn=2"), []);
    assert.deepEqual(await stranger.badQuery(`${map.path}/view?turn=5`), ["turn"]);
  });
});
