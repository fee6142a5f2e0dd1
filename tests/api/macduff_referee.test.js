// The MacDuff referee, at its limits.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertNotStored, foundClub, pluck, times, useAccounts } from "../support/fixtures.js";
import { army, foot, openMacDuff } from "../support/macduff.js";
import { useServer } from "../support/server.js";

describe("the MacDuff referee", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  it("offers every shot and reaction in a battle of 200 units", async () => {
    const units = times(100, (index) => foot(`Battalion ${index}`));
    const horde = army("Horde", [{ name: "All", units }]);
    const club = await foundClub(ann, { members: [bob] });
    const battle = await openMacDuff(club, ann, bob, [horde, horde]);
    await battle.start(ann, bob);
    await battle.send(ann, "orders");
    await battle.send(bob, "orders");
    await battle.send(ann, "card", { colour: "red" });
    await battle.send(ann, "activate", { group: 0 });
    await battle.send(ann, "move", { units: [0] });
    await battle.send(ann, "share");
    await battle.send(bob, "agree");
    const shots = (await battle.table(ann)).offers.filter(({ type }) => type === "shoot");
    assert.equal(shots.length, 200);
    assert.ok(shots.every(({ questions }) => questions[0].choices.length === 100));
  });

  it("plays on when a name is forgotten from the longest of places", async () => {
    const club = await foundClub(ann, { members: [bob] });
    await bob.put(`/players/${club.players.bob}`, { name: "Zebedee" });
    const battle = await openMacDuff(club, ann, bob);
    await battle.start(ann, bob);
    const orderTo = (...places) => ({
      orders: [{ group: 0, steps: places.map((place_name) => ({ kind: "move", place_name })) }],
    });
    const longest = "Zebedee's hill".padEnd(100, "s");
    const tooLong = await battle.next({ type: "orders", details: orderTo(`${longest}s`) });
    assert.deepEqual(await ann.invalid("POST", battle.events, tooLong), [
      "/details/orders/0/steps/0/place_name",
    ]);
    await battle.send(ann, "orders", orderTo("Zebedee's guns", longest));
    await battle.send(bob, "orders");
    await bob.act(`/players/${club.players.bob}/forget`);
    assertNotStored(server, "Zebedee");

    await battle.send(ann, "score", { points: 1 });
    await battle.send(ann, "undo");
    const [memo] = pluck((await battle.table(ann)).sides[0].briefing.memos, "text");
    assert.match(memo, /^Move to Former player 1's guns, then move to X's hills+\.$/);
  });
});
