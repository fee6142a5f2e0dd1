import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  MISSING,
  pluck,
  race,
  reportOf,
  side,
  startLeague,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { merge, recordsOf, unmerge } from "../support/people.js";
import { useServer } from "../support/server.js";

describe("merging players", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  async function newClub() {
    const guests = ["Jon", "John", "Johnny", "Kay", "Lee"];
    const club = await foundClub(ann, { members: [bob], guests });
    const league = await startLeague(ann, club);
    const play = (report) => fileReport(ann, club, { ...report, campaign: league.id });
    return { club, league, is: club.players, play, records: () => recordsOf(ann, club, league) };
  }
  const refusal = (code, player, into) =>
    ann.refused(409, code, "POST", `/players/${player}/merge`, { into });
  const winnerOf = async (battle) => (await ann.get(battle.path)).sides[0].participants[0].name;

  it("leaves the records as if they had always been one, and can be undone", async () => {
    async function season(spelling) {
      const world = await newClub();
      const { is, play } = world;
      const on = (day) => ({ played_on: `2026-03-0${day}` });
      await play(victory(is[spelling], is.Kay, on(1)));
      await play(victory(is.Kay, is.John, on(2)));
      await play(victory({ player: is.Lee, stands_in_for: is[spelling] }, is.Kay, on(3)));
      await play(victory(is[spelling], is.Lee, on(4)));
      return world;
    }
    const { is, records, club } = await season("Jon");
    const apart = await records();
    assert.equal((await merge(ann, is.Jon, is.John)).id, is.John);
    assert.deepEqual(await records(), await (await season("John")).records());

    assert.ok(!pluck(await bob.list(`${club.path}/players`), "name").includes("Jon"));
    const [gone] = await bob.list(`${club.path}/players?merged=true`);
    assert.deepEqual([gone.name, gone.merged_into], ["Jon", is.John]);

    const back = await unmerge(ann, is.Jon);
    assert.deepEqual([back.active, back.merged_into], [true, null]);
    assert.deepEqual(await records(), apart);
    await ann.refused(409, "not_merged", "POST", `/players/${is.Jon}/unmerge`, {});
  });

  it("is refused for two who met, were allies, or stood in for each other", async () => {
    const { is, play } = await newClub();
    for (const report of [
      victory(is.Jon, is.John),
      reportOf([side("win", is.Jon, is.John), side("loss", is.Kay)]),
      victory({ player: is.Jon, stands_in_for: is.John }, is.Kay),
      victory({ player: is.Lee, stands_in_for: is.Jon }, is.John),
    ]) {
      const battle = await play(report);
      await refusal("players_met", is.Jon, is.John);
      await refusal("players_met", is.John, is.Jon);
      await ann.act(`${battle.path}/void`);
    }
    await merge(ann, is.Jon, is.John);
  });

  it("passes over a replaced report, and keeps their void battle void until it is undone", async () => {
    const { is, play } = await newClub();
    const corrected = await play(victory(is.Jon, is.John));
    await ann.put(corrected.path, victory(is.Jon, is.Kay));
    const voided = await play(victory(is.Jon, is.John));
    await ann.act(`${voided.path}/void`);
    await merge(ann, is.Jon, is.John);
    assert.equal(await winnerOf(corrected), "John");
    await ann.refused(409, "player_merged", "POST", `${voided.path}/restore`, {});
    await unmerge(ann, is.Jon);
    assert.equal((await ann.act(`${voided.path}/restore`)).status, "confirmed");
  });

  it("gives back a battle corrected since, but not one that is new or was taken away", async () => {
    const { is, play } = await newClub();
    const retitled = await play(victory(is.Jon, is.Kay));
    const reassigned = await play(victory(is.Jon, is.Lee));
    await ann.put(reassigned.path, victory(is.John, is.Lee));
    await merge(ann, is.Jon, is.John);
    await ann.put(retitled.path, victory(is.John, is.Kay, { title: "Lodi" }));
    const later = await play(victory(is.John, is.Kay));
    await unmerge(ann, is.Jon);
    const winners = await Promise.all([retitled, reassigned, later].map(winnerOf));
    assert.deepEqual(winners, ["Jon", "John", "John"]);
  });

  it("undoes any link of a chain, and leaves the others", async () => {
    const { is, play } = await newClub();
    const battles = [];
    for (const name of ["Jon", "John", "Johnny"])
      battles.push(await play(victory(is[name], is.Kay)));
    const winners = () => Promise.all(battles.map(winnerOf));
    await merge(ann, is.Jon, is.John);
    await merge(ann, is.John, is.Johnny);
    assert.equal((await bob.get(`/players/${is.Jon}`)).merged_into, is.Johnny);
    await unmerge(ann, is.John);
    assert.deepEqual(await winners(), ["John", "John", "Johnny"]);
    await merge(ann, is.John, is.Johnny);
    await unmerge(ann, is.Jon);
    assert.deepEqual(await winners(), ["Jon", "Johnny", "Johnny"]);
    await unmerge(ann, is.John);
    assert.deepEqual(await winners(), ["Jon", "John", "Johnny"]);
  });

  it("keeps whichever has an account, and refuses two accounts", async () => {
    const { is } = await newClub();
    assert.equal((await merge(ann, is.bob, is.Jon)).id, is.bob);
    await refusal("both_have_accounts", is.bob, is.ann);
  });

  it("moves a tick for tonight, and moves it back", async () => {
    const { is, club } = await newClub();
    await ann.put(`${club.path}/tonight/players/${is.Jon}`);
    const before = await ann.get(`${club.path}/tonight`);
    await merge(ann, is.Jon, is.John);
    const renamed = JSON.stringify(before).replaceAll(is.Jon, is.John).replaceAll("Jon", "John");
    assert.deepEqual(await ann.get(`${club.path}/tonight`), JSON.parse(renamed));
    await unmerge(ann, is.Jon);
    assert.deepEqual(await ann.get(`${club.path}/tonight`), before);
  });

  it("needs another player of the same club", async () => {
    const [{ is }, other] = [await newClub(), await newClub()];
    for (const into of [is.Jon, other.is.John, MISSING])
      assert.deepEqual(await ann.invalid("POST", `/players/${is.Jon}/merge`, { into }), ["/into"]);
  });

  it("puts the old name beyond use", async () => {
    const { is, club } = await newClub();
    await merge(ann, is.Jon, is.John);
    await ann.invalid("POST", `${club.path}/battles`, victory(is.Jon, is.Kay));
    await refusal("player_merged", is.Jon, is.Kay);
    await refusal("player_merged", is.John, is.Jon);
    await ann.refused(409, "player_merged", "POST", `/players/${is.Jon}/restore`);
    await ann.refused(409, "player_merged", "PUT", `/players/${is.Jon}`, { name: "Jo" });
  });

  it("leaves no battle with the old name when a report races it", async () => {
    const { is, club } = await newClub();
    await race(server, 2, (index) =>
      index
        ? ann.send("POST", `${club.path}/battles`, victory(is.Jon, is.Kay))
        : merge(ann, is.Jon, is.John),
    );
    assert.deepEqual(await ann.list(`/battles?player=${is.Jon}`), []);
  });

  it("lets a spreadsheet go on using the old spelling, and its import be undone", async () => {
    const { is, club } = await newClub();
    const sheet = "Date,Game,Player 1,Player 2,Winner\n2026-01-01,Chess,Jhon,Kay,Jhon\n";
    const first = await ann.create(`${club.path}/imports`, sheet);
    const players = () => ann.list(`${club.path}/players`);
    await merge(ann, (await players()).find(({ name }) => name === "Jhon").id, is.John);
    const longer = `${sheet}2026-01-02,Chess,Jhon,Lee,Lee\n`;
    const again = await ann.create(`${club.path}/imports`, longer);
    assert.deepEqual([again.imported, again.duplicates, again.guests], [1, 1, 0]);
    assert.deepEqual(again.warnings, []);
    assert.equal((await ann.list(`/battles?player=${is.John}`)).length, 2);
    await ann.delete(`/imports/${first.id}`);
    assert.equal((await ann.list(`/battles?player=${is.John}`)).length, 1);
  });
});
