import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client } from "../support/client.js";
import {
  foundClub,
  pluck,
  race,
  reportOf,
  side,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { runLeague } from "../support/leagues.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";

const GAME = "field-of-battle";
const SIMPLE = { simple: true };

describe("a battle's log, when things around it change", () => {
  const server = useServer();
  const [ann, bob, cat, dan] = useAccounts(server, "ann", "bob", "cat", "dan");
  let club, is;
  before(async () => {
    club = await foundClub(ann, {
      members: [bob, cat, dan],
      guests: ["gus"],
      visibility: "public",
    });
    is = club.players;
  });
  const unfought = (players, more) =>
    reportOf(
      players.map((player) => side(undefined, player)),
      { game: GAME, ...more },
    );

  async function leagueGame() {
    const settings = { format: "round_robin" };
    const league = await runLeague(ann, club, { game: GAME, settings, players: ["bob", "cat"] });
    const [fixture] = await league.start(1);
    const battle = await openBattle(bob, club, GAME, [is.bob, is.cat], { campaign: league.id });
    await battle.start(bob, cat, SIMPLE);
    return { league, fixture, battle };
  }

  it("keeps its players, game, league and fixture until it has a result", async () => {
    const { league, fixture, battle } = await leagueGame();
    const [pair, campaign] = [[is.bob, is.cat], league.id];
    for (const report of [
      unfought(pair),
      unfought(pair, { campaign, fixture: null }),
      unfought([is.bob, is.dan], { campaign }),
      unfought([is.bob, { player: is.dan, stands_in_for: is.cat }], { campaign }),
    ])
      await bob.refused(409, "battle_started", "PUT", battle.path, report);
    await bob.put(battle.path, unfought(pair, { campaign, title: "Lodi" }));
    await battle.send(cat, "end", { winner: 1 });
    const ended = await cat.get(battle.path);
    assert.deepEqual([ended.title, ended.campaign, ended.fixture], ["Lodi", campaign, fixture.id]);
    await bob.put(battle.path, victory(is.cat, is.bob, { game: "Chess" }));
  });

  it("reopens only as the battle that started", async () => {
    const battle = await openBattle(bob, club, GAME, [is.bob, is.cat]);
    await battle.start(bob, cat, SIMPLE);
    await bob.put(battle.path, victory(is.bob, is.cat, { game: "Chess" }));
    const chess = unfought([is.bob, is.cat], { game: "Chess" });
    await bob.refused(409, "battle_started", "PUT", battle.path, chess);
    await bob.put(battle.path, unfought([is.bob, is.cat]));
    assert.equal((await battle.table(cat)).live, true);
  });

  it("takes no consent to a friendly as consent to another game, or a league's", async () => {
    const { id: campaign } = await runLeague(ann, club, { game: GAME });
    const standIn = { player: is.bob, stands_in_for: is.dan };
    for (const report of [
      unfought([is.bob, is.cat], { campaign }),
      unfought([is.bob, is.cat], { game: "Chess" }),
      unfought([standIn, is.cat]),
    ]) {
      const battle = await openBattle(bob, club, GAME, [is.bob, is.cat]);
      await battle.send(cat, "start", SIMPLE);
      await bob.put(battle.path, report);
      await bob.refused(409, "nothing_asked", "POST", battle.events, { after: 1, type: "agree" });
    }
  });

  it("can be ended after its fixture is settled, its league closed and a player dropped", async () => {
    const { league, fixture, battle } = await leagueGame();
    await ann.act(`${fixture.path}/settle`, { outcome: "void", reason: "Out of time" });
    await league.drop("cat");
    await ann.act(`${league.path}/close`);
    await battle.send(bob, "end", { winner: 0 });
    assert.equal((await bob.get(battle.path)).status, "reported");
  });

  it("ends, or finds itself void, when the two are sent together", async () => {
    const { battle } = await leagueGame();
    const end = await battle.next({ type: "end", details: { winner: 0 } });
    const [ended, voided] = await race(server, 2, (n) =>
      n ? ann.send("POST", `${battle.path}/void`, {}) : bob.send("POST", battle.events, end),
    );
    const { status, sides } = await ann.get(battle.path);
    const { stage } = await battle.table(bob);
    assert.deepEqual([voided.status, status], [200, "void"]);
    assert.deepEqual(
      [ended.status, stage, sides[0].result],
      ended.status === 201 ? [201, "ended", "win"] : [409, "playing", null],
    );
  });

  it("undoes and ends with the lists that it began with, though they are gone", async () => {
    const league = await forceLeague(ann, club, { forces_persist: false });
    const battle = await openBattle(bob, club, GAME, [is.bob, is.cat], { campaign: league.id });
    const { army } = await league.submit(bob, is.bob);
    const own = await battle.bring(cat, is.cat, corps({}, "II Corps"));
    await battle.start(bob, cat, SIMPLE);
    const { units } = await battle.table(bob);
    await ann.act(`${league.list(is.bob)}/unfreeze`);
    await league.submit(bob, is.bob, corps({ faction: "Saxon" }, "III Corps"));
    await bob.expect(204, "DELETE", `/armies/${army.id}`);
    await cat.expect(204, "DELETE", `/armies/${own}`);
    await battle.send(bob, "next_turn");
    await battle.send(bob, "undo");
    assert.deepEqual((await battle.table(bob)).units, units);
    await battle.send(bob, "end", { winner: 0 });
    const played = (await bob.get(battle.path)).sides.flatMap((each) => each.participants);
    assert.deepEqual(pluck(played, "army_name"), ["I Corps", "II Corps"]);
    assert.deepEqual(pluck(played, "faction"), ["French", "French"]);
  });

  describe("in a league that hides its lists", () => {
    let league;
    before(async () => {
      league = await forceLeague(ann, club, { lists: "hidden" });
      await ann.put(`${league.path}/entrants/${is.dan}`, {});
      await league.submit(bob, is.bob);
      await league.submit(cat, is.cat, corps({ faction: "Saxon" }, "Dresden Corps"));
      await league.submit(ann, is.gus, corps({}, "Guest Corps"));
    });
    const open = (...players) => openBattle(bob, club, GAME, players, { campaign: league.id });
    const startAlone = async (battle) =>
      bob.refused(
        403,
        "lists_hidden",
        "POST",
        battle.events,
        await battle.next({ type: "start", details: SIMPLE }),
      );

    it("tells outsiders nothing of them through the battle", async () => {
      const battle = await open(is.bob, is.cat);
      await battle.start(bob, cat, SIMPLE);
      const seen = [
        await new Client(server).get(battle.path),
        await dan.list(`${battle.path}/history`),
      ];
      assert.doesNotMatch(JSON.stringify(seen), /Corps|Saxon/);
      assert.deepEqual(await dan.list(`/battles?club=${club.id}&faction=Saxon`), []);
      await bob.put(battle.path, victory(is.bob, is.cat, { game: GAME, campaign: league.id }));
      await dan.refused(403, "lists_hidden", "GET", `${battle.path}/table`);
      await cat.act(`${battle.path}/confirm`);
      assert.equal((await battle.table(dan)).seq, 2);
    });

    it("shows none to a stand-in or a partner without its player's consent", async () => {
      await startAlone(await open({ player: is.bob, stands_in_for: is.cat }, is.gus));
      const sides = [side(undefined, is.bob, is.cat), side(undefined, is.dan)];
      const pairs = await open(is.bob, is.dan);
      await bob.put(pairs.path, reportOf(sides, { game: GAME, campaign: league.id }));
      await pairs.send(dan, "start", SIMPLE);
      await bob.refused(403, "lists_hidden", "POST", pairs.events, { after: 1, type: "agree" });
      await pairs.send(cat, "start", SIMPLE);
      await pairs.start(bob, dan, SIMPLE);
      assert.equal((await pairs.table(bob)).stage, "playing");
    });

    it("shows none that was offered at another table", async () => {
      const battle = await open(is.bob, is.cat);
      await battle.send(cat, "start", SIMPLE);
      const seats = [{ player: is.bob, stands_in_for: is.cat }, is.dan];
      await bob.put(battle.path, unfought(seats, { campaign: league.id }));
      await battle.send(dan, "start", SIMPLE);
      await bob.refused(403, "lists_hidden", "POST", battle.events, { after: 2, type: "agree" });
    });

    it("shows a guest's once whoever submitted it has asked to start", async () => {
      const battle = await open(is.bob, is.gus);
      await startAlone(battle);
      await battle.start(ann, bob, SIMPLE);
      assert.ok((await battle.table(bob)).units.some((unit) => unit.side === 1));
    });
  });
});
