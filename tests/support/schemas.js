// Databases as earlier builds left them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createDatabase, sql } from "./postgres.js";

const MIGRATIONS = new URL("../../migrations/", import.meta.url);

/** Gives an empty database only the first `count` migrations, and no rows. */
export function migratedTo(count, database = createDatabase()) {
  const steps = readdirSync(MIGRATIONS)
    .sort()
    .slice(0, count)
    .map((name) => {
      const schema = readFileSync(new URL(name, MIGRATIONS), "utf8");
      const checksum = createHash("sha256").update(schema).digest("hex");
      return `${schema}\nINSERT INTO schema_migrations VALUES ('${name}', '\\x${checksum}');`;
    });
  sql(
    database,
    `CREATE TABLE schema_migrations (name text PRIMARY KEY, checksum bytea NOT NULL,
                                     applied_at timestamptz NOT NULL DEFAULT now());
     BEGIN; SET LOCAL client_min_messages = warning; ${steps.join("\n")} COMMIT`,
  );
  return database;
}

/** The rows include what triggers made, so those stay off. */
export const load = (database, rows) =>
  sql(database, `SET session_replication_role = replica;\n${rows}`);

export function firstRelease(database = createDatabase()) {
  migratedTo(1, database);
  load(database, readFileSync(new URL("first_release.sql", import.meta.url), "utf8"));
  return database;
}

/** Replaces all that a database holds with what the first release would have left there. */
export function turnBackToFirstRelease(database) {
  sql(
    database,
    "SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public",
  );
  firstRelease(database);
}
