import assert from "node:assert/strict";
import { statfsSync } from "node:fs";
import { hostname } from "node:os";
import { describe, it } from "node:test";
import { Client, signUp } from "../support/client.js";
import { foundClub, MISSING, pluck, useAccounts } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { sql } from "../support/postgres.js";
import { adjutant, eventually, sandbox } from "../support/processes.js";
import { Server, useServer } from "../support/server.js";
import { leaveRoom, MB } from "../support/storage.js";
import { follow } from "../support/streams.js";

const PUBLIC_URL = "https://club.example";
const statusFor = (client) => client.get("/site/status");
const concernsFor = async (client) => pluck((await statusFor(client)).concerns, "code");

describe("the site's status", () => {
  const server = useServer("--demo", "--public-url", PUBLIC_URL);
  const [admin, bob] = useAccounts(server, "admin", "bob");
  const query = (text) => sql(server.database, text);

  it("counts what the site holds and what this server is doing", async () => {
    const club = await foundClub(bob, { guests: ["Gus"] });
    const battle = await openBattle(bob, club, "Chess", Object.values(club.players));
    const stream = await follow(bob, battle.events);
    const first = await statusFor(admin);
    await bob.expect(404, "GET", `/battles/${MISSING}`);
    const status = await statusFor(admin);
    await stream.close();

    assert.deepEqual(status.concerns, []);
    assert.deepEqual(status.counts, {
      accounts: 2,
      clubs: 1,
      battles: 1,
      battles_estimated: false,
    });
    assert.deepEqual(pluck(status.largest_accounts, "username"), ["bob", "admin"]);
    const { replies, streams, connections, pool_size } = status.server;
    const { successful, refused } = first.server.replies;
    assert.deepEqual(replies, {
      ...first.server.replies,
      successful: successful + 1,
      refused: refused + 1,
    });
    assert.deepEqual([streams, pool_size], [1, 12]);
    assert.ok(connections >= 2);
    assert.ok(query("SHOW server_version").startsWith(status.database.version));
    assert.deepEqual([status.database.free_disk, status.database.backup_age_seconds], [null, null]);
  });

  it("estimates a great many battles", async () => {
    query(`SET session_replication_role = replica;
           INSERT INTO battles (id, club_id, version, report, status, game_key, sort_day, words)
           SELECT lpad(n::text, 32, '0')::uuid, '${MISSING}', 1, 1, 'void', '', 'epoch', ''
           FROM generate_series(1, 101000) n;
           ANALYZE battles`);
    const { battles, battles_estimated } = (await statusFor(admin)).counts;
    assert.ok(battles_estimated && battles > 100_500 && battles < 102_000, String(battles));
  });

  it("lists the servers that run, and minds if their links differ", async (test) => {
    const second = await new Server().start(["--database-url", server.database]);
    test.after(() => second.child.kill("SIGKILL"));
    const { servers, concerns } = await statusFor(new Client(second, admin.headers));
    assert.deepEqual(
      servers.map(({ host, address, public_url, answering }) => [
        host,
        address,
        public_url,
        answering,
      ]),
      [
        [hostname(), server.url, PUBLIC_URL, false],
        [hostname(), second.url, second.url, true],
      ],
    );
    assert.deepEqual(pluck(concerns, "code"), ["mixed_public_urls"]);
    const { stdout } = adjutant(["reset-link", "bob", "--database-url", server.database]);
    assert.ok(stdout.startsWith(`${PUBLIC_URL}/`), stdout);

    second.child.kill("SIGKILL");
    await eventually("it is missed", async () => (await statusFor(admin)).servers.length === 1);
  });

  it("names a proxy that it does not trust", async () => {
    const { concerns } = await statusFor(admin.with({ "x-forwarded-for": "203.0.113.9" }));
    assert.match(concerns[0].detail, /--trusted-proxy 127\.0\.0\.1\.$/);
    assert.deepEqual(await concernsFor(admin), []);
  });

  it("minds an account that is nearly full, and a request that failed", async () => {
    leaveRoom(server, bob, 10 * MB + 1);
    assert.deepEqual(await concernsFor(admin), []);
    leaveRoom(server, bob, 10 * MB);
    query("ALTER TABLE clubs ADD CHECK (name <> 'Cursed')");
    await bob.expect(500, "POST", "/clubs", { name: "Cursed" });
    assert.deepEqual(await concernsFor(admin), ["server_errors", "accounts_nearly_full"]);
  });

  it("sees the private cluster's disk and backups", async (test) => {
    const { server: own, data } = sandbox(test);
    await own.start(["--data-dir", data]);
    const owner = await signUp(own, "owner");
    await owner.act("/site/backups");
    await eventually("it is made", async () => !(await owner.get("/site/backups")).making);
    const { concerns, database } = await statusFor(owner);
    assert.ok(!concerns.some(({ code }) => code.includes("backup")));
    assert.equal(typeof database.backup_age_seconds, "number");
    const { blocks, bsize } = statfsSync(data);
    assert.ok(database.free_disk > 0 && database.free_disk < blocks * bsize);
    await own.stop();
  });
});
