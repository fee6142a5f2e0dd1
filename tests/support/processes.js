// For tests of the program as a process. What a test starts or makes here is cleared up after it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { exchange } from "./client.js";
import { SANITIZED, Server } from "./server.js";

const HUNG_MS = 60 * 1000;

/** Runs a command of the program to its end. `options` are those of `spawn`, and `program`. */
export function adjutant(words, { program = SANITIZED, ...options } = {}) {
  const settings = { encoding: "utf8", timeout: HUNG_MS, ...options };
  const { status, stdout, stderr, error } = spawnSync(program, words, settings);
  assert.ifError(error);
  return { status, stdout, stderr };
}

/** What `adjutant` returns for a command that fails with this message. */
export const failure = (status, message) => ({
  status,
  stdout: "",
  stderr: `adjutant: ${message}\n`,
});

/** Waits for something that must come about, however slow the machine, once it is due. */
export async function eventually(what, holds, dueInMs = 0) {
  const deadline = Date.now() + dueInMs + HUNG_MS;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `Gave up waiting until ${what}.`);
    await sleep(20);
  }
}

/** A server, not yet started, and a directory of mode 0700 with the path of a data directory. */
export function sandbox(test) {
  const server = new Server();
  const folder = mkdtempSync("/tmp/adjutant-test-");
  test.after(async () => {
    // A failed test can leave it running. Its PostgreSQL follows it down.
    server.child?.kill("SIGKILL");
    await server.exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });
  return { server, folder, data: join(folder, "data") };
}

export const statusOf = async (server, path) => (await exchange(server.url + path)).status;

/** The process id of the PostgreSQL that runs in this data directory. */
export const postmasterOf = (data) =>
  parseInt(readFileSync(join(data, "postgres/data/postmaster.pid"), "utf8"));

/** A line of /proc/PID/status, or undefined if there is no such process. */
export function processStatus(pid, name) {
  try {
    return new RegExp(`^${name}:\\s*(.*)$`, "m").exec(readFileSync(`/proc/${pid}/status`))[1];
  } catch (error) {
    if (!["ENOENT", "ESRCH"].includes(error.code)) throw error;
  }
}

export const isRunning = (pid) => /^[^ZX]/.test(processStatus(pid, "State") ?? "");
