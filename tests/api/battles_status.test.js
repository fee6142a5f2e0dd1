import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  pluck,
  race,
  reportOf,
  side,
  statusesOf,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const ACTIONS = ["correct", "confirm", "dispute", "void", "restore"];
const STATUSES = ["open", "reported", "confirmed", "disputed", "void"];

// Bob reports that he and Dan beat Cat and Eve. Cat confirms or disputes it, or Ann, the organiser,
// voids it. Each row is what then comes of each of ACTIONS: a new status, or a problem's code.
// prettier-ignore
const OUTCOMES = {
  open: {
    bob: ["reported", "battle_open", "battle_open", "void", "battle_not_void"],
    cat: ["reported", "battle_open", "battle_open", "needs_organiser", "battle_not_void"],
    ann: ["confirmed", "battle_open", "battle_open", "void", "battle_not_void"],
  },
  reported: {
    bob: ["reported", "own_report", "own_report", "void", "battle_not_void"],
    dan: ["reported", "own_report", "disputed", "needs_organiser", "battle_not_void"],
    cat: ["reported", "confirmed", "disputed", "needs_organiser", "battle_not_void"],
    ann: ["confirmed", "confirmed", "disputed", "void", "battle_not_void"],
    fay: times(5, () => "not_your_battle"),
  },
  confirmed: {
    bob: ["reported", "battle_confirmed", "own_report", "needs_organiser", "battle_not_void"],
    cat: ["reported", "battle_confirmed", "disputed", "needs_organiser", "battle_not_void"],
    ann: ["confirmed", "battle_confirmed", "disputed", "void", "battle_not_void"],
  },
  disputed: {
    bob: ["reported", "own_report", "battle_disputed", "void", "battle_not_void"],
    cat: ["reported", "confirmed", "battle_disputed", "needs_organiser", "battle_not_void"],
    eve: ["reported", "needs_organiser", "battle_disputed", "needs_organiser", "battle_not_void"],
    ann: ["confirmed", "confirmed", "battle_disputed", "void", "battle_not_void"],
  },
  void: {
    bob: ["battle_void", "battle_void", "battle_void", "battle_void", "needs_organiser"],
    cat: ["battle_void", "battle_void", "battle_void", "battle_void", "needs_organiser"],
    ann: ["battle_void", "battle_void", "battle_void", "battle_void", "reported"],
  },
};

