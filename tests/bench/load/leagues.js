// Pairing a large Swiss, and correcting the oldest battle of a long league, each through the API.
import assert from "node:assert/strict";
import { sql } from "./cluster.js";
import { atMost, inMs, inTurns, report, secondsFor } from "./figures.js";

const [PLAYERS, ROUNDS, BATTLES] = [256, 8, 5000];
const TIE_BREAKS = ["head_to_head", "score_difference", "strength_of_schedule", "wins"];

const post = (server, path, body = {}) => server.json(path, JSON.stringify(body));
const msFor = async (work) => 1000 * (await secondsFor(work));
const print = (work, ms, target) => report(work, inMs(ms), "", ms, target);

async function newLeague(server, settings, guests) {
  const club = `/clubs/${(await post(server, "/clubs", { name: "League players" })).id}`;
  const body = {
    name: "League",
    game: "book-of-war",
    settings: { tie_breaks: TIE_BREAKS, ...settings },
  };
  const { id } = await post(server, `${club}/campaigns`, body);
  const players = [];
  for (let n = 0; n < guests; n++)
    players.push((await post(server, `${club}/players`, { name: `Player ${n}` })).id);
  const victory = (winner, loser, more) => ({
    game: body.game,
    campaign: id,
    sides: [
      { result: "win", score: 9, participants: [{ player: winner }] },
      { result: "loss", score: 4, participants: [{ player: loser }] },
    ],
    ...more,
  });
  return { club, path: `/campaigns/${id}`, players, victory };
}

async function pairing(server) {
  const { club, path, players, victory } = await newLeague(server, { format: "swiss" }, PLAYERS);
  for (const player of players) await server.put(`${path}/entrants/${player}`, "{}");
  for (let round = 1; round < ROUNDS; round++) {
    await post(server, `${path}/rounds/${round}/start`);
    const { items } = await server.json(`${path}/fixtures?round=${round}&limit=200`);
    for (const [n, fixture] of items.entries()) {
      const pair = fixture.players.map(({ player }) => player);
      await post(server, `${club}/battles`, victory(...(n % 3 ? pair : pair.reverse())));
    }
  }
  await sql("ANALYZE");
  const [ms] = await inTurns(async () => {
    let rounds;
    const taken = await msFor(
      async () => ({ rounds } = await post(server, `${path}/rounds/${ROUNDS}/start`)),
    );
    assert.equal(rounds[ROUNDS - 1].fixtures, PLAYERS / 2);
    await post(server, `${path}/rounds/${ROUNDS}/cancel`);
    return taken;
  });
  print(`Pairing and storing round ${ROUNDS} of ${PLAYERS}`, ms, atMost(200));
}

async function correcting(server) {
  const { club, path, players, victory } = await newLeague(server, { counted_games: 150 }, 50);
  const day = (n) => new Date(Date.UTC(2016, 0, 1 + Math.floor(n / 2))).toISOString().slice(0, 10);
  const ids = [];
  for (let n = 0; n < BATTLES; n++) {
    const pair = [players[n % 50], players[(n + 1 + ((n * 7) % 49)) % 50]];
    ids.push((await post(server, `${club}/battles`, victory(...pair, { played_on: day(n) }))).id);
  }
  await sql("ANALYZE");

  const first = `/battles/${ids[0]}`;
  const pair = players.slice(0, 2);
  const reversed = () => victory(pair[1], pair[0]);
  async function preview() {
    const { changes } = await post(server, `${first}/preview`, {
      action: "correct",
      battle: reversed(),
    });
    assert.ok(changes.length >= 2);
  }
  // Nothing derived is stored, so the reads are part of the cost.
  async function correct() {
    await server.put(first, JSON.stringify(reversed()));
    pair.reverse();
    assert.equal((await server.json(`${path}/standings`)).items.length, 50);
    assert.equal((await server.json(`${club}/ratings?game=book-of-war`)).items.length, 50);
  }
  const [previewMs, correctMs] = await inTurns(
    () => msFor(preview),
    () => msFor(correct),
  );
  print("Correcting the first of 5,000, and reading", correctMs, atMost(200));
  print("Previewing that correction", previewMs);
}

export async function leagues({ server }) {
  await pairing(server);
  await correcting(server);
}
