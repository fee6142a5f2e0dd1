// The throwaway PostgreSQL cluster that the tests share. Each server gets a database of its own.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/** The path of one of PostgreSQL's programs, which Debian keeps off PATH. */
export function program(name) {
  const majors = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return majors.map((major) => join(DEBIAN, major, "bin", name)).find(existsSync) ?? name;
}

/** The ids of an unprivileged user when the tests run as root, for `spawn`; otherwise nothing. */
export function ordinaryUser() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** Starts the cluster, names it in TEST_PGHOST, and returns the function that removes it. */
export function startCluster() {
  // Not TMPDIR, which may be too long for a socket or closed to the cluster's user.
  const home = mkdtempSync("/tmp/adjutant-test-");
  const data = join(home, "data");
  const user = ordinaryUser();
  if (user.uid) chownSync(home, user.uid, user.gid);
  const run = (name, ...args) => execFileSync(program(name), args, { ...user, cwd: home });

  // Locale C is the hard case: nothing may rely on the database to fold or sort text.
  run("initdb", "-D", data, "-U", "adjutant", "-A", "trust", "-E", "UTF8", "--locale=C", "-N");
  const options = `-k ${home} -c listen_addresses= -c fsync=off`;
  run("pg_ctl", "start", "-w", "-D", data, "-l", join(home, "log"), "-o", options);
  process.env.TEST_PGHOST = home;
  return () => {
    run("pg_ctl", "stop", "-m", "immediate", "-D", data);
    rmSync(home, { recursive: true });
  };
}

export const databaseUrl = (name) =>
  `postgresql:///${name}?user=adjutant&host=${process.env.TEST_PGHOST}`;

/** Runs SQL, and returns its rows as lines of text. */
export function sql(url, statement) {
  const flags = ["-X", "-q", "-A", "-t", "-v", "ON_ERROR_STOP=1", "-d", url];
  return execFileSync(program("psql"), flags, { input: statement, encoding: "utf8" }).trim();
}

/** Everything that a database holds, as text, but for the rows that running servers keep renewing. */
export const dump = (url) =>
  execFileSync(program("pg_dump"), ["--section=data", "--exclude-table=servers", url], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  }).replace(/^\\(un)?restrict .*$/gm, "");

/** Makes an empty database, and returns its URL. */
export function createDatabase(options = "") {
  const name = `test_${randomBytes(6).toString("hex")}`;
  sql(databaseUrl("postgres"), `CREATE DATABASE ${name} ${options}`);
  return databaseUrl(name);
}

/** Has another session hold what this SQL takes, and returns the function that lets it go. */
export async function hold(url, statement) {
  const psql = spawn(program("psql"), ["-XqAt", "-d", url]);
  const closed = once(psql, "close");
  psql.stdin.write(`BEGIN; ${statement}; SELECT 'held';\n`);
  await once(psql.stdout, "data");
  return async () => {
    psql.stdin.end();
    await closed;
  };
}

/** Runs `during` while another session holds what this SQL takes. */
export async function holding(server, statement, during) {
  const release = await hold(server.database, statement);
  try {
    return await during();
  } finally {
    await release();
  }
}
