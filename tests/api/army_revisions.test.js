import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inputOf, townWatch, watchArmy } from "../support/armies.js";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  legalArmy,
  pluck,
  race,
  statusesOf,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const idsOf = (army) => pluck(army.sheet.lines, "id");
const named = (name) => ({ ...legalArmy(), name });

async function keep(owner, input = legalArmy()) {
  const army = await owner.create("/armies", input);
  return { army, path: `/armies/${army.id}` };
}

describe("an army's revisions", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  it("have the same ids, even if the program that saves them sends none", async () => {
    const { army, path } = await keep(ann);
    assert.equal(new Set(idsOf(army)).size, 5);
    assert.deepEqual(idsOf(await ann.put(path, inputOf(army))), idsOf(army));
    assert.deepEqual(idsOf(await ann.put(path, legalArmy())), idsOf(army));
  });

  it("are compared: by default the last two, or any two either way", async () => {
    const { path } = await keep(ann, named("One"));
    const details = async (query) =>
      pluck((await ann.get(`${path}/changes${query}`)).changes, "detail");
    assert.deepEqual(await details(""), []);
    await ann.put(path, named("Two"));
    await ann.put(path, named("Three"));
    assert.deepEqual(await details(""), ["Name: Two → Three"]);
    assert.deepEqual(await details("?from=3&to=1"), ["Name: Three → One"]);
  });

  it("are not found by a number that none has", async () => {
    const { path } = await keep(ann);
    for (const number of ["0", "2", "-1", "1x", "9".repeat(30)])
      await ann.refused(404, "not_found", "GET", `${path}/revisions/${number}`);
    for (const query of ["from=2", "to=2"])
      await ann.refused(404, "not_found", "GET", `${path}/changes?${query}`);
    await ann.refused(422, "no_revision", "POST", `${path}/restore`, { revision: 2 });
  });

  it("are restored as a new one, which loses none", async () => {
    const { army, path } = await keep(ann);
    await ann.put(path, { name: "Other", ruleset: "plain", list: {} });
    const restored = await ann.act(`${path}/restore`, { revision: 1 });
    assert.deepEqual([restored.revision, inputOf(restored)], [3, inputOf(army)]);
    assert.equal((await ann.get(`${path}/revisions/2`)).name, "Other");
  });

  it("are made by only one of two devices that began from the same one", async () => {
    const { path } = await keep(ann);
    const device = ann.with({ "if-match": (await ann.send("GET", path)).headers.etag });
    const saves = await race(server, 2, () => device.send("PUT", path, legalArmy()));
    assert.deepEqual(statusesOf(saves), [200, 412]);
    await device.refused(412, "stale", "POST", `${path}/restore`, { revision: 1 });
    await device.refused(412, "stale", "POST", `${path}/upgrade`, {});
  });

  it("are untouched by what happens to a copy", async () => {
    const { army, path } = await keep(ann);
    const copy = await keep(ann, inputOf(army));
    await ann.put(copy.path, legalArmy({ groups: [] }));
    await ann.delete(copy.path);
    assert.deepEqual(await ann.get(path), army);
  });
});

describe("an autosave", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const save = (path, sitting, name) => ann.put(`${path}?sitting=${sitting}`, named(name));
  const history = async (path) => pluck(await ann.list(`${path}/revisions`), "name").reverse();

  it("takes the place of the one before it in the same sitting", async () => {
    const { path } = await keep(ann, named("Start"));
    await save(path, "phone", "A");
    assert.equal((await save(path, "phone", "B")).revision, 3);
    assert.deepEqual(await history(path), ["Start", "B"]);
    assert.deepEqual(pluck((await ann.get(`${path}/changes`)).changes, "detail"), [
      "Name: Start → B",
    ]);
  });

  it("never takes the place of another sitting's, or of a save with none", async () => {
    const { path } = await keep(ann, named("Start"));
    await save(path, "phone", "A");
    await save(path, "laptop", "B");
    await save(path, "phone", "C");
    await ann.put(path, named("D"));
    await ann.put(path, named("E"));
    assert.deepEqual(await history(path), ["Start", "A", "B", "C", "D", "E"]);
  });

  it("never takes the place of one that a battle kept", async () => {
    const club = await foundClub(ann, { guests: ["gus"] });
    const { army, path } = await keep(ann, named("Start"));
    await save(path, "phone", "Played");
    const battle = await fileReport(
      ann,
      club,
      victory({ player: club.player, army: army.id }, club.players.gus),
    );
    await save(path, "phone", "Later");
    assert.deepEqual(pluck(await ann.list(`${path}/revisions`), "played"), [false, true, false]);
    assert.equal((await ann.get(`${battle.path}/lists/${club.player}`)).name, "Played");
  });

  it("leaves one behind every five minutes, however often it comes", async () => {
    const { path } = await keep(ann, named("Start"));
    for (const name of ["A", "B", "C"]) {
      await save(path, "phone", name);
      sql(server.database, "UPDATE army_revisions SET begun_at = begun_at - interval '3 minutes'");
    }
    assert.deepEqual(await history(path), ["Start", "B", "C"]);
  });
});

describe("an army whose catalogue has a new version", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  async function outdated() {
    const catalogue = await ann.create(`${(await foundClub(ann)).path}/catalogues`, townWatch());
    const kept = await keep(ann, watchArmy(catalogue));
    const revised = townWatch((entries) => {
      entries.pikes.points = 110;
      delete entries.guard;
    });
    await ann.put(`/catalogues/${catalogue.id}`, revised);
    return { ...kept, catalogue };
  }

  it("stays on the old one when it is saved", async () => {
    const { path, catalogue } = await outdated();
    const saved = await ann.put(path, watchArmy(catalogue));
    assert.deepEqual([saved.catalogue_version, saved.points, saved.legal], [1, 420, true]);
  });

  it("is shown what an upgrade would change, which is then what it does", async () => {
    const { path } = await outdated();
    let preview;
    await assertStoresNothing(server, async () => (preview = await ann.get(`${path}/upgrade`)));
    assert.deepEqual(pluck(preview.changes, "detail"), [
      "Catalogue: Town Watch, version 1 → Town Watch, version 2",
      "Points: 100 → 110",
      "Points: 100 → 110",
    ]);
    assert.deepEqual(pluck(preview.new_violations, "code"), ["unknown_entry"]);
    await ann.act(`${path}/upgrade`);
    assert.deepEqual(await ann.get(`${path}/changes`), preview);
  });

  it("keeps a unit that was withdrawn, and is not legal with it", async () => {
    const { army, path } = await outdated();
    const upgraded = await ann.act(`${path}/upgrade`);
    assert.deepEqual(idsOf(upgraded), idsOf(army));
    assert.deepEqual(upgraded.list.groups[0].units[2], army.list.groups[0].units[2]);
    assert.deepEqual([upgraded.points, upgraded.legal], [440, false]);
  });

  it("can go back, by version or by revision", async () => {
    const { army, path } = await outdated();
    for (const [action, body] of [
      ["upgrade", { version: 1 }],
      ["restore", { revision: 1 }],
    ]) {
      await ann.act(`${path}/upgrade`);
      assert.deepEqual(inputOf(await ann.act(`${path}/${action}`, body)), inputOf(army));
    }
  });

  it("is the only kind that can be upgraded", async () => {
    const { path } = await keep(ann);
    for (const method of ["GET", "POST"])
      await ann.refused(409, "no_catalogue", method, `${path}/upgrade`);
  });
});
