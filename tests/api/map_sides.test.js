import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { unit, useMapClub } from "../support/campaign.js";
import { MISSING, pluck, startLeague } from "../support/fixtures.js";

const APART = [unit("blue", 1, "armored", [5, 5]), unit("red", 1, "infantry", [20, 20])];
const [BLUE, RED] = ["blue 1 at 5,5", "red 1 at 20,20"];

describe("a map campaign's sides and umpire", () => {
  const { club, ann, bob, cat, dan, run } = useMapClub();
  const appoint = (map, client, name) =>
    client.put(`${map.path}/umpire`, { player: club.players[name] });
  before(() => ann.put(`/players/${club.players.dan}`, { name: "dan", role: "organiser" }));

  it("seats each of the club's players once", async () => {
    const map = await run();
    const { bob: seated, cat: enemy } = club.players;
    const players = [seated, seated, enemy, MISSING];
    const path = `${map.path}/sides/blue`;
    assert.deepEqual(await ann.invalid("PUT", path, { players }), [
      "/players/1",
      "/players/2",
      "/players/3",
    ]);
    await bob.refused(403, "umpire_only", "PUT", path, { players: [] });
  });

  it("says of a battle what kind of campaign it is in", async () => {
    assert.equal((await (await run(APART)).fight("bob", "cat")).campaign_kind, "map");
  });

  it("gives each newcomer the command chosen for them, and only one that is free", async () => {
    const is = club.players;
    const map = await run(APART, { sides: { blue: ["bob", "Gus"], red: ["cat"] } });
    const [first, second] = [await map.commandOf("bob"), await map.commandOf("Gus")];
    const path = `${map.path}/sides/blue`;
    const taking = (command) => ({ player: is.dan, command });
    const wrong = [taking(first), taking(await map.commandOf("cat")), taking(second)];
    const takeovers = [...wrong, { player: is.bob, command: second }];
    assert.deepEqual(
      await ann.invalid("PUT", path, { players: [is.bob, is.dan], takeovers }),
      [0, 1, 2, 3].map((index) => `/takeovers/${index}`),
    );

    const { sides } = await map.seat("blue");
    assert.deepEqual(pluck(sides[0].commands, "last_held_by"), ["bob", "Gus"]);
    await ann.put(path, { players: [is.Gus, is.dan], takeovers: [taking(second)] });
    assert.deepEqual([await map.commandOf("Gus"), await map.commandOf("dan")], [first, second]);
  });

  it("removes a side before the start, with its units, mines and places", async () => {
    const map = await run(null, {
      layout: { places: [{ name: "Lodi", at: [9, 9], holder: "red" }] },
    });
    await map.rule(ann, { units: APART, works: [{ kind: "mine", side: "red", at: [7, 7] }] });
    await ann.expect(200, "DELETE", `${map.path}/sides/red`);
    const { works, places } = await map.view(ann);
    assert.deepEqual([await map.positions(), works, places[0].holder], [[BLUE], [], null]);
    assert.equal((await map.briefing(cat)).side, null);
  });

  it("blinds an umpire who takes a side, until someone else appoints them again", async () => {
    const map = await run(APART);
    assert.deepEqual(await map.positions(ann), [BLUE, RED]);
    await map.seat("blue", "ann");
    assert.deepEqual(await map.positions(ann), [BLUE]);
    await map.seat("blue", "bob");
    await appoint(map, ann, "ann");
    assert.deepEqual(await map.positions(ann), []);
    assert.equal((await map.briefing(cat)).umpire_sees, false);
    await ann.refused(403, "needs_organiser", "PUT", `${map.path}/sides/red`, {
      players: [club.players.ann],
    });

    await appoint(map, dan, "ann");
    assert.deepEqual(await map.positions(ann), [BLUE, RED]);
  });

  it("hands sight to a new umpire, who must be an organiser, and tells the players", async () => {
    const map = await run(APART);
    const path = `${map.path}/umpire`;
    assert.deepEqual(await ann.invalid("PUT", path, { player: club.players.bob }), ["/player"]);
    assert.deepEqual(await map.positions(dan), []);
    await appoint(map, ann, "dan");
    assert.deepEqual([await map.positions(dan), await map.positions(ann)], [[BLUE, RED], []]);
    const { umpire_name, umpire_sees } = await map.briefing(bob);
    assert.deepEqual([umpire_name, umpire_sees], ["dan", true]);
    assert.equal(
      pluck(await map.log(), "text")[0],
      "ann made dan the umpire, who sees everything.",
    );
  });

  it("are not for a league", async () => {
    const path = `/campaigns/${(await startLeague(ann, club)).id}`;
    await ann.refused(409, "not_a_map", "GET", `${path}/briefing`);
    await ann.refused(409, "not_a_map", "PUT", `${path}/sides/blue`, { players: [] });
  });
});
