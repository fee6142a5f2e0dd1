// The real program and its real migrations. tests/db/migrate.c has the rules on small ones.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { describe, it } from "node:test";
import { Client } from "../support/client.js";
import { createDatabase, program, sql } from "../support/postgres.js";
import { adjutant, eventually, failure, sandbox } from "../support/processes.js";
import { firstRelease, migratedTo } from "../support/schemas.js";

const NAMES = readdirSync(new URL("../../migrations/", import.meta.url)).sort();

const ledger = (database) =>
  sql(database, "SELECT name FROM schema_migrations ORDER BY name").split("\n");

const schemaAndRows = (database) =>
  execFileSync(program("pg_dump"), [database], { encoding: "utf8" }).replace(
    /^\\(un)?restrict .*$/gm,
    "",
  );

const sessions = (database, condition) =>
  sql(
    database,
    `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
     AND backend_type = 'client backend' AND pid <> pg_backend_pid() AND ${condition}`,
  );

const untilWaiting = (database, count) =>
  eventually(
    "they wait for the lock",
    () => +sessions(database, "wait_event_type = 'Lock'") === count,
  );

/** Runs a statement in a transaction that stays open until the returned function is called. */
async function hold(test, database, statement) {
  const psql = spawn(program("psql"), ["-X", "-q", "-A", "-t", "-d", database]);
  test.after(() => psql.kill());
  psql.stdin.write(`BEGIN; ${statement}; SELECT 1;\n`);
  await once(psql.stdout, "data");
  return () => psql.stdin.end();
}

describe("migrating", () => {
  for (const [what, change, reason] of [
    [
      "that a newer release has used",
      "INSERT INTO schema_migrations VALUES ('9999_airships.sql', '')",
      "a newer release of Adjutant has used it (it has 9999_airships.sql)",
    ],
    [
      "whose checksum differs",
      "UPDATE schema_migrations SET checksum = sha256('another')",
      `it was made with a different ${NAMES[0]}`,
    ],
    [
      "in which a late migration fails",
      "CREATE TABLE map_turns ()",
      `${NAMES[7]} failed, so nothing was changed: relation "map_turns" already exists`,
    ],
  ])
    it(`changes nothing in a database ${what}`, () => {
      const database = firstRelease();
      sql(database, change);
      const before = schemaAndRows(database);
      assert.deepEqual(
        adjutant(["serve", "--demo", "--listen", "127.0.0.1:0", "--database-url", database]),
        failure(1, `cannot use the database: ${reason}`),
      );
      assert.equal(schemaAndRows(database), before);
    });

  it("is not needed for reset-link to work on an older release's database", () => {
    const database = firstRelease();
    const [username] = sql(database, "SELECT username FROM accounts").split("\n");
    const { status, stdout } = adjutant(["reset-link", username, "--database-url", database]);
    assert.equal(status, 0);
    assert.match(stdout, /\/reset\b/);
    assert.equal(sql(database, "SELECT count(*) FROM reset_links"), "1");
    assert.deepEqual(ledger(database), NAMES.slice(0, 1));
  });

  for (const [what, make, change, message] of [
    ["an empty database", createDatabase, "", "the database holds nothing of Adjutant's"],
    [
      "a newer release's database",
      firstRelease,
      "INSERT INTO schema_migrations VALUES ('9999_airships.sql', '')",
      "cannot use the database: a newer release of Adjutant has used it (it has 9999_airships.sql)",
    ],
  ])
    it(`is not done by reset-link, to ${what}`, () => {
      const database = make();
      if (change) sql(database, change);
      const before = schemaAndRows(database);
      assert.deepEqual(
        adjutant(["reset-link", "ann", "--database-url", database]),
        failure(1, message),
      );
      assert.equal(schemaAndRows(database), before);
    });

  it("leaves nothing if the server is killed half way, and finishes next time", async (test) => {
    const { server } = sandbox(test);
    const database = firstRelease();
    // Recording the last migration will wait for a row of the same name, with all the others done.
    const last = `INSERT INTO schema_migrations VALUES ('${NAMES.at(-1)}', '')`;
    const before = schemaAndRows(database);
    const release = await hold(test, database, last);
    const starting = server.start(["--database-url", database]);
    await untilWaiting(database, 1);
    server.child.kill("SIGKILL");
    await assert.rejects(starting, /It did not start/);
    release();
    await eventually("its session has ended", () => sessions(database, "true") === "0");
    assert.equal(schemaAndRows(database), before);

    await server.start(["--database-url", database]);
    assert.deepEqual(ledger(database), NAMES);
    await server.stop();
  });

  for (const [age, make] of Object.entries({ new: createDatabase, old: firstRelease }))
    it(`is done once when two servers start together on one ${age} database`, async (test) => {
      const database = make();
      const servers = [sandbox(test).server, sandbox(test).server];
      const release = await hold(test, database, "SELECT pg_advisory_xact_lock(0, 0)");
      const starting = servers.map((one) => one.start(["--database-url", database, "--demo"]));
      await untilWaiting(database, 2);
      release();
      await Promise.all(starting);

      assert.deepEqual(ledger(database), NAMES);
      const sample = sql(database, "SELECT id FROM clubs WHERE demo");
      for (const server of servers) {
        assert.equal((await new Client(server).get("/site")).demo_club, sample);
        await server.stop();
      }
    });

  it("is followed by a wait for another server's seeding, past a request's limit", async (test) => {
    const { server } = sandbox(test);
    const database = migratedTo(NAMES.length);
    const release = await hold(test, database, "SELECT FROM site FOR UPDATE");
    const outwaited = "wait_event_type = 'Lock' AND query_start < now() - interval '6 s'";
    await Promise.all([
      server.start(["--database-url", database]),
      eventually("it has waited", () => sessions(database, outwaited) === "1").then(release),
    ]);
    await server.stop();
  });
});
