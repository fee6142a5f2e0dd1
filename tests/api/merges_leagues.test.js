import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { forceLeague } from "../support/forces.js";
import { runLeague } from "../support/leagues.js";
import { merge, unmerge } from "../support/people.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("merging players who are in a league", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  async function newLeague(players, format = "swiss") {
    const club = await foundClub(ann, { guests: ["Jon", "John", "Johnny", "Kay", "Lee"] });
    const league = await runLeague(ann, club, { players, settings: { format } });
    const entrants = async () =>
      (await ann.list(`${league.path}/entrants`)).map(({ name, team, active }) =>
        [name, team, !active && "out"].filter(Boolean).join(" "),
      );
    const pairings = async () =>
      (await league.fixtures()).map(({ names }) => names.sort().join(" "));
    return { club, league, is: club.players, entrants, pairings };
  }
  const refusal = (code, player, into) =>
    ann.refused(409, code, "POST", `/players/${player}/merge`, { into });

  it("moves an entry and its fixtures, and moves them back", async () => {
    const { league, is, entrants, pairings } = await newLeague(["Jon", "Kay"]);
    await league.enter("Jon", "Red");
    await league.start(1);
    await merge(ann, is.Jon, is.John);
    assert.deepEqual([await entrants(), await pairings()], [["John Red", "Kay"], ["John Kay"]]);
    await ann.expect(404, "PUT", league.entrant("Jon"), {});
    await unmerge(ann, is.Jon);
    assert.deepEqual([await entrants(), await pairings()], [["Jon Red", "Kay"], ["Jon Kay"]]);
  });

  it("keeps the entry that is still playing, and gives both back in any order", async () => {
    const { league, is, entrants } = await newLeague([]);
    for (const [name, team] of [
      ["Jon", "Red"],
      ["John", "Blue"],
      ["Johnny", "Green"],
    ])
      await league.enter(name, team);
    await league.drop("John");
    const apart = await entrants();
    await merge(ann, is.Jon, is.John);
    await merge(ann, is.Johnny, is.John);
    assert.deepEqual(await entrants(), ["John Red"]);
    await unmerge(ann, is.Jon);
    assert.deepEqual(await entrants(), ["John Green", "Jon Red"]);
    await unmerge(ann, is.Johnny);
    assert.deepEqual(await entrants(), apart);
  });

  it("joins a player to the one who took over their command", async () => {
    const { league, is, entrants } = await newLeague(["Jon", "Kay"]);
    await league.play("Jon", "Kay");
    await ann.act(`${league.entrant("Jon")}/hand-over`, { to: is.John });
    const apart = await entrants();
    await merge(ann, is.Jon, is.John);
    assert.deepEqual(await league.table(), ["1 John 3", "2 Kay 0"]);
    await unmerge(ann, is.Jon);
    assert.deepEqual(await entrants(), apart);
  });

  it("leaves the survivor a fixture that they have played since, and a place", async () => {
    const { league, is, entrants, pairings } = await newLeague(["Jon", "Kay"]);
    const [fixture] = await league.start(1);
    await merge(ann, is.Jon, is.John);
    await league.play("John", "Kay", { fixture: fixture.id });
    await unmerge(ann, is.Jon);
    assert.deepEqual([await entrants(), await pairings()], [["John", "Jon", "Kay"], ["John Kay"]]);
  });

  it("is refused while they have a fixture together, or one each in a round", async () => {
    const { league, is } = await newLeague(["Jon", "John", "Kay", "Lee"]);
    const [one, other] = await league.start(1);
    const [first, second] = one.names.map((name) => is[name]);
    await refusal("players_met", first, second);
    await refusal("paired_in_one_round", first, is[other.names[0]]);
    await ann.act(`${one.path}/settle`, { outcome: "void" });
    await merge(ann, first, second);
    await merge(ann, second, is[other.names[0]]);
  });

  it("keeps a force with its losses, though the survivor has an entry too", async () => {
    const { club, is } = await newLeague([]);
    const league = await forceLeague(ann, club);
    await league.submit(ann, is.Jon);
    await ann.put(`${league.path}/entrants/${is.John}`, {});
    await league.beats({ player: is.Jon, losses: [{ unit: "line", lost: 2 }] }, is.Kay);
    const unitsOf = async (player) => (await ann.get(league.force(player))).parts;
    const units = await unitsOf(is.Jon);
    assert.ok(units.some(({ strength, full_strength }) => full_strength - strength === 2));
    await merge(ann, is.Jon, is.John);
    assert.deepEqual(await unitsOf(is.John), units);
    await unmerge(ann, is.Jon);
    assert.deepEqual(await unitsOf(is.Jon), units);

    await league.submit(ann, is.John);
    await refusal("separate_forces", is.Jon, is.John);
    await ann.act(`${league.path}/entrants/${is.John}/drop`);
    await ann.act(`${league.path}/entrants/${is.Jon}/hand-over`, { to: is.John });
    const past = () => sql(server.database, "TABLE past_commands");
    const before = past();
    await merge(ann, is.Jon, is.John);
    assert.deepEqual(await unitsOf(is.John), units);
    await unmerge(ann, is.Jon);
    assert.equal(past(), before);
  });

  it("does not let an undone import take a guest who has been entered", async () => {
    const { club, league, entrants } = await newLeague([]);
    const sheet = "Game,Player 1,Player 2,Winner\nChess,Ivy,Jack,Ivy\n";
    const { id } = await ann.create(`${club.path}/imports`, sheet);
    const ivy = (await ann.list(`${club.path}/players`)).find(({ name }) => name === "Ivy");
    await ann.put(`${league.path}/entrants/${ivy.id}`, {});
    await ann.delete(`/imports/${id}`);
    assert.deepEqual(await entrants(), ["Ivy"]);
  });
});
