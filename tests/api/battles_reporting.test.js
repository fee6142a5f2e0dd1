import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  legalArmy,
  MISSING,
  pluck,
  reportOf,
  side,
  startLeague,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const todayIn = (timeZone) => new Date().toLocaleDateString("sv", { timeZone });

/** A battle's copy of an army does not say whether it is the reader's. */
const asKept = (army) => Object.fromEntries(Object.entries(army).filter(([key]) => key !== "own"));

describe("a report", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is, other;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat], guests: ["gus", "hal", "ivy"] });
    other = await foundClub(ann, { guests: ["zed"] });
    is = club.players;
  });
  const file = (report) => fileReport(bob, club, report);
  const faults = (report) => bob.invalid("POST", `${club.path}/battles`, report);
  const withResults = (...results) =>
    reportOf(results.map((result, index) => side(result, [is.bob, is.cat, is.gus][index])));

  it("comes back with its players' names", async () => {
    const told = { game: "Field of Battle", played_on: "2026-03-14", title: "The bridge at Lodi" };
    const sides = [
      { ...side("win", { player: is.bob, faction: "French" }), score: 12 },
      { ...side("loss", is.gus), score: 0 },
    ];
    const story = "Two tries.\n\tThe second held.";
    const battle = await bob.create(`${club.path}/battles`, { ...told, story, sides });
    const unarmed = { army: null, army_name: null, army_points: null };
    const inPerson = { stands_in_for: null, stands_in_for_name: null };
    const shown = (name, faction) => [{ player: is[name], name, faction, ...unarmed, ...inPerson }];
    const [{ created_at }] = await bob.list(`/battles/${battle.id}/history`);
    const aWeekOn = new Date(Date.parse(created_at) + 7 * 24 * 60 * 60 * 1000);
    assert.deepEqual(battle, {
      ...told,
      fixture: null,
      confirms_at: aWeekOn.toISOString().replace(".000", ""),
      story,
      scenario: null,
      id: battle.id,
      version: 1,
      club: club.id,
      club_name: club.name,
      game: "field-of-battle",
      campaign: null,
      campaign_name: null,
      campaign_kind: null,
      status: "reported",
      has_log: false,
      sides: [
        {
          result: "win",
          score: 12,
          voluntary_retreat: false,
          participants: shown("bob", "French"),
        },
        { result: "loss", score: 0, voluntary_retreat: false, participants: shown("gus", null) },
      ],
    });
    assert.deepEqual(await cat.get(`/battles/${battle.id}`), battle);
  });

  it("keeps many sides and participants in their order", async () => {
    const sides = [side("loss", is.ivy, is.bob, is.gus), side("win", is.hal), side("loss", is.cat)];
    const battle = await file(reportOf(sides));
    assert.deepEqual(
      battle.sides.map(({ result, participants }) => [result, ...pluck(participants, "name")]),
      [
        ["loss", "ivy", "bob", "gus"],
        ["win", "hal"],
        ["loss", "cat"],
      ],
    );
  });

  it("takes 64 sides", async () => {
    const guests = times(64, (index) => `guest ${index}`);
    const crowd = await foundClub(ann, { guests });
    const sides = guests.map((name) => side("draw", crowd.players[name]));
    const battle = await fileReport(ann, crowd, reportOf(sides));
    const names = battle.sides.map(({ participants }) => participants[0].name);
    assert.deepEqual(names, guests);
  });

  it("is stored again if it is sent again", async () => {
    const report = victory(is.bob, is.cat, { title: "Rematch" });
    const [first, second] = [await file(report), await file(report)];
    assert.deepEqual(pluck(await bob.list("/battles?q=rematch"), "id"), [second.id, first.id]);
  });

  it("names a rule system by its id, however it was spelled", async () => {
    assert.equal(
      (await file(victory(is.bob, is.cat, { game: "BOOK of war" }))).game,
      "book-of-war",
    );
  });

  // These two are 25 hours apart, so they never share a date.
  for (const time_zone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
    it(`is dated today in ${time_zone}, if the club is there`, async () => {
      const far = await foundClub(ann, { time_zone, guests: ["gus"] });
      const earlier = todayIn(time_zone);
      const { played_on } = await fileReport(ann, far, victory(far.players.ann, far.players.gus));
      assert.ok([earlier, todayIn(time_zone)].includes(played_on), played_on);
    });

  it("takes any real date from year 1", async () => {
    for (const played_on of ["0001-01-01", "0099-12-31", "1582-10-10", "2024-02-29", "9999-12-31"])
      assert.equal((await file(victory(is.bob, is.cat, { played_on }))).played_on, played_on);
  });

  it("refuses a date that is not real, or not in full", async () => {
    for (const played_on of ["0000-01-01", "1900-02-29", "2026-04-31", "2026-3-14", "today", 2026])
      assert.deepEqual(await faults(victory(is.bob, is.cat, { played_on })), ["/played_on"]);
  });

  it("counts a title's 200 in characters, not bytes", async () => {
    const title = "🐉".repeat(200);
    assert.equal((await file(victory(is.bob, is.cat, { title }))).title, title);
    assert.deepEqual(await faults(victory(is.bob, is.cat, { title: `${title}!` })), ["/title"]);
  });

  it("takes the longest story with every character escaped", async () => {
    const story = "🐉".repeat(10000);
    const body = JSON.stringify(victory(is.bob, is.cat, { story }));
    assert.equal((await file(body.replaceAll("🐉", "\\ud83d\\udc09"))).story, story);
  });

  it("needs two sides, each with someone on it", async () => {
    assert.deepEqual(await faults(withResults("win")), ["/sides"]);
    const deserted = reportOf([side("win", is.bob), side("loss")]);
    assert.deepEqual(await faults(deserted), ["/sides/1/participants"]);
  });

  it("refuses results that cannot stand together", async () => {
    const both = ["/sides/0/result", "/sides/1/result"];
    assert.deepEqual(await faults(withResults("win", "win")), both);
    assert.deepEqual(await faults(withResults("loss", "loss")), both);
    assert.deepEqual(await faults(withResults("win", "draw")), ["/sides/1/result"]);
    assert.deepEqual(await faults(withResults("win", undefined)), ["/sides/1/result"]);
  });

  it("names every reference that is wrong, and stores nothing", async () => {
    const campaign = (await startLeague(ann, other)).id;
    const army = (await cat.create("/armies", legalArmy())).id;
    const sides = [
      side("win", is.bob, other.players.zed, MISSING),
      side("loss", is.bob, { player: is.cat, army }),
    ];
    await assertStoresNothing(server, async () => {
      assert.deepEqual((await faults(reportOf(sides, { campaign }))).sort(), [
        "/campaign",
        "/sides/0/participants/1/player",
        "/sides/0/participants/2/player",
        "/sides/1/participants/0/player",
        "/sides/1/participants/1/army",
      ]);
    });
  });

  it("joins a league only in that league's game", async () => {
    const campaign = (await startLeague(ann, club)).id;
    const battle = await file(victory(is.bob, is.cat, { campaign }));
    assert.deepEqual([battle.campaign, battle.campaign_name], [campaign, "Winter League"]);
    assert.deepEqual(await faults(victory(is.bob, is.cat, { campaign, game: "Go" })), ["/game"]);
  });

  it("is replaced whole by a correction, but for a date left out", async () => {
    const first = victory(is.bob, is.cat, { title: "Lodi", played_on: "1796-05-10" });
    const corrected = await bob.put((await file(first)).path, victory(is.gus, is.bob));
    assert.deepEqual([corrected.title, corrected.played_on], [null, "1796-05-10"]);
    const names = corrected.sides.map(({ participants }) => participants[0].name);
    assert.deepEqual(names, ["gus", "bob"]);
  });
});

