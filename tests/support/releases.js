// What a folder of tests/releases holds, for the script that records one and the tests that read it.
import { readdirSync, readFileSync } from "node:fs";
import { bearer, Client, PASSWORD } from "./client.js";
import { createDatabase, sql } from "./postgres.js";

export const RELEASES = new URL("../releases/", import.meta.url);

/** The sample club's organiser, who umpires its maps and so sees through their fog. */
export const ORGANISER = "Marian Holt";

export const FLAGS = ["--public-url", "http://club.test", "--rate-limit", "off"];

export const releaseNames = () =>
  readdirSync(RELEASES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

export const readRelease = (release, name) =>
  readFileSync(new URL(`${release}/${name}`, RELEASES), "utf8");

/**
 * A new database that holds this dump. Adjutant takes the time from the database, so a now() that
 * comes first in the search path keeps it at the moment named in the dump's first line.
 */
export function loadDump(dump) {
  const [, moment] = /^-- .* at (\S+)\n/.exec(dump);
  const database = createDatabase();
  sql(
    database,
    `${dump}
     CREATE SCHEMA clock;
     CREATE FUNCTION clock.now() RETURNS timestamptz STABLE RETURN timestamptz '${moment}';
     SELECT format('ALTER DATABASE %I SET search_path = public, clock, pg_catalog',
                   current_database()) \\gexec`,
  );
  return database;
}

export async function asOrganiser(server) {
  const login = { username: ORGANISER, password: PASSWORD };
  return bearer(server, (await new Client(server).create("/tokens", login)).token);
}
