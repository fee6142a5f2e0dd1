import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  battleSheet,
  fileReport,
  foundClub,
  pluck,
  useAccounts,
  victory,
  walk,
} from "../support/fixtures.js";
import { forceLeague } from "../support/forces.js";
import { runLeague } from "../support/leagues.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("a club's news and log", () => {
  const server = useServer();
  const [ann, bob, cy] = useAccounts(server, "ann", "bob", "cy");
  const newClub = () => foundClub(ann, { members: [bob, cy], guests: ["gus"] });
  const logOf = async (club, query = "") =>
    (await walk(bob, `${club.path}/log${query}`, 2))
      .map(({ text, reason }) => (reason ? `${text} (${reason})` : text))
      .reverse();

  it("has news of what has happened and still stands, newest first", async () => {
    const club = await newClub();
    const settings = { format: "swiss" };
    const league = await runLeague(ann, club, { players: ["bob", "cy"], settings });
    await league.start(1);
    const battle = await league.play("bob", "cy");
    await fileReport(bob, club, victory(club.players.bob, club.players.cy));
    await ann.create(`${club.path}/imports`, battleSheet("Old"));
    const post = await ann.create(`${club.path}/posts`, { text: "Finals\n<b>soon</b>" });
    await ann.act(`${league.path}/close`);

    const news = await walk(bob, `${club.path}/news`, 3);
    assert.equal(
      pluck(news, "kind").join(" "),
      "league_closed post result round_started league_opened member_joined member_joined member_joined",
    );
    assert.deepEqual([news[1].id, news[1].text, news[1].name], [post.id, post.text, "ann"]);
    assert.ok(Math.abs(new Date(news[1].at) - new Date(post.created_at)) < 60_000);
    assert.deepEqual(news[2].sides, [
      { names: ["bob"], result: "win", score: null },
      { names: ["cy"], result: "loss", score: null },
    ]);

    await ann.act(`${league.path}/reopen`);
    await ann.act(`${battle.path}/void`);
    await ann.delete(`${club.path}/posts/${post.id}`);
    assert.equal((await bob.list(`${club.path}/news`))[0].kind, "round_started");
  });

  it("keeps posts short, and in their own club", async () => {
    const [club, other] = [await foundClub(ann), await foundClub(ann)];
    for (const text of ["", "x".repeat(1001)])
      assert.deepEqual(await ann.invalid("POST", `${club.path}/posts`, { text }), ["/text"]);
    const { id } = await ann.create(`${club.path}/posts`, { text: "Seven" });
    await ann.refused(404, "not_found", "DELETE", `${other.path}/posts/${id}`);
    const path = `${club.path}/posts/${id}`;
    const editor = ann.with({ "if-match": (await ann.send("GET", path)).headers.etag });
    assert.equal((await editor.put(path, { text: "Eight" })).text, "Eight");
    await editor.refused(412, "stale", "PUT", path, { text: "Nine" });
  });

  it("logs what organisers do to battles, and not what players do to their own", async () => {
    const club = await newClub();
    const is = club.players;
    const own = await fileReport(bob, club, victory(is.bob, is.ann));
    await ann.act(`${own.path}/confirm`);
    await fileReport(ann, club, victory(is.ann, is.gus));
    const battle = await fileReport(bob, club, victory(is.bob, is.cy));
    await bob.put(battle.path, victory(is.bob, is.cy, { title: "Lodi" }));
    await cy.act(`${battle.path}/dispute`, { reason: "No" });
    assert.deepEqual(await logOf(club), []);

    await ann.act(`${battle.path}/confirm`, { reason: "I saw it" });
    await ann.put(battle.path, victory(is.cy, is.bob, { reason: "Wrong way round" }));
    await ann.act(`${battle.path}/void`);
    await ann.act(`${battle.path}/restore`);
    await fileReport(ann, club, victory(is.gus, is.cy));
    await ann.create(`${club.path}/imports`, battleSheet("Old"));
    const told = [
      "ann ruled that the disputed result of bob against cy stands. (I saw it)",
      "ann corrected cy against bob. (Wrong way round)",
      "ann voided cy against bob.",
      "ann restored cy against bob.",
      "ann reported gus against cy on the players' behalf.",
      "ann imported 1 battle.",
    ];
    assert.deepEqual(await logOf(club), told);

    await ann.put(`/players/${is.bob}`, { name: "bob", role: "organiser" });
    await ann.put(`/players/${is.ann}`, { name: "ann", role: "member" });
    assert.deepEqual(await logOf(club), told);
  });

  it("names no unit of a league that hides its lists, until it closes", async () => {
    const club = await newClub();
    const league = await forceLeague(ann, club, { lists: "hidden" });
    sql(
      server.database,
      `INSERT INTO club_log (club_id, campaign_id, action, actor_id, player_id, detail)
       VALUES ('${club.id}', '${league.id}', 'downgrade', '${club.player}', '${club.players.gus}',
               'Old Guard')`,
    );
    assert.deepEqual(await logOf(club), ["ann downgraded a unit in gus's force."]);
    await ann.act(`${league.path}/close`);
    assert.equal((await logOf(club))[0], "ann downgraded Old Guard in gus's force.");
  });

  it("logs silence", async () => {
    const club = await newClub();
    const { id } = await fileReport(bob, club, victory(club.players.bob, club.players.cy));
    sql(
      server.database,
      `INSERT INTO battle_history (battle_id, version, report, action, status)
       VALUES ('${id}', 2, 1, 'confirm', 'confirmed')`,
    );
    assert.deepEqual(await logOf(club), [
      "Nobody answered the report of bob against cy, so silence confirmed it.",
    ]);
  });

  it("gives one league's rulings in order, and none of another club's", async () => {
    const club = await newClub();
    const league = await runLeague(ann, club, { players: ["bob", "cy"] });
    await fileReport(ann, club, victory(club.players.gus, club.players.cy));
    await league.play("bob", "cy");
    const { id } = await bob.create(`${league.path}/fixtures`, { opponent: club.players.cy });
    const ruling = { outcome: "forfeit", winner: club.players.cy, reason: "No show" };
    await ann.act(`/fixtures/${id}/settle`, ruling);
    assert.deepEqual(await logOf(club, `?campaign=${league.id}`), [
      "ann entered bob in the league.",
      "ann entered cy in the league.",
      "ann reported bob against cy on the players' behalf.",
      "ann recorded that bob forfeited to cy. (No show)",
    ]);
    assert.deepEqual(await logOf(await newClub(), `?campaign=${league.id}`), []);
  });
});
