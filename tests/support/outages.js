// Kills, freezes and questions the private cluster of a server that a test has started.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { signUp } from "./client.js";
import { sql } from "./postgres.js";
import { eventually, isRunning, postmasterOf, processStatus } from "./processes.js";
import { sandbox, statusOf } from "./processes.js";

export const clusterUrl = (data) => `host=${data}/postgres user=adjutant dbname=postgres`;
export const ask = (data, query) => sql(clusterUrl(data), query);

export const childrenOf = (parent) =>
  readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid && Number(processStatus(pid, "PPid")) === parent);

/** The postmaster, and then its children. */
export function postgresOf(server, data) {
  const postmaster = postmasterOf(data);
  assert.equal(Number(processStatus(postmaster, "PPid")), server.child.pid);
  return [postmaster, ...childrenOf(postmaster)];
}

/** A process that has ended meanwhile is passed over. */
export function signalAll(pids, signal) {
  for (const pid of pids)
    try {
      process.kill(pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
}

export const allEnd = (pids) => eventually("they have ended", () => !pids.some(isRunning));

export const isReady = (server) =>
  eventually("it is ready", async () => (await statusOf(server, "/readyz")) === 200);

/** Stops every process of PostgreSQL, and returns the function that lets them go on. */
export function freeze(server, data) {
  process.kill(postgresOf(server, data)[0], "SIGSTOP");
  const frozen = postgresOf(server, data);
  signalAll(frozen, "SIGSTOP");
  return () => signalAll(frozen.splice(0), "SIGCONT");
}

/** A new server on its private cluster, with an account. */
export async function serveToKill(test) {
  const { server, data } = sandbox(test);
  const serve = () => server.start(["--data-dir", data, "--rate-limit", "off"]);
  const ann = await signUp(await serve(), "ann");

  /** Kills them, and waits until all is running again. */
  async function kill(pids) {
    const postgres = postgresOf(server, data);
    signalAll(pids, "SIGKILL");
    if (pids.includes(server.child.pid)) return server.exited.then(serve);
    await allEnd(postgres.slice(1));
    await isReady(server);
  }
  return { server, data, serve, ann, kill };
}
