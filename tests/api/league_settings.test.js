import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  foundClub,
  LEAGUE,
  pluck,
  reportOf,
  side,
  useAccounts,
  walk,
} from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { useServer } from "../support/server.js";

describe("a league's settings", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob], guests: ["A", "B", "C", "D"] });
    is = club.players;
  });
  const withSettings = (settings, players) => runLeague(ann, club, { settings, players });

  it("have defaults, and are kept by a change that does not speak of them", async () => {
    const plain = await runLeague(ann, club);
    const { format, win_points, tie_breaks, deadline_time, counted_games } = plain.settings;
    assert.deepEqual(
      [format, win_points, tie_breaks, deadline_time, counted_games],
      ["open", 3, ["wins"], "23:59", null],
    );
    const league = await withSettings({ win_points: 5, tie_breaks: [], deadline_time: "19:30" });
    assert.deepEqual((await ann.put(league.path, LEAGUE)).settings, league.settings);
    assert.deepEqual([league.settings.tie_breaks, league.settings.deadline_time], [[], "19:30"]);
    const again = await ann.put(league.path, { ...LEAGUE, settings: plain.settings });
    assert.deepEqual(again.settings, plain.settings);
  });

  it("are refused where they cannot stand together", async () => {
    const settings = {
      starts_on: "2026-02-01",
      ends_on: "2026-01-31",
      deadline_time: "24:00",
      draw_points: 4,
      loss_points: 5,
      tie_breaks: ["wins", "wins"],
      forces_persist: true,
    };
    assert.deepEqual(
      await ann.invalid("POST", `${club.path}/campaigns`, { ...LEAGUE, settings }),
      ["ends_on", "deadline_time", "draw_points", "loss_points", "tie_breaks", "lists"].map(
        (field) => `/settings/${field}`,
      ),
    );
  });

  it("rescore the table when they change", async () => {
    const league = await runLeague(ann, club);
    await league.play("A", "B");
    await ann.put(league.path, { ...LEAGUE, settings: { win_points: 2, loss_points: -1 } });
    assert.deepEqual(await league.table(), ["1 A 2", "2 B -1"]);
  });

  it("cap the games that count, by their dates and not by their entry", async () => {
    const league = await withSettings({ counted_games: 2 });
    await league.play("A", "B", { played_on: "2026-03-01" });
    await league.play("A", "C", { played_on: "2026-02-01" });
    await league.play("D", "A", { played_on: "2026-01-01" });
    const a = (await bob.list(`${league.path}/standings`)).find(({ name }) => name === "A");
    assert.deepEqual([a.points, a.played, a.uncounted], [3, 2, 1]);
  });

  it("name the tie-break that decided, on every page of the table", async () => {
    const league = await withSettings({ tie_breaks: ["head_to_head", "wins"] });
    for (const [winner, loser] of ["BA", "AC", "DB", "DC"]) await league.play(winner, loser);
    const rows = await walk(bob, `${league.path}/standings`, 1);
    assert.deepEqual(pluck(rows, "name"), ["D", "B", "A", "C"]);
    assert.deepEqual(pluck(rows, "decided_by"), [null, "head_to_head", "head_to_head", null]);
  });

  it("give the table as of any date", async () => {
    const league = await withSettings({}, ["D"]);
    await league.play("B", "A", { played_on: "2026-01-10" });
    await league.play("A", "C", { played_on: "2026-01-11" });
    assert.deepEqual(await league.table("as_of=2026-01-10"), ["1 B 3", "2 A 0", "2 D 0"]);
    assert.deepEqual(await league.table("as_of=2026-01-09"), ["1 D 0"]);
    assert.deepEqual(await bob.badQuery(`${league.path}/standings?as_of=soon`), ["as_of"]);
  });

  it("give teams a table, however each player spells theirs", async () => {
    const league = await runLeague(ann, club);
    await league.enter("A", "The North");
    assert.equal((await league.enter("B", "the  north")).team, "The North");
    await league.enter("C", "South");
    await league.play("A", "C");
    await league.play("B", "D");
    const teams = await bob.list(`${league.path}/teams`);
    assert.deepEqual(
      teams.map(({ place, name, players, points }) => [place, name, players, points]),
      [
        [1, "The North", 2, 6],
        [2, "South", 1, 0],
      ],
    );
  });

  it("give a stand-in the record, and the absent player the points", async () => {
    const league = await runLeague(ann, club, { game: "Stand-ins" });
    const battle = await league.play({ player: is.D, stands_in_for: is.A }, "B");
    assert.deepEqual(await league.table(), ["1 A 3", "2 B 0"]);
    const rated = await bob.list(`${club.path}/ratings?game=Stand-ins`);
    assert.deepEqual(pluck(rated, "name"), ["D", "B"]);

    const retold = await ann.put(battle.path, league.report("D", "B", { title: "Retold" }));
    assert.equal(retold.sides[0].participants[0].stands_in_for_name, "A");
    await ann.put(battle.path, league.report({ player: is.D, stands_in_for: null }, "B"));
    assert.deepEqual(await league.table(), ["1 D 3", "2 B 0"]);

    const twice = reportOf([
      side("win", { player: is.D, stands_in_for: is.B }),
      side("loss", is.B),
    ]);
    assert.deepEqual(await ann.invalid("POST", `${club.path}/battles`, twice), [
      "/sides/0/participants/0/stands_in_for",
    ]);
  });

  it("keep a voluntary retreat apart from the result, through a correction", async () => {
    const league = await runLeague(ann, club);
    const report = league.report("A", "B");
    const sides = [{ ...report.sides[0], voluntary_retreat: true }, report.sides[1]];
    const { id } = await ann.create(`${club.path}/battles`, { ...report, sides });
    const corrected = await ann.put(`/battles/${id}`, league.report("B", "A"));
    assert.deepEqual(pluck(corrected.sides, "voluntary_retreat"), [false, true]);
  });

  it("show their prose as safe HTML", async () => {
    const league = await withSettings({ house_rules: "**No** <script>guns</script>" });
    const rules = await bob.get(`${league.path}/rules`);
    assert.match(rules.house_rules, /<strong>No<\/strong> &lt;script&gt;/);
    assert.equal(rules.victory_conditions, "");
  });

  it("still load after forgetting someone whose name fills their prose", async () => {
    const own = await foundClub(ann, { guests: ["Ulf"] });
    const league = await runLeague(ann, own, { settings: { house_rules: "Ulf, ".repeat(2000) } });
    await ann.act(`/players/${own.players.Ulf}/forget`);
    assert.doesNotMatch((await ann.get(league.path)).settings.house_rules, /Ulf/);
    assert.deepEqual(await league.table(), []);
  });

  it("take nothing new once closed, but old battles can be corrected", async () => {
    const league = await runLeague(ann, club);
    const battle = await league.play("A", "B");
    assert.ok((await ann.act(`${league.path}/close`)).closed_at);
    for (const [method, path, body] of [
      ["POST", `${club.path}/battles`, league.report("A", "B")],
      ["PUT", league.entrant("C"), {}],
      ["POST", `${league.path}/rounds/1/start`, {}],
      ["PUT", league.path, { ...LEAGUE, settings: { win_points: 9 } }],
    ])
      await ann.refused(409, "campaign_closed", method, path, body);
    await ann.put(battle.path, league.report("B", "A"));
    assert.equal((await ann.act(`${league.path}/reopen`)).closed_at, null);
    await league.play("B", "C");
    assert.equal((await league.table())[0], "1 B 6");
  });

  it("are cloned with the rounds moved, the players kept, and no results", async () => {
    const settings = { format: "swiss", starts_on: "2026-01-05", ends_on: "2026-02-01" };
    const league = await withSettings(settings, ["A", "B", "C"]);
    await league.enter("A", "North");
    const round = { starts_on: "2026-01-05", ends_on: "2026-01-11", points_limit: 500 };
    await ann.put(`${league.path}/schedule`, { rounds: [round] });
    await league.start(1);
    await league.drop("C");

    const body = { name: "Next", starts_on: "2027-01-04", keep_players: true };
    const reply = await ann.send("POST", `${league.path}/clone`, body);
    const path = `/campaigns/${reply.body.id}`;
    assert.equal(reply.headers.location, `/api/v1${path}`);
    const moved = { starts_on: "2027-01-04", ends_on: "2027-01-31" };
    assert.deepEqual(reply.body.settings, { ...league.settings, ...moved });
    const [{ ends_on, points_limit, started_at }] = (await ann.get(`${path}/schedule`)).rounds;
    assert.deepEqual([ends_on, points_limit, started_at], ["2027-01-10", 500, null]);
    const rows = await ann.list(`${path}/standings`);
    assert.deepEqual(
      rows.map(({ name, team, points }) => `${name} ${team} ${points}`),
      ["A North 0", "B null 0"],
    );
    const bare = await ann.create(`${league.path}/clone`, { name: "Undated" });
    assert.equal((await ann.get(`/campaigns/${bare.id}/schedule`)).rounds[0].ends_on, null);
    assert.deepEqual(await ann.list(`/campaigns/${bare.id}/entrants`), []);
  });
});
