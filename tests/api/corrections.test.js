import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  pluck,
  side,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { sql } from "../support/postgres.js";
import { eventually } from "../support/processes.js";
import { Server, useServer } from "../support/server.js";

const lines = ({ changes }) =>
  changes.map(({ kind, name, before: was, after }) => `${kind} ${name}: ${was} > ${after}`);

describe("a correction", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat], guests: ["A", "B", "C", "D"] });
    is = club.players;
  });

  it("is previewed, down to later games' ratings, and stores nothing", async () => {
    const league = await runLeague(ann, club, { game: "Previews" });
    await league.enter("A", "North");
    const battle = await league.play("A", "B", { played_on: "2026-01-01" });
    await league.play("A", "C", { played_on: "2026-01-02" });
    const proposal = { action: "correct", battle: league.report("B", "A") };
    await assertStoresNothing(server, async () => {
      const preview = await ann.act(`${battle.path}/preview`, proposal);
      assert.equal(preview.status, "confirmed");
      assert.deepEqual(lines(preview), [
        "table A: 1st, 6 points > 1st, 3 points",
        "table B: 2nd, 0 points > 1st, 3 points",
        "table C: 2nd, 0 points > 3rd, 0 points",
        "team North: 1st, 6 points > 1st, 3 points",
        "rating B: 1484 > 1516",
        "rating A: 1531 > 1501",
        "rating C: 1485 > 1483",
      ]);
    });
    assert.ok(
      lines(await ann.act(`${battle.path}/preview`, { action: "void" })).includes(
        "rating B: 1484 > null",
      ),
    );
  });

  it("by a player is previewed as it will be once confirmed, and refused as it would be", async () => {
    const league = await runLeague(ann, club, { game: "Players' previews" });
    const battle = await league.play("bob", "cat");
    const path = `${battle.path}/preview`;
    const preview = await cat.act(path, { action: "correct", battle: league.report("cat", "bob") });
    assert.equal(preview.status, "reported");
    assert.equal(lines(preview)[0], "table cat: 2nd, 0 points > 1st, 3 points");
    await cat.refused(403, "needs_organiser", "POST", path, { action: "void" });
    assert.deepEqual(await cat.invalid("POST", path, { action: "correct" }), ["/battle"]);
  });

  it("by a player cannot bring in an absent friend, to confirm it or take the loss", async () => {
    const { path } = await fileReport(ann, club, victory(is.A, is.bob));
    const forCat = (player) => ({ player, stands_in_for: is.cat });
    for (const report of [victory(is.bob, forCat(is.A)), victory(is.A, forCat(is.bob))])
      await bob.refused(403, "needs_organiser", "PUT", path, report);
    await ann.act(`${path}/void`);
  });

  it("shows first what it does to the battle's own players", async () => {
    const league = await runLeague(ann, club);
    const { path } = await league.play("D", "C");
    await league.play("A", "B");
    await league.play("B", "A", { sides: [side("draw", is.A), side("draw", is.B)] });
    assert.deepEqual(lines(await ann.act(`${path}/preview`, { action: "void" })).slice(0, 3), [
      "table D: 2nd, 3 points > null",
      "table C: 4th, 0 points > null",
      "table B: 3rd, 1 point > 2nd, 1 point",
    ]);
  });

  it("leaves each old version readable", async () => {
    const battle = await fileReport(
      ann,
      club,
      victory(is.A, is.B, { title: "First", story: "Old" }),
    );
    await ann.put(battle.path, victory(is.B, is.A, { title: "Second", reason: "Wrong way round" }));
    const steps = await bob.list(`${battle.path}/history`);
    assert.deepEqual(
      steps.map(({ title, story, reason, sides }) => [
        title,
        story,
        reason,
        sides[0].participants[0].name,
      ]),
      [
        ["First", "Old", null, "A"],
        ["Second", null, "Wrong way round", "B"],
      ],
    );
  });

  async function swissOfFour() {
    const settings = { format: "swiss" };
    const league = await runLeague(ann, club, { settings, players: [..."ABCD"] });
    const [fixture, other] = await league.start(1);
    await league.play(...other.names);
    const kinds = async () => pluck(await league.misfits(), "kind");
    return { league, fixture, kinds, battle: await league.play(...fixture.names) };
  }

  it("leaves later pairings standing, and lists them for a ruling", async () => {
    const { league, fixture, battle, kinds } = await swissOfFour();
    const paired = await league.start(2);
    await ann.put(battle.path, league.report(...fixture.names, { title: "Only a title" }));
    assert.deepEqual(await kinds(), []);

    const reversed = league.report(fixture.names[1], fixture.names[0]);
    const preview = await ann.act(`${battle.path}/preview`, {
      action: "correct",
      battle: reversed,
    });
    await ann.put(battle.path, reversed);
    const [misfit] = await league.misfits();
    assert.deepEqual(preview.misfits, [misfit]);
    assert.match(misfit.detail, /^Round 2 was paired on a result between . and . that has since/);
    assert.deepEqual(await league.fixtures("round=2"), paired);

    const accept = `${league.path}/misfits/accept`;
    assert.deepEqual(await ann.invalid("POST", accept, { key: misfit.key }), ["/reason"]);
    await ann.expect(204, "POST", accept, { key: misfit.key, reason: "They have played" });
    assert.deepEqual(await kinds(), []);
    await ann.refused(409, "misfit_gone", "POST", accept, { key: misfit.key, reason: "Again" });
    await ann.act(`${battle.path}/void`);
    assert.deepEqual(await kinds(), ["paired_on_old_result"]);
  });

  it("that takes a battle out of the league lists the round paired on it", async () => {
    const { league, fixture, battle, kinds } = await swissOfFour();
    const friendly = await fileReport(ann, club, victory(is.A, is.B));
    await league.start(2);
    await ann.put(friendly.path, league.report("B", "A", { fixture: null }));
    assert.deepEqual(await kinds(), []);
    await ann.put(battle.path, league.report(...fixture.names, { campaign: null }));
    assert.deepEqual(await kinds(), ["paired_on_old_result"]);
  });

  it("that restores a battle to a fixture since played or settled is listed", async () => {
    const { league, fixture, battle, kinds } = await swissOfFour();
    await ann.act(`${battle.path}/void`);
    const replay = await league.play(...fixture.names);
    await ann.act(`${battle.path}/restore`);
    assert.deepEqual(await kinds(), ["two_battles"]);

    for (const each of [battle, replay]) await ann.act(`${each.path}/void`);
    await ann.act(`${fixture.path}/settle`, { outcome: "award", winner: is[fixture.names[1]] });
    await ann.act(`${battle.path}/restore`);
    assert.deepEqual(await kinds(), ["settled_and_played"]);
    assert.ok((await league.table()).includes(`3 ${fixture.names[1]} 0`));
    await ann.act(`${fixture.path}/reopen`);
    assert.deepEqual(await kinds(), []);
  });

  it("of the club's roll lists the fixtures that it strands", async () => {
    const own = await foundClub(ann, { guests: ["A", "B"] });
    const league = await runLeague(ann, own, {
      settings: { format: "swiss" },
      players: ["A", "B"],
    });
    await league.start(1);
    await ann.act(`/players/${own.players.A}/remove`);
    assert.deepEqual(pluck(await league.misfits(), "detail"), [
      "A has left, with a fixture still to play.",
    ]);
    await league.drop("A");
    assert.deepEqual(await league.misfits(), []);
  });
});

