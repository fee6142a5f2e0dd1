import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, unit, useMapClub } from "../support/campaign.js";
import { assertStoresNothing, MISSING, pluck } from "../support/fixtures.js";
import { corps } from "../support/forces.js";

const APART = [unit("blue", 1, "armored", [5, 5]), unit("red", 1, "infantry", [20, 20])];
const LODI = { places: [{ name: "Lodi", at: [9, 9], points: 2, holder: "red" }] };

describe("changes to a map by hand", () => {
  const { server, ann, bob, cat, dan, run } = useMapClub();
  const rulings = (map) => `${map.path}/turns/1/rulings`;

  describe("a ruling", () => {
    it("moves, adds and removes, and tells each side its own part with the reason", async () => {
      const map = await run(APART, { layout: LODI });
      const reason = "The order was lost in the post.";
      await map.rule(ann, {
        reason,
        remove: [{ side: "red", number: 1 }],
        units: [unit("blue", 1, "armored", [6, 6]), unit("blue", 2, "scout", [0, 0])],
        zones: [{ side: "blue", name: "Pickets", shape: "area", base: [6, 6], spot: [8, 8] }],
        works: [{ kind: "mine", side: "red", at: [7, 7] }],
        places: [{ at: [9, 9], holder: "blue" }],
      });
      assert.deepEqual(await map.positions(), ["blue 1 at 6,6", "blue 2 at 0,0"]);
      assert.deepEqual(await map.diary(bob), [
        "The umpire moved Armour 1 to 6N 6W.",
        "The umpire placed Scouts 2 at the safe zone.",
        "The umpire set up the zone “Pickets” at 6N 6W.",
        "Lodi (9N 9W) is ours.",
      ]);
      assert.deepEqual(await map.diary(cat), [
        "The umpire removed Infantry 1 from 20N 20W.",
        "The umpire placed a mine at 7N 7W.",
        "blue took Lodi (9N 9W) from us.",
      ]);
      for (const notice of await ann.list(`${map.path}/notices`))
        assert.deepEqual([notice.actor_name, notice.reason], ["ann", reason]);
      assert.deepEqual(await map.positions(ann, "published=true"), [
        "blue 1 at 5,5",
        "red 1 at 20,20",
      ]);
    });

    it("needs a reason and the umpire, and is made whole or not at all", async () => {
      const map = await run(APART);
      const moved = unit("blue", 1, "armored", [6, 6]);
      const ruling = (more) => ({ reason: "Why not?", units: [moved, more] });
      await assertStoresNothing(server, async () => {
        for (const reason of [undefined, " \n"])
          assert.deepEqual(await ann.invalid("POST", rulings(map), { reason, units: [moved] }), [
            "/reason",
          ]);
        await bob.refused(403, "under_fog", "POST", rulings(map), ruling(moved));
        for (const wrong of [{ side: "pink" }, { command: MISSING }, { parts: ["first"] }])
          assert.deepEqual(
            await ann.invalid("POST", rulings(map), ruling({ ...moved, number: 2, ...wrong })),
            ["/units/1"],
          );
        const odd = ruling(unit("red", 2, "zeppelin", [1, 1]));
        assert.match((await ann.expect(422, "POST", rulings(map), odd)).detail, /^Unit 2 of red: /);
      });
      await map.resolve();
      await ann.refused(409, "turn_resolved", "POST", rulings(map), ruling(moved));
    });

    it("lets an order that it spoils lapse, and the rest go ahead", async () => {
      const map = await run([...APART, unit("blue", 2, "infantry", [1, 1])]);
      await map.order(bob, "blue", move(2, [1, 5]), move(1, [5, 9]));
      await map.rule(ann, { reason: "Deserted.", remove: [{ side: "blue", number: 2 }] });
      await map.resolve();
      assert.deepEqual(await map.positions(bob), ["blue 1 at 5,7"]);
      assert.match((await map.diary(bob)).at(-1), /^An order to unit 2 could not be carried out\./);
    });

    it("by an umpire who plays keeps to their side, and is in the club's log", async () => {
      const map = await run(APART, { sides: { blue: ["ann"], red: ["cat"] } });
      const ruling = (side) => ({ reason: "A slip.", units: [unit(side, 1, "armored", [6, 6])] });
      await ann.refused(403, "not_your_side", "POST", rulings(map), ruling("red"));
      await cat.refused(403, "umpire_only", "POST", rulings(map), ruling("red"));
      await map.rule(ann, ruling("blue"));
      const [{ text, reason }] = await map.log();
      assert.equal(text, "ann made a ruling on the map, without seeing through the fog.");
      assert.equal(reason, "A slip.");
    });

    it("lets no player lay out a zone that reaches further than an order's could", async () => {
      const map = await run();
      const watch = (spot) => ({
        zones: [{ side: "blue", name: "All", shape: "area", base: [1, 1], spot }],
      });
      assert.deepEqual(
        await bob.refused(422, "zone_too_large", "POST", rulings(map), watch([11, 12])),
        ["/zones/0"],
      );
      await map.rule(bob, watch([11, 11]));
      await map.rule(ann, watch([99, 99]));
      await dan.refused(403, "not_your_side", "POST", rulings(map), watch([2, 2]));
    });
  });

  describe("damage", () => {
    const damage = (map, side = "blue") => `${map.path}/sides/${side}/damage`;
    const strengths = async (map) => pluck((await map.view(bob)).units, "strength");

    async function withDivision() {
      const map = await run([APART[1]]);
      await map.submit(bob, corps());
      const formation = { command: await map.commandOf("bob"), parts: ["first"] };
      await map.rule(ann, { reason: "Arrives.", units: [{ ...APART[0], ...formation }] });
      return map;
    }

    it("comes from mines and shells only once it is entered", async () => {
      const map = await run([...APART, unit("red", 2, "mortar", [20, 21], { target: [5, 7] })]);
      await map.rule(ann, { reason: "Old.", works: [{ kind: "mine", side: "red", at: [5, 6] }] });
      await map.order(bob, "blue", move(1, [5, 7]));
      await map.resolve();
      assert.deepEqual((await map.view(bob)).dispatches.sort(), [
        "Armour 1 came under shellfire at 5N 7W.",
        "Armour 1 ran into mines at 5N 6W.",
      ]);
      assert.deepEqual(await strengths(map), [undefined]);

      const retrying = bob.with({ "idempotency-key": "mines" });
      const entry = { unit: 1, lost: 30, reason: "Mines." };
      const notice = await retrying.create(damage(map), entry);
      assert.deepEqual(await retrying.create(damage(map), entry), notice);
      assert.equal(notice.says, "Armour 1 took losses: it lost 30%, and has 70% left.");
      assert.deepEqual([notice.reason, await strengths(map)], ["Mines.", [70]]);

      assert.deepEqual(await bob.invalid("POST", damage(map), { unit: 1, lost: 71 }), ["/lost"]);
      await cat.refused(403, "not_your_side", "POST", damage(map), entry);
      await ann.create(damage(map), { unit: 1, lost: 70 });
      const { units, fallen } = await map.view(bob);
      assert.deepEqual([units, pluck(fallen, "fell")], [[], [2]]);
      assert.deepEqual(await bob.invalid("POST", damage(map), entry), ["/unit"]);
    });

    it("to a formation comes off its force, and destroys it with its last unit", async () => {
      const map = await withDivision();
      const [full] = await strengths(map);
      const { says } = await bob.create(damage(map), {
        unit: 1,
        losses: [{ unit: "line", lost: 1 }],
      });
      assert.equal(says, "Armour 1 took losses: 45th Line lost 1 stand.");
      assert.deepEqual(await strengths(map), [full - 1]);

      const losses = ["guard", "line"].map((unit) => ({ unit, destroyed: true }));
      await bob.create(damage(map), { unit: 1, losses });
      assert.deepEqual(await map.positions(bob), []);
      assert.equal((await map.diary(bob)).at(-1), "Armour 1 is destroyed, and leaves the map.");
    });

    it("to a formation must name its own units, once each, within their strength", async () => {
      const map = await withDivision();
      const first = { unit: "guard", lost: 1 };
      await assertStoresNothing(server, async () => {
        for (const second of [
          { unit: "hussars", lost: 1 },
          { unit: "nobody", lost: 1 },
          { unit: "line", lost: 99 },
          { unit: "line" },
          first,
        ])
          assert.deepEqual(
            await bob.invalid("POST", damage(map), { unit: 1, losses: [first, second] }),
            ["/losses/1"],
          );
        assert.deepEqual(await bob.invalid("POST", damage(map), { unit: 1, lost: 10 }), [
          "/losses",
        ]);
      });
    });
  });
});
