import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { plainArmy } from "../support/armies.js";
import { bearer } from "../support/client.js";
import {
  fileReport,
  foundClub,
  legalArmy,
  MISSING,
  pluck,
  side,
  useAccounts,
  victory,
  walk,
} from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("a league's lists", () => {
  const server = useServer();
  const [ann, bob, cat, dep] = useAccounts(server, "ann", "bob", "cat", "dep");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat, dep], guests: ["gus"] });
    is = club.players;
    await ann.put(`/players/${is.dep}`, { name: "dep", role: "organiser" });
  });

  const start = (settings, game) =>
    forceLeague(ann, club, { forces_persist: false, ...settings }, game);
  const statuses = async (client, league) =>
    (await walk(client, `${league.path}/lists`, 2)).map(({ name, status }) => `${name} ${status}`);
  const logOf = (league) =>
    sql(
      server.database,
      `SELECT string_agg(concat_ws(' ', action, detail), ', ' ORDER BY id) FROM club_log
       WHERE campaign_id = '${league.id}' AND action NOT IN ('change_settings', 'enter')`,
    ).trim();
  const armiesOf = ({ sides }) => sides.map(({ participants }) => participants[0].army_name);

  it("enter their players, and are frozen against edits and deletion", async () => {
    const league = await start();
    const { status, frozen, points, army } = await league.submit(bob, is.bob);
    assert.deepEqual([status, frozen, points], ["accepted", true, 100]);
    assert.deepEqual(pluck(await cat.list(`${league.path}/standings`), "name"), ["bob"]);
    await bob.put(league.list(is.bob), { army: army.id });

    await bob.put(`/armies/${army.id}`, corps({}, "Changed"));
    await bob.refused(409, "list_frozen", "PUT", league.list(is.bob), { army: army.id });
    await bob.delete(`/armies/${army.id}`);
    assert.equal((await cat.get(`${league.list(is.bob)}/army`)).name, "I Corps");
  });

  it("are submitted by their players, or by an organiser, which is logged", async () => {
    const league = await start();
    const { army } = await league.submit(bob, is.bob);
    const body = { army: army.id };
    await bob.refused(403, "organisers_only", "PUT", league.list(is.gus), body);
    assert.deepEqual(await cat.invalid("PUT", league.list(is.cat), body), ["/army"]);
    await ann.refused(404, "not_found", "PUT", league.list(MISSING), body);
    await league.submit(ann, is.gus);
    assert.equal(logOf(league), "submit_list");

    const without = await start({ lists: "none" });
    await bob.refused(409, "lists_not_taken", "PUT", without.list(is.bob), body);
  });

  it("are checked against their rules, the league's game and its limit", async () => {
    const league = await start({ points_limit: 90 });
    const faults = async (army) => pluck((await league.submit(bob, is.bob, army)).faults, "code");
    assert.deepEqual(await faults(corps()), ["over_league_limit"]);
    assert.deepEqual(await faults(corps({ divisions: [] })), ["no_divisions"]);
    assert.deepEqual(await faults(legalArmy()), ["wrong_game", "over_league_limit"]);
    assert.deepEqual(await faults(plainArmy({ game: "Field of Battle" })), ["wrong_game"]);

    const other = await start({}, "smugglers");
    assert.equal((await other.submit(bob, is.bob, plainArmy())).status, "accepted");
  });

  it("have a fault waived with a reason, but not by the organiser whose list it is", async () => {
    const league = await start({ points_limit: 90 });
    const [{ key: fault }] = (await league.submit(ann, is.ann)).faults;
    const waive = `${league.list(is.ann)}/waive`;
    await ann.refused(403, "needs_organiser", "POST", waive, { fault, reason: "Mine." });
    assert.deepEqual(await dep.invalid("POST", waive, { fault }), ["/reason"]);
    assert.deepEqual(await dep.invalid("POST", waive, { fault: "x", reason: "y" }), ["/fault"]);

    const waived = await dep.act(waive, { fault, reason: "Only ten over." });
    assert.deepEqual([waived.status, waived.frozen], ["accepted", true]);
    assert.equal(waived.faults[0].waiver, "Only ten over.");
    const withdrawn = await dep.act(`${league.list(is.ann)}/withdraw-waiver`, { fault });
    assert.equal(withdrawn.status, "faulty");
    assert.equal(logOf(league), "waive over_league_limit, withdraw_waiver over_league_limit");
  });

  it("can be replaced once when unfrozen, and once when the limit rises", async () => {
    const league = await start({ points_limit: 100 });
    await league.submit(bob, is.bob);
    assert.equal((await ann.act(`${league.list(is.bob)}/unfreeze`)).frozen, false);
    assert.ok((await league.submit(bob, is.bob, corps({}, "Second"))).frozen);
    const early = await league.beats(is.bob, is.gus);

    await league.change({ points_limit: 150 });
    assert.ok((await bob.get(league.list(is.bob))).may_submit);
    assert.ok((await league.submit(bob, is.bob, corps({}, "Third"))).frozen);
    assert.deepEqual(armiesOf(await league.beats(is.bob, is.gus)), ["Third", null]);
    const reversed = league.report([side("loss", is.bob), side("win", is.gus)]);
    assert.deepEqual(armiesOf(await bob.put(early.path, reversed)), ["Second", null]);
  });

  it("go to a late report as they stood on its day", async () => {
    const league = await start();
    await league.submit(bob, is.bob, corps({}, "Spring"));
    sql(
      server.database,
      `UPDATE campaign_lists SET submitted_on = '2020-03-01' WHERE campaign_id = '${league.id}'`,
    );
    await ann.act(`${league.list(is.bob)}/unfreeze`);
    await league.submit(bob, is.bob, corps({}, "Autumn"));
    const late = await league.beats(is.bob, is.gus, { played_on: "2020-04-01" });
    assert.deepEqual(armiesOf(late), ["Spring", null]);
  });

  it("go into a report with their faction, as frozen, and for a stand-in", async () => {
    const league = await start();
    const { army } = await league.submit(bob, is.bob);
    await bob.put(`/armies/${army.id}`, corps({}, "Changed"));
    const named = [side("win", { player: is.bob, army: army.id }), side("loss", is.cat)];
    assert.deepEqual(armiesOf(await fileReport(bob, club, league.report(named))), [
      "I Corps",
      null,
    ]);
    const { sides } = await league.beats({ player: is.gus, stands_in_for: is.bob }, is.cat);
    const { army_name, faction } = sides[0].participants[0];
    assert.deepEqual([army_name, faction], ["I Corps", "French"]);
  });

  it("are not swapped by whoever confirms a battle, if forces persist", async () => {
    const league = await start({ forces_persist: true });
    await league.submit(bob, is.bob);
    const { id: army } = await bob.create("/armies", corps({}, "Fresh"));
    const fought = league.report([side("loss", is.bob), side("win", is.cat)]);
    const { path } = await fileReport(cat, club, fought);
    assert.deepEqual(armiesOf(await bob.act(`${path}/confirm`, { army })), ["I Corps", null]);
  });

  describe("when hidden", () => {
    async function awaitingCat() {
      const league = await start({ lists: "hidden", forces_persist: true, points_limit: 90 });
      await league.beats(is.cat, is.bob);
      await league.submit(bob, is.bob);
      await league.submit(ann, is.gus);
      return league;
    }
    const REVEALED = ["bob faulty", "cat missing", "gus faulty"];

    it("are seen only by their player and whoever submitted them", async () => {
      const league = await awaitingCat();
      assert.deepEqual(await statuses(bob, league), ["bob faulty", "cat missing", "gus hidden"]);
      assert.deepEqual(await statuses(ann, league), ["bob hidden", "cat missing", "gus faulty"]);
      assert.doesNotMatch(
        JSON.stringify(await dep.get(`${league.path}/lists`)),
        /Corps|French|100/,
      );
      const force = league.force(is.bob);
      for (const path of [`${league.list(is.bob)}/army`, force, `${force}/units/guard`])
        await ann.refused(403, "lists_hidden", "GET", path);

      const waiver = { fault: "over_league_limit", reason: "Fine." };
      await ann.refused(403, "lists_hidden", "POST", `${league.list(is.bob)}/waive`, waiver);
      await ann.act(`${league.list(is.gus)}/waive`, waiver);
      assert.equal(logOf(league), "submit_list, waive");
    });

    it("stay out of an opponent's report until it is confirmed", async () => {
      const league = await awaitingCat();
      const open = league.report([side(null, is.bob), side(null, is.cat)]);
      const battle = await fileReport(cat, club, open);
      assert.deepEqual(armiesOf(battle), [null, null]);
      const fought = league.report([side("win", is.bob), side("loss", is.cat)]);
      assert.deepEqual(armiesOf(await cat.put(battle.path, fought)), [null, null]);
      assert.deepEqual(armiesOf(await bob.act(`${battle.path}/confirm`)), ["I Corps", null]);
      assert.deepEqual(armiesOf(await fileReport(bob, club, fought)), ["I Corps", null]);
    });

    it("stay out of a battle that others make up, or confirm", async () => {
      const league = await awaitingCat();
      assert.deepEqual(armiesOf(await league.beats(is.bob, is.gus)), [null, "I Corps"]);
      const sides = [side("loss", is.bob), side("win", is.cat), side("loss", is.dep)];
      const { path } = await fileReport(cat, club, league.report(sides));
      assert.deepEqual(armiesOf(await dep.act(`${path}/confirm`)), [null, null, null]);
    });

    it("go into a battle as frozen, though the army has changed since", async () => {
      const league = await start({ lists: "hidden" });
      const { army } = await league.submit(bob, is.bob);
      await bob.put(`/armies/${army.id}`, corps({}, "Changed"));
      const fought = league.report([side("loss", is.bob), side("win", is.cat)]);
      const { path } = await fileReport(cat, club, fought);
      const confirmed = await bob.act(`${path}/confirm`, { army: army.id });
      assert.deepEqual(armiesOf(confirmed), ["I Corps", null]);
    });

    it("cannot be shown for a moment and then hidden again", async () => {
      const closed = await awaitingCat();
      await ann.act(`${closed.path}/close`);
      await ann.act(`${closed.path}/reopen`);
      const opened = await awaitingCat();
      for (const lists of ["open", "hidden"]) await opened.change({ lists });
      for (const league of [closed, opened])
        assert.deepEqual(await statuses(cat, league), REVEALED);

      const empty = await start({ lists: "hidden" });
      for (const lists of ["open", "hidden"]) await empty.change({ lists });
      assert.ok((await empty.submit(bob, is.bob)).secret);
    });

    it("are logged if they are submitted with the others in view", async () => {
      const league = await awaitingCat();
      await league.submit(cat, is.cat);
      assert.equal(logOf(league), "submit_list");
      await league.submit(bob, is.bob, corps({}, "Tailored"));
      assert.equal(logOf(league), "submit_list, submit_list");
    });

    it("are revealed by the last, and a late joiner does not hide them again", async () => {
      const league = await awaitingCat();
      assert.equal((await league.submit(cat, is.cat)).secret, false);
      await league.beats(is.dep, is.gus);
      assert.equal((await dep.get(league.list(is.bob))).status, "faulty");
    });

    it("are revealed when the last one awaited drops out, but not if they hand over", async () => {
      const league = await awaitingCat();
      const secret = async () => (await bob.get(league.list(is.bob))).secret;
      await ann.act(`${league.path}/entrants/${is.cat}/hand-over`, { to: is.dep });
      assert.equal(await secret(), true);
      await dep.act(`${league.path}/entrants/${is.dep}/drop`);
      assert.equal(await secret(), false);
    });

    it("keep their forces out of misfits and previews", async () => {
      const league = await awaitingCat();
      const beaten = side("loss", { player: is.bob, losses: [{ unit: "guns", lost: 9 }] });
      const { path } = await fileReport(bob, club, league.report([side("win", is.cat), beaten]));
      await cat.act(`${path}/confirm`);
      async function seen() {
        const { changes } = await ann.act(`${path}/preview`, { action: "void" });
        const misfits = await ann.list(`${league.path}/misfits`);
        return [changes.some(({ kind }) => kind === "force"), misfits.length];
      }
      assert.deepEqual(await seen(), [false, 0]);
      await ann.expect(204, "POST", `${league.path}/reveal-lists`, {});
      assert.deepEqual(await seen(), [true, 1]);
    });

    it("are not revealed by a lone first player", async () => {
      const league = await start({ lists: "hidden" });
      assert.ok((await league.submit(bob, is.bob)).secret);
    });

    it("are revealed by an organiser", async () => {
      const league = await awaitingCat();
      await ann.expect(204, "POST", `${league.path}/reveal-lists`, {});
      assert.deepEqual(await statuses(cat, league), REVEALED);
    });
  });

  describe("and a battle's losses", () => {
    const losses = [
      { unit: "guns", destroyed: true },
      { unit: "guard", lost: 2, honour: "Lodi" },
    ];
    const friendly = (first) => victory(first, is.gus, { game: "field-of-battle" });
    const at = "/sides/0/participants/0/losses";

    it("must be of units on the list as played, even in a friendly", async () => {
      const army = (await bob.create("/armies", corps())).id;
      const refusal = (more) =>
        bob.invalid("POST", `${club.path}/battles`, friendly({ player: is.bob, ...more }));
      assert.deepEqual(await refusal({ losses }), [at]);
      const wrong = [{ unit: "first" }, { unit: "ney" }, { unit: "nobody" }];
      assert.deepEqual(await refusal({ army, losses: wrong }), [`${at}/0/unit`, `${at}/2/unit`]);
    });

    it("are named in the list's order, and do not block a correction", async () => {
      const army = (await bob.create("/armies", corps())).id;
      const { path } = await fileReport(bob, club, friendly({ player: is.bob, army, losses }));
      const names = async () => pluck(await walk(cat, `${path}/losses`, 1), "unit_name");
      assert.deepEqual(await names(), ["Old Guard", "Foot Battery"]);
      await bob.put(path, friendly(is.bob));
      assert.deepEqual(await names(), [null, null]);
    });

    it("stay readable in an old version, for members", async () => {
      const army = (await bob.create("/armies", corps())).id;
      const { path } = await fileReport(bob, club, friendly({ player: is.bob, army, losses }));
      await bob.put(path, friendly({ player: is.bob, army, losses: [] }));
      assert.deepEqual(await cat.list(`${path}/losses`), []);
      assert.deepEqual(pluck(await cat.list(`${path}/losses?version=1`), "lost"), [2, 0]);
      await cat.refused(404, "not_found", "GET", `${path}/losses?version=3`);
      const website = bearer(server, (await ann.create(`${club.path}/tokens`)).token);
      await website.refused(404, "not_found", "GET", `${path}/losses?version=1`);
    });
  });
});
