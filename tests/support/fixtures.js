// What the API tests set up: accounts, clubs, armies and reports.
import assert from "node:assert/strict";
import { before } from "node:test";
import { Client, PASSWORD, signUp } from "./client.js";
import { dump, sql } from "./postgres.js";
import { eventually } from "./processes.js";

/** A well-formed id that nothing has. */
export const MISSING = "00000000-0000-7000-8000-000000000000";

export const pluck = (items, key) => items.map((item) => item[key]);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** The day that is so many from today, in UTC. */
export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
export const credentials = (username, more) => ({ username, password: PASSWORD, ...more });

// Holds back the first commit until the others wait too, on a lock or here. The latch is a sequence
// because the others must see it before that commit.
const barrier = (others) => `
  CREATE SCHEMA race;
  CREATE SEQUENCE race.latch;
  CREATE FUNCTION race.meet() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    WHILE NOT (SELECT is_called FROM race.latch) AND ${others} > (
      SELECT count(*) FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type IN ('Lock', 'Timeout')
    ) LOOP PERFORM pg_sleep(0.005), pg_stat_clear_snapshot(); END LOOP;
    PERFORM nextval('race.latch');
    RETURN NULL;
  END $$;
  SELECT format('CREATE CONSTRAINT TRIGGER meet AFTER INSERT OR UPDATE OR DELETE ON %I
                 INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION race.meet()', tablename)
  FROM pg_tables WHERE schemaname = 'public' \\gexec`;

/** The results of `count` writes, whose transactions are made to overlap. The server hashes only
 * two passwords at a time, so no more than two such writes can. */
export async function race(server, count, write) {
  sql(server.database, barrier(count - 1));
  try {
    return await Promise.all(times(count, write));
  } finally {
    sql(server.database, "SET client_min_messages = warning; DROP SCHEMA race CASCADE");
  }
}

export const statusesOf = (replies) => pluck(replies, "status").sort();

/** Inside a `describe`: a client for each of these new accounts. The first is the site's admin. */
export function useAccounts(server, ...usernames) {
  const clients = usernames.map(() => new Client(server));
  before(async () => {
    for (const [index, username] of usernames.entries()) {
      const { headers, user } = await signUp(server, username);
      Object.assign(clients[index], { headers, user, username });
    }
  });
  return clients;
}

/** A club, with its `path`, and its `players`' ids by name. */
export async function foundClub(organiser, { members = [], guests = [], ...settings } = {}) {
  const club = await organiser.create("/clubs", { name: "Tin Soldiers", ...settings });
  const path = `/clubs/${club.id}`;
  const players = { [organiser.username]: club.player };
  for (const member of members) {
    const { code } = await organiser.create(`${path}/invites`);
    players[member.username] = (await member.act(`/invites/${code}/accept`)).player;
  }
  for (const name of guests)
    players[name] = (await organiser.create(`${path}/players`, { name })).id;
  return { ...club, path, players };
}

export const LEAGUE = { name: "Winter League", game: "book-of-war", kind: "league" };

export const startLeague = (organiser, club, more) =>
  organiser.create(`${club.path}/campaigns`, { ...LEAGUE, ...more });

const pikes = { name: "Pikes", type: "foot", will: 3, models: 20, base_mm: 20, files: 5 };

/** A Book of War army of 370 points, with no violation unless `list` brings one. */
export const legalArmy = (list) => ({
  name: "The Bridge Guard",
  ruleset: "book-of-war",
  list: {
    faction: "Free Cities",
    points_limit: 500,
    groups: [
      {
        name: "Centre",
        general: { name: "Colonel", will: 4, commander_in_chief: true, points: 70 },
        units: times(3, () => ({ ...pikes, points: 100 })),
      },
    ],
    ...list,
  },
});

/** Each participant is a player's id, or a participant in full. */
export const side = (result, ...participants) => ({
  result,
  participants: participants.map((player) => (typeof player === "string" ? { player } : player)),
});

export const reportOf = (sides, more) => ({ game: "book-of-war", sides, ...more });

export const victory = (winner, loser, more) =>
  reportOf([side("win", winner), side("loss", loser)], more);

/** A spreadsheet of one battle between two guests, which is another for each title. */
export const battleSheet = (title) =>
  `Game,Title,Player 1,Player 2,Winner\nChess,${title},Ivy,Jack,Ivy\n`;

/** A battle, with its `path`. */
export async function fileReport(reporter, club, report) {
  const battle = await reporter.create(`${club.path}/battles`, report);
  return { ...battle, path: `/battles/${battle.id}` };
}

/** Every item of a list, by following its cursors. */
export async function walk(client, path, limit, betweenPages = () => {}) {
  const first = `${path}${path.includes("?") ? "&" : "?"}limit=${limit}`;
  const items = [];
  const cursors = new Set();
  for (let page = await client.get(first); ;) {
    items.push(...page.items);
    if (!page.next) return items;
    assert.equal(page.items.length, limit, `${path} gave a short page`);
    assert.ok(!cursors.has(page.next), `${path} goes round in a circle`);
    cursors.add(page.next);
    await betweenPages();
    page = await client.get(`${first}&cursor=${page.next}`);
  }
}

/** Rows are compared in no order, since taking a row's lock by an update moves it in a dump. */
export async function assertStoresNothing(server, action) {
  const rows = () => dump(server.database).split("\n").sort();
  const held = rows();
  await action();
  assert.deepEqual(rows(), held);
}

/** A dump shows a bytea column in hexadecimal, so this looks for that form too. */
export function assertNotStored(server, ...secrets) {
  const held = dump(server.database);
  for (const secret of secrets)
    for (const form of [secret, Buffer.from(secret).toString("hex")])
      assert.ok(!held.includes(form), `the database holds ${secret}`);
}

/** Resolves once the server has written something that matches, after the first `from` characters. */
export const written = (server, pattern, from = 0, dueInMs = 0) =>
  eventually(
    `the server writes ${pattern}`,
    () => pattern.test(server.output.slice(from)),
    dueInMs,
  );