describe("lists as played", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat] });
    is = club.players;
  });

  /** Bob reports that his army beat Cat. */
  async function fight() {
    const army = await bob.create("/armies", legalArmy());
    const report = victory({ player: is.bob, army: army.id }, is.cat);
    const { path } = await fileReport(bob, club, report);
    return { army: asKept(army), report, path, asPlayed: () => cat.get(`${path}/lists/${is.bob}`) };
  }
  const disband = (army) =>
    bob.put(`/armies/${army.id}`, { ...legalArmy({ groups: [] }), name: "Disbanded" });

  it("are shown to the opponent, while the army stays private", async () => {
    const { army, asPlayed } = await fight();
    assert.deepEqual(await asPlayed(), army);
    await cat.refused(404, "not_found", "GET", `/armies/${army.id}`);
  });

  it("do not change when the army is edited", async () => {
    const { army, path, asPlayed } = await fight();
    await disband(army);
    assert.deepEqual(await asPlayed(), army);
    const { army_name, army_points } = (await cat.get(path)).sides[0].participants[0];
    assert.deepEqual([army_name, army_points], ["The Bridge Guard", 370]);
  });

  it("outlive the army, which can fight no new battle", async () => {
    const { army, report, asPlayed } = await fight();
    await disband(army);
    await bob.delete(`/armies/${army.id}`);
    assert.deepEqual(await asPlayed(), army);
    const named = await bob.invalid("POST", `${club.path}/battles`, report);
    assert.deepEqual(named, ["/sides/0/participants/0/army"]);
  });

  it("survive a correction by either player", async () => {
    const { army, report, path, asPlayed } = await fight();
    await disband(army);
    for (const player of [bob, cat]) {
      await player.put(path, { ...report, title: `As ${player.username} tells it` });
      assert.deepEqual(await asPlayed(), army);
    }
  });

  it("are missing for someone who named no army, or did not play", async () => {
    const { path } = await fight();
    for (const player of [is.cat, is.ann])
      await cat.refused(404, "not_found", "GET", `${path}/lists/${player}`);
  });

  it("stay when another's correction leaves them out, and come back as played", async () => {
    const { army, report, path, asPlayed } = await fight();
    await disband(army);
    await cat.put(path, victory(is.bob, is.cat));
    assert.deepEqual(await asPlayed(), army);
    await bob.put(path, victory(is.bob, is.cat));
    await cat.refused(404, "not_found", "GET", `${path}/lists/${is.bob}`);
    await bob.put(path, report);
    assert.deepEqual(await asPlayed(), army);
  });

  it("cannot be passed to another player by a correction", async () => {
    const { army, path } = await fight();
    const borrowed = victory(is.bob, { player: is.cat, army: army.id });
    assert.deepEqual(await cat.invalid("PUT", path, borrowed), ["/sides/1/participants/0/army"]);
  });

  it("are their player's alone, to read and to change, until there is a result", async () => {
    const army = await bob.create("/armies", legalArmy());
    const sides = [side(null, { player: is.bob, army: army.id }), side(null, is.cat)];
    const { path } = await fileReport(bob, club, reportOf(sides));
    const list = `${path}/lists/${is.bob}`;
    assert.deepEqual(await bob.get(list), asKept(army));
    await cat.refused(404, "not_found", "GET", list);
    const reworked = await disband(army);
    await bob.put(path, victory({ player: is.bob, army: army.id }, is.cat));
    assert.deepEqual(await cat.get(list), asKept(reworked));
  });

  it("have their faction trimmed like any other", async () => {
    const army = await bob.create("/armies", legalArmy({ faction: `${"\n".repeat(500)}French` }));
    assert.equal(army.faction, "French");
  });

  it("give their faction to a participant who names none", async () => {
    const { path } = await fight();
    assert.equal((await bob.get(path)).sides[0].participants[0].faction, "Free Cities");
  });

  it("gain the army and faction of whoever confirms", async () => {
    const { army, path, asPlayed } = await fight();
    const own = await cat.create("/armies", legalArmy({ faction: "Fen Clans" }));
    const { status, sides } = await cat.act(`${path}/confirm`, { army: own.id });
    assert.deepEqual([status, sides[1].participants[0].faction], ["confirmed", "Fen Clans"]);
    assert.deepEqual(await bob.get(`${path}/lists/${is.cat}`), asKept(own));
    assert.deepEqual(await asPlayed(), army);
  });

  it("gain no army that is another's, or from an organiser who did not play", async () => {
    const { army, path } = await fight();
    const anns = await ann.create("/armies", legalArmy());
    await assertStoresNothing(server, async () => {
      assert.deepEqual(await cat.invalid("POST", `${path}/confirm`, { army: army.id }), ["/army"]);
      assert.deepEqual(await ann.invalid("POST", `${path}/confirm`, { army: anns.id }), ["/army"]);
    });
  });
});
