import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fileReport, foundClub, pluck, times, useAccounts, victory } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("ratings and statistics", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const found = () => foundClub(ann, { guests: ["gus", "hal", "ivy"] });
  const beat = (club, winner, loser, played_on, more) =>
    fileReport(
      ann,
      club,
      victory(club.players[winner], club.players[loser], { played_on, ...more }),
    );
  const ladder = async (club) =>
    (await ann.list(`${club.path}/ratings?game=Book+of+War`)).map(
      ({ name, rating, played, rank }) => [name, rating, played, rank],
    );

  it("are the same for a late or a corrected battle as for a timely one", async () => {
    const [timely, late] = [await found(), await found()];
    await beat(timely, "gus", "hal", "2026-01-01");
    await beat(timely, "hal", "ivy", "2026-01-08");
    await beat(timely, "ivy", "gus", "2026-01-15");

    await beat(late, "ivy", "gus", "2026-01-15");
    const wrong = await beat(late, "ivy", "hal", "2026-02-08");
    await ann.act(`${(await beat(late, "gus", "ivy", "2026-01-02")).path}/void`);
    await beat(late, "gus", "hal", "2026-01-01");
    await ann.put(
      wrong.path,
      victory(late.players.hal, late.players.ivy, { played_on: "2026-01-08" }),
    );
    assert.deepEqual(await ladder(late), await ladder(timely));
    assert.equal(new Set((await ladder(late)).map(([, rating]) => rating)).size, 3);
  });

  it("are kept apart by game, with a history, and are provisional for nine games", async () => {
    const club = await found();
    await beat(club, "hal", "gus", "2026-01-01", { game: "Chess" });
    const career = () => ann.list(`/players/${club.players.gus}/ratings`);
    for (const day of times(9, (each) => 1 + (each % 2)))
      await beat(club, "gus", "hal", `2026-01-0${day}`);
    const [war, chess] = await career();
    assert.deepEqual([war.game, war.provisional, war.rank, war.of], ["book-of-war", true, 1, 2]);
    assert.deepEqual(war.history[0], { date: "2026-01-01", rating: 1580, played: 5 });
    assert.deepEqual(war.history[1], { date: "2026-01-02", rating: war.rating, played: 9 });
    assert.deepEqual([chess.game, chess.rating], ["Chess", 1484]);
    await beat(club, "gus", "hal", "2026-01-03");
    assert.deepEqual(pluck(await career(), "provisional"), [false, true]);
  });

  it("give a win rate with its sample and interval", async () => {
    const club = await found();
    for (const winner of times(10, (each) => (each < 8 ? "gus" : "hal")))
      await beat(club, winner, winner === "gus" ? "hal" : "gus", "2026-01-01");
    assert.deepEqual(await ann.list(`/stats?by=opponent&player=${club.players.gus}`), [
      {
        name: "hal",
        player: club.players.hal,
        played: 10,
        wins: 8,
        draws: 0,
        losses: 2,
        win_rate: 0.8,
        win_rate_low: 0.490162,
        win_rate_high: 0.943318,
      },
    ]);
    const [month] = await ann.list(`/stats?by=month&club=${club.id}`);
    assert.deepEqual([month.name, month.battles, month.played], ["2026-01", 10, 20]);
  });

  it("name what is wrong with a request", async () => {
    assert.deepEqual(await ann.badQuery("/stats?by=luck"), ["by"]);
    assert.deepEqual(await ann.badQuery("/stats?by=opponent"), ["player"]);
    assert.deepEqual(await ann.badQuery("/stats?by=player&form=2026-01-01"), ["form"]);
  });
});
