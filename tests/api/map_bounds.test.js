// Where a side may place, and how far its units may go.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, unit, useMapClub } from "../support/campaign.js";
import { pluck } from "../support/fixtures.js";

const area = (side, corner, rows, columns) => ({ side, corner, rows, columns });
const GROUND = {
  sheets: [{ name: "Field", corner: [3, 3], rows: 10, columns: 10 }],
  places: [
    { name: "Lodi", at: [4, 4], holder: "red" },
    { name: "Arcola", at: [3, 4], holder: "blue" },
  ],
  set_up: [area("blue", [3, 3], 2, 3), area("blue", [9, 9], 1, 1)],
};

describe("a map's bounds", () => {
  const { ann, bob, cat, run } = useMapClub();
  const refuses = (map, client, code, ruling) =>
    client.refused(422, code, "POST", `${map.path}/turns/1/rulings`, ruling);
  const blue = (at, more) => ({ units: [unit("blue", 1, "infantry", at, more)] });

  it("keep a side's own placing to its areas and the safe zone", async () => {
    const map = await run(null, { layout: GROUND });
    for (const at of ["3,3", "4,5", "3,4", "9,9", "0,0"])
      await map.rule(bob, blue(at.split(",").map(Number)));
    // prettier-ignore
    const outside = [
      blue([5, 5]), blue([4, 6]), blue([2, 3]), blue([3, 2]),
      blue([4, 5], { deployed: [[4, 5], [5, 5]] }),
      { works: [{ kind: "mine", side: "blue", at: [7, 7] }] },
      { zones: [{ side: "blue", name: "Spy", shape: "area", base: [7, 7], spot: [8, 8] }] },
    ];
    for (const ruling of outside) await refuses(map, bob, "outside_set_up_area", ruling);
    await refuses(map, bob, "off_the_map", blue([3, 3], { path: [[3, 40]] }));
    await map.rule(cat, { units: [unit("red", 1, "infantry", [12, 12])] });
  });

  it("keep a side off another's places, in its area or with none", async () => {
    const map = await run(null, { layout: GROUND });
    await refuses(map, bob, "place_held", blue([4, 4]));
    await refuses(map, cat, "place_held", { units: [unit("red", 1, "infantry", [3, 4])] });
  });

  it("do not bind an umpire with no side, whose counter can be renamed but not loaded", async () => {
    const map = await run(null, { layout: GROUND });
    const lorries = unit("blue", 2, "light_transport", [7, 7]);
    await map.rule(ann, { units: [lorries, ...blue([4, 4]).units] });
    await map.rule(bob, { units: [{ ...lorries, name: "Lorries" }] });
    await refuses(map, bob, "outside_set_up_area", { units: [{ ...lorries, carrying: 1 }] });
  });

  it("have areas only for the campaign's sides, and within range", async () => {
    const map = await run(null, { layout: GROUND });
    const path = `${map.path}/layout`;
    const set_up = [area("red", [65535, 1], 2, 1), area("green", [1, 1], 1, 1)];
    assert.deepEqual(await ann.invalid("PUT", path, { set_up }), [
      "/set_up/0/rows",
      "/set_up/1/side",
    ]);
    await ann.put(path, { set_up: [...GROUND.set_up, area("red", [1, 1], 1, 1)] });
    await ann.expect(200, "DELETE", `${map.path}/sides/blue`);
    assert.deepEqual(pluck((await ann.get(path)).set_up, "side"), ["red"]);
  });

  for (const [scenario, ...names] of [
    ["curlew", "Blue", "Red"],
    ["ehrenbruck", "French", "Austrian"],
  ])
    it(`in ${scenario} hold what is dealt, and no more, and no place of nobody's`, async () => {
      const map = await run(null, { sides: { [names[0]]: ["bob"], [names[1]]: ["cat"] } });
      await ann.act(`${map.path}/scenario`, { scenario });
      const { set_up, places } = await ann.get(`${map.path}/layout`);
      const sidesAt = ([north, west]) =>
        set_up
          .filter(({ corner: [least], rows }) => north >= least && north < least + rows)
          .filter(({ corner: [, least], columns }) => west >= least && west < least + columns)
          .map(({ side }) => side);
      const { units, works } = await map.view(ann);
      for (const { side, at } of [...units, ...works].filter(({ at }) => at[0]))
        assert.deepEqual(sidesAt(at), [side], String(at));
      for (const { at } of places.filter(({ holder }) => !holder))
        assert.deepEqual(sidesAt(at), []);
      for (const [index, client] of [bob, cat].entries()) {
        const extra = unit(names[index], 7, "infantry", [0, 0]);
        await refuses(map, client, "too_many_units", { units: [extra] });
      }
    });

  it("refuse a move or a deployment off the sheets, but not to or from the safe zone", async () => {
    const units = [
      unit("blue", 1, "infantry", [3, 3]),
      unit("blue", 2, "helicopter", [0, 0]),
      unit("blue", 3, "scout", [0, 0]),
      unit("red", 1, "infantry", [12, 12]),
    ];
    const map = await run(units, { layout: GROUND });
    const path = `${map.path}/turns/1/orders/blue`;
    // prettier-ignore
    const astray = [
      move(1, [900, 900]), move(1, [3, 13], [4, 12]), move(1, [0, 5]), move(2, [13, 3]),
      { order: "deploy", unit: 1, cells: [[3, 3], [2, 3]] },
    ];
    for (const order of astray)
      await bob.refused(422, "off_the_map", "PUT", path, { orders: [order] });

    await map.order(bob, "blue", move(1, [0, 0]), move(2, [5, 5]), move(3, [4, 4]));
    await map.resolve();
    assert.deepEqual(await map.positions(bob), ["blue 1 at 2,2", "blue 2 at 5,5", "blue 3 at 4,4"]);
    await (await run(units)).order(bob, "blue", move(1, [900, 900]));
  });
});
