// The benchmark's own PostgreSQL, on a Unix socket, with the default durability.
import { chownSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ordinaryUser, program } from "../../support/postgres.js";
import { run, scratch, start } from "./children.js";

const home = join(scratch, "postgres");
const user = ordinaryUser();
mkdirSync(home, { mode: 0o700 });
if (user.uid) chownSync(home, user.uid, user.gid);

export const DATA = join(home, "data");
export const LOG = join(home, "log");
export const DATABASE = `postgresql:///postgres?user=adjutant&host=${home}`;

const SETTINGS = [
  "listen_addresses=",
  "shared_buffers=1GB",
  "max_wal_size=4GB",
  "log_line_prefix=",
  "lc_messages=C",
];

/** Runs SQL through psql, and returns its rows as lines. `options` are those of `run`. */
export function sql(input, { variables = {}, ...options } = {}) {
  const settings = Object.entries({ ON_ERROR_STOP: 1, ...variables });
  const flags = settings.map(([name, value]) => `--set=${name}=${value}`);
  return run(program("psql"), ["-XqAt", ...flags, DATABASE], {
    input: `SET statement_timeout = 0;\n${input}`,
    ...options,
  });
}

export const createCluster = () =>
  run(program("initdb"), [DATA, "-Uadjutant", "-Atrust", "-EUTF8", "--locale=C", "-N"], user);

export async function copyCluster(from) {
  await run("cp", ["-a", "--reflink=auto", from, DATA]);
  if (user.uid) await run("chown", ["-R", `${user.uid}:${user.gid}`, DATA]);
  await run("sync", ["--file-system", DATA]);
}

/** Returns the function that stops it. */
export async function startCluster(...settings) {
  const flags = [...SETTINGS, ...settings].flatMap((setting) => ["-c", setting]);
  const postgres = start(program("postgres"), ["-D", DATA, "-k", home, ...flags], {
    ...user,
    stdio: ["ignore", "ignore", openSync(LOG, "a")],
    killSignal: "SIGQUIT",
  });
  while ((await start(program("pg_isready"), ["-q", "-d", DATABASE]).ended) !== 0) {
    if (postgres.exitCode !== null) throw new Error(readFileSync(LOG, "utf8"));
    await sleep(50);
  }
  return () => {
    postgres.kill("SIGINT");
    return postgres.ended;
  };
}
