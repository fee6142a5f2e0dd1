// The same question of two clubs that are alike, but that one has ten times the battles.
import assert from "node:assert/strict";
import { atMost, inMs, inTurns, report } from "./figures.js";
import { BASE, clubId, clubsFor, playerId } from "./records.js";
import { GAME } from "./workloads.js";
import { sample, wrk } from "./wrk.js";

const club = `club=${clubId("#")}`;

// Each with the number of items that it must give, since a short page would be cheaper.
const QUESTIONS = [
  ["a page by player", `/battles?${club}&player=${playerId(5, "#")}`, 50],
  ["a page by faction", `/battles?${club}&faction=Britain`, 50],
  ["a page by game and dates", `/battles?${club}&${GAME}&from=2019-01-01&to=2021-12-31`, 50],
  ["a page by a common word", `/battles?${club}&q=battle`, 50],
  ["a page by a rarer word", `/battles?${club}&q=cavalry`, 50],
  ["faction statistics", `/stats?by=faction&${club}&${GAME}`, 8],
];

export async function growth({ server, battles }) {
  for (const [question, path, items] of QUESTIONS) {
    const clubs = [1, clubsFor(battles)].map((n) => ({ path, numbers: [BASE + n, BASE + n] }));
    for (const each of clubs) assert.equal((await sample(server, each)).items.length, items, path);
    const [small, large] = await inTurns(
      ...clubs.map(
        (each) => async () => 1000 / (await wrk(server, each, { clients: 1, seconds: 1 })),
      ),
    );
    const beside = `small club ${inMs(small)}`;
    report(`Ten times: ${question}`, inMs(large), beside, large / small, atMost(2));
  }
}
