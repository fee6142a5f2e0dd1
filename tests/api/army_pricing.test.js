import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inputOf, plainArmy, townWatch, watchArmy } from "../support/armies.js";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  MISSING,
  pluck,
  startLeague,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { asXml, fenLevy } from "../support/rosters.js";
import { useServer } from "../support/server.js";

describe("an army with a catalogue", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  async function publish(settings) {
    const club = await foundClub(ann, settings);
    const catalogue = await ann.create(`${club.path}/catalogues`, townWatch());
    return { club, catalogue, path: `/catalogues/${catalogue.id}` };
  }

  it("is priced by the server, whatever was sent", async () => {
    const { catalogue } = await publish();
    const cheat = { entry: "pikes", points: 1, will: 9, options: ["Veterans"] };
    const army = await ann.create("/armies", watchArmy(catalogue, [cheat]));
    const { points, will } = army.list.groups[0].units[0];
    assert.deepEqual([points, will, army.points], [120, 4, 190]);
    assert.deepEqual([army.catalogue_name, army.catalogue_version], ["Town Watch", 1]);
  });

  it("is checked as a save would, with nothing stored", async () => {
    const { catalogue } = await publish();
    const saved = await ann.create("/armies", watchArmy(catalogue, ["guard", "guard", "pikes"]));
    assert.deepEqual(pluck(saved.violations, "code"), ["too_many"]);
    await assertStoresNothing(server, async () => {
      const checked = await ann.act("/armies/check", inputOf(saved));
      assert.deepEqual({ ...saved, ...checked }, saved);
    });
  });

  it("cannot escape its prices by a save that leaves the catalogue out", async () => {
    const { catalogue } = await publish();
    const { id } = await ann.create("/armies", watchArmy(catalogue));
    const saved = await ann.put(`/armies/${id}`, watchArmy({}, [{ entry: "guard", points: 0 }]));
    assert.deepEqual([saved.catalogue, saved.points], [catalogue.id, 220]);
  });

  it("loses its catalogue to a null, as a check says that it would", async () => {
    const { catalogue } = await publish();
    const { id } = await ann.create("/armies", watchArmy(catalogue));
    const loose = { ...watchArmy({}, [{ entry: "guard", points: 1 }]), catalogue: null };
    const saved = await ann.put(`/armies/${id}`, loose);
    assert.deepEqual(
      [saved.catalogue, saved.points],
      [null, (await ann.act("/armies/check", loose)).points],
    );
  });

  it("is refused a catalogue of another game, or a version that is not there", async () => {
    const { catalogue } = await publish();
    const plain = { ...plainArmy(), catalogue: catalogue.id };
    assert.deepEqual(await ann.invalid("POST", "/armies", plain), ["/catalogue"]);
    const future = { ...watchArmy(catalogue), catalogue_version: 2 };
    await ann.refused(422, "no_catalogue", "POST", "/armies", future);
  });

  it("cannot have a private club's, which to an outsider is as if it were not there", async () => {
    const { catalogue } = await publish();
    for (const path of ["/armies", "/armies/check"])
      assert.deepEqual(
        await bob.expect(422, "POST", path, watchArmy(catalogue)),
        await bob.expect(422, "POST", path, watchArmy({ id: MISSING })),
      );
  });

  it("can have a public club's", async () => {
    const { catalogue } = await publish({ visibility: "public" });
    assert.equal((await bob.create("/armies", watchArmy(catalogue))).points, 420);
  });

  it("keeps its version, and gets no later one, after its owner leaves the club", async () => {
    const { club, catalogue, path } = await publish({ members: [bob] });
    const army = `/armies/${(await bob.create("/armies", watchArmy(catalogue))).id}`;
    await bob.act(`/players/${club.players.bob}/remove`);
    await ann.put(
      path,
      townWatch(({ pikes }) => (pikes.points = 1)),
    );
    assert.equal((await bob.put(army, watchArmy(catalogue, ["pikes"]))).points, 170);
    await bob.refused(422, "no_catalogue", "GET", `${army}/upgrade`);
    await bob.refused(422, "no_catalogue", "POST", `${army}/upgrade`, { version: 2 });
  });

  it("is still priced by one that has been deleted", async () => {
    const { catalogue, path } = await publish();
    const { id } = await ann.create("/armies", watchArmy(catalogue));
    await ann.delete(path);
    assert.equal((await ann.put(`/armies/${id}`, watchArmy(catalogue, ["pikes"]))).points, 170);
  });
});

describe("a list of a game with no rules here", () => {
  const [ann, bob] = useAccounts(useServer(), "ann", "bob");

  it("is played in battles and leagues, typed or imported", async () => {
    const club = await foundClub(ann, { members: [bob] });
    const league = await startLeague(ann, club, { game: "Marsh Wars" });
    const typed = await ann.create("/armies", plainArmy({ game: "marsh wars" }));
    const imported = await bob.create("/armies/import", asXml(fenLevy()));
    const winner = { player: club.players.ann, army: typed.id };
    const loser = { player: club.players.bob, army: imported.id };
    const more = { game: "Marsh Wars", campaign: league.id };
    const battle = await fileReport(bob, club, victory(winner.player, loser, more));
    const { sides } = await ann.put(battle.path, victory(winner, loser, more));
    await bob.act(`${battle.path}/confirm`);

    const shown = sides.map(({ participants: [who] }) => [who.faction, who.army_points]);
    assert.deepEqual(shown, [
      ["Owlers", 37.5],
      ["Fen Clans", 125],
    ]);
    assert.deepEqual((await ann.get(`${battle.path}/lists/${loser.player}`)).list, imported.list);
    assert.deepEqual(pluck(await ann.list(`/campaigns/${league.id}/standings`), "points"), [3, 0]);
  });
});

describe("a starter catalogue", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  async function restart() {
    await server.stop();
    await server.start(["--database-url", server.database]);
  }

  it("is stored once, however often the server starts", async () => {
    const stored = () =>
      sql(
        server.database,
        "SELECT catalogue_id, version, created_at FROM catalogue_versions ORDER BY 1, 2",
      );
    const first = stored();
    await restart();
    assert.equal(stored(), first);
  });

  it("gains the version of a new release, and keeps the one that armies have", async () => {
    const [{ id, version }] = await ann.list("/catalogues?ruleset=book-of-war");
    const army = await ann.create("/armies", { ...watchArmy({ id }), list: {} });
    // As a release whose file was one version lower would have left things.
    sql(
      server.database,
      `INSERT INTO catalogue_versions (catalogue_id, version, name, name_key, document)
       VALUES ('${id}', ${version - 1}, 'Older', 'older', '${JSON.stringify(townWatch())}');
       UPDATE army_revisions SET catalogue_version = ${version - 1};
       UPDATE catalogues SET version = ${version - 1} WHERE id = '${id}';
       DELETE FROM catalogue_versions WHERE catalogue_id = '${id}' AND version = ${version}`,
    );
    await restart();
    const versions = await ann.list(`/catalogues/${id}/versions`);
    assert.deepEqual(pluck(versions, "version"), [version, version - 1]);
    assert.equal((await ann.get(`/catalogues/${id}`)).version, version);
    assert.equal((await ann.get(`/armies/${army.id}`)).catalogue_name, "Older");
  });
});
