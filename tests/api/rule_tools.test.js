// The rules themselves are tested in tests/core. This is how they are served.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, contractOf, exchange } from "../support/client.js";
import { assertStoresNothing, pluck, times, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";
import { TOOL_REQUESTS } from "../support/tools.js";

const TURN = "/rulesets/tcs/turn";
const SHOOTING = "/rulesets/macduff/shooting";

/** It costs as much as 250 small requests, so a few outrun the allowance. */
const bulky = JSON.stringify(TOOL_REQUESTS.tcsTurn) + " ".repeat(250 * 16384);

describe("the rule tools", () => {
  const server = useServer("--rate-limit", "off");
  const [ann] = useAccounts(server, "ann");
  const stranger = new Client(server);

  it("are listed by system, with its house rules and their defaults", async () => {
    const described = (await stranger.list("/rulesets")).map(({ id, version, tools, options }) => [
      id,
      version,
      tools.sort().join(" "),
      options
        .map((option) => `${option.name}=${option.default}`)
        .sort()
        .join(" "),
    ]);
    assert.deepEqual(described, [
      ["book-of-war", 1, "break check command initiative", "break_by=units"],
      [
        "field-of-battle",
        1,
        "check deployment melee melee-grid morale",
        "cap_at_12=false carry_downs=true melee_die=defence",
      ],
      ["macduff", 1, "check clock move shooting", "scale=standard"],
      ["tcs", 1, "check plan turn", "classic_zones=false free_rally=false zone_reach=10"],
    ]);
  });

  it("each answer a stranger as documented, and store nothing", async () => {
    const { operations } = await contractOf(server);
    const tools = operations.filter(
      ({ method, tags }) => method === "POST" && tags[0] === "Rule tools",
    );
    assert.deepEqual(pluck(tools, "operationId").sort(), Object.keys(TOOL_REQUESTS).sort());
    await assertStoresNothing(server, async () => {
      for (const { path, operationId } of tools)
        await stranger.act(path, TOOL_REQUESTS[operationId]);
    });
  });

  it("roll every face of a die when asked to", async () => {
    const { result } = await stranger.act(SHOOTING, {
      weapon: "shot",
      guns: 300,
      roll_for_me: true,
    });
    assert.deepEqual([...new Set(result.roll)].sort(), [1, 2, 3, 4, 5, 6]);
  });

  it("refuse what the rules forbid by its code, from the heavy lane too", async () => {
    await stranger.refused(422, "out_of_range", "POST", SHOOTING, { weapon: "musket", range: 9 });
    await stranger.refused(422, "too_many_dice", "POST", SHOOTING, { weapon: "shot", guns: 301 });
    await stranger.refused(422, "no_such_unit", "POST", TURN, {
      ...TOOL_REQUESTS.tcsTurn,
      state: { grid: "hex" },
    });
    await stranger.refused(400, "malformed_json", "POST", TURN, "{");
  });

  it("resolve a turn of 8 sides of 2,000 units, and refuse a larger", async () => {
    const unitAt = (index) => ({
      side: `side ${index % 8}`,
      number: 1000 + Math.floor(index / 8),
      type: "armored",
      at: [1 + 4 * Math.floor(index / 128), 1 + 4 * (index % 128)],
    });
    const units = times(16_000, unitAt);
    const orders = units.map(({ side, number, at: [north, west] }) => ({
      side,
      unit: number,
      order: "move",
      path: [[north + 9, west]],
    }));
    const { state } = await stranger.act(TURN, { state: { grid: "square", units }, orders });
    assert.deepEqual(
      pluck(state.units, "at").map(String).sort(),
      units.map(({ at: [north, west] }) => `${north + 2},${west}`).sort(),
    );
    await stranger.expect(422, "POST", TURN, {
      state: { grid: "square", units: times(16_001, unitAt) },
    });
  });

  it("are not limited when limits are off", async () => {
    for (let sent = 0; sent < 12; sent++) await stranger.act(TURN, bulky);
  });

  it("check an army of any system as it is saved", async () => {
    for (const { id } of await stranger.list("/rulesets")) {
      const { legal, violations } = await stranger.act(`/rulesets/${id}/check`, { list: {} });
      const army = await ann.create("/armies", { name: "Empty", ruleset: id, list: {} });
      assert.deepEqual([army.legal, army.violations], [legal, violations]);
    }
  });
});

describe("an address that asks too much of the rule tools", () => {
  const stranger = new Client(useServer());

  it("is told when to come back, and can still use the rest of the site", async () => {
    let reply;
    for (let round = 0; !reply && round < 10; round++) {
      const replies = await Promise.all(times(10, () => stranger.send("POST", TURN, bulky)));
      reply = replies.find(({ status }) => status !== 200);
    }
    assert.deepEqual([reply.status, reply.body.code], [429, "too_many_requests"]);
    assert.match(reply.headers["retry-after"], /^[1-9]\d*$/);
    await stranger.get("/battles");
  });
});

describe("a small request with a very large answer", () => {
  const stranger = new Client(useServer());

  it("uses up the address's allowance", async () => {
    const units = times(400, (number) => ({ side: "red", number, type: "infantry", at: [5, 5] }));
    const zones = times(400, (index) => ({
      side: "blue",
      name: `${"é".repeat(55)}${index}`,
      shape: "area",
      base: [1, 1],
      spot: [9, 9],
    }));
    const body = JSON.stringify({ state: { grid: "square", units, zones } });
    const options = { method: "POST", headers: { "content-type": "application/json" }, body };
    const statuses = [];
    while (statuses.length < 4)
      statuses.push((await exchange(`${stranger.server.url}/api/v1${TURN}`, options)).status);
    assert.equal(statuses[0], 200);
    assert.ok(statuses.includes(429), String(statuses));
  });
});

describe("a TCS turn in words", () => {
  const stranger = new Client(useServer());
  const state = {
    units: [
      { side: "Blue", number: 1, type: "armored", at: [5, 7], name: "Old Guard" },
      { side: "Red", number: 2, type: "mortar", at: [5, 8], target: [5, 7] },
    ],
  };
  const sentences = async (more) =>
    (await stranger.act(TURN, { state, ...more })).reports.Blue.map(({ says }) => says);

  it("is given only when asked for, with the names of any places", async () => {
    assert.deepEqual(await sentences(), [undefined, undefined]);
    assert.deepEqual(await sentences({ in_words: true, places: [{ name: "Lodi", at: [5, 8] }] }), [
      "Mortars 2 (Red) seen at Lodi (5N 8W).",
      "Old Guard (1) came under shellfire at 5N 7W.",
    ]);
  });
});
