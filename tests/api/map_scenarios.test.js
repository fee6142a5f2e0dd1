import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { move, runMap, unit } from "../support/campaign.js";
import { Client } from "../support/client.js";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  pluck,
  times,
  useAccounts,
} from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const GUESTS = times(7, (index) => `Guest ${index + 1}`);

describe("scenarios", () => {
  const server = useServer("--rate-limit", "off");
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is, scenarios;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat], guests: GUESTS, visibility: "public" });
    is = club.players;
    ({ scenarios } = await new Client(server).get("/scenarios"));
  });

  const load = (map, scenario) => ann.act(`${map.path}/scenario`, { scenario });
  async function laidOut(scenario, more) {
    const map = await runMap(ann, club, more);
    await load(map, scenario);
    return map;
  }
  const armyOf = (map, client) => client.get(`${map.path}/lists/${is[client.username]}/army`);
  const counter = async (map, number) =>
    (await map.view(ann)).units.find((unit) => unit.number === number);

  /** The numbers of the side's formations, by who commands them. */
  async function hands(map, side) {
    const { commands } = (await map.briefing()).sides.find(({ name }) => name === side);
    const { units } = await map.view(ann, `side=${side}`);
    const of = (id) => units.filter(({ command, parts }) => command === id && parts);
    return Object.fromEntries(commands.map(({ id, name }) => [name, pluck(of(id), "number")]));
  }

  it("are listed for anyone, with whole maps and no counters", () => {
    assert.deepEqual(pluck(scenarios, "id"), ["curlew", "ehrenbruck"]);
    for (const { layout } of scenarios)
      assert.deepEqual(
        layout.terrain.map(({ cells }) => cells.length),
        times(25, () => 30),
      );
    assert.doesNotMatch(JSON.stringify(scenarios), /Hussars|Lancers/);
  });

  for (const [index, id] of ["curlew", "ehrenbruck"].entries())
    it(`${id} has legal, even armies, all of which are on open ground and out of sight`, async () => {
      const { layout, sides } = scenarios[index];
      const map = await laidOut(id, {
        sides: { [sides[0].name]: ["bob"], [sides[1].name]: ["cat"] },
      });
      const points = [];
      for (const client of [bob, cat]) {
        const army = await armyOf(map, client);
        assert.deepEqual([army.legal, army.violations], [true, []]);
        assert.equal((await client.get(`${map.path}/lists/${is[client.username]}`)).frozen, true);
        const force = await client.get(`${map.path}/forces/${is[client.username]}`);
        const { units } = await map.view(client);
        assert.equal(
          units.reduce((sum, { full_strength }) => sum + (full_strength ?? 0), 0),
          force.parts
            .filter(({ role }) => role === "unit")
            .reduce((sum, line) => sum + (line.full_strength || 1), 0),
        );
        points.push(army.points);
      }
      assert.ok(Math.min(...points) >= 0.9 * Math.max(...points), String(points));

      const cells = pluck([...(await map.view(ann)).units, ...layout.places], "at");
      for (const [north, west] of cells.filter(([north]) => north))
        assert.match(layout.terrain[north - 1].cells[west - 1], /[^lx]/, `${north}N ${west}W`);
      await map.start();
      await map.resolve();
      for (const client of [bob, cat]) assert.deepEqual((await map.view(client)).reports, []);
    });

  it("numbers and types the modern counters as their lists do", async () => {
    const map = await laidOut("curlew", { sides: { Blue: ["bob"], Red: ["cat"] } });
    for (const client of [bob, cat]) {
      const { sheet, list } = await armyOf(map, client);
      const companies = list.brigades.flatMap((b) => b.battalions).flatMap((b) => b.units);
      for (const { number, type, parts } of (await map.view(client)).units) {
        assert.equal(sheet.lines.find(({ id }) => id === parts[0]).number, number);
        assert.equal(companies.find(({ id }) => id === parts[0]).type, type);
      }
    }
  });

  it("deals afresh at each change of players, and leaves no army behind", async () => {
    const armies = () => Number(sql(server.database, "SELECT count(*) FROM armies"));
    const held = armies();
    const map = await laidOut("ehrenbruck");
    await map.seat("French", "bob");
    assert.deepEqual(await hands(map, "French"), { bob: [11, 12, 13, 14, 15, 16] });
    await map.rule(bob, { units: [{ ...(await counter(map, 16)), at: [9, 4] }] });
    await map.seat("French", "cat", "bob");
    assert.deepEqual(await hands(map, "French"), { bob: [11, 12, 13], cat: [14, 15, 16] });
    assert.deepEqual((await counter(map, 16)).at, [9, 4]);
    assert.equal((await counter(map, 169)).command, await map.commandOf("cat"));

    await map.seat("French", "bob");
    await map.seat("Austrian", "cat", ...GUESTS);
    assert.deepEqual(await hands(map, "French"), { bob: [11, 12, 13, 14, 15, 16] });
    const dealt = Object.values(await hands(map, "Austrian"));
    assert.deepEqual(dealt, [[21], [22], [23], [24], [25], [26], [], []]);
    const { faction, legal } = await armyOf(map, cat);
    assert.deepEqual([faction, legal, await cat.list("/armies")], ["Austrian", true, []]);
    assert.equal(armies(), held + 7);
  });

  it("leaves a side's placing alone until its own players change, and then says what it took", async () => {
    const map = await laidOut("ehrenbruck");
    await map.seat("French", "bob");
    await map.rule(bob, {
      remove: [{ side: "French", number: 16 }],
      units: [{ ...(await counter(map, 16)), number: 77 }],
    });
    await map.seat("Austrian", "cat");
    await map.seat("French", "bob");
    assert.deepEqual(await hands(map, "French"), { bob: [11, 12, 13, 14, 15, 77] });
    await map.seat("French", "bob", GUESTS[0]);
    assert.match((await map.diary(bob)).at(-1), /renumbered or split are off the map/);
  });

  it("deals nothing to a player whose own list is on the map", async () => {
    const map = await laidOut("ehrenbruck", { sides: { French: ["bob"] } });
    await ann.act(`${map.path}/lists/${is.bob}/unfreeze`);
    await map.submit(bob, corps());
    const command = await map.commandOf("bob");
    await map.rule(bob, {
      remove: [{ side: "French", number: 11 }],
      units: [unit("French", 1, "infantry", [20, 8], { command, parts: ["first"] })],
    });
    await map.seat("French", "bob", "cat");
    assert.deepEqual(await hands(map, "French"), { bob: [1], cat: [12, 13, 14, 15, 16] });
    assert.equal((await armyOf(map, bob)).name, corps().name);
  });

  it("can be swapped for another, keeping the teams and the organiser's own words", async () => {
    const map = await laidOut("curlew", {
      description: "Thursdays.",
      sides: { Allies: ["bob"], Red: ["cat"], Spare: [] },
      layout: { pace: { turn_days: 14 } },
    });
    const teams = ({ sides }) => sides.map(({ name, commands }) => [name, commands[0].name]);
    assert.deepEqual(Object.fromEntries(teams(await map.briefing())), { Blue: "bob", Red: "cat" });
    const briefing = await load(map, "ehrenbruck");
    assert.deepEqual(Object.fromEntries(teams(briefing)), { French: "bob", Austrian: "cat" });
    assert.equal(briefing.pace.turn_days, 14);
    const { units, works } = await map.view(ann);
    assert.deepEqual([units.length, works], [18, []]);

    const { description, settings } = await ann.get(map.path);
    assert.match(description, /^Thursdays\.\n\nThe armistice/);
    assert.equal(settings.victory_conditions, scenarios[1].victory_conditions);
    const log = pluck(await bob.list(`${club.path}/log?campaign=${map.id}`), "text");
    assert.equal(log[0], "ann laid out the scenario The Road to Ehrenbruck.");
  });

  it("keeps an empty side's army for its first player, and then deals no more", async () => {
    const map = await laidOut("ehrenbruck", { sides: { French: ["bob"] } });
    await map.start();
    await map.resolve();
    await map.seat("Austrian", "cat");
    await map.seat("Austrian", "cat", GUESTS[0]);
    assert.deepEqual(await hands(map, "Austrian"), {
      cat: [21, 22, 23, 24, 25, 26],
      [GUESTS[0]]: [],
    });
  });

  it("brings the light horse together in turn 2, and their losses back to the map", async () => {
    const map = await laidOut("ehrenbruck", { sides: { French: ["bob"], Austrian: ["cat"] } });
    await map.start();
    await map.order(bob, "French", move(13, [13, 15]));
    await map.order(cat, "Austrian", move(24, [13, 15]));
    await map.resolve();
    assert.deepEqual(await map.engagements(ann), []);
    await map.resolve();
    assert.equal((await map.engagements(ann)).length, 1);

    const { id } = (await armyOf(map, cat)).sheet.lines.find(({ name }) => name === "3rd Hussars");
    const report = map.report("bob", { player: is.cat, losses: [{ unit: id, lost: 1 }] });
    await bob.act(`${(await fileReport(cat, club, report)).path}/confirm`);
    await cat.act(`${map.path}/forces/${is.cat}/downgrades`, { unit: id });
    const { strength, full_strength, downgrades } = await counter(map, 24);
    assert.deepEqual([full_strength - strength, downgrades], [1, 1]);
  });

  it("are refused for the wrong game, too many sides, no such name, or too late", async () => {
    const chess = await runMap(ann, club, { game: "Chess" });
    const crowded = await runMap(ann, club, { sides: { A: ["bob"], B: ["cat"], C: [GUESTS[0]] } });
    const started = await laidOut("curlew");
    await started.start();
    const refusal = async (status, map, scenario) =>
      (await ann.expect(status, "POST", `${map.path}/scenario`, { scenario })).detail;
    await assertStoresNothing(server, async () => {
      assert.match(await refusal(409, chess, "ehrenbruck"), /Field of Battle, but .* plays Chess/);
      assert.match(await refusal(409, crowded, "curlew"), /has 2 sides, but .* players on 3/);
      assert.match(await refusal(409, started, "curlew"), /before the campaign starts/);
      const faults = await ann.invalid("POST", `${chess.path}/scenario`, { scenario: "lodi" });
      assert.deepEqual(faults, ["/scenario"]);
    });
  });
});
