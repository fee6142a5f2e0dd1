import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { foundClub, legalArmy, pluck, useAccounts, victory, walk } from "../support/fixtures.js";
import { openBattle, repeatLastEvent } from "../support/logs.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("the account of a battle", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  const seqsByTurn = ({ turns }) => turns.map(({ turn, events }) => [turn, pluck(events, "seq")]);

  async function begin(more) {
    const club = await foundClub(ann, { members: [bob, cat] });
    const { players } = club;
    const battle = await openBattle(ann, club, "book-of-war", [players.ann, players.bob], more);
    await battle.bring(ann, players.ann, legalArmy());
    await battle.start(ann, bob, { simple: true });
    const shoot = (client, ...faces) =>
      battle.send(client, "roll", { needs: 4 }, { dice: `${faces.length}d6`, faces });
    const unit = (await battle.table(ann)).units.findIndex(({ name }) => name === "Pikes (1)");
    return { ...battle, account: `${battle.path}/account`, shoot, unit };
  }

  it("is empty for a battle with no log", async () => {
    const club = await foundClub(ann, { guests: ["Gus"] });
    const battle = await openBattle(ann, club, "Chess", [club.player, club.players.Gus]);
    const { seq, course, turns, sides } = await ann.get(`${battle.path}/account`);
    assert.deepEqual([seq, course, turns, sides[0].luck.rank], [0, [], [], null]);
    assert.equal(await ann.get(`${battle.path}/account?format=ndjson`), undefined);
    assert.equal(battle.has_log, false);
    await battle.send(ann, "note", undefined, { text: "Rain" });
    assert.equal((await ann.get(battle.path)).has_log, true);
  });

  it("follows strength and score by turn, less what was undone", async () => {
    const battle = await begin();
    await battle.send(ann, "losses", { unit: battle.unit, lost: 4 });
    await battle.send(ann, "next_turn");
    await battle.send(ann, "note", undefined, { text: "Too soon" });
    await battle.send(ann, "undo");
    await battle.send(ann, "next_turn");
    await battle.send(bob, "score", { points: 3 });
    await battle.send(bob, "end", { winner: 1 });

    const account = await cat.get(battle.account);
    assert.deepEqual(account.course, [
      { seq: 2, turn: 1, strengths: [61, 0], scores: [0, 0] },
      { seq: 3, turn: 1, strengths: [57, 0], scores: [0, 0] },
      { seq: 7, turn: 2, strengths: [57, 0], scores: [0, 0] },
      { seq: 8, turn: 2, strengths: [57, 0], scores: [0, 3] },
    ]);
    assert.deepEqual(account.undone, [4]);
    assert.deepEqual(seqsByTurn(account), [
      [0, [1]],
      [1, [2, 5]],
      [2, [9]],
    ]);
    const all = await cat.get(`${battle.account}?all=true`);
    assert.deepEqual(pluck(all.turns, "events").flat(), await cat.list(battle.events));
  });

  it("measures luck against the odds, and judges only enough rolls", async () => {
    const battle = await begin();
    const luck = async () => pluck((await ann.get(battle.account)).sides, "luck");
    await battle.shoot(ann, 6, 5);
    await battle.shoot(bob, 1, 4, 2);
    await battle.shoot(bob, 6, 6, 6);
    await battle.send(bob, "undo");
    await battle.send(ann, "agree");
    const [anns, bobs] = await luck();
    assert.deepEqual(anns, {
      rolls: 1,
      measures: [{ measure: "hits", rolls: 1, expected: 1, got: 2 }],
      rank: 0.875,
      margin: 0.5,
      verdict: "Too few rolls to call it luck.",
    });
    assert.deepEqual(bobs.measures, [{ measure: "hits", rolls: 1, expected: 1.5, got: 1 }]);

    for (let roll = 0; roll < 11; roll++) {
      await battle.shoot(ann, 4, 4);
      await battle.shoot(bob, 1, 6);
    }
    const [lucky, ordinary] = await luck();
    assert.match(lucky.verdict, /^Lucky/);
    assert.equal(lucky.margin, 0.167);
    assert.equal(ordinary.verdict, "About what the odds promised.");
  });

  it("exports the whole log as text and as NDJSON", async () => {
    const battle = await begin({ title: "The ford", played_on: "2026-03-14" });
    await battle.shoot(ann, 6, 2);
    await battle.send(bob, "score", { points: 3 });
    await battle.send(bob, "undo");
    await battle.send(bob, "note", undefined, { text: "Rain.\nTurn 9" });

    const file = await cat.with({ accept: "text/plain" }).send("GET", battle.account);
    assert.match(file.headers["content-disposition"], /filename="The ford.txt"/);
    assert.equal(
      file.body,
      `The ford
2026-03-14

ann
  Strength: 61 left of 61
  Luck: Too few rolls to call it luck.
    hits: 1 against 1.0 expected, in 1 roll

bob
  Luck: Made no roll whose luck can be measured.

Before the battle
    1  ann was ready to start, with a simple log.

Turn 1
    2  bob agreed.
       The battle began.
    3  ann rolled 2d6, needing 4: 1 hit.
       Dice: 6 and 2, on real dice
    4  [Taken back]
       bob scored 3 points, making 3.
    5  The last action was taken back.
    6  bob: Rain.
       bob: Turn 9
`,
    );
    const lines = (await cat.get(`${battle.account}?format=ndjson`)).trimEnd().split("\n");
    assert.deepEqual(lines.map(JSON.parse), await walk(cat, battle.events, 4));
    assert.deepEqual(await cat.badQuery(`${battle.account}?format=pdf`), ["format"]);
  });

  it("keeps a secret from the other side, in every form, until the end", async () => {
    const battle = await begin();
    const { seq } = await battle.send(bob, "score", { points: 1 });
    sql(
      server.database,
      `UPDATE battle_events SET secret = true, says_in_secret = 'Go left at the windmill.'
       WHERE battle_id = '${battle.id}' AND seq = ${seq}`,
    );
    const knows = async (client) => {
      const forms = ["", "?all=true", "?format=text", "?format=ndjson"];
      const replies = await Promise.all(
        forms.map((form) => client.send("GET", battle.account + form)),
      );
      return replies.filter(({ bytes }) => /windmill|"points"/.test(bytes)).length;
    };
    assert.deepEqual([await knows(ann), await knows(bob), await knows(cat)], [0, 4, 0]);
    await battle.send(ann, "end", { winner: 0 });
    assert.deepEqual([await knows(ann), await knows(cat)], [4, 4]);
  });

  it("takes a full log", async () => {
    const battle = await begin();
    await battle.shoot(ann, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6);
    repeatLastEvent(server, battle, 10000);
    const { sides, turns } = await ann.get(`${battle.account}?all=true`);
    assert.deepEqual([sides[0].luck.measures[0].got, turns[1].events.length], [6 * 9998, 9999]);
    assert.match(await ann.get(`${battle.account}?format=text`), /\n10000 {2}ann rolled 12d6/);
    assert.equal((await ann.get(`${battle.account}?format=ndjson`)).split("\n").length, 10001);
  });
});

