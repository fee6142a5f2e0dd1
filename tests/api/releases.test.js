import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { logIn } from "../support/client.js";
import { breaksBetween } from "../support/compatibility.js";
import { sql } from "../support/postgres.js";
import { adjutant } from "../support/processes.js";
import { asOrganiser, FLAGS, loadDump, readRelease, releaseNames } from "../support/releases.js";
import { Server } from "../support/server.js";

/** The tables that a start adds to, with its migrations, its starter catalogues and itself. */
const GROWING = ["schema_migrations", "catalogues", "catalogue_versions", "servers"];

function rowCounts(database) {
  const counts = sql(
    database,
    `SELECT format('SELECT %L, count(*) FROM %I', tablename, tablename)
     FROM pg_tables WHERE schemaname = 'public' \\gexec`,
  );
  return new Map(counts.split("\n").map((line) => [line.split("|")[0], +line.split("|")[1]]));
}

/** Today's reply, less the fields that the recorded one did not have. */
function shapedLike(recorded, today) {
  if (!(recorded instanceof Object && today instanceof Object)) return today;
  if (Array.isArray(today)) return today.map((item, i) => shapedLike(recorded[i], item));
  const shared = Object.keys(recorded).filter((key) => key in today);
  return Object.fromEntries(shared.map((key) => [key, shapedLike(recorded[key], today[key])]));
}

describe("comparing with a recorded reply", () => {
  const recorded = { items: [{ name: "Ann", army: null }] };

  it("overlooks a new field", () => {
    const today = { items: [{ name: "Ann", army: null, rank: 1 }], total: 1 };
    assert.deepEqual(shapedLike(recorded, today), recorded);
  });

  it("overlooks no lost field, changed value or extra item", () => {
    const [ann] = recorded.items;
    for (const items of [[{ name: "Ann" }], [{ ...ann, army: {} }], [], [ann, ann], null])
      assert.notDeepEqual(shapedLike(recorded, { items }), recorded);
  });
});

assert.ok(releaseNames().includes("0.1.0"));

for (const release of releaseNames())
  describe(`release ${release}`, () => {
    const server = new Server();
    let stored, migrated;
    before(async () => {
      const database = loadDump(readRelease(release, "demo.sql"));
      stored = rowCounts(database);
      await server.start(["--database-url", database, ...FLAGS]);
      migrated = rowCounts(database);
    });
    after(() => server.stop());

    it("keeps every row of its sample club", () => {
      assert.ok(stored.get("battles") > 0);
      for (const [table, count] of stored)
        if (GROWING.includes(table)) assert.ok(migrated.get(table) >= count, table);
        else assert.equal(migrated.get(table), count, table);
    });

    it("gets the replies that it gave", async () => {
      const organiser = await asOrganiser(server);
      for (const line of readRelease(release, "replies.ndjson").trim().split("\n")) {
        const [path, recorded] = JSON.parse(line);
        const today = shapedLike(recorded, await organiser.get(path));
        assert.deepEqual({ path, reply: today }, { path, reply: recorded });
      }
    });

    it("lets its admin log in and write", async () => {
      const admin = await logIn(server, "admin");
      assert.equal(admin.user.admin, true);
      await admin.create("/clubs", { name: "The Next Ten Years" });
    });

    it("has an API that today's is compatible with", () => {
      const today = JSON.parse(adjutant(["openapi"], { maxBuffer: 1 << 28 }).stdout);
      assert.deepEqual(breaksBetween(JSON.parse(readRelease(release, "openapi.json")), today), []);
    });
  });
