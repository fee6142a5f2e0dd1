import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { foundClub, pluck, times, useAccounts } from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { useServer } from "../support/server.js";

const GUESTS = [..."ABCDEFGHIJK"];
const pairs = (fixtures) => fixtures.map(({ names }) => [...names].sort().join(""));

describe("a league's rounds", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob], guests: GUESTS, time_zone: "Europe/London" });
    is = club.players;
  });
  const leagueOf = (format, players, more) =>
    runLeague(ann, club, { settings: { format, ...more }, players: [...players] });
  const playOut = async (league, fixtures) => {
    for (const { names } of fixtures) if (names.length === 2) await league.play(...names);
  };

  it("have everyone meet once in a round robin, with one bye each", async () => {
    const league = await leagueOf("round_robin", "ABCDE");
    for (let round = 1; round <= 5; round++) await league.start(round);
    const all = [
      "A",
      "AB",
      "AC",
      "AD",
      "AE",
      "B",
      "BC",
      "BD",
      "BE",
      "C",
      "CD",
      "CE",
      "D",
      "DE",
      "E",
    ];
    assert.deepEqual(pairs(await league.fixtures()).sort(), all);
  });

  it("give eleven players no rematch and no second bye in a Swiss", async () => {
    const league = await leagueOf("swiss", GUESTS);
    for (let round = 1; round <= 6; round++) await playOut(league, await league.start(round));
    assert.equal(new Set(pairs(await league.fixtures())).size, 36);
    assert.deepEqual(pluck(await league.fixtures("round=6"), "table"), [1, 2, 3, 4, 5, null]);
  });

  it("pair winners with winners, once the round is decided or the organiser says so", async () => {
    const league = await leagueOf("swiss", "ABCD");
    const [one, other] = await league.start(1);
    await league.play(...one.names);
    await ann.refused(409, "round_unfinished", "POST", `${league.path}/rounds/2/start`, {});
    await ann.refused(409, "round_not_next", "POST", `${league.path}/rounds/3/start`, {});
    await league.play(...other.names);
    const [top] = await league.start(2);
    assert.deepEqual([...top.names].sort(), [one.names[0], other.names[0]].sort());
    assert.equal((await league.start(3, { anyway: true })).length, 2);
  });

  it("need two players, and a number that a round can have", async () => {
    const league = await leagueOf("swiss", "A");
    await ann.refused(409, "too_few_players", "POST", `${league.path}/rounds/1/start`, {});
    assert.equal((await ann.get(league.path)).round, null);
    for (const round of ["0", "201", "one", "1x"])
      await ann.refused(404, "not_found", "POST", `${league.path}/rounds/${round}/start`, {});
  });

  it("can be taken back until a battle is reported", async () => {
    const league = await leagueOf("swiss", "ABC");
    const [fixture] = await league.start(1);
    const battle = await league.play(...fixture.names);
    await ann.refused(409, "round_has_battles", "POST", `${league.path}/rounds/1/cancel`, {});
    await ann.act(`${battle.path}/void`);
    await ann.act(`${league.path}/rounds/1/cancel`);
    assert.deepEqual([await league.fixtures(), (await ann.get(league.path)).round], [[], null]);
    assert.deepEqual(await league.table(), ["1 A 0", "1 B 0", "1 C 0"]);
  });

  it("let the organiser change a pairing, and fit a latecomer in", async () => {
    const league = await leagueOf("swiss", "ABCDE");
    await league.start(1);
    const pair = async (player, opponent) => {
      await ann.act(`${league.path}/rounds/1/pair`, { player: is[player], opponent: is[opponent] });
      return pairs(await league.fixtures()).sort();
    };
    await pair("E");
    assert.deepEqual(await pair("A", "D"), ["AD", "BC", "E"]);
    assert.deepEqual(await pair("E", "A"), ["AE", "BC", "D"]);
    const late = { player: is.F, opponent: is.B };
    assert.deepEqual(await ann.invalid("POST", `${league.path}/rounds/1/pair`, late), ["/player"]);
    await league.enter("F");
    assert.deepEqual(await pair("F", "B"), ["AE", "BF", "CD"]);
    assert.deepEqual(pluck(await league.fixtures(), "table").sort(), [1, 2, 3]);

    await league.play("A", "E");
    const undo = { player: is.A, opponent: is.B };
    await ann.refused(409, "fixture_decided", "POST", `${league.path}/rounds/1/pair`, undo);
  });

  it("keep the local hour when deadlines shift over a clock change", async () => {
    const league = await leagueOf("swiss", "AB", { deadline_time: "22:00", ends_on: "2026-04-30" });
    const rounds = [
      { starts_on: "2026-03-01", ends_on: "2026-03-10" },
      { starts_on: "2026-03-16", ends_on: "2026-03-24" },
      { starts_on: "2026-03-25", ends_on: "2026-03-31" },
    ];
    await ann.put(`${league.path}/schedule`, { rounds });
    await playOut(league, await league.start(1));
    const [fixture] = await league.start(2);
    assert.equal(fixture.deadline, "2026-03-24T22:00:00Z");

    const { etag } = (await ann.send("GET", `${league.path}/schedule`)).headers;
    const shift = () =>
      ann.with({ "if-match": etag }).send("POST", `${league.path}/schedule/shift`, { days: 7 });
    assert.deepEqual(
      (await shift()).body.rounds.map(({ starts_on, ends_on }) => `${starts_on} ${ends_on}`),
      ["2026-03-01 2026-03-10", "2026-03-16 2026-03-31", "2026-04-01 2026-04-07"],
    );
    assert.equal((await shift()).status, 412);
    assert.equal((await ann.get(fixture.path)).deadline, "2026-03-31T21:00:00Z");
    assert.equal((await ann.get(league.path)).settings.ends_on, "2026-05-07");
  });

  it("never shift out of the calendar, or to before their start", async () => {
    const league = await leagueOf("open", "");
    const rounds = [{ starts_on: "2026-03-01", ends_on: "2026-03-10" }, { ends_on: "9999-12-30" }];
    await ann.put(`${league.path}/schedule`, { rounds });
    await league.start(1);
    const shifted = async (body) =>
      pluck((await ann.act(`${league.path}/schedule/shift`, body)).rounds, "ends_on");
    assert.deepEqual(await shifted({ days: 7, from_round: 2 }), ["2026-03-10", "9999-12-31"]);
    assert.deepEqual(await shifted({ days: -30 }), ["2026-03-01", "9999-12-01"]);
  });

  it("raise the points limit as they start", async () => {
    const league = await leagueOf("open", "", { points_limit: 500 });
    await ann.put(`${league.path}/schedule`, { rounds: [{}, { points_limit: 750 }, {}] });
    const limits = [];
    for (const round of [1, 2, 3]) {
      await league.start(round);
      limits.push((await bob.get(league.path)).points_limit);
    }
    assert.deepEqual(limits, [500, 750, 750]);
  });

  it("are planned in order, and keep those that have started", async () => {
    const league = await leagueOf("open", "");
    await league.start(1);
    const plan = (rounds) => ann.invalid("PUT", `${league.path}/schedule`, { rounds });
    assert.deepEqual(await plan([]), ["/rounds"]);
    assert.deepEqual(await plan(times(201, () => ({}))), ["/rounds"]);
    const muddled = [
      { starts_on: "2026-02-02", ends_on: "2026-02-01" },
      {},
      { ends_on: "2026-01-01" },
    ];
    assert.deepEqual(await plan(muddled), ["/rounds/0/ends_on", "/rounds/2/ends_on"]);
  });

  it("forfeit or void the fixtures of someone who drops out, and pair them no more", async () => {
    for (const [fixtures, points] of [
      ["forfeit", 3],
      ["void", 0],
    ]) {
      const league = await leagueOf("swiss", "ABCD");
      const [{ names, path }] = await league.start(1);
      await league.drop(names[0], { fixtures });
      assert.equal((await bob.get(path)).status, fixtures);
      assert.ok((await league.table()).some((row) => row.endsWith(`${names[1]} ${points}`)));
      assert.ok(
        !pairs(await league.start(2, { anyway: true }))
          .join("")
          .includes(names[0]),
      );
    }
  });

  it("let members enter and leave, but not dodge or come back by themselves", async () => {
    const league = await leagueOf("swiss", "A");
    const own = league.entrant("bob");
    await bob.refused(409, "not_entered", "POST", `${own}/drop`, {});
    assert.equal((await bob.put(own, { team: "North" })).active, true);
    await bob.refused(403, "needs_organiser", "PUT", own, { team: "South" });
    await bob.refused(403, "needs_organiser", "POST", `${own}/drop`, { fixtures: "void" });
    assert.equal((await bob.act(`${own}/drop`)).active, false);
    await bob.refused(403, "needs_organiser", "PUT", own, {});
    assert.equal((await league.enter("bob")).active, true);
  });

  it("hand a place over with its team and fixture, but not its points", async () => {
    const league = await leagueOf("round_robin", "AB");
    await league.enter("A", "North");
    await league.start(1);
    await league.play("A", "B");
    const [{ path }] = await league.start(2);
    const handOver = `${league.entrant("A")}/hand-over`;
    assert.deepEqual(await ann.invalid("POST", handOver, { to: is.B }), ["/to"]);
    assert.equal((await ann.act(handOver, { to: is.C })).team, "North");
    await ann.refused(409, "handed_over", "POST", handOver, { to: is.D });
    assert.deepEqual(pluck((await bob.get(path)).players, "name").sort(), ["B", "C"]);
    assert.deepEqual(await league.table(), ["1 A 3", "2 B 0", "2 C 0"]);
    assert.deepEqual(pluck(await bob.list(`${league.path}/entrants`), "successor"), [
      is.C,
      null,
      null,
    ]);
    await league.enter("A");
    assert.deepEqual(pluck(await bob.list(`${league.path}/entrants`), "active"), [
      true,
      true,
      true,
    ]);
  });
});
