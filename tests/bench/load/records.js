// The battles that are measured. They are loaded once, kept under build/, and copied for each run.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { program } from "../../support/postgres.js";
import { run } from "./children.js";
import { copyCluster, createCluster, DATA, sql, startCluster } from "./cluster.js";
import { LOGIN, Server } from "./server.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const KEPT = pathOf("../../../build/load");
const MIGRATIONS = pathOf("../../../migrations");
const RECIPE = readFileSync(pathOf("records.sql"), "utf8");

// An id ends in a number of twelve digits, since pgbench can draw only numbers. A player has their
// club's number, and a seat in it.
export const BASE = 100_000_000_000;
const id = (kind, number) => `01900000-${String(kind).padStart(4, "0")}-7000-8000-${number}`;
export const playerId = id;
export const clubId = (number) => id(100, number);
export const battleId = (number) => id(200, number);

/** The last club has ten times the battles of each other. */
export const clubsFor = (battles) => Math.round(battles / 5000);

async function checkTallies(server) {
  for (const by of ["player", "faction"]) {
    const path = `/stats?by=${by}&club=${clubId(BASE + 1)}`;
    const recount = await server.json(`${path}&from=1900-01-01`);
    assert.notEqual(recount.items.length, 0);
    assert.deepEqual(await server.json(path), recount);
  }
}

/** Makes a cluster with one account, and any battles. Returns the account's token. */
export async function load(battles) {
  await createCluster();
  const stop = await startCluster("fsync=off", "wal_level=minimal", "max_wal_senders=0");
  const server = await new Server().start();
  await server.json("/users", JSON.stringify(LOGIN));
  server.token = (await server.json("/tokens", JSON.stringify(LOGIN))).token;
  if (battles) {
    await sql(RECIPE, { variables: { battles, clubs: clubsFor(battles), base: BASE } });
    await checkTallies(server);
  }
  await server.stop();
  await stop();
  return server.token;
}

async function fingerprint(battles) {
  const hash = createHash("sha256").update(`${battles} ${RECIPE}`);
  for (const name of readdirSync(MIGRATIONS)) hash.update(readFileSync(join(MIGRATIONS, name)));
  return hash.update(await run(program("postgres"), ["--version"])).digest("hex");
}

/** Fills the cluster's directory, and returns the token of an organiser of every club. */
export async function provideRecords(battles) {
  const tokenFile = join(KEPT, `token-${await fingerprint(battles)}`);
  if (!existsSync(tokenFile)) {
    console.log("Loading the battles. Later runs will reuse them.");
    const token = await load(battles);
    rmSync(KEPT, { recursive: true, force: true });
    mkdirSync(KEPT);
    await run("mv", [DATA, KEPT]);
    writeFileSync(tokenFile, token);
  }
  await copyCluster(join(KEPT, "data"));
  return readFileSync(tokenFile, "utf8");
}
