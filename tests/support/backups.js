// For tests of backups: the commands, and databases to try them on.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { hold, sql } from "./postgres.js";
import { adjutant, eventually } from "./processes.js";
import { SANITIZED } from "./server.js";

export const SHELF = "/site/backups";

export function succeeds(words, options) {
  const { status, stdout, stderr } = adjutant(words, options);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout;
}

export function fails(words, message, options) {
  const { status, stdout, stderr } = adjutant(words, options);
  assert.deepEqual([status, stdout], [1, ""], stderr);
  assert.match(stderr, message);
}

/** Starts a command without waiting. Its `ended` gives its status and standard error. */
export function begin(words) {
  const child = spawn(SANITIZED, words);
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  return { child, ended: once(child, "close").then(([status]) => ({ status, stderr })) };
}

/** Makes any pg_dump of this database wait, until `release`. Nothing else reads that table. */
export async function stallDumps(test, url) {
  sql(url, "SET client_min_messages = error; CREATE TABLE IF NOT EXISTS stall ()");
  const release = await hold(url, "LOCK stall");
  test.after(release);
  const waiting =
    "SELECT count(*) FROM pg_locks WHERE relation = 'stall'::regclass AND NOT granted";
  return {
    waitedFor: (count = 1) => eventually("pg_dump waits", () => Number(sql(url, waiting)) >= count),
    release,
  };
}

/** The admin's list, once no backup is being made and `holds` is true of it. */
export async function shelfWhen(admin, holds = () => true) {
  let shelf;
  await eventually("the backup ends", async () => {
    shelf = await admin.get(SHELF);
    return !shelf.making && holds(shelf);
  });
  return shelf;
}

export async function backUpNow(admin) {
  await admin.act(SHELF);
  return shelfWhen(admin);
}
