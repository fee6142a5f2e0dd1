import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, unit, useMapClub } from "../support/campaign.js";
import { pluck, times } from "../support/fixtures.js";

const APART = [unit("blue", 1, "engineer", [5, 5]), unit("red", 1, "infantry", [20, 20])];

describe("a map campaign's limits", () => {
  const { ann, bob, cat, run } = useMapClub();

  it("are two to eight sides, each with a name and a colour of its own", async () => {
    const map = await run(null, { sides: { blue: ["bob"] } });
    const refusedSide = (status, code, name, players = []) =>
      ann.refused(status, code, "PUT", `${map.path}/sides/${name}`, { players });
    await ann.refused(409, "too_few_sides", "POST", `${map.path}/start`);
    await refusedSide(409, "side_exists", "BLUE");
    await refusedSide(400, "bad_parameter", "x".repeat(61));
    for (let side = 2; side <= 8; side++) await map.seat(`Côté ${side}/8`);
    await refusedSide(409, "too_many_sides", "ninth");
    await ann.refused(422, "invalid_state", "PUT", `${map.path}/map`, {
      grid: "square",
      units: APART,
    });
    assert.equal(new Set(pluck((await map.start()).sides, "colour")).size, 8);
    await ann.refused(409, "side_in_play", "DELETE", `${map.path}/sides/blue`);
  });

  it("hold each side to what the terms let it place (T22)", async () => {
    const limits = { units: 1, zones: 1, mines: 1, obstructions: 0 };
    const map = await run(null, { layout: { limits } });
    await map.rule(bob, { units: [APART[0]] });
    await map.rule(cat, { units: [APART[1]], works: [{ kind: "mine", side: "red", at: [9, 9] }] });
    await bob.refused(422, "too_many_units", "POST", `${map.path}/turns/1/rulings`, {
      units: [unit("blue", 2, "scout", [1, 1])],
    });
    await map.start();

    const zone = (name) => ({ order: "zone", name, shape: "area", base: [5, 7], spot: [6, 8] });
    const mine = { order: "mine", unit: 1 };
    await map.order(bob, "blue", mine, move(1, [5, 7]));
    await map.resolve();
    const { refusals } = await bob.act(`${map.path}/turns/2/orders/blue/check`, {
      orders: [mine, { order: "obstruct", unit: 1 }, zone("A"), zone("A"), zone("B")],
    });
    assert.deepEqual(pluck(refusals, "code"), [
      "too_many_mines",
      "too_many_obstructions",
      "too_many_zones",
    ]);
  });

  it("take a side of 2,000 units with 8,000 orders, and no more", async () => {
    const army = times(2001, (index) => unit("blue", 1000 + index, "infantry", [1, 1]));
    const map = await run();
    const state = (units) => ({ grid: "square", units });
    await ann.refused(422, "invalid_state", "PUT", `${map.path}/map`, state(army));
    await ann.put(`${map.path}/map`, state(army.slice(1)));
    const ruling = { reason: "One more.", units: [army[0]] };
    assert.deepEqual(await ann.invalid("POST", `${map.path}/turns/1/rulings`, ruling), [
      "/units/0",
    ]);

    const orders = times(8001, (index) => move(1001 + (index % 2000), [9, 1]));
    const path = `${map.path}/turns/1/orders/blue`;
    assert.deepEqual(await bob.invalid("PUT", path, { orders }), ["/orders"]);
    await bob.put(path, { orders: orders.slice(1) });
    await map.resolve();
    assert.deepEqual([...new Set(pluck((await map.view(bob)).units, "at").map(String))], ["2,1"]);
  });

  it("let a sheet lie anywhere in the range, and name what does not fit", async () => {
    const map = await run();
    const sheet = (rows) => ({ name: "Edge", corner: [65530, 65530], rows, columns: 6 });
    const path = `${map.path}/layout`;
    for (const [pointer, layout] of Object.entries({
      "/sheets/0/rows": { sheets: [sheet(7)] },
      "/sheets": { sheets: times(21, (index) => ({ ...sheet(6), name: `Sheet ${index}` })) },
      "/terrain": { terrain: times(126, (row) => ({ at: [row, 1], cells: "w".repeat(2000) })) },
      "/places": { places: times(501, (row) => ({ name: "Town", at: [row, 1] })) },
      "/places/0/holder": { places: [{ name: "Lodi", at: [1, 1], holder: "pink" }] },
      "/victory/last_turn": { victory: { last_turn: 1001 } },
    }))
      assert.deepEqual(await ann.invalid("PUT", path, layout), [pointer]);

    await ann.put(path, { sheets: [sheet(6)] });
    await map.rule(bob, { units: [unit("blue", 1, "scout", [65533, 65533])] });
    await map.start();
    await map.order(bob, "blue", move(1, [65535, 65535]));
    await map.resolve();
    assert.deepEqual(await map.positions(), ["blue 1 at 65535,65535"]);
  });

  it("keep a change of rules from stranding units, or from being made blind in play", async () => {
    const [seen, blind] = [await run(APART), await run(APART, { sides: { blue: ["ann"] } })];
    const ancient = { period: "ancient" };
    await ann.refused(422, "invalid_state", "PUT", `${seen.path}/layout`, ancient);
    await ann.refused(409, "rules_fixed", "PUT", `${blind.path}/layout`, ancient);
    await seen.resolve();
    await ann.refused(409, "under_way", "PUT", `${seen.path}/map`, { grid: "hex", units: [] });
  });
});
