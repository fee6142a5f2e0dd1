import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";

// Both players bring the same corps, and Bob's is first on the table.
const [GUARD, LINE, , GUNS] = [0, 1, 2, 3];
const cats = (unit) => unit + 4;
const melee = (attacker, defender) => ({
  attacker: { unit: attacker },
  defender: { unit: defender },
});

describe("a refereed Field of Battle league", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is, league;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat] });
    is = club.players;
    league = await forceLeague(ann, club);
    await league.submit(bob, is.bob);
    await league.submit(cat, is.cat, corps({}, "II Corps"));
  });

  async function begin(played_on) {
    const more = { campaign: league.id, played_on };
    const battle = await openBattle(ann, club, "field-of-battle", [is.bob, is.cat], more);
    await battle.start(bob, cat, {});
    return battle;
  }

  const suggested = async (battle, player) =>
    (await battle.table(player)).offers.find(({ type }) => type === "deploy").details;

  async function deploy(battle) {
    for (const player of [bob, cat])
      await battle.send(player, "deploy", await suggested(battle, player));
  }

  async function match(battle, attacker, defender) {
    const event = await battle.next({ type: "melee", details: melee(attacker, defender) });
    return (await bob.act(`${battle.path}/odds`, event)).explanation.at(-1);
  }

  async function force(player) {
    const { parts, debts } = await ann.get(league.force(player));
    const units = parts.filter(({ dice }) => dice);
    return {
      left: pluck(units, "strength"),
      owed: debts.reduce((sum, { count }) => sum + count, 0),
    };
  }

  it("names every unit that is outside its zone", async () => {
    const battle = await begin("2020-02-01");
    const details = await suggested(battle, bob);
    details.layout.units[LINE].y = 19;
    details.layout.units[GUNS].x = 17;
    const event = await battle.next({ type: "deploy", details });
    const blamed = await bob.refused(422, "outside_zone", "POST", `${battle.path}/odds`, event);
    assert.deepEqual(blamed, ["/details/layout/units/1", "/details/layout/units/3"]);
  });

  it("starts the next battle from the losses and downgrades of the last", async () => {
    const first = await begin("2020-03-01");
    await deploy(first);
    assert.equal(await match(first, GUARD, cats(GUARD)), "d12 against d10");
    await first.send(bob, "melee", melee(GUARD, cats(GUARD)), { faces: [9, 2] });
    await first.send(cat, "melee_losses", { defender: { stands: 2, disordered: true } });
    await first.send(bob, "losses", { unit: GUNS, stands: 3 });
    await first.send(cat, "next_turn");
    const leave = await first.next({ type: "morale_check" });
    await cat.refused(422, "too_early", "POST", first.events, leave);
    await first.send(cat, "next_turn");
    await first.send(cat, "morale_check", undefined, { faces: [2, 6] });
    await first.send(bob, "end");
    assert.deepEqual(await force(is.cat), { left: [5, 5, 4, 3], owed: 0 });

    await cat.act(`${first.path}/confirm`);
    const { sides } = await ann.get(first.path);
    assert.deepEqual(pluck(sides, "result"), ["win", "loss"]);
    assert.deepEqual(pluck(sides, "voluntary_retreat"), [false, true]);
    assert.deepEqual(await force(is.bob), { left: [5, 5, 4, 0], owed: 0 });
    // Each of two divisions owes one for losing, and one for rolling by choice.
    assert.deepEqual(await force(is.cat), { left: [3, 5, 4, 3], owed: 4 });
    for (const unit of ["guard", "line", "hussars", "hussars"])
      await cat.act(`${league.force(is.cat)}/downgrades`, { unit });

    const second = await begin("2020-03-08");
    await deploy(second);
    const table = await second.table(bob);
    assert.deepEqual(pluck(table.units, "left"), [5, 5, 4, 0, 3, 5, 4, 3]);
    assert.deepEqual(pluck(table.sides, "condition"), ["3 morale points", "4 morale points"]);
    assert.match(table.units[cats(GUARD)].profile, /10\/8.*2 stands lost/);
    // Its d10 is down one for the downgrade and two for the stands. The disorder has passed.
    assert.equal(await match(second, GUARD, cats(GUARD)), "d12 against d4");
    const ghost = await second.next({ type: "melee", details: melee(GUNS, cats(LINE)) });
    await bob.refused(422, "unit_gone", "POST", second.events, ghost);

    await second.send(bob, "melee", melee(GUARD, cats(GUARD)), { faces: [12, 1] });
    await second.send(bob, "melee_losses", { defender: { stands: 3 } });
    await second.send(cat, "losses", { unit: cats(LINE), stands: 1 });
    await second.send(cat, "morale_margin", { failed_by: 5 });
    await second.send(cat, "end");
    await bob.act(`${second.path}/confirm`);
    assert.deepEqual(await force(is.cat), { left: [0, 4, 4, 3], owed: 2 });
  });
});
