// Imports, and undoing them, in a club that has leagues, merges and club nights.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { merge, unmerge } from "../support/people.js";
import { png } from "../support/photos.js";
import { useServer } from "../support/server.js";

const sheetOf = (...pairs) =>
  ["Game,Player 1,Player 2,Winner", ...pairs.map(([a, b]) => `book-of-war,${a},${b},${a}`)].join(
    "\n",
  );

describe("an import in a running club", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const playersOf = (club) => ann.list(`${club.path}/players`);

  it("is undone without the guests who have been put to other use, and that is logged", async () => {
    const club = await foundClub(ann, { members: [bob], guests: ["Kay"] });
    const sheet = sheetOf(
      ["Merged", "Entered"],
      ["Paired", "Present"],
      ["Claimed", "Unused"],
      ["Survivor", "Unused"],
    );
    const { id } = await ann.create(`${club.path}/imports`, sheet);
    for (const player of await playersOf(club)) club.players[player.name] = player.id;
    const is = club.players;
    await merge(ann, is.Merged, is.Survivor);
    const settings = { format: "swiss" };
    const league = await runLeague(ann, club, { players: ["Kay", "Paired"], settings });
    await league.start(1);
    await league.enter("Entered");
    await ann.put(`${club.path}/tonight/players/${is.Present}`);
    await bob.create(`${club.path}/claims`, { guest: is.Claimed });
    const [battle] = await ann.list(`/battles?club=${club.id}`);
    await ann
      .with({ "content-type": "image/png" })
      .create(`/battles/${battle.id}/photos`, png(2, 2));

    await ann.expect(204, "DELETE", `/imports/${id}`);
    assert.deepEqual(await ann.list(`/battles?club=${club.id}`), []);
    assert.equal((await ann.list(`${club.path}/log`))[0].text, "ann undid an import of 4 battles.");
    await unmerge(ann, is.Merged);
    assert.equal(
      pluck(await playersOf(club), "name").join(" "),
      "ann bob Claimed Entered Kay Merged Paired Present Survivor",
    );
  });

  it("adds nothing to a closed league", async () => {
    const club = await foundClub(ann);
    const league = await runLeague(ann, club);
    await ann.act(`${league.path}/close`);
    const path = `${club.path}/imports`;
    await ann.expect(400, "POST", `${path}?campaign=${league.id}`, sheetOf(["Ivy", "Jack"]));
    const named = `Game,League,Player 1,Player 2,Winner\nbook-of-war,${league.name},Ivy,Jack,Ivy`;
    assert.equal((await ann.create(path, named)).warnings.length, 1);
    assert.deepEqual(await league.table(), []);
  });

  it("refuses a battle between two names of one player", async () => {
    const club = await foundClub(ann, { guests: ["Jon", "John"] });
    await merge(ann, club.players.Jon, club.players.John);
    await ann.expect(422, "POST", `${club.path}/imports`, sheetOf(["Jon", "John"]));
  });
});
