import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { assertStoresNothing, pluck, useAccounts } from "../support/fixtures.js";
import { asJson, asXml, fenLevy } from "../support/rosters.js";
import { useServer } from "../support/server.js";

const REAL_FILES = process.env.ROSTERS ?? "../shared/data/rosters";

const withoutIds = (list) =>
  JSON.stringify(list, (key, value) => (key === "id" ? undefined : value));

describe("importing a roster", () => {
  const server = useServer();
  const [anna] = useAccounts(server, "Anna");
  const imported = (file) => anna.create("/armies/import", file);

  it("makes an army whose costs are summed and whose legality is not known", async () => {
    const { id, warnings } = await imported(asXml(fenLevy()));
    const { name, ruleset, game, faction, points, costs, legal, violations, sheet } =
      await anna.get(`/armies/${id}`);
    assert.deepEqual(
      { name, ruleset, game, faction, points, costs, legal, violations, warnings },
      {
        name: "Fen Levy",
        ruleset: "roster",
        game: "Marsh Wars",
        faction: "Fen Clans",
        points: 125,
        costs: { pts: 125, Renown: 0.3 },
        legal: null,
        violations: [],
        warnings: [],
      },
    );
    assert.deepEqual(pluck(sheet.lines, "name"), [
      "Warband",
      "The Eel-catchers",
      "Ambush",
      "Marsh Witch",
    ]);
    assert.equal(new Set(pluck(sheet.lines, "id")).size, 4);
  });

  it("goes by content, whatever the media type says", async () => {
    const { list } = await imported(asXml(fenLevy()));
    const utf16 = Buffer.from(`\ufeff${asXml(fenLevy())}`, "utf16le");
    const mislabelled = anna.with({ "content-type": "application/zip" });
    for (const file of [asJson(fenLevy()), utf16]) {
      const twin = await mislabelled.create("/armies/import", file);
      assert.equal(withoutIds(twin.list), withoutIds(list));
    }
  });

  it("gives both figures where the file's total differs, then and later", async () => {
    const { id, warnings } = await imported(asXml(fenLevy(99)));
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], /99 pts.*125 pts/);
    assert.deepEqual(pluck((await anna.get(`/armies/${id}`)).violations, "detail"), warnings);
  });

  it("imports its own export of one without loss", async () => {
    const first = await imported(asXml(fenLevy()));
    const second = await imported(await anna.get(`/armies/${first.id}/export`));
    assert.deepEqual(second.list, first.list);
  });

  it("stores nothing from a file that it refuses", () =>
    assertStoresNothing(server, async () => {
      for (const [status, code, file] of [
        [422, "not_a_roster", "%PDF-1.7"],
        [422, "game_data", "<catalogue/>"],
        [422, "broken_zip", "PK\x03\x04\x14"],
        [422, "xml_doctype", "<!DOCTYPE roster [<!ENTITY a 'b'>]><roster/>"],
        [422, "malformed_json", '{"roster":{'],
        [422, "nested_too_deeply", '{"roster":'.repeat(5000)],
        [413, "roster_too_large", `{"roster":[${"{},".repeat(1e6)}{}]}`],
      ])
        await anna.refused(status, code, "POST", "/armies/import", file);
    }));

  it("takes a list written by hand that is as deep as JSON can be", async () => {
    const nested = (key) =>
      `${`{"costs":[{"value":1}],"${key}":[`.repeat(1000)}${"]}".repeat(1000)}`;
    const list = `{"forces":[${nested("forces")},${nested("selections")}]}`;
    const army = await anna.create("/armies", `{"name":"Deep","ruleset":"roster","list":${list}}`);
    assert.equal(army.points, 2000);
  });

  const skip = !existsSync(REAL_FILES) && "ROSTERS names no folder of real files.";
  it("gives real files their expected costs", { skip }, async () => {
    const lines = readFileSync(join(REAL_FILES, "expected.jsonl"), "utf8").trim().split("\n");
    for (const { file, costs, warns = false } of lines.map((line) => JSON.parse(line))) {
      const army = await imported(readFileSync(join(REAL_FILES, file)));
      assert.equal(army.warnings.length, warns ? 1 : 0, file);
      if (!warns) assert.deepEqual(army.costs, costs, file);
    }
  });
});
