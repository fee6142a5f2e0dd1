// What an organiser who also plays cannot do, or cannot do unseen.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { unit, useMapClub } from "../support/campaign.js";
import { fileReport, pluck } from "../support/fixtures.js";
import { corps } from "../support/forces.js";

const APART = [unit("blue", 1, "armored", [5, 5]), unit("red", 1, "infantry", [20, 20])];
const HOUR = 3600_000;

describe("a playing organiser", () => {
  const { club, ann, bob, cat, dan, run } = useMapClub();
  const [UMPIRED, BLIND] = [
    { sides: { blue: ["dan", "bob"], red: ["cat"] } },
    { sides: { blue: ["ann", "bob"], red: ["cat"] } },
  ];
  const logAsRed = async (map) =>
    pluck(await cat.list(`${club.path}/log?campaign=${map.id}`), "text");
  before(() => ann.put(`/players/${club.players.dan}`, { name: "dan", role: "organiser" }));

  it("changes a map in play only with no umpire above them, and the log says what of it", async () => {
    const [umpired, blind] = [await run(APART, UMPIRED), await run(APART, BLIND)];
    const gift = { places: [{ name: "Lodi", at: [9, 9], holder: "blue" }], victory: { target: 1 } };
    await dan.refused(403, "under_fog", "PUT", `${umpired.path}/layout`, gift);
    assert.ok(!(await umpired.briefing(dan)).may.includes("draw"));

    await ann.put(`${blind.path}/layout`, gift);
    assert.equal((await logAsRed(blind))[0], "ann changed the map's places and terms of victory.");
  });

  it("is only a player in a comrade's battle", async () => {
    const map = await run(APART, UMPIRED);
    const claim = await fileReport(dan, club, map.report("bob", "cat"));
    assert.equal(claim.status, "reported");
    for (const client of [dan, bob])
      await client.refused(403, "own_report", "POST", `${claim.path}/confirm`, {});
    await cat.act(`${claim.path}/dispute`, { reason: "I held the field." });
    const kindsOf = async (client) =>
      pluck(
        (await client.list("/tasks")).filter(({ battle }) => battle === claim.id),
        "kind",
      );
    assert.deepEqual(
      [await kindsOf(dan), await kindsOf(ann)],
      [["mend_report"], ["rule_on_dispute"]],
    );

    const defeat = await map.fight("cat", "bob");
    await dan.refused(403, "needs_organiser", "POST", `${defeat.path}/void`, {});
    const { status } = await dan.put(defeat.path, map.report("bob", "cat"));
    assert.equal(status, "reported");

    await ann.act(`${defeat.path}/confirm`);
    await map.seat("blue", "bob");
    await dan.refused(403, "needs_organiser", "POST", `${defeat.path}/void`, {});
  });

  it("rules on a comrade's battle after all, if every organiser's side fought it", async () => {
    const map = await run(APART, { sides: { blue: ["dan", "bob"], red: ["ann", "cat"] } });
    const claim = await fileReport(bob, club, map.report("bob", "cat"));
    await cat.act(`${claim.path}/dispute`);
    const task = (await dan.list("/tasks")).find(({ battle }) => battle === claim.id);
    assert.equal(task.kind, "rule_on_dispute");
    assert.equal((await dan.act(`${claim.path}/void`)).status, "void");

    const own = await fileReport(dan, club, map.report("dan", "cat"));
    await dan.refused(403, "own_report", "POST", `${own.path}/confirm`, {});
  });

  it("does not regain sight by leaving their side and setting the map up again", async () => {
    const map = await run(APART, BLIND);
    await map.submit(cat, corps());
    await map.seat("blue", "bob");
    const { umpire_sees } = await ann.put(`${map.path}/map`, { grid: "square", units: APART });
    assert.equal(umpire_sees, false);
    await ann.refused(403, "lists_hidden", "GET", `${map.path}/lists/${club.players.cat}/army`);
  });

  it("is known to have had sight, if another side had units or a list to see", async () => {
    async function sightedAfter(prepare) {
      const map = await run(null);
      await prepare(map);
      await map.seat("blue", "ann", "bob");
      await map.rule(cat, { units: [APART[1]] });
      await map.seat("red", "cat", "Gus");
      const commands = (await map.briefing(cat)).sides.flatMap(({ commands }) => commands);
      return commands.filter(({ had_sight }) => had_sight).map(({ name }) => name);
    }
    const placeRed = (map) => map.rule(cat, { units: [APART[1]] });
    async function handOver(map) {
      await placeRed(map);
      await ann.put(`${map.path}/umpire`, { player: club.players.dan });
    }
    assert.deepEqual(await sightedAfter((map) => map.rule(bob, { units: [APART[0]] })), []);
    for (const prepare of [placeRed, handOver, (map) => map.submit(cat, corps())])
      assert.deepEqual(await sightedAfter(prepare), ["ann"]);
  });

  it("is told which of their own units a change of period would not suit", async () => {
    const map = await run(null, BLIND);
    await map.rule(bob, { units: [APART[0]] });
    const layout = { period: "ancient" };
    const { code, detail } = await ann.expect(409, "PUT", `${map.path}/layout`, layout);
    assert.equal(code, "units_do_not_fit");
    assert.match(detail, /Unit 1 of blue: .*“armored”/);
  });

  it("fields no list with faults, and favours their side only in the open", async () => {
    const settings = { points_limit: 50 };
    const waiver = { fault: "over_league_limit", reason: "We need the guns." };
    const waive = (map) => `${map.path}/lists/${club.players.bob}/waive`;
    const umpired = await run(null, { ...UMPIRED, settings });
    await umpired.submit(bob, corps());
    await dan.refused(403, "umpire_only", "POST", waive(umpired), waiver);

    const map = await run(null, { ...BLIND, settings });
    await map.submit(bob, corps());
    const formation = { command: await map.commandOf("bob"), parts: ["first"] };
    const placing = { units: [unit("blue", 1, "infantry", [5, 5], formation)] };
    assert.deepEqual(await bob.invalid("POST", `${map.path}/turns/1/rulings`, placing), [
      "/units/0",
    ]);
    await ann.act(waive(map), waiver);
    await map.rule(bob, placing);
    const log = await logAsRed(map);
    assert.equal(log[0], "ann made a ruling on bob's list or force, which the fog hides.");
    assert.doesNotMatch(JSON.stringify(await cat.list(`${club.path}/log`)), /the guns/);
  });

  it("cannot close the enemy's orders by moving the hour or the time zone", async () => {
    const map = await run(APART, BLIND);
    const { name, game } = map;
    const moveClub = (time_zone) => ({ name: club.name, visibility: "public", time_zone });
    // It is about noon in the zone that is chosen, whenever this runs.
    const east = 12 - new Date().getUTCHours();
    const zone = (hours) => `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`;
    await ann.put(club.path, moveClub(zone(east)));
    await ann.put(map.path, { name, game, settings: { deadline_time: "13:30" } });
    const due_on = new Date(Date.now() + east * HOUR).toISOString().slice(0, 10);
    await ann.put(`${map.path}/turns/1`, { due_on });

    const early = { name, game, settings: { deadline_time: "09:00" } };
    await ann.refused(409, "deadline_passed", "PUT", map.path, early);
    await ann.refused(409, "deadline_passed", "PUT", club.path, moveClub(zone(east + 2)));
    assert.equal((await map.briefing()).overdue, false);

    await ann.put(club.path, moveClub(zone(east - 1)));
    const [{ text }] = await cat.list(`${club.path}/log`);
    assert.equal(text, `ann moved the club and its deadlines to the time zone ${zone(east - 1)}.`);
  });
});
