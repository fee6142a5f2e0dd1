import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, signUp } from "../support/client.js";
import {
  assertStoresNothing,
  foundClub,
  legalArmy,
  pluck,
  race,
  useAccounts,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const CHECK = "/rulesets/book-of-war/check";
const verdictOf = ({ legal, points, violations }) => ({ legal, points, violations });

describe("armies", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  it("are saved with their points and faction", async () => {
    const army = await ann.create("/armies", legalArmy());
    assert.deepEqual(verdictOf(army), { legal: true, points: 370, violations: [] });
    assert.deepEqual([army.revision, army.faction], [1, "Free Cities"]);
    assert.deepEqual(await ann.get(`/armies/${army.id}`), army);
  });

  it("are saved when illegal, with what is wrong", async () => {
    const { id } = await ann.create("/armies", legalArmy({ points_limit: 369 }));
    const { legal, violations } = await ann.get(`/armies/${id}`);
    assert.equal(legal, false);
    assert.deepEqual(violations, [
      {
        code: "over_points",
        severity: "error",
        pointer: "/points_limit",
        detail: "The army is 1 point over its limit of 369.",
      },
    ]);
  });

  it("are saved with an empty list", async () => {
    const army = await ann.create("/armies", { ...legalArmy(), list: {} });
    assert.deepEqual([army.list, army.faction, army.points], [{}, null, 0]);
    assert.deepEqual(pluck(army.violations, "code"), ["commander_in_chief"]);
  });

  it("give their list back as it was sent, in its order", async () => {
    const units = [{ points: 5, name: ' "Żelazna" \\ 🐉 ', id: "u1", type: null }];
    const list = { points_limit: 10000000, groups: [{ units, id: "g", name: "" }], faction: "Fen" };
    const { id } = await ann.create("/armies", { ...legalArmy(), list });
    assert.equal(JSON.stringify((await ann.get(`/armies/${id}`)).list), JSON.stringify(list));
  });

  it("are checked again at each revision", async () => {
    const path = `/armies/${(await ann.create("/armies", legalArmy())).id}`;
    const revised = await ann.put(path, { ...legalArmy({ points_limit: 100 }), name: "Smaller" });
    assert.deepEqual([revised.revision, revised.name, revised.legal], [2, "Smaller", false]);
    assert.deepEqual(await ann.get(path), revised);
  });

  it("give each of several saves at once its own revision", async () => {
    const path = `/armies/${(await ann.create("/armies", legalArmy())).id}`;
    const saves = await race(server, 5, () => ann.put(path, legalArmy()));
    assert.deepEqual(pluck(saves, "revision").sort(), [2, 3, 4, 5, 6]);
  });

  it("are refused with each wrong value in the list named", () =>
    assertStoresNothing(server, async () => {
      const groups = [{ general: { will: "four" }, units: [{ models: 0, colour: "red" }] }];
      assert.deepEqual(await ann.invalid("POST", "/armies", legalArmy({ groups })), [
        "/list/groups/0/general/will",
        "/list/groups/0/units/0/models",
        "/list/groups/0/units/0/colour",
      ]);
    }));

  it("are refused under a rule system that does not exist", async () => {
    const body = { ...legalArmy(), ruleset: "chess" };
    assert.deepEqual(await ann.invalid("POST", "/armies", body), ["/ruleset"]);
  });

  it("are private, even from the organiser of their owner's club", async () => {
    await foundClub(ann, { members: [bob], visibility: "public" });
    const path = `/armies/${(await bob.create("/armies", legalArmy())).id}`;
    await ann.refused(404, "not_found", "GET", path);
    await ann.refused(404, "not_found", "PUT", path, legalArmy());
  });

  it("are listed for their owner, newest first, at their latest revision", async () => {
    const cat = await signUp(server, "cat");
    const { id } = await cat.create("/armies", { ...legalArmy(), name: "First" });
    await cat.create("/armies", { ...legalArmy(), name: "Second" });
    await cat.put(`/armies/${id}`, { ...legalArmy(), name: "First, revised" });
    assert.deepEqual(pluck(await cat.list("/armies"), "name"), ["Second", "First, revised"]);
  });

  it("are gone when deleted, with the lists that no battle used", async () => {
    const dan = await signUp(server, "dan");
    const { id } = await dan.create("/armies", legalArmy());
    await dan.delete(`/armies/${id}`);
    await dan.refused(404, "not_found", "GET", `/armies/${id}`);
    await dan.refused(404, "not_found", "PUT", `/armies/${id}`, legalArmy());
    assert.deepEqual(await dan.list("/armies"), []);
    const kept = sql(server.database, `SELECT count(*) FROM army_revisions WHERE army_id='${id}'`);
    assert.equal(kept, "0");
  });
});

describe("rule systems", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const stranger = new Client(server);
  const catalogues = () => stranger.list("/catalogues?ruleset=book-of-war");

  it("check a list for anyone as a save would, and store nothing", async () => {
    const army = legalArmy({ points_limit: 1 });
    const saved = await ann.create("/armies", army);
    await assertStoresNothing(server, async () => {
      const checked = await stranger.act(CHECK, { list: saved.list });
      assert.deepEqual(checked, { ...verdictOf(saved), sheet: saved.sheet });
    });
  });

  it("count a list with only warnings as legal", async () => {
    const { list } = legalArmy();
    list.groups[0].units.pop();
    const { legal, violations } = await stranger.act(CHECK, { list });
    assert.deepEqual([legal, pluck(violations, "code")], [true, ["fragile_group"]]);
  });

  it("name a wrong value in a list to check", async () => {
    const body = { list: { points_limit: -1 } };
    assert.deepEqual(await stranger.invalid("POST", CHECK, body), ["/list/points_limit"]);
  });

  it("have starter catalogues", async () => {
    assert.deepEqual(pluck(await catalogues(), "name"), ["Fen Clans", "Free Cities"]);
  });

  it("offer only units that break no rule", async () => {
    for (const { id } of await catalogues()) {
      const { entries } = await stranger.get(`/catalogues/${id}`);
      const generals = pluck(
        entries.filter(({ role }) => role === "leader"),
        "profile",
      );
      const units = pluck(
        entries.filter(({ role }) => role !== "leader"),
        "profile",
      );
      const groups = units.map((unit, index) => ({
        general: { ...generals.at(-1), commander_in_chief: index === 0 },
        units: [unit, unit, unit],
      }));
      assert.deepEqual((await stranger.act(CHECK, { list: { groups } })).violations, []);
    }
  });
});
