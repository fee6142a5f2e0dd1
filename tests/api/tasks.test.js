import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  inDays,
  pluck,
  useAccounts,
  victory,
  walk,
} from "../support/fixtures.js";
import { forceLeague } from "../support/forces.js";
import { runLeague } from "../support/leagues.js";
import { openBattle } from "../support/logs.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("tasks", () => {
  const server = useServer();
  const [ann, bob, cy, di] = useAccounts(server, "ann", "bob", "cy", "di");
  const newClub = (more) => foundClub(ann, { members: [bob, cy, di], guests: ["gus"], ...more });
  const tasksOf = async (who, club) =>
    (await walk(who, "/tasks", 2)).filter((task) => task.club === club.id);
  const kinds = async (who, club) => pluck(await tasksOf(who, club), "kind");
  const age = (battle, days) =>
    sql(
      server.database,
      `UPDATE battle_history SET created_at = now() - interval '${days} days'
       WHERE battle_id = '${battle.id}'`,
    );

  it("follow a report from its opponent to its author and the organiser", async () => {
    const club = await newClub();
    const battle = await fileReport(bob, club, victory(club.players.bob, club.players.cy));
    const everyone = () => Promise.all([ann, bob, cy, di].map((who) => kinds(who, club)));
    assert.deepEqual(await everyone(), [[], [], ["confirm_result"], []]);
    const [task] = await tasksOf(cy, club);
    assert.deepEqual(pluck(task.sides, "names"), [["bob"], ["cy"]]);
    assert.equal(task.due, battle.confirms_at);

    await cy.act(`${battle.path}/dispute`);
    assert.deepEqual(await everyone(), [["rule_on_dispute"], ["mend_report"], [], []]);
    await ann.act(`${battle.path}/confirm`);
    assert.deepEqual(await everyone(), [[], [], [], []]);
  });

  it("lead a battle's players back to its table, from its first event to its end", async () => {
    const club = await newClub();
    const players = [club.players.bob, club.players.cy];
    const battle = await openBattle(bob, club, "Chess", players, { played_on: "2020-01-01" });
    const everyone = () => Promise.all([ann, bob, cy, di].map((who) => kinds(who, club)));
    assert.deepEqual(await everyone(), [[], [], [], []]);
    await battle.start(bob, cy);
    assert.deepEqual(await everyone(), [[], ["play_battle"], ["play_battle"], []]);
    assert.deepEqual(pluck(await tasksOf(cy, club), "battle"), [battle.id]);
    await battle.send(bob, "end", { winner: 0 });
    assert.deepEqual(await everyone(), [[], [], ["confirm_result"], []]);
  });

  it("call a player to a table that is open today, before anything has happened there", async () => {
    const club = await newClub();
    const players = [club.players.bob, club.players.cy];
    const battle = await openBattle(bob, club, "Chess", players);
    assert.deepEqual(pluck(await tasksOf(cy, club), "battle"), [battle.id]);
    assert.deepEqual(await kinds(cy, club), ["play_battle"]);
    assert.deepEqual(await kinds(di, club), []);
  });

  it("go to someone who was stood in for, and then not to the organiser", async () => {
    const club = await newClub();
    const is = club.players;
    const league = await runLeague(ann, club, { players: ["bob", "cy"] });
    const report = league.report("bob", { player: is.gus, stands_in_for: is.cy });
    const battle = await fileReport(bob, club, report);
    assert.deepEqual([await kinds(cy, club), await kinds(ann, club)], [["confirm_result"], []]);
    assert.deepEqual(pluck(await ann.list(`${club.path}/tasks`), "name"), ["cy"]);
    await cy.act(`${battle.path}/confirm`);
  });

  it("give a dispute of an organiser's own game to them only while they are the only one", async () => {
    const club = await newClub();
    const battle = await fileReport(bob, club, victory(club.players.bob, club.players.ann));
    await ann.act(`${battle.path}/dispute`);
    assert.deepEqual(await kinds(ann, club), ["rule_on_dispute"]);
    await ann.put(`/players/${club.players.di}`, { name: "di", role: "organiser" });
    assert.deepEqual([await kinds(ann, club), await kinds(di, club)], [[], ["rule_on_dispute"]]);
  });

  it("show the organiser a report that silence should have confirmed", async () => {
    const club = await newClub({ confirm_after_days: 3 });
    const battle = await fileReport(bob, club, victory(club.players.bob, club.players.cy));
    age(battle, 2);
    assert.deepEqual(await kinds(ann, club), []);
    age(battle, 4);
    assert.deepEqual(await kinds(ann, club), ["confirm_for_others"]);
    assert.deepEqual(pluck(await ann.list(`/battles?waiting=true&club=${club.id}`), "id"), [
      battle.id,
    ]);
    await ann.put(club.path, { name: club.name, confirm_after_days: 0 });
    assert.deepEqual(await kinds(ann, club), []);
  });

  it("put the late first and the distant last, and stop when the league closes", async () => {
    const club = await newClub();
    const is = club.players;
    const league = await runLeague(ann, club, { players: ["bob", "cy", "di", "gus", "ann"] });
    for (const [name, due_on] of [
      ["ann", undefined],
      ["cy", inDays(30)],
      ["di", inDays(-3)],
      ["gus", inDays(0)],
    ])
      await ann.create(`${league.path}/fixtures`, { player: is.bob, opponent: is[name], due_on });
    await fileReport(cy, club, victory(is.cy, is.bob));
    const told = (task) => task.other_name ?? task.kind;
    assert.deepEqual((await tasksOf(bob, club)).map(told), [
      "di",
      "gus",
      "confirm_result",
      "cy",
      "ann",
    ]);
    const [late] = await tasksOf(ann, club);
    assert.deepEqual([late.kind, late.other_name, late.overdue], ["settle_fixture", "di", true]);

    const owed = await walk(ann, `${club.path}/tasks`, 2);
    assert.equal(pluck(owed, "name").join(), "ann,bob,bob,bob,bob,bob,cy,di,gus");
    assert.ok(owed.every((task) => task.since));

    await ann.act(`${league.path}/close`);
    assert.deepEqual([await kinds(bob, club), await kinds(ann, club)], [["confirm_result"], []]);
  });

  it("offer a round once its day has come and the last is decided", async () => {
    const club = await newClub();
    const settings = { format: "swiss" };
    const league = await runLeague(ann, club, { players: ["bob", "cy"], settings });
    const ready = async () => pluck(await tasksOf(ann, club), "round");
    assert.deepEqual(await ready(), [1]);
    const plan = (second) =>
      ann.put(`${league.path}/schedule`, {
        rounds: [{ ends_on: inDays(5) }, { starts_on: second, ends_on: inDays(20) }],
      });
    await plan(inDays(-1));
    await league.start(1);
    assert.deepEqual(await ready(), []);
    await league.play("bob", "cy");
    assert.deepEqual(await ready(), [2]);
    await plan(inDays(6));
    assert.deepEqual(await ready(), []);
    await league.start(2);
    await league.play("bob", "cy");
    assert.deepEqual(await ready(), []);
  });

  it("bring claims and misfits to organisers alone", async () => {
    const club = await newClub();
    await di.create(`${club.path}/claims`, { guest: club.players.gus });
    const league = await runLeague(ann, club, { players: ["bob", "cy"] });
    const { id } = await bob.create(`${league.path}/fixtures`, { opponent: club.players.cy });
    const battle = await league.play("bob", "cy", { fixture: id });
    await ann.act(`${battle.path}/void`);
    await ann.act(`/fixtures/${id}/settle`, { outcome: "award" });
    await ann.act(`${battle.path}/restore`);
    const told = ({ kind, name, other_name, count }) => [kind, name, other_name, count];
    assert.deepEqual((await tasksOf(ann, club)).map(told).sort(), [
      ["answer_claim", "di", "gus", null],
      ["rule_on_misfits", "ann", null, 1],
    ]);
    assert.deepEqual([await kinds(di, club), await kinds(bob, club)], [[], []]);
  });

  it("ask for a list, then for its faults to be mended, then for downgrades", async () => {
    const club = await newClub();
    const is = club.players;
    const league = await forceLeague(ann, club);
    await ann.put(`${league.path}/entrants/${is.bob}`, {});
    assert.deepEqual([await kinds(bob, club), await kinds(cy, club)], [["submit_list"], []]);
    await league.submit(bob, is.bob);
    assert.deepEqual(await kinds(bob, club), []);
    await league.change({ points_limit: 50 });
    assert.deepEqual(await kinds(bob, club), ["mend_list"]);
    await league.change({});
    await league.beats(is.gus, is.bob);
    const [owed] = await ann.list(`${club.path}/tasks`);
    assert.deepEqual([owed.name, owed.kind, owed.count], ["bob", "pick_downgrades", 2]);
    assert.ok(owed.since);
  });

  it("put a guest's list and downgrades to the organiser, and not a member's", async () => {
    const club = await newClub();
    const is = club.players;
    const league = await forceLeague(ann, club);
    for (const name of ["ann", "bob", "gus"])
      await ann.put(`${league.path}/entrants/${is[name]}`, {});
    const hers = async () =>
      (await tasksOf(ann, club)).map(({ kind, name, guest }) => `${kind} ${name} ${guest}`).sort();
    assert.deepEqual(await hers(), ["submit_list ann false", "submit_list gus true"]);
    await league.submit(ann, is.gus);
    await league.beats(is.bob, is.gus);
    assert.deepEqual(await hers(), ["pick_downgrades gus true", "submit_list ann false"]);
    assert.deepEqual(await kinds(bob, club), ["submit_list"]);
  });

  it("wait for as long as the club has set, which a PUT keeps unless it says", async () => {
    const { path, name, confirm_after_days } = await foundClub(ann);
    const set = async (days) =>
      (await ann.put(path, { name, confirm_after_days: days })).confirm_after_days;
    assert.deepEqual(
      [confirm_after_days, await set(90), await set(), await set(0), await set()],
      [7, 90, 90, 0, 0],
    );
    for (const days of [-1, 91])
      assert.deepEqual(await ann.invalid("PUT", path, { name, confirm_after_days: days }), [
        "/confirm_after_days",
      ]);
  });
});