describe("silence", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");

  /** A report whose time for an answer runs out now, or ran out that long ago. */
  async function unanswered(club, ago = "0") {
    const battle = await fileReport(bob, club, victory(club.players.bob, club.players.cat));
    const age = () =>
      sql(
        server.database,
        `UPDATE battle_history SET created_at = now() - interval '7 days' - interval '${ago}'
         WHERE battle_id = '${battle.id}'`,
      );
    return { ...battle, age, status: async () => (await ann.get(battle.path)).status };
  }

  it("confirms a report once, whichever server sees to it, and nothing else", async (test) => {
    const club = await foundClub(ann, { members: [bob, cat] });
    const patient = await foundClub(ann, { members: [bob, cat] });
    sql(server.database, `UPDATE clubs SET confirm_after_days = 0 WHERE id = '${patient.id}'`);
    const [due, fresh, disputed] = [
      await unanswered(club),
      await unanswered(club),
      await unanswered(club),
    ];
    const [missed, never] = [await unanswered(club, "1 hour"), await unanswered(patient)];
    await cat.act(`${disputed.path}/dispute`);
    const second = await new Server().start(["--database-url", server.database]);
    test.after(() => second.child.kill());
    for (const battle of [disputed, missed, never, due]) battle.age();

    for (const each of [server, second]) each.child.kill("SIGALRM");
    await eventually("it is confirmed", async () => (await due.status()) === "confirmed");
    await second.stop();
    const steps = await ann.list(`${due.path}/history`);
    assert.deepEqual(
      steps.map(({ action, name }) => [action, name]),
      [
        ["report", "bob"],
        ["confirm", null],
      ],
    );
    assert.deepEqual(
      await Promise.all([fresh, disputed, missed, never].map(({ status }) => status())),
      ["reported", "disputed", "reported", "reported"],
    );
    assert.equal(never.confirms_at, null);
    assert.equal((await cat.act(`${due.path}/dispute`)).status, "disputed");
  });

  it("leaves to the organiser what fell due while no server ran", async () => {
    const battle = await unanswered(await foundClub(ann, { members: [bob, cat] }));
    await server.stop();
    battle.age();
    await server.start(["--database-url", server.database]);
    assert.equal(await battle.status(), "reported");
  });
});
