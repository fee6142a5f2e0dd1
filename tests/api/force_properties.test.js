import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { signUp } from "../support/client.js";
import { fileReport, foundClub, pluck, side, times, useAccounts } from "../support/fixtures.js";
import { forceLeague } from "../support/forces.js";
import { seeded } from "../support/history.js";
import { createDatabase } from "../support/postgres.js";
import { Server, useServer } from "../support/server.js";

const OWNERS = [..."ABC"];
const VISITORS = [..."XY"]; // who have no list, and so can be merged into someone who has
const UNITS = ["ney", "guard", "line", "hussars", "guns"];

// Of two things on one day, which came first is a fact. So no battle shares its day.
const DAYS = times(60, (day) => new Date(Date.UTC(2020, 0, day + 1)).toISOString().slice(0, 10));
const BATTLE_DAYS = DAYS.filter((_, day) => day % 2);
const REST_DAYS = DAYS.filter((_, day) => !(day % 2));

describe("after random reports, corrections, voids, merges and orders", () => {
  const server = useServer("--rate-limit", "off");
  const [ann] = useAccounts(server, "ann");

  /** A league of guests, in which each of OWNERS has the same corps. */
  async function muster(organiser, guests, settings) {
    const club = await foundClub(organiser, { guests });
    const league = await forceLeague(organiser, club, settings);
    const is = club.players;
    for (const name of OWNERS) await league.submit(organiser, is[name]);
    const report = ({ played_on, sides }) =>
      league.report(
        sides.map(({ result, name, losses, voluntary_retreat }) => ({
          ...side(result, { player: is[name], losses }),
          voluntary_retreat,
        })),
        { played_on },
      );
    return {
      ...league,
      organiser,
      is,
      report,
      fight: (facts) => fileReport(organiser, club, report(facts)),
      order: (name, kind, body) =>
        organiser.send("POST", `${league.force(is[name])}/${kind}`, body),
    };
  }

  function randomFacts({ below, one, shuffled }, names, played_on) {
    const loss = (unit) => ({
      unit,
      lost: unit === "ney" ? 0 : below(3),
      destroyed: !below(15),
      honour: one([null, null, "Lodi", "Jena"]),
    });
    const results = one([
      ["win", "loss"],
      ["draw", "draw"],
    ]);
    const sides = shuffled(names)
      .slice(0, 2)
      .map((name, place) => ({
        name,
        result: results[place],
        voluntary_retreat: !below(5),
        losses: OWNERS.includes(name) ? shuffled(UNITS).slice(0, below(3)).map(loss) : [],
      }));
    return { played_on, sides };
  }

  /** Returns the names that are left, and the battles that stand. */
  async function meddle(random, league) {
    const { below, one, shuffled } = random;
    const battles = [];
    let names = [...OWNERS, ...VISITORS];
    const freeDay = () =>
      one(BATTLE_DAYS.filter((day) => !battles.some(({ facts }) => facts.played_on === day)));
    for (let step = 0; step < 45; step++) {
      const battle = battles.length && one(battles);
      const choice = battle ? below(12) : 0;
      if (choice < 4) {
        const facts = randomFacts(random, names, freeDay());
        battles.push({ ...(await league.fight(facts)), facts });
      } else if (choice < 7 && !battle.void) {
        battle.facts = randomFacts(random, names, freeDay());
        await ann.put(battle.path, league.report(battle.facts));
      } else if (choice < 9) {
        await ann.act(`${battle.path}/${battle.void ? "restore" : "void"}`);
        battle.void = !battle.void;
      } else if (choice < 11) {
        await league.order(one(OWNERS), "downgrades", { unit: one(UNITS) });
        await league.order(one(OWNERS), "reinforcements", { unit: one(UNITS), on: one(REST_DAYS) });
      } else if (names.length > OWNERS.length) {
        const gone = names.at(-1);
        const sides = battles.map(({ facts }) => facts.sides);
        const met = (name) =>
          sides.some((pair) => pair.every((each) => [gone, name].includes(each.name)));
        const kept = shuffled(OWNERS).find((name) => !met(name));
        if (!kept) continue;
        await ann.act(`/players/${league.is[gone]}/merge`, { into: league.is[kept] });
        for (const each of sides.flat()) if (each.name === gone) each.name = kept;
        names = names.slice(0, -1);
      }
    }
    return {
      names,
      battles: pluck(
        battles.filter((battle) => !battle.void),
        "facts",
      ),
    };
  }

  /** Undoes the orders that no longer count, as an organiser would, and returns the rest. */
  async function standingOrders(league) {
    const standing = [];
    for (const name of OWNERS) {
      const path = league.force(league.is[name]);
      for (const order of (await ann.get(path)).orders)
        if (order.misfit) await ann.act(`${path}/orders/${order.id}/undo`);
        else standing.push({ ...order, name });
    }
    return standing;
  }

  /** Tells a new league each day's battle and orders, as they happened. */
  async function retell(twin, battles, orders) {
    for (const day of DAYS) {
      const facts = battles.find(({ played_on }) => played_on === day);
      const battle = facts && (await twin.fight(facts));
      for (const { name, kind, unit } of orders.filter(({ on }) => on === day)) {
        const { status, bytes } = await (kind === "raise"
          ? twin.order(name, "reinforcements", { unit, on: day })
          : twin.order(name, "downgrades", { unit, battle: battle.id }));
        assert.equal(status, 200, `${bytes}`);
      }
    }
  }

  /** Each force with its units' careers, and the misfits, all without ids. */
  async function everything({ organiser, is, force, path }) {
    const seen = { misfits: pluck(await organiser.list(`${path}/misfits`), "detail").sort() };
    for (const name of OWNERS) {
      seen[name] = { ...(await organiser.get(force(is[name]))), careers: [] };
      for (const unit of UNITS)
        seen[name].careers.push(await organiser.get(`${force(is[name])}/units/${unit}`));
    }
    const isId = (value) => typeof value === "string" && /^[0-9a-f-]{36}$/.test(value);
    return JSON.parse(JSON.stringify(seen, (_, value) => (isId(value) ? undefined : value)));
  }

  it("every force equals that of a fresh database given only the final facts", async (test) => {
    const fresh = await new Server().start([
      "--database-url",
      createDatabase(),
      "--rate-limit",
      "off",
    ]);
    test.after(() => fresh.stop());
    const scribe = await signUp(fresh, "ann");
    const forces = [];
    let merges = 0;
    for (const seed of [1796, 1800, 1806]) {
      const random = seeded(seed);
      const settings = { draw_downgrades: random.below(2), loss_downgrades: 1 + random.below(2) };
      const league = await muster(ann, [...OWNERS, ...VISITORS], settings);
      const { names, battles } = await meddle(random, league);
      merges += OWNERS.length + VISITORS.length - names.length;

      const twin = await muster(scribe, names, settings);
      await retell(twin, battles, await standingOrders(league));
      const expected = await everything(twin);
      assert.deepEqual(await everything(league), expected, `seed ${seed}`);
      forces.push(...OWNERS.map((name) => expected[name]));
    }
    const parts = forces.flatMap((force) => force.parts);
    assert.ok(merges, "no merge stood");
    assert.ok(
      forces.some(({ owed }) => owed),
      "no downgrade is owed",
    );
    for (const mark of ["destroyed", "downgrades"])
      assert.ok(
        parts.some((part) => part[mark]),
        `no unit has ${mark}`,
      );
    assert.ok(
      parts.some(({ honours }) => honours.length > 1),
      "no unit has honours",
    );
  });
});
