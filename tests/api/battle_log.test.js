import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client } from "../support/client.js";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  legalArmy,
  pluck,
  race,
  reportOf,
  side,
  statusesOf,
  times,
  useAccounts,
  victory,
  walk,
} from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { openBattle, repeatLastEvent } from "../support/logs.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const SIMPLE = { simple: true };
const note = (after, text = "Rain") => ({ after, type: "note", text });
const typesOf = ({ offers }) => [...new Set(pluck(offers, "type"))].sort();

describe("a battle's log", () => {
  const server = useServer();
  const [ann, bob, cat, dan] = useAccounts(server, "ann", "bob", "cat", "dan");
  let club, players;
  before(async () => {
    club = await foundClub(ann, {
      members: [bob, cat, dan],
      guests: ["gus", "hal"],
      visibility: "public",
    });
    ({ players } = club);
  });
  const between = (first, second, game = "Chess", more = {}) =>
    openBattle(ann, club, game, [players[first], players[second]], more);

  it("starts empty, and numbers notes and rolls from 1", async () => {
    const battle = await between("bob", "cat");
    assert.deepEqual(await bob.list(battle.events), []);
    const first = await bob.create(battle.events, note(0, "<b>Rain</b>\nand wind"));
    const roll = await cat.create(battle.events, { after: 1, type: "roll", dice: "100d6" });
    assert.deepEqual([first.seq, first.side, first.text], [1, 0, "<b>Rain</b>\nand wind"]);
    assert.deepEqual([roll.seq, roll.side, roll.rolled_by], [2, 1, "server"]);
    assert.equal(roll.faces.length, 100);
    assert.deepEqual(
      [...new Set(roll.faces)].filter((face) => face < 1 || face > 6),
      [],
    );
    assert.ok(new Set(roll.faces).size > 1);
    assert.deepEqual(await new Client(server).list(battle.events), [first, roll]);
    assert.deepEqual(await bob.list(`${battle.events}?after=1`), [roll]);
    for (const seq of ["0", "3", "x", "1x"])
      await bob.expect(404, "GET", `${battle.events}/${seq}`);
  });

  it("pages in order past the ninth event", async () => {
    const battle = await between("bob", "cat");
    for (const after of times(12, Number)) await bob.create(battle.events, note(after));
    assert.deepEqual(
      pluck(await walk(bob, battle.events, 5), "seq"),
      times(12, (index) => index + 1),
    );
  });

  it("takes one of two events that follow the same one", async () => {
    const battle = await between("bob", "cat");
    const replies = await race(server, 2, (n) =>
      [bob, cat][n].send("POST", battle.events, note(0)),
    );
    assert.deepEqual(statusesOf(replies), [201, 409]);
    await bob.refused(409, "log_moved_on", "POST", battle.events, note(5));
  });

  it("rolls once for a retried roll, even after the log has moved on", async () => {
    const battle = await between("bob", "cat");
    const retrying = bob.with({ "idempotency-key": "once" });
    const roll = { after: 0, type: "roll", dice: "20d20" };
    const first = await retrying.create(battle.events, roll);
    await cat.create(battle.events, note(1));
    assert.deepEqual(await retrying.create(battle.events, roll), first);
    assert.equal((await battle.table(bob)).seq, 2);
  });

  it("names what is wrong with an event, and stores nothing", async () => {
    const battle = await between("bob", "cat");
    const refuses = async (status, code, event, pointers) =>
      assert.deepEqual(
        await bob.refused(status, code, "POST", battle.events, { after: 0, ...event }),
        pointers,
      );
    await assertStoresNothing(server, async () => {
      await refuses(422, "bad_dice", { type: "roll", dice: "101d6" }, ["/dice"]);
      await refuses(422, "wrong_dice", { type: "roll", dice: "d6", faces: [7] }, ["/faces"]);
      await refuses(422, "invalid", { type: "note", text: "a\u0001b" }, ["/text"]);
      await refuses(422, "invalid", { type: "note", text: "x".repeat(2001) }, ["/text"]);
      await refuses(422, "invalid", { type: "start", details: { rules: 1 } }, ["/details/rules"]);
      await refuses(422, "unknown_event", { type: "dance" }, ["/type"]);
      await refuses(403, "not_your_side", { ...note(0), side: 1 }, ["/side"]);
      await refuses(403, "not_your_side", { ...note(0), side: 63 }, ["/side"]);
      await refuses(409, "battle_not_started", { type: "next_turn" }, []);
      await dan.refused(403, "not_your_battle", "POST", battle.events, note(0));
    });
  });

  it("lets an organiser add notes and rolls, but play only for guests", async () => {
    const battle = await between("bob", "cat");
    await battle.start(bob, cat);
    assert.deepEqual(typesOf(await battle.table(ann)), ["note", "roll"]);
    assert.deepEqual(typesOf(await battle.table(dan)), []);
    const next = await battle.next({ type: "next_turn" });
    await ann.refused(403, "not_your_side", "POST", battle.events, next);
    assert.equal((await battle.send(ann, "roll", undefined, { dice: "d6" })).side, null);

    const guests = await between("gus", "hal");
    await guests.send(ann, "start");
    const scored = await guests.send(ann, "score", { points: 3 }, { side: 1 });
    assert.deepEqual(
      [scored.says, scored.player_name],
      [["hal scored 3 points, making 3."], "ann"],
    );
    await guests.send(ann, "end", { winner: 1 });
    assert.equal((await ann.get(guests.path)).status, "confirmed");
  });

  it("tells of players by the names that they have now", async () => {
    const guest = await ann.create(`${club.path}/players`, { name: "Ivy" });
    const battle = await openBattle(bob, club, "Chess", [players.bob, guest.id]);
    await battle.send(bob, "roll", undefined, { side: 1, dice: "d6", faces: [4] });
    await ann.put(`/players/${guest.id}`, { name: "Ivy Green" });
    assert.deepEqual((await bob.get(`${battle.events}/1`)).says, ["Ivy Green rolled d6: 4."]);
  });

  it("writes the report, with losses from the list as it was at the start", async () => {
    const battle = await between("bob", "cat", "field-of-battle", { title: "Lodi" });
    const army = await battle.bring(bob, players.bob, corps());
    await battle.start(bob, cat, SIMPLE);
    await bob.put(`/armies/${army}`, corps({ divisions: [] }));
    const choice = `${battle.path}/lists/${players.bob}`;
    await bob.refused(409, "battle_started", "PUT", choice, { army });

    const { units } = await battle.table(cat);
    const unit = (id) => units.findIndex((each) => each.id === id);
    await battle.send(cat, "losses", { unit: unit("guard"), lost: 2 });
    await battle.send(cat, "losses", { unit: unit("guns"), lost: 3 });
    await battle.send(cat, "losses", { unit: unit("line"), lost: 1 });
    await battle.send(cat, "undo");
    await battle.send(cat, "score", { points: 4 });
    await battle.send(bob, "end", { winner: 1 });

    const report = await bob.get(battle.path);
    assert.deepEqual([report.status, report.title], ["reported", "Lodi"]);
    assert.deepEqual(pluck(report.sides, "result"), ["loss", "win"]);
    assert.deepEqual(pluck(report.sides, "score"), [0, 4]);
    assert.deepEqual(
      (await bob.list(`${battle.path}/losses`)).map((loss) => [
        loss.unit_name,
        loss.lost,
        loss.destroyed,
      ]),
      [
        ["Old Guard", 2, false],
        ["Foot Battery", 3, true],
      ],
    );
    assert.equal((await cat.act(`${battle.path}/confirm`)).status, "confirmed");
    assert.deepEqual(typesOf(await battle.table(bob)), ["note", "roll"]);
  });

  it("takes a list only from its player, or for a guest", async () => {
    const battle = await between("bob", "cat", "book-of-war");
    const { id: army } = await bob.create("/armies", legalArmy());
    const choose = (name) => `${battle.path}/lists/${players[name]}`;
    await bob.refused(403, "not_your_side", "PUT", choose("cat"), { army });
    await bob.refused(404, "not_found", "PUT", choose("gus"), { army });
    assert.deepEqual(await cat.invalid("PUT", choose("cat"), { army }), ["/army"]);
    const { headers } = await bob.send("GET", battle.path);
    const careful = bob.with({ "if-match": headers.etag });
    await careful.put(choose("bob"), { army });
    await careful.expect(412, "PUT", choose("bob"), { army });
    assert.deepEqual(pluck((await battle.table(cat)).sides, "listed"), [true, false]);
    assert.deepEqual((await battle.table(cat)).units, []);
  });

  it("keeps a three-way game, in which everyone's consent is needed", async () => {
    const battle = await openBattle(ann, club, "Chess", [players.bob, players.cat, players.dan]);
    assert.equal((await battle.start(bob, cat)).turn, 0);
    assert.equal((await battle.send(dan, "agree")).turn, 1);
    await battle.send(dan, "end", { winner: 2 });
    assert.deepEqual(pluck((await ann.get(battle.path)).sides, "result"), ["loss", "loss", "win"]);
  });

  it("passes no consent on to another opponent, or to oneself", async () => {
    const battle = await between("bob", "cat");
    const reseat = (...names) =>
      bob.put(battle.path, {
        game: "Chess",
        sides: names.map((name) => side(undefined, players[name])),
      });
    await battle.send(bob, "share");
    await battle.send(cat, "agree");
    await reseat("bob", "dan");
    assert.equal((await battle.table(bob)).shared, false);
    await battle.send(bob, "start");
    await reseat("dan", "bob");
    const agree = await battle.next({ type: "agree" });
    await bob.refused(409, "nothing_asked", "POST", battle.events, agree);
  });

  it("keeps the sides that it started with, whatever is done to the report", async () => {
    const battle = await between("bob", "cat");
    await battle.start(bob, cat);
    const sides = [side(undefined, players.bob), side(undefined, players.cat)];
    await bob.put(battle.path, victory(players.cat, players.bob, { game: "Chess" }));
    assert.equal((await battle.table(bob)).your_side, 0);
    await bob.put(battle.path, reportOf(sides, { game: "Chess", title: "Renamed" }));
    await battle.send(bob, "end", { winner: 0 });
    const ended = await bob.get(battle.path);
    const [{ result, participants }] = ended.sides;
    assert.deepEqual([ended.title, result, participants[0].name], ["Renamed", "win", "bob"]);
  });

  it("stops for a battle that is reported by hand, or is void", async () => {
    const battle = await between("bob", "cat");
    await battle.start(bob, cat);
    await bob.put(battle.path, victory(players.bob, players.cat, { game: "Chess" }));
    await cat.refused(409, "battle_over", "POST", battle.events, { after: 2, type: "next_turn" });
    await cat.create(battle.events, note(2));
    await ann.act(`${battle.path}/void`);
    await cat.refused(409, "battle_void", "POST", battle.events, note(3));
    assert.equal((await cat.list(battle.events)).length, 3);

    const fought = await fileReport(ann, club, victory(players.gus, players.hal));
    assert.equal((await ann.create(`${fought.path}/events`, note(0))).seq, 1);
  });

  it("fields hidden lists once both agree, for the players' eyes alone", async () => {
    const league = await forceLeague(ann, club, { lists: "hidden" });
    await ann.put(`${league.path}/entrants/${players.dan}`, {});
    await league.submit(bob, players.bob);
    await league.submit(cat, players.cat, corps({}, "II Corps"));
    const battle = await between("bob", "cat", "field-of-battle", { campaign: league.id });
    await battle.send(bob, "start", SIMPLE);
    assert.doesNotMatch(JSON.stringify(await battle.table(bob)), /Old Guard/);
    await battle.send(cat, "agree");
    const { units, seq } = await battle.table(bob);
    for (const outsider of [ann, dan, new Client(server)])
      for (const path of [battle.events, `${battle.events}/1`, `${battle.path}/table`])
        await outsider.refused(403, "lists_hidden", "GET", path);

    const unit = units.findIndex((each) => each.side === 1 && each.id === "guard");
    await bob.create(battle.events, { after: seq, type: "losses", details: { unit, lost: 2 } });
    await bob.create(battle.events, { after: seq + 1, type: "end", details: { winner: 0 } });
    await cat.act(`${battle.path}/confirm`);
    const [loss] = await cat.list(`${battle.path}/losses`);
    assert.deepEqual([loss.player, loss.unit, loss.lost], [players.cat, "guard", 2]);
  });

  it("undoes the last play of a full log, with the largest armies", async () => {
    const battle = await openBattle(bob, club, "book-of-war", [players.bob, players.gus]);
    const [{ general, units }] = legalArmy().list.groups;
    const groups = times(10, (n) => ({ name: `${n}`, general, units: times(10, () => units[0]) }));
    for (const name of ["bob", "gus"])
      await battle.bring(bob, players[name], legalArmy({ groups }));
    await battle.send(bob, "start");
    await battle.send(bob, "overrule", undefined, { text: "Fog" });
    repeatLastEvent(server, battle, 9999);
    assert.equal((await battle.send(bob, "undo")).seq, 10000);
    await bob.refused(409, "log_full", "POST", battle.events, note(10000));
    await battle.send(bob, "end", { winner: 0 });
  });

  it("gives the stored state again when it is replayed", async () => {
    const battle = await between("bob", "cat", "field-of-battle");
    await battle.bring(bob, players.bob, corps());
    await battle.start(bob, cat, SIMPLE);
    await battle.send(bob, "losses", { unit: 1, lost: 2 });
    await battle.send(cat, "next_turn");
    await battle.send(cat, "roll", { needs: 3 }, { dice: "4d6" });
    await battle.send(cat, "score", { points: 2 });
    const stored = () =>
      sql(
        server.database,
        `SELECT game::jsonb - 'seq' FROM battle_logs WHERE battle_id = '${battle.id}'`,
      );
    const held = stored();
    await battle.send(bob, "next_turn");
    assert.notEqual(stored(), held);
    await battle.send(bob, "undo");
    assert.equal(stored(), held);
  });
});
