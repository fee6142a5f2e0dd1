// What merging, forgetting and deleting do to battles' logs.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PASSWORD, signUp } from "../support/client.js";
import {
  assertNotStored,
  battleSheet,
  foundClub,
  legalArmy,
  pluck,
  useAccounts,
} from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { merge, unmerge } from "../support/people.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

function armyWith(...names) {
  const army = legalArmy();
  names.forEach((name, index) => (army.list.groups[0].units[index].name = name));
  return army;
}

describe("people in a battle's log", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const told = async (battle) => pluck(await ann.list(battle.events), "says").flat();
  const unitNamed = async (battle, name) =>
    (await battle.table(ann)).units.findIndex((unit) => unit.name === name);

  async function battleAgainst(member, name, army, guests) {
    const club = await foundClub(ann, { members: [member], guests });
    const player = club.players[member.username];
    await member.put(`/players/${player}`, { name });
    const battle = await openBattle(ann, club, "book-of-war", [club.player, player]);
    await battle.bring(member, player, army);
    await battle.start(ann, member, { simple: true });
    return { club, player, battle };
  }

  it("takes a forgotten name out of a log, which plays on and undoes", async () => {
    const { player, battle } = await battleAgainst(bob, "Zébedee", armyWith("Zebedee's Pikes"));
    const unit = await unitNamed(battle, "Zebedee's Pikes");
    const keyed = (key) => ann.with({ "idempotency-key": key });
    await battle.send(keyed("note"), "note", undefined, { text: "Rain.\nZEBEDEE is late." });
    await battle.send(bob, "score", { points: 2 });
    const losses = await battle.next({ type: "losses", details: { unit, lost: 3 } });
    await keyed("losses").create(battle.events, losses);
    await battle.send(keyed("share"), "share");
    await battle.send(keyed("refusal"), "decline", undefined, { side: 0 });
    const before = await told(battle);

    await bob.act(`/players/${player}/forget`);
    assertNotStored(server, "Zebedee", "Zébedee", "ZEBEDEE");
    const expected = before.map((line) => line.replace(/Z[eé]bedee/, "Former player 1"));
    assert.notDeepEqual(expected, before);
    assert.deepEqual(await told(battle), expected);
    const replayed = await keyed("losses").create(battle.events, losses);
    assert.match(replayed.says[0], /^Former player 1's Pikes lost 3/);

    await battle.send(ann, "undo");
    await battle.send(ann, "losses", { unit, lost: 1 });
    const { units, sides } = await battle.table(ann);
    assert.deepEqual([units[unit].name, units[unit].left], ["Former player 1's Pikes", 19]);
    assert.equal(sides[1].score, 2);
  });

  it("leaves the referee's own words, codes and stand-ins, whatever the name", async () => {
    for (const [name, unitName] of [
      ["Turn", "Turn's Own"],
      ["1", "1"],
      ["fighting", "fighting"],
    ]) {
      const { player, battle } = await battleAgainst(bob, name, armyWith(unitName));
      const unit = await unitNamed(battle, unitName);
      await battle.send(bob, "next_turn");
      await battle.send(bob, "score", { points: 2 });
      await battle.send(bob, "overrule_unit", { unit, fate: "fighting" }, { text: "Why not" });
      await bob.act(`/players/${player}/forget`);
      const [turn, score, ruling] = (await told(battle)).slice(-3);
      assert.equal(turn, "Turn 2 began.");
      assert.equal(score, "Former player 1 scored 2 points, making 2.");
      assert.match(ruling, /^Former player 1('s Own)? counted as in the battle/);
      await battle.send(ann, "undo", undefined, { side: 1 });
      assert.equal((await battle.table(ann)).units[unit].fate, "fighting");
    }
  });

  it("rewords a referee's own state, and leaves its profiles", async () => {
    const general = armyWith();
    general.list.groups[0].general.name = "General Will";
    const club = await foundClub(ann, { members: [bob] });
    const { players } = club;
    await bob.put(`/players/${players.bob}`, { name: "Will" });
    const battle = await openBattle(ann, club, "book-of-war", [players.ann, players.bob]);
    await battle.bring(ann, players.ann, legalArmy());
    await battle.bring(bob, players.bob, general);
    await battle.start(ann, bob);
    const { units } = await battle.table(ann);
    assert.match(units[0].profile, /Will/);
    await bob.act(`/players/${players.bob}/forget`);
    assertNotStored(server, "General Will");
    assert.deepEqual((await battle.table(ann)).units, units);
    await battle.send(ann, "initiative");
  });

  it("keeps a deleted account's log, and moves it with a merge and back", async () => {
    const cat = await signUp(server, "cat");
    const { club, player, battle } = await battleAgainst(cat, "Cat", legalArmy(), ["Kit"]);
    await battle.send(cat, "losses", { unit: await unitNamed(battle, "Pikes (1)"), lost: 2 });
    await cat.expect(204, "POST", "/account/delete", { password: PASSWORD });
    await battle.send(ann, "undo", undefined, { side: 1 });
    const senders = async () => pluck(await ann.list(battle.events), "player_name");
    assert.deepEqual(await senders(), ["ann", "Cat", "Cat", "ann"]);

    await merge(ann, player, club.players.Kit);
    assert.deepEqual(await senders(), ["ann", "Kit", "Kit", "ann"]);
    assert.ok((await told(battle)).includes("Kit agreed."));
    await unmerge(ann, player);
    assert.deepEqual(await senders(), ["ann", "Cat", "Cat", "ann"]);
  });

  it("gives a guest's side to the member who claims them", async () => {
    const club = await foundClub(ann, { members: [bob], guests: ["Robert"] });
    const battle = await openBattle(ann, club, "Chess", [club.player, club.players.Robert]);
    await battle.send(ann, "start");
    const claim = await bob.create(`${club.path}/claims`, { guest: club.players.Robert });
    await ann.act(`${club.path}/claims/${claim.id}/grant`);
    assert.deepEqual((await battle.send(bob, "score", { points: 1 })).side, 1);
    const forBob = await battle.next({ type: "score", side: 1, details: { points: 1 } });
    await ann.refused(403, "not_your_side", "POST", battle.events, forBob);
  });

  it("warns that undoing an import loses a log, and erases it", async () => {
    const club = await foundClub(ann);
    const { id } = await ann.create(`${club.path}/imports`, battleSheet("Old"));
    const [battle] = await ann.list(`/battles?club=${club.id}`);
    await ann.create(`/battles/${battle.id}/events`, { after: 0, type: "note", text: "Foggy" });
    assert.equal((await ann.list(`${club.path}/imports`))[0].changed, 1);
    await ann.delete(`/imports/${id}`);
    assert.equal(
      sql(server.database, "SELECT count(*) FROM battle_events WHERE text = 'Foggy'"),
      "0",
    );
  });
});
