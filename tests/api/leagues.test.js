import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  LEAGUE,
  reportOf,
  side,
  startLeague,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("a league", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat], guests: ["Zed", "Émile", "gus"] });
    is = club.players;
  });

  /** A new league. A line of its table is: place, name, points, played, and wins-draws-losses. */
  async function newLeague() {
    const { id } = await startLeague(ann, club);
    const path = `/campaigns/${id}`;
    const play = (report, reporter = ann) =>
      fileReport(reporter, club, { ...report, campaign: id });
    const table = async () =>
      (await bob.list(`${path}/standings`)).map(
        (r) => `${r.place} ${r.name} ${r.points} ${r.played} ${r.wins}-${r.draws}-${r.losses}`,
      );
    return { id, path, play, table };
  }
  const draw = (one, other) => reportOf([side("draw", one), side("draw", other)]);

  it("has its maker as umpire, and an empty table", async () => {
    const { path, table } = await newLeague();
    const { umpire, kind, game } = await bob.get(path);
    assert.deepEqual([umpire, kind, game], [is.ann, "league", "book-of-war"]);
    assert.deepEqual(await table(), []);
  });

  it("gives three points for a win and one for a draw", async () => {
    const { play, table } = await newLeague();
    await play(victory(is.cat, is.bob));
    await play(draw(is.cat, is.gus));
    assert.deepEqual(await table(), ["1 cat 4 2 1-1-0", "2 gus 1 1 0-1-0", "3 bob 0 1 0-0-1"]);
  });

  it("breaks a tie on points by wins", async () => {
    const { play, table } = await newLeague();
    await play(victory(is.gus, is.cat));
    for (const other of [is.cat, is.cat, is.Zed]) await play(draw(is.bob, other));
    assert.deepEqual((await table()).slice(0, 2), ["1 gus 3 1 1-0-0", "2 bob 3 3 0-3-0"]);
  });

  it("credits each ally, and lists those who share a place by name", async () => {
    const { play, table } = await newLeague();
    await play(reportOf([side("win", is.Zed, is.gus, is.Émile), side("loss", is.bob)]));
    assert.deepEqual(await table(), [
      "1 Émile 3 1 1-0-0",
      "1 gus 3 1 1-0-0",
      "1 Zed 3 1 1-0-0",
      "4 bob 0 1 0-0-1",
    ]);
  });

  it("counts a battle only while it is confirmed", async () => {
    const { play, table } = await newLeague();
    const { path } = await play(victory(is.bob, is.cat), bob);
    const counted = ["1 bob 3 1 1-0-0", "2 cat 0 1 0-0-1"];
    assert.deepEqual(await table(), []);
    for (const [client, action, expected] of [
      [cat, "confirm", counted],
      [ann, "void", []],
      [ann, "restore", counted],
      [cat, "dispute", []],
    ]) {
      await client.act(`${path}/${action}`);
      assert.deepEqual(await table(), expected, action);
    }
  });

  it("counts a corrected battle once, as corrected", async () => {
    const { id, play, table } = await newLeague();
    const { path } = await play(victory(is.bob, is.cat));
    await ann.put(path, victory(is.gus, is.bob, { campaign: id }));
    assert.deepEqual(await table(), ["1 gus 3 1 1-0-0", "2 bob 0 1 0-0-1"]);
  });

  it("gives up a battle that is moved to another", async () => {
    const [from, to] = [await newLeague(), await newLeague()];
    const { path } = await from.play(draw(is.bob, is.cat));
    await ann.put(path, { ...draw(is.bob, is.cat), campaign: to.id });
    assert.deepEqual(await from.table(), []);
    assert.deepEqual(await to.table(), ["1 bob 1 1 0-1-0", "1 cat 1 1 0-1-0"]);
  });

  it("changes its game only until a battle is reported, and its name at any time", async () => {
    const { path, play } = await newLeague();
    assert.equal((await ann.put(path, { ...LEAGUE, game: "Go" })).game, "Go");
    await play(victory(is.bob, is.cat, { game: "go" }));
    assert.deepEqual(await ann.refused(409, "game_in_play", "PUT", path, LEAGUE), ["/game"]);
    assert.equal((await ann.put(path, { name: "Spring", game: "Go" })).name, "Spring");
  });
});
