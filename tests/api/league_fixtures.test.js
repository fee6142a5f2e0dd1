import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  MISSING,
  pluck,
  race,
  statusesOf,
  useAccounts,
} from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { useServer } from "../support/server.js";

describe("a fixture", () => {
  const server = useServer();
  const [ann, bob, cat, dep] = useAccounts(server, "ann", "bob", "cat", "dep");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat, dep], guests: ["gus"] });
    is = club.players;
    await ann.put(`/players/${is.dep}`, { name: "dep", role: "organiser" });
  });

  /** The one fixture of a new league of two, in a game of its own. */
  let games = 0;
  async function paired(...players) {
    const settings = { format: "round_robin" };
    const league = await runLeague(ann, club, { game: `Game ${++games}`, settings, players });
    const [fixture] = await league.start(1);
    const status = async () => (await ann.get(fixture.path)).status;
    const actions = async (client) => (await client.get(`${fixture.path}/actions`)).actions;
    return { league, fixture, status, actions, settle: `${fixture.path}/settle` };
  }

  it("follows its battle, which finds it unasked", async () => {
    const { league, fixture, status } = await paired("bob", "cat");
    const battle = await fileReport(bob, club, league.report("bob", "cat"));
    assert.deepEqual([battle.fixture, await status()], [fixture.id, "reported"]);
    for (const [client, action, expected] of [
      [cat, "dispute", "disputed"],
      [ann, "confirm", "played"],
      [ann, "void", "waiting"],
    ]) {
      await client.act(`${battle.path}/${action}`);
      assert.equal(await status(), expected);
    }
  });

  it("names its campaign for a report, and shows the result", async () => {
    const { league, fixture } = await paired("bob", "cat");
    const battle = await league.play({ player: is.gus, stands_in_for: is.cat }, "bob", {
      campaign: undefined,
      fixture: fixture.id,
    });
    assert.equal(battle.campaign, league.id);
    const { players } = await bob.get(fixture.path);
    assert.deepEqual(players.map(({ name, result }) => `${name} ${result}`).sort(), [
      "bob loss",
      "cat win",
    ]);
  });

  it("is played once, though a like battle is still stored", async () => {
    const { league, fixture } = await paired("bob", "cat");
    const report = league.report("bob", "cat", { fixture: fixture.id });
    const replies = await race(server, 2, (n) =>
      [bob, cat][n].send("POST", `${club.path}/battles`, report),
    );
    assert.deepEqual(statusesOf(replies), [201, 409]);
    assert.equal(replies.find(({ status }) => status === 409).body.code, "fixture_played");
    assert.equal((await league.play("bob", "cat")).fixture, null);
  });

  it("refuses other players, and lets go of a battle that is corrected to them", async () => {
    const { league, fixture, status } = await paired("bob", "cat");
    for (const wrong of [
      league.report("bob", "gus", { fixture: fixture.id }),
      league.report("bob", "cat", { fixture: MISSING }),
    ])
      assert.deepEqual(await ann.invalid("POST", `${club.path}/battles`, wrong), ["/fixture"]);
    const extra = await league.play("bob", "cat", { fixture: null });
    assert.equal((await ann.put(extra.path, league.report("cat", "bob"))).fixture, null);

    const battle = await league.play("bob", "cat");
    assert.equal((await ann.put(battle.path, league.report("cat", "bob"))).fixture, fixture.id);
    await ann.put(battle.path, league.report("cat", "gus"));
    assert.equal(await status(), "waiting");
  });

  it("is forfeited, awarded or voided for the table alone, and can be reopened", async () => {
    const { league, fixture, settle } = await paired("bob", "cat");
    for (const [body, table] of [
      [{ outcome: "award", winner: is.cat }, ["1 cat 3", "2 bob 0"]],
      [{ outcome: "award" }, ["1 bob 1", "1 cat 1"]],
      [{ outcome: "forfeit", winner: is.bob }, ["1 bob 3", "2 cat 0"]],
      [{ outcome: "forfeit" }, ["1 bob 0", "1 cat 0"]],
      [{ outcome: "void" }, ["1 bob 0", "1 cat 0"]],
    ]) {
      assert.equal((await ann.act(settle, body)).status, body.outcome);
      assert.deepEqual(await league.table(), table);
      assert.deepEqual(await ann.list(`${club.path}/ratings?game=${encodeURI(league.game)}`), []);
      assert.deepEqual(await ann.list(`/stats?by=player&campaign=${league.id}`), []);
      const report = league.report("bob", "cat", { fixture: fixture.id });
      await ann.refused(409, "fixture_settled", "POST", `${club.path}/battles`, report);
      assert.equal((await ann.act(`${fixture.path}/reopen`)).status, "waiting");
    }
    assert.deepEqual(await ann.invalid("POST", settle, { outcome: "award", winner: is.gus }), [
      "/winner",
    ]);
    assert.deepEqual(await ann.invalid("POST", settle, { outcome: "bye" }), ["/outcome"]);
  });

  it("stays void once its two players have been merged", async () => {
    const own = await foundClub(ann, { guests: ["Jon", "John"] });
    const { Jon, John } = own.players;
    const { path } = await runLeague(ann, own);
    const { id } = await ann.create(`${path}/fixtures`, { player: Jon, opponent: John });
    await ann.act(`/fixtures/${id}/settle`, { outcome: "void" });
    await ann.act(`/players/${Jon}/merge`, { into: John });
    await ann.refused(409, "player_merged", "POST", `/fixtures/${id}/reopen`, {});
  });

  it("is diced for once", async () => {
    const { settle } = await paired("bob", "cat");
    const { players } = await ann.act(settle, { outcome: "diced" });
    assert.deepEqual(pluck(players, "result").sort(), ["loss", "win"]);
    await ann.refused(409, "fixture_settled", "POST", settle, { outcome: "diced" });
  });

  it("can be conceded by a player, but not claimed or put off", async () => {
    const { fixture, settle, actions } = await paired("bob", "cat");
    assert.deepEqual(await actions(bob), ["report", "concede"]);
    await bob.refused(403, "needs_organiser", "POST", settle, {
      outcome: "forfeit",
      winner: is.bob,
    });
    await bob.refused(403, "needs_organiser", "POST", settle, { outcome: "void" });
    const later = { due_on: "2030-05-01" };
    await bob.refused(403, "needs_organiser", "POST", `${fixture.path}/postpone`, later);
    assert.equal(
      (await ann.act(`${fixture.path}/postpone`, later)).deadline,
      "2030-05-01T23:59:00Z",
    );
    assert.equal((await bob.act(settle, { outcome: "forfeit", winner: is.cat })).status, "forfeit");
  });

  it("is not an organiser's to rule on if they play a member in it", async () => {
    const own = await paired("dep", "bob");
    assert.deepEqual(await own.actions(dep), ["report", "concede"]);
    await dep.refused(403, "needs_organiser", "POST", own.settle, {
      outcome: "award",
      winner: is.dep,
    });
    await dep.refused(403, "needs_organiser", "POST", `${own.league.entrant("bob")}/drop`, {});
    const againstGuest = await paired("dep", "gus");
    assert.deepEqual(await againstGuest.actions(dep), ["report", "concede", "postpone", "settle"]);
  });

  it("keeps a ruling against an organiser who would take back its round", async () => {
    const { league, settle } = await paired("dep", "bob");
    await ann.act(settle, { outcome: "forfeit", winner: is.bob });
    await dep.refused(403, "needs_organiser", "POST", `${league.path}/rounds/1/cancel`, {});
    await ann.act(`${league.path}/rounds/1/cancel`);
  });

  it("is needed for a member's game in a paired league, or that is listed", async () => {
    const { league } = await paired("bob", "cat");
    for (const title of ["Paired", "Extra"]) {
      const { path } = await fileReport(bob, club, league.report("bob", "cat", { title }));
      assert.deepEqual(await league.misfits(), []);
      await cat.act(`${path}/confirm`);
    }
    await league.play("cat", "bob");
    assert.deepEqual(pluck(await league.misfits(), "kind"), ["battle_not_paired"]);
  });

  it("is a challenge in an open league, one at a time, which either can call off", async () => {
    const league = await runLeague(ann, club);
    const path = `${league.path}/fixtures`;
    const challenge = await bob.create(path, { opponent: is.cat });
    assert.deepEqual(pluck(challenge.players, "name"), ["bob", "cat"]);
    await cat.refused(409, "fixture_waiting", "POST", path, { opponent: is.bob });
    assert.deepEqual(await bob.invalid("POST", path, { opponent: is.bob }), ["/opponent"]);
    await cat.act(`/fixtures/${challenge.id}/settle`, { outcome: "void" });
    assert.deepEqual(await league.table(), []);

    await cat.create(path, { opponent: is.gus });
    const second = await cat.create(path, { opponent: is.bob });
    await bob.act(`/fixtures/${second.id}/settle`, { outcome: "forfeit", winner: is.cat });
    assert.deepEqual(await league.table(), ["1 cat 3", "2 bob 0"]);

    const { league: pairedLeague } = await paired("bob", "cat");
    await bob.refused(403, "needs_organiser", "POST", `${pairedLeague.path}/fixtures`, {
      opponent: is.gus,
    });
  });
});
