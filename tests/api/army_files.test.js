import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { inputOf, townWatch, watchArmy } from "../support/armies.js";
import { signUp, visit } from "../support/client.js";
import {
  assertStoresNothing,
  foundClub,
  legalArmy,
  pluck,
  useAccounts,
} from "../support/fixtures.js";
import { asXml, fenLevy } from "../support/rosters.js";
import { useServer } from "../support/server.js";

const contentOf = (army) => ({ ...army, id: null, updated_at: null, warnings: null, armies: null });

describe("an exported army", () => {
  const server = useServer("--demo");
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const armies = [];
  let collector;

  // The sample club has an army of every kind but the imported.
  before(async () => {
    collector = await signUp(server, "collector");
    const visitor = await visit(server);
    for (const { id } of await visitor.list(`/clubs/${visitor.user.demo_club}/armies`))
      armies.push(await collector.create("/armies", inputOf(await visitor.get(`/armies/${id}`))));
    armies.push(await collector.create("/armies/import", asXml(fenLevy())));
    assert.equal(new Set(pluck(armies, "ruleset")).size, 6);
  });

  it("imports as an equal one, in every system", async () => {
    for (const army of armies) {
      const twin = await bob.create(
        "/armies/import",
        await collector.get(`/armies/${army.id}/export`),
      );
      assert.deepEqual([contentOf(twin), twin.warnings], [contentOf(army), []]);
    }
  });

  it("does so together with all its owner's others", async () => {
    const made = await bob.create("/armies/import", await collector.get("/armies/export"));
    const twins = await Promise.all(made.armies.map(({ id }) => bob.get(`/armies/${id}`)));
    assert.deepEqual(twins.map(contentOf), armies.map(contentOf));
  });

  it("says whether it is legal, in every format", async () => {
    const illegal = await ann.create("/armies", legalArmy({ points_limit: 1 }));
    const cases = [[ann, illegal], ...armies.map((army) => [collector, army])];
    for (const [owner, { id, verdict }] of cases)
      for (const format of ["json", "text", "markdown"]) {
        const { bytes } = await owner.send("GET", `/armies/${id}/export?format=${format}`);
        assert.ok(bytes.includes(verdict), `${format}: ${bytes}`);
      }
  });

  it("is judged and priced afresh, whatever its file claims", async () => {
    const file = await collector.get(`/armies/${armies.find((army) => army.catalogue).id}/export`);
    const [{ points, list }] = file.armies;
    list.points_limit = 1;
    const cheapened = JSON.stringify(file).replace(/"points":\d+/g, '"points":0');
    const twin = await bob.create("/armies/import", cheapened);
    assert.deepEqual([twin.legal, twin.points], [false, points]);
  });

  it("keeps its numbers, with a warning, for someone who cannot see its catalogue", async () => {
    const catalogue = await ann.create(`${(await foundClub(ann)).path}/catalogues`, townWatch());
    const army = await ann.create("/armies", watchArmy(catalogue));
    const twin = await bob.create("/armies/import", await ann.get(`/armies/${army.id}/export`));
    assert.deepEqual([twin.list, twin.points, twin.catalogue], [army.list, 420, null]);
    assert.match(twin.warnings.join(), /^The Bridge Guard: its catalogue is not here/);
    assert.deepEqual(pluck(twin.violations, "code"), ["no_catalogue"]);
  });

  it("is not imported if another in its file is wrong", () =>
    assertStoresNothing(server, async () => {
      const wrong = { ...legalArmy({ points_limit: -1 }), name: "Second" };
      const file = { format: "adjutant-armies", armies: [legalArmy(), wrong] };
      const { detail } = await bob.expect(422, "POST", "/armies/import", file);
      assert.match(detail, /^Second cannot be imported: at \/list\/points_limit/);
    }));

  it("has a file name that no army's name can break out of", async () => {
    const { id } = await ann.create("/armies", { ...legalArmy(), name: '../a\\"; x=%0d Ż' });
    const { headers } = await ann.send("GET", `/armies/${id}/export?format=markdown`);
    assert.equal(
      headers["content-disposition"],
      `attachment; filename=".._a___ x__0d __.md"; filename*=UTF-8''.._a_%22%3B%20x%3D%250d%20%C5%BB.md`,
    );
  });

  it("is named in full, however long its name", async () => {
    const name = "🐉".repeat(200);
    const { id } = await ann.create("/armies", { ...legalArmy(), name });
    const { headers } = await ann.send("GET", `/armies/${id}/export`);
    assert.ok(headers["content-disposition"].endsWith(`''${encodeURIComponent(name)}.json`));
  });
});
