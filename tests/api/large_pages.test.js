import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fileReport, foundClub, pluck, useAccounts, victory } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("a page of very long stories", () => {
  const [ann] = useAccounts(useServer(), "ann");

  it("ends early, and its cursor leads to the rest", async () => {
    const club = await foundClub(ann, { guests: ["gus"] });
    const report = victory(club.player, club.players.gus, { story: "🎲".repeat(10_000) });
    const ids = [];
    while (ids.length < 60) ids.unshift((await fileReport(ann, club, report)).id);

    const first = await ann.get("/battles?limit=200");
    const second = await ann.get(`/battles?limit=200&cursor=${first.next}`);
    assert.ok(first.items.length < ids.length);
    assert.deepEqual(pluck([...first.items, ...second.items], "id"), ids);
    assert.equal(second.next, null);
  });
});
