import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { plainArmy } from "../support/armies.js";
import {
  fileReport,
  foundClub,
  legalArmy,
  pluck,
  race,
  side,
  statusesOf,
  useAccounts,
} from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { useServer } from "../support/server.js";

describe("a force that persists", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club, is;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat], guests: ["gus"] });
    is = club.players;
  });

  /** A league with Bob's force in it. */
  async function start(settings, army, game) {
    const league = await forceLeague(ann, club, settings, game);
    const submitted = await league.submit(bob, is.bob, army);
    const path = league.force(is.bob);
    const his = (losses) => ({ player: is.bob, losses });
    const on = (day) => ({ played_on: `2020-03-0${day}` });
    const read = () => cat.get(path);
    return {
      league,
      path,
      read,
      army: submitted.army,
      wins: (day, ...losses) => league.beats(his(losses), is.gus, on(day)),
      loses: (day, ...losses) => league.beats(is.gus, his(losses), on(day)),
      pick: (unit) => bob.act(`${path}/downgrades`, { unit }),
      reinforce: (body) => ann.act(`${path}/reinforcements`, body),
      async unit(id) {
        const { strength, destroyed, dice } = (await read()).parts.find((part) => part.id === id);
        return destroyed ? "destroyed" : `${strength} ${dice}`;
      },
      owed: async () => pluck((await read()).debts, "count").join(" "),
    };
  }

  it("carries losses, destruction and honours from confirmed battles alone", async () => {
    const { league, wins, unit, read } = await start();
    await wins(1, { unit: "line", lost: 2, honour: "Lodi" }, { unit: "guns", lost: 2 });
    const second = await wins(2, { unit: "guns", lost: 1 }, { unit: "ney", destroyed: true });
    const unconfirmed = { player: is.bob, losses: [{ unit: "line", lost: 3 }] };
    await fileReport(bob, club, league.report([side("win", unconfirmed), side("loss", is.cat)]));
    assert.deepEqual(
      [await unit("line"), await unit("guns"), await unit("ney")],
      ["3 10/4", "destroyed", "destroyed"],
    );
    assert.deepEqual(
      (await read()).parts.flatMap(({ honours }) => honours),
      ["Lodi"],
    );
    await ann.act(`${second.path}/void`);
    assert.equal(await unit("guns"), "1 10/6");
  });

  it("takes the losses of whoever stands in for its player", async () => {
    const { league, unit } = await start();
    const losses = [{ unit: "hussars", lost: 1 }];
    await league.beats({ player: is.cat, stands_in_for: is.bob, losses }, is.gus);
    assert.equal(await unit("hussars"), "3 8/6");
  });

  it("owes each division's downgrades, and one more for quitting the field", async () => {
    const { league, wins, loses, owed } = await start({ loss_downgrades: 2 });
    await wins(1);
    assert.equal(await owed(), "");
    await loses(2);
    const quit = { ...side("win", is.bob), voluntary_retreat: true };
    await fileReport(ann, club, league.report([quit, side("loss", is.gus)]));
    assert.equal(await owed(), "2 2 1 1");
  });

  it("has its downgrades picked by its owner, down to d4", async () => {
    const { path, loses, pick, unit, owed } = await start();
    const picks = `${path}/downgrades`;
    await loses(1, { unit: "guns", destroyed: true });
    await cat.refused(403, "organisers_only", "POST", picks, { unit: "line" });
    assert.deepEqual(await bob.invalid("POST", picks, { unit: "first" }), ["/unit"]);
    for (const id of ["guns", "ney"])
      await bob.refused(409, "downgrade_not_owed", "POST", picks, { unit: id });
    await pick("line");
    assert.deepEqual([await unit("line"), await owed()], ["5 8/4", "1"]);
    await bob.refused(409, "downgrade_not_owed", "POST", picks, { unit: "guard" });
  });

  it("takes one pick when two come at once, or when one is sent again", async () => {
    const { path, loses } = await start();
    const send = (client) => client.send("POST", `${path}/downgrades`, { unit: "line" });
    await loses(1);
    assert.deepEqual(statusesOf(await race(server, 2, () => send(bob))), [200, 409]);
    await loses(2);
    await loses(3);
    const careful = bob.with({ "if-match": (await bob.send("GET", path)).headers.etag });
    assert.deepEqual([(await send(careful)).status, (await send(careful)).status], [200, 412]);
  });

  it("lets its owner undo a pick until it fights again", async () => {
    const { path, loses, wins, pick, unit } = await start();
    const undo = ({ orders }) => `${path}/orders/${orders[0].id}/undo`;
    await loses(1);
    await bob.act(undo(await pick("guard")));
    assert.equal(await unit("guard"), "5 12/10");
    const late = undo(await pick("line"));
    await wins(2);
    await bob.refused(403, "organisers_only", "POST", late, {});
    await ann.act(late);
    await ann.refused(404, "not_found", "POST", late, {});
  });

  it("gives back a pick that a correction no longer calls for", async () => {
    const { league, loses, pick, unit, read } = await start();
    const battle = await loses(1);
    await pick("guard");
    await ann.put(battle.path, league.report([side("loss", is.gus), side("win", is.bob)]));
    assert.equal(await unit("guard"), "5 12/10");
    assert.match((await read()).orders[0].misfit, /no longer owed/);

    const back = [side("win", is.gus), side("loss", is.bob)];
    await ann.put(battle.path, league.report(back, { played_on: "2020-05-01" }));
    assert.equal(await unit("guard"), "5 10/8");
  });

  it("is reinforced by an organiser, up to full strength", async () => {
    const { path, wins, reinforce, unit } = await start();
    await wins(1, { unit: "line", lost: 3 }, { unit: "guns", lost: 3 });
    const needless = [
      { unit: "line", amount: 4 },
      { unit: "line" },
      { unit: "guns", amount: 1 },
      { unit: "line", amount: 1, on: "2020-02-01" },
    ];
    for (const body of needless)
      await ann.refused(409, "reinforcement_not_needed", "POST", `${path}/reinforcements`, body);
    await reinforce({ unit: "line", amount: 2 });
    const { orders } = await reinforce({ unit: "guns" });
    assert.deepEqual([await unit("line"), await unit("guns")], ["4 10/4", "3 10/6"]);
    await bob.refused(403, "organisers_only", "POST", `${path}/orders/${orders[0].id}/undo`, {});
  });

  it("can be reinforced between two battles of one day", async () => {
    const { league, reinforce, unit } = await start();
    const fight = (lost) =>
      league.beats({ player: is.bob, losses: [{ unit: "guns", lost }] }, is.gus);
    await fight(3);
    await reinforce({ unit: "guns" });
    await fight(1);
    assert.equal(await unit("guns"), "2 10/6");
  });

  it("gives each unit a career in order of date, and not of entry", async () => {
    const { path, wins, loses, pick, reinforce } = await start();
    await wins(5, { unit: "line", lost: 4, honour: "Ulm" });
    await loses(1, { unit: "line", lost: 2 });
    await reinforce({ unit: "line", amount: 2, on: "2020-03-03" });
    await pick("line");
    const { steps, group } = await cat.get(`${path}/units/line`);
    assert.equal(group, "First Division");
    assert.deepEqual(
      steps.map((step) => [step.result ?? step.kind, step.change, step.strength, step.dice]),
      [
        ["loss", -2, 3, "10/4"],
        ["downgrade", 0, 3, "8/4"],
        ["replacements", 2, 5, "8/4"],
        ["win", -4, 1, "8/4"],
      ],
    );
    assert.deepEqual([steps[3].honour, steps[3].opponents], ["Ulm", "gus"]);
    await cat.refused(404, "not_found", "GET", `${path}/units/nobody`);
  });

  it("keeps its scars on a larger list, whose new division owes nothing", async () => {
    const { league, army, loses, read, unit } = await start({ points_limit: 100 });
    await loses(1, { unit: "line", lost: 2 });
    await league.change({ points_limit: 200 });
    const fresh = { id: "third", units: [{ id: "recruits", dice: "8/4" }] };
    await bob.put(`/armies/${army.id}`, corps({ divisions: [...corps().list.divisions, fresh] }));
    await bob.put(league.list(is.bob), { army: army.id });
    const { debts, parts } = await read();
    assert.deepEqual(pluck(debts, "group"), ["first", "second"]);
    assert.deepEqual([await unit("line"), parts.at(-1).battles], ["3 10/4", 0]);
  });

  it("passes to a successor, and keeps its losses if its old player comes back", async () => {
    const { league, wins, pick } = await start();
    const strength = async (player) =>
      (await cat.get(`${league.force(player)}/units/line`)).unit.strength;
    const early = await wins(1, { unit: "line", lost: 2 });
    await ann.act(`${league.path}/entrants/${is.bob}/hand-over`, { to: is.cat });
    await league.beats(is.gus, { player: is.cat, losses: [{ unit: "line", lost: 1 }] });
    assert.deepEqual(pluck(await bob.list(`${league.path}/lists`), "name"), ["cat", "gus"]);
    await assert.rejects(pick("line"), /organisers_only/);

    await ann.put(`${league.path}/entrants/${is.bob}`, {});
    await league.submit(bob, is.bob, corps({}, "II Corps"));
    const drawn = league.report([side("draw", is.bob), side("draw", is.gus)]);
    const { sides } = await ann.put(early.path, drawn);
    assert.equal(sides[0].participants[0].army_name, "I Corps");
    assert.deepEqual([await strength(is.cat), await strength(is.bob)], [2, 5]);
  });

  it("is not in its successor's earlier battles, or its old player's later ones", async () => {
    const { league } = await start();
    const { id: army } = await ann.create("/armies", corps());
    const losses = [{ unit: "line", lost: 2 }];
    await league.beats(is.gus, is.cat, { played_on: "2020-03-01" });
    await league.beats(is.gus, { player: is.cat, army, losses }, { played_on: "2020-03-02" });
    await ann.act(`${league.path}/entrants/${is.bob}/hand-over`, { to: is.cat });
    const battles = async () => (await cat.get(league.force(is.cat))).battles;
    assert.equal(await battles(), 0);

    await league.beats(is.gus, is.bob, { played_on: "2999-01-01" });
    assert.equal(await battles(), 0);
    await league.beats(is.gus, is.bob, { played_on: "2020-03-03" });
    await league.beats(is.gus, is.cat);
    assert.equal(await battles(), 2);
  });

  it("shows in a correction's preview, and lists what then no longer fits", async () => {
    const { league, wins, unit } = await start();
    const first = await wins(1, { unit: "guns", lost: 1 });
    await wins(2, { unit: "guns", lost: 1 });
    const worse = { player: is.bob, losses: [{ unit: "guns", lost: 3 }] };
    const battle = league.report([side("loss", worse), side("win", is.gus)]);
    const preview = await ann.act(`${first.path}/preview`, { action: "correct", battle });
    assert.deepEqual(
      preview.changes
        .filter(({ kind }) => kind === "force")
        .map(({ name, before, after }) => `${name}: ${before} > ${after}`),
      [
        "First Division: Owes no downgrades > Owes 1 downgrade",
        "Second Division: Owes no downgrades > Owes 1 downgrade",
        "Foot Battery: 1 of 3 stands, dice 10/6 > Destroyed",
      ],
    );
    assert.equal(await unit("guns"), "1 10/6");

    await ann.put(first.path, battle);
    const misfits = await ann.list(`${league.path}/misfits`);
    assert.deepEqual(pluck(misfits, "kind"), ["destroyed_unit_fought"]);
    assert.deepEqual(misfits, preview.misfits);
  });

  for (const [game, list, left] of [
    ["book-of-war", legalArmy(), "18 model"],
    ["Smugglers", plainArmy(), "3 unit"],
  ])
    it(`counts the losses of ${game}, which has no downgrades`, async () => {
      const { army, loses, read } = await start({}, list, game);
      const { id } = army.sheet.lines.at(-1);
      await loses(1, { unit: id, lost: 2 });
      const { parts, owed } = await read();
      assert.deepEqual([`${parts.at(-1).strength} ${parts.at(-1).counted_in}`, owed], [left, 0]);
    });

  it("is refused in a league that starts each battle afresh", async () => {
    const { path } = await start({ forces_persist: false });
    await bob.refused(409, "forces_do_not_persist", "GET", path);
  });
});