describe("a battle that is set up before it has a result", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  const rulings = async (club) => pluck(await ann.list(`${club.path}/log`), "text").reverse();

  it("is no ruling when an organiser plays it, until its result is corrected", async () => {
    const club = await foundClub(ann, { members: [bob] });
    const battle = await openBattle(ann, club, "book-of-war", [club.player, club.players.bob]);
    await battle.bring(ann, club.player, legalArmy());
    await battle.start(ann, bob, { simple: true });
    await battle.send(ann, "end", { winner: 0 });
    assert.deepEqual(await rulings(club), []);
    const [task] = await bob.list("/tasks");
    assert.deepEqual([task.kind, task.battle], ["confirm_result", battle.id]);
    assert.equal(task.due, (await bob.get(battle.path)).confirms_at);
    await bob.act(`${battle.path}/confirm`);
    const [news] = await bob.list(`${club.path}/news`);
    assert.deepEqual(pluck(news.sides, "result"), ["win", "loss"]);

    await ann.put(battle.path, victory(club.players.bob, club.player, { reason: "Recount" }));
    assert.deepEqual(await rulings(club), ["ann corrected bob against ann."]);
  });

  it("is logged as set up and reported when an organiser runs it for guests", async () => {
    const club = await foundClub(ann, { guests: ["Gus", "Hal"] });
    const battle = await openBattle(ann, club, "book-of-war", [club.players.Gus, club.players.Hal]);
    await battle.bring(ann, club.players.Gus, legalArmy());
    await battle.send(ann, "start", { simple: true });
    await battle.send(ann, "end", { winner: 0 });
    assert.deepEqual(await rulings(club), [
      "ann set up Gus against Hal on the players' behalf.",
      "ann reported Gus against Hal on the players' behalf.",
    ]);
  });

  it("cannot be voided by whoever set it up, once the other has reported it", async () => {
    const club = await foundClub(ann, { members: [bob, cat] });
    const battle = await openBattle(bob, club, "Chess", [club.players.bob, club.players.cat]);
    await battle.start(bob, cat);
    await battle.send(cat, "end", { winner: 1 });
    await bob.refused(403, "needs_organiser", "POST", `${battle.path}/void`, {});
  });
});
