// Records a release for later builds to be tested against: its sample club as a dump, its replies
// about that club, and its OpenAPI document.
// usage: record.js [PROGRAM]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { Client, PASSWORD } from "../support/client.js";
import { createDatabase, program as postgres, sql, startCluster } from "../support/postgres.js";
import { asOrganiser, FLAGS, loadDump, ORGANISER, RELEASES } from "../support/releases.js";
import { RELEASE, Server } from "../support/server.js";

const program = process.argv[2] ?? RELEASE;
const output = (file, ...words) =>
  execFileSync(file, words, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });

async function serving(database, flags, work) {
  const server = new Server();
  await server.start(["--database-url", database, ...FLAGS, ...flags], { program });
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

async function dumpSampleClub(version) {
  const database = createDatabase();
  await serving(database, ["--demo"], (server) =>
    new Client(server).create("/users", { username: "admin", password: PASSWORD }),
  );
  // No route lets anyone log in as one of the sample club's own players.
  sql(
    database,
    `UPDATE accounts SET username_key = lower(username), confined_to = NULL,
       password_hash = (SELECT password_hash FROM accounts WHERE username = 'admin')
     WHERE username = '${ORGANISER}';
     DELETE FROM attempts;
     DELETE FROM servers;
     DELETE FROM setup_codes`,
  );
  // Comments add nothing, and only recent releases of psql know \restrict.
  const dump = output(postgres("pg_dump"), "--no-owner", "--no-privileges", database)
    .replace(/^(--( .*)?|\\(un)?restrict .*)\n/gm, "")
    .replace(/\n{3,}/g, "\n\n");
  return `-- The sample club of Adjutant ${version} at ${new Date().toISOString()}\n${dump}`;
}

/** The replies about the club. Of battles, players and armies, a few stand for the rest. */
async function readClub(client, document) {
  const replies = new Map();
  async function read(path) {
    const { status, body } = await client.send("GET", path);
    assert.ok(status < 500, `${path}: ${status}`);
    if (status === 200) replies.set(path, body);
    return body;
  }
  const items = async (path) => (await read(path)).items ?? [];
  async function readAllAbout(kind, { id }) {
    const form = new RegExp(`^/api/v1/${kind}/\\{\\w+\\}([/\\w-]*)$`);
    for (const [path, { get }] of Object.entries(document.paths))
      if (get && form.test(path) && !/\/(tokens|export|calendar)$/.test(path))
        await read(`/${kind}/${id}${form.exec(path)[1]}`);
  }

  const [club] = await items("/clubs");
  await readAllAbout("clubs", club);
  await read(`/clubs/${club.id}/ratings?game=book-of-war`);
  await read(`/stats?club=${club.id}&by=faction`);
  const players = await items(`/clubs/${club.id}/players`);
  await readAllAbout("players", players[0]);
  await readAllAbout("armies", (await items("/armies"))[0]);
  for (const campaign of await items(`/clubs/${club.id}/campaigns`)) {
    await readAllAbout("campaigns", campaign);
    await read(`/campaigns/${campaign.id}/turns/1`);
    await read(`/campaigns/${campaign.id}/forces/${players[0].id}`);
  }
  const battles = await items(`/battles?club=${club.id}&limit=200`);
  const hasLog = async ({ id }) => (await client.list(`/battles/${id}/events`)).length > 0;
  for (const battle of battles)
    if (battle.status === "disputed" || (await hasLog(battle)))
      await readAllAbout("battles", battle);
  return replies;
}

const document = output(program, "openapi");
const { version } = JSON.parse(document).info;
const folder = new URL(`${version}/`, RELEASES);
if (existsSync(folder)) {
  console.error(`Release ${version} is already recorded. Raise the version in api/version.h.`);
  process.exit(1);
}

process.on("exit", startCluster());
const dump = await dumpSampleClub(version);
const replies = await serving(loadDump(dump), [], async (server) =>
  readClub(await asOrganiser(server), JSON.parse(document)),
);
mkdirSync(folder);
for (const [name, text] of Object.entries({
  "demo.sql": dump,
  "openapi.json": document,
  "replies.ndjson": [...replies].map((reply) => `${JSON.stringify(reply)}\n`).join(""),
}))
  writeFileSync(new URL(name, folder), text);
console.log(`Recorded tests/releases/${version}, with ${replies.size} replies.`);
