import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fullArmy, inputOf } from "../support/armies.js";
import { Client } from "../support/client.js";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  legalArmy,
  pluck,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { asXml } from "../support/rosters.js";
import { useServer } from "../support/server.js";

const rosterOf = (list) => ({ name: "Horde", ruleset: "roster", list });

describe("the largest armies", () => {
  const server = useServer("--rate-limit", "off");
  const [ann] = useAccounts(server, "ann");

  async function assertUsable(army) {
    const path = `/armies/${army.id}`;
    const club = await foundClub(ann, { guests: ["gus"] });
    const report = victory({ player: club.player, army: army.id }, club.players.gus, {
      game: army.game ?? "Any",
    });
    const battle = await fileReport(ann, club, report);
    const { code } = await ann.put(`${path}/sharing`, { visibility: "link" });
    const copies = [
      await ann.put(path, inputOf(await ann.get(path))),
      await ann.act("/armies/check", inputOf(army)),
      await ann.act(`${path}/restore`, { revision: 1 }),
      await ann.get(`${path}/revisions/1`),
      await ann.get(`${battle.path}/lists/${club.player}`),
      await new Client(server).get(`/shared-armies/${code}`),
      await ann.create("/armies/import", await ann.get(`${path}/export`)),
    ];
    for (const { list } of copies) assert.equal(JSON.stringify(list), JSON.stringify(army.list));
    assert.deepEqual((await ann.get(`${path}/changes`)).changes, []);
    assert.ok((await ann.get(`${path}/export?format=markdown`)).includes(army.verdict));
    assert.deepEqual(pluck(await ann.list(`${path}/revisions`), "revision"), [3, 2, 1]);
  }

  it("can be read, compared, exported and saved again: 2,500 parts with notes and faults", async () => {
    const units = times(20, () => ({ will: 3, models: 30, notes: "n".repeat(380) }));
    const groups = times(113, () => ({ general: { will: 2 }, units }));
    groups.push({ units: units.slice(7) });
    await assertUsable(await ann.create("/armies", legalArmy({ groups })));
  });

  it("can be too if imported: 10,000 tiny selections", async () => {
    const option = { name: "a", type: "model", number: 2 };
    const selections = times(99, () => ({ name: "u", selections: times(99, () => option) }));
    await assertUsable(await ann.create("/armies/import", asXml({ forces: [{ selections }] })));
  });

  it("can be too with as many costs as a list can hold, and no more", async () => {
    const option = { name: "a".repeat(90), count: 2, costs: [{ name: "pts", value: 1 }] };
    const units = (count) =>
      times(count, () => ({ name: "u", selections: times(99, () => option) }));
    const army = (count) => rosterOf({ forces: [{ selections: units(count) }] });
    await assertUsable(await ann.create("/armies", army(66)));
    await ann.refused(422, "list_too_large", "POST", "/armies", army(67));
  });

  it("can be too if nested 1,000 deep", async () => {
    const nest = (key) => times(1000, () => key).reduce((inner) => ({ [key]: [inner] }), {});
    const list = { forces: [nest("forces"), { selections: [nest("selections")] }] };
    await assertUsable(await ann.create("/armies", rosterOf(list)));
  });

  it("have no room for one more part", async () => {
    const army = fullArmy({});
    await ann.create("/armies", army);
    army.list.groups.push({});
    await ann.refused(422, "too_many_parts", "POST", "/armies", army);
  });

  it("are refused if their ids would make them too long to send back", async () => {
    const army = fullArmy({ notes: "n".repeat(400) });
    assert.ok(JSON.stringify(army).length < 2 ** 20);
    await assertStoresNothing(server, async () => {
      for (const path of ["/armies", "/armies/import"])
        await ann.refused(422, "list_too_large", "POST", path, army);
    });
  });
});
