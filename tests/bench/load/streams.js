// How soon an event reaches the other player among 500 streams, and what a long log costs.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { corps } from "../../support/forces.js";
import { openStream } from "../../support/streams.js";
import { gatherCrowd } from "./crowd.js";
import { atMost, inMs, inTurns, quantile, report, secondsFor } from "./figures.js";

const STREAMS = 500;
const EVENTS_FOR_EACH_SECOND = 200;
const PAUSE_MS = 2;
const RIVAL = { username: "rival", password: "the other side of the hill" };

const post = (client, path, body = {}) => client.json(path, JSON.stringify(body));
const msFor = async (work) => 1000 * (await secondsFor(work));
const bearing = (token) => ({ authorization: `Bearer ${token}` });

/** A public club, and two players who each have a login and a list. */
async function foundClub(server) {
  await post(server, "/users", RIVAL);
  const rival = Object.assign(Object.create(server), {
    token: (await post(server, "/tokens", RIVAL)).token,
  });
  const { id, player } = await post(server, "/clubs", { name: "Live", visibility: "public" });
  const { code } = await post(server, `/clubs/${id}/invites`);
  const players = [player, (await post(rival, `/invites/${code}/accept`)).player];
  const armies = [await post(server, "/armies", corps()), await post(rival, "/armies", corps())];
  return { path: `/clubs/${id}`, clients: [server, rival], players, armies };
}

/** A battle that its rules referee. The first player rolls, and the second is the other player. */
async function startBattle({ path, clients, players, armies }) {
  const [roller, other] = clients;
  const sides = players.map((player) => ({ participants: [{ player }] }));
  const { id } = await post(roller, `${path}/battles`, { game: armies[0].ruleset, sides });
  for (const [n, client] of clients.entries())
    await client.put(`/battles/${id}/lists/${players[n]}`, JSON.stringify({ army: armies[n].id }));
  let after = 0;
  const add = (client, event) =>
    post(client, `/battles/${id}/events`, { after: after++, ...event });
  await add(roller, { type: "start" });
  await add(other, { type: "agree" });
  assert.equal((await roller.json(`/battles/${id}/table`)).rules, armies[0].ruleset);
  const url = () => `${roller.api}/battles/${id}/events?after=${after}`;
  return {
    url,
    seq: () => after,
    roll: () => add(roller, { type: "roll", dice: "3d6" }),
    follow: (client) => openStream(url(), bearing(client.token)),
  };
}

/** From the sending of a roll until the stream has it. */
async function delivery(battle, stream) {
  const [ms] = await Promise.all([msFor(() => once(stream, "event")), battle.roll()]);
  return ms;
}

async function p99(count, measure) {
  const times = [];
  for (let n = 0; n < count; n++) {
    times.push(await measure(n));
    await sleep(PAUSE_MS);
  }
  return quantile(times, 0.99);
}

async function spread({ clients }, battles, count) {
  const pairs = [];
  for (const battle of battles) pairs.push(await Promise.all(clients.map(battle.follow)));
  const ms = await p99(count, (n) =>
    delivery(battles[n % battles.length], pairs[n % battles.length][1]),
  );
  await Promise.all(pairs.flat().map((stream) => stream.close()));
  return ms;
}

/** Play never waits for the crowd. `lags` gets how long one more event takes to reach them all. */
async function crowded(club, spectators, count, lags) {
  const battle = await startBattle(club);
  const crowd = await gatherCrowd(battle.url(), spectators);
  const stream = await battle.follow(club.clients[1]);
  const ms = await p99(count, () => delivery(battle, stream));
  await crowd.reach(battle.seq());
  lags.push(await msFor(() => battle.roll().then(() => crowd.reach(battle.seq()))));
  await Promise.all([stream.close(), crowd.close()]);
  return ms;
}

async function fanOut(club, count) {
  const [server] = club.clients;
  const battles = [];
  while (battles.length < STREAMS / 2) battles.push(await startBattle(club));
  const holders = [];
  while (holders.length < STREAMS - 1)
    holders.push(bearing((await post(server, `${club.path}/tokens`, { name: "Screen" })).token));
  const strangers = holders.map(() => ({}));
  const [strangersLags, holdersLags] = [[], []];

  const [plain, ...figures] = await inTurns(
    () => p99(count, (n) => msFor(battles[n % battles.length].roll)),
    () => spread(club, battles, count),
    () => crowded(club, strangers, count, strangersLags),
    () => crowded(club, holders, count, holdersLags),
  );
  const works = [
    "p99 to the other player, in 250 battles",
    "  beside 499 spectators with no login",
    "  beside 499, each with their own token",
  ];
  for (const [n, ms] of figures.entries())
    report(works[n], inMs(ms), `a plain write ${inMs(plain)}`, ms / plain, atMost(5));
  for (const [who, lags] of [
    ["with no login", strangersLags],
    ["with tokens", holdersLags],
  ])
    report(`To the last of 499 ${who}`, inMs(quantile(lags, 0.5)), "", quantile(lags, 0.5));
}

async function longLog(club) {
  const AROUND = 10;
  const logs = [];
  for (const middle of [20, 2000]) {
    const battle = await startBattle(club);
    while (battle.seq() < middle - AROUND - 1) await battle.roll();
    logs.push({ battle, stream: await battle.follow(club.clients[1]), times: [] });
  }
  for (let n = -AROUND; n <= AROUND; n++)
    for (const { battle, stream, times } of logs) times.push(await delivery(battle, stream));
  await Promise.all(logs.map(({ stream }) => stream.close()));
  const [early, late] = logs.map(({ times }) => quantile(times, 0.5));
  const target = { words: "under 2", met: (ratio) => ratio < 2 };
  report("The 2,000th event", inMs(late), `the 20th ${inMs(early)}`, late / early, target);
}

export async function streams({ server, seconds }) {
  const club = await foundClub(server);
  await fanOut(club, seconds * EVENTS_FOR_EACH_SECOND);
  await longLog(club);
}