describe("a battle's status", () => {
  const server = useServer();
  const people = useAccounts(server, "ann", "bob", "cat", "dan", "eve", "fay");
  const [ann, bob, cat] = people;
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: people.slice(1), guests: ["gus"] });
    is = club.players;
  });
  const doubles = (ours, theirs) =>
    reportOf([side(ours, is.bob, is.dan), side(theirs, is.cat, is.eve)]);
  const statusOf = async (reporter, report) => (await fileReport(reporter, club, report)).status;

  async function battleThatIs(status) {
    const report = status === "open" ? doubles() : doubles("win", "loss");
    const { path } = await fileReport(bob, club, report);
    if (status === "confirmed") await cat.act(`${path}/confirm`);
    if (status === "disputed") await cat.act(`${path}/dispute`);
    if (status === "void") await ann.act(`${path}/void`);
    return path;
  }

  async function outcomeOf(client, action, status) {
    const path = await battleThatIs(status);
    const reply = await (action === "correct"
      ? client.send("PUT", path, doubles("draw", "draw"))
      : client.send("POST", `${path}/${action}`));
    if (reply.status === 200) return reply.body.status;
    assert.equal(reply.status, reply.body.code.startsWith("battle_") ? 409 : 403);
    assert.equal((await ann.get(path)).status, status);
    return reply.body.code;
  }

  const roles = {
    ann: "an organiser",
    bob: "its reporter",
    cat: "an opponent",
    dan: "the reporter's ally",
    eve: "a second opponent",
    fay: "a member who did not play",
  };
  for (const [status, rows] of Object.entries(OUTCOMES))
    for (const [name, expected] of Object.entries(rows)) {
      const allowed = ACTIONS.filter((_, index) => STATUSES.includes(expected[index]));
      it(`when ${status}, lets ${roles[name]} ${allowed.join(", ") || "do nothing"}`, async () => {
        const client = people.find(({ username }) => username === name);
        const outcomes = [];
        for (const action of ACTIONS) outcomes.push(await outcomeOf(client, action, status));
        assert.deepEqual(outcomes, expected);
        const offered = await client.get(`${await battleThatIs(status)}/actions`);
        assert.deepEqual(offered, { actions: allowed });
      });
    }

  it("is open while there are no results, whoever reports it", async () => {
    assert.deepEqual(
      [await statusOf(bob, doubles()), await statusOf(ann, doubles())],
      ["open", "open"],
    );
  });

  it("is confirmed at once when an organiser reports others' game", async () => {
    assert.equal(await statusOf(ann, victory(is.bob, is.cat)), "confirmed");
  });

  it("is confirmed at once when an organiser beats a guest, but not when a member does", async () => {
    assert.equal(await statusOf(ann, victory(is.ann, is.gus)), "confirmed");
    assert.equal(await statusOf(bob, victory(is.bob, is.gus)), "reported");
  });

  it("waits for the opponent when an organiser beats someone with an account", async () => {
    const { path, status } = await fileReport(ann, club, victory(is.ann, is.bob));
    assert.equal(status, "reported");
    assert.equal((await bob.act(`${path}/confirm`)).status, "confirmed");
  });

  it("is an organiser's to rule on in their own game only while there is no other", async () => {
    const own = await foundClub(ann, { members: [bob, cat] });
    const play = () => fileReport(ann, own, victory(own.players.ann, own.players.bob));
    const [first, second] = [await play(), await play()];
    assert.equal((await ann.act(`${first.path}/confirm`)).status, "confirmed");

    await ann.put(`/players/${own.players.cat}`, { name: "cat", role: "organiser" });
    await ann.refused(403, "own_report", "POST", `${second.path}/confirm`);
    await ann.refused(403, "needs_organiser", "POST", `${first.path}/void`);
    await cat.act(`${first.path}/void`);
    await ann.refused(403, "needs_organiser", "POST", `${first.path}/restore`);
    assert.equal((await cat.act(`${second.path}/confirm`)).status, "confirmed");
  });

  it("needs confirming when organisers write themselves out of a defeat", async () => {
    const { path } = await fileReport(bob, club, victory(is.bob, is.ann));
    assert.equal((await ann.put(path, victory(is.bob, is.gus))).status, "reported");
  });

  it("is not a member's to set for a game that they were not in", async () => {
    const report = victory(is.cat, is.gus);
    await bob.refused(403, "not_your_battle", "POST", `${club.path}/battles`, report);
    await bob.refused(403, "not_your_battle", "PUT", await battleThatIs("reported"), report);
  });

  it("passes the answer to the first reporter after an opponent's correction", async () => {
    const path = await battleThatIs("reported");
    await cat.put(path, doubles("loss", "win"));
    await cat.refused(403, "own_report", "POST", `${path}/confirm`);
    await cat.refused(403, "needs_organiser", "POST", `${path}/void`);
    assert.equal((await bob.act(`${path}/confirm`)).status, "confirmed");
  });

  it("cannot be voided by a player who first corrects a confirmed result", async () => {
    const path = await battleThatIs("confirmed");
    await bob.put(path, doubles("draw", "draw"));
    await bob.refused(403, "needs_organiser", "POST", `${path}/void`);
  });

  it("loses its result or its sides, once it has counted, only by an organiser", async () => {
    const { sides } = doubles("win", "loss");
    const unfought = reportOf(sides.map(({ participants }) => ({ participants })));
    const oneShort = victory(sides[0].participants[0].player, sides[1].participants[0].player);
    const [first, second] = sides[0].participants;
    const regrouped = reportOf([
      side("loss", first),
      side("win", second, ...sides[1].participants),
    ]);
    for (const correction of [unfought, oneShort, regrouped]) {
      await cat.put(await battleThatIs("reported"), correction);
      const path = await battleThatIs("confirmed");
      await cat.refused(403, "needs_organiser", "PUT", path, correction);
      await ann.put(path, correction);
    }
  });

  it("is ruled on by an organiser who entered it for others", async () => {
    const path = await battleThatIs("reported");
    await ann.put(path, doubles("loss", "win"));
    await bob.act(`${path}/dispute`);
    assert.equal((await ann.act(`${path}/confirm`)).status, "confirmed");
  });

  it("goes back to what it was when a void battle is restored", async () => {
    for (const status of ["open", "reported", "confirmed", "disputed"]) {
      const path = await battleThatIs(status);
      await ann.act(`${path}/void`);
      assert.equal((await ann.act(`${path}/restore`)).status, status);
    }
  });

  it("is restored by a reporter who withdrew it", async () => {
    const path = await battleThatIs("reported");
    await bob.act(`${path}/void`);
    assert.equal((await bob.act(`${path}/restore`)).status, "reported");
  });

  it("is confirmed once by several confirmations at once", async () => {
    const path = await battleThatIs("reported");
    const confirmations = await race(server, 4, () => cat.send("POST", `${path}/confirm`));
    assert.deepEqual(statusesOf(confirmations), [200, 409, 409, 409]);
    assert.deepEqual(pluck(await cat.list(`${path}/history`), "action"), ["report", "confirm"]);
  });

  it("has a history of who changed it, and why", async () => {
    const path = await battleThatIs("reported");
    await cat.act(`${path}/dispute`, { reason: "It was a draw." });
    await bob.put(path, { ...doubles("draw", "draw"), reason: "So it was." });
    await cat.act(`${path}/confirm`);
    await ann.act(`${path}/void`, { reason: "Wrong league." });
    assert.equal((await ann.act(`${path}/restore`, { reason: "My mistake." })).version, 6);
    const history = await bob.list(`${path}/history`);
    assert.deepEqual(
      history.map((step) => [step.version, step.name, step.action, step.status, step.reason]),
      [
        [1, "bob", "report", "reported", null],
        [2, "cat", "dispute", "disputed", "It was a draw."],
        [3, "bob", "correct", "reported", "So it was."],
        [4, "cat", "confirm", "confirmed", null],
        [5, "ann", "void", "void", "Wrong league."],
        [6, "ann", "restore", "confirmed", "My mistake."],
      ],
    );
  });

  /** The names of those for whom a battle is waiting. */
  async function awaited(path) {
    const names = [];
    for (const client of people) {
      const waiting = await client.list("/battles?waiting=true&limit=200");
      if (waiting.some(({ id }) => path.endsWith(id))) names.push(client.username);
    }
    return names;
  }

  it("waits for the opponents while reported", async () => {
    assert.deepEqual(await awaited(await battleThatIs("reported")), ["cat", "eve"]);
  });

  it("waits for the other side after a correction", async () => {
    const path = await battleThatIs("reported");
    await cat.put(path, doubles("loss", "win"));
    assert.deepEqual(await awaited(path), ["bob", "dan"]);
  });

  it("waits for the reporter and the organiser while disputed", async () => {
    assert.deepEqual(await awaited(await battleThatIs("disputed")), ["ann", "bob"]);
  });

  it("waits for the organiser when the opponent is a guest", async () => {
    const { path } = await fileReport(bob, club, victory(is.bob, is.gus));
    assert.deepEqual(await awaited(path), ["ann"]);
  });

  it("waits for no one while open, confirmed or void", async () => {
    for (const status of ["open", "confirmed", "void"])
      assert.deepEqual(await awaited(await battleThatIs(status)), []);
  });
});
