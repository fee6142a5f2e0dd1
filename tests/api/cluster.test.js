import assert from "node:assert/strict";
import { chmodSync, chownSync, copyFileSync, existsSync, mkdirSync } from "node:fs";
import { renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Client, exchange, signUp } from "../support/client.js";
import { ordinaryUser, sql } from "../support/postgres.js";
import { adjutant, eventually, failure, isRunning } from "../support/processes.js";
import { postmasterOf, processStatus, sandbox, statusOf } from "../support/processes.js";
import { SANITIZED } from "../support/server.js";

const ask = (data, query) => sql(`host=${data}/postgres user=adjutant dbname=postgres`, query);
const postgresUser = (data) => parseInt(processStatus(postmasterOf(data), "Uid"));

async function foundClub(server) {
  const ann = await signUp(server, "ann");
  await ann.create("/clubs", { name: "Żelazna Brygada", visibility: "public" });
}

async function assertClubIsThere(server) {
  const names = (await new Client(server).list("/clubs")).map(({ name }) => name);
  assert.deepEqual(names, ["Żelazna Brygada"]);
}

describe("the private cluster", () => {
  // When the tests run as root, PostgreSQL's user cannot enter that parent.
  it("runs under a parent of mode 0700, and never as root", async (test) => {
    const { server, folder, data } = sandbox(test);
    await server.start(["--data-dir", data]);
    assert.equal(await statusOf(server, "/readyz"), 200);
    assert.notEqual(postgresUser(data), 0);
    assert.equal(statSync(folder).mode & 0o777, 0o700);
    await server.stop();
  });

  it("runs as an ordinary user", async (test) => {
    const { server, folder, data } = sandbox(test);
    const user = ordinaryUser();
    const program = join(folder, "adjutant");
    copyFileSync(SANITIZED, program);
    chmodSync(program, 0o755);
    if (user.uid) chownSync(folder, user.uid, user.gid);
    await server.start(["--data-dir", data], { program, cwd: folder, ...user });
    assert.equal(await statusOf(server, "/readyz"), 200);
    assert.equal(postgresUser(data), user.uid ?? process.getuid());
    await server.stop();
  });

  it("runs in a path that is awkward, and too long for a socket", async (test) => {
    const { server, folder } = sandbox(test);
    const data = join(folder, `Ann's "club", $Ż`, "x".repeat(200), "y".repeat(200));
    await server.start(["--data-dir", data]);
    assert.equal(await statusOf(server, "/readyz"), 200);
    await server.stop();
  });

  it("is UTF-8 with no LANG, and pays no heed to PostgreSQL's variables", async (test) => {
    const { server, folder, data } = sandbox(test);
    const env = { PGHOST: folder, PGPORT: "1", PGDATA: folder, PGUSER: "x", PGDATABASE: "x" };
    await server.start(["--data-dir", data], { env });
    assert.equal(ask(data, "SHOW server_encoding"), "UTF8");
    assert.equal(ask(data, "SELECT U&'\\017Belazna' ILIKE U&'\\017Cel%'"), "t");
    await server.stop();
  });

  it("has no TCP port, only a socket in a directory that it makes private", async (test) => {
    const { server, data } = sandbox(test);
    mkdirSync(join(data, "postgres"), { recursive: true, mode: 0o755 });
    await server.start(["--data-dir", data]);
    assert.equal(ask(data, "SELECT to_json(current_setting('listen_addresses'))"), '""');
    assert.equal(statSync(join(data, "postgres")).mode & 0o777, 0o700);
    assert.ok(statSync(join(data, "postgres/.s.PGSQL.5432")).isSocket());
    await server.stop();
  });

  it("refuses a second server, and the first carries on", async (test) => {
    const { server, data } = sandbox(test);
    await server.start(["--data-dir", data]);
    const postmaster = postmasterOf(data);
    assert.deepEqual(
      adjutant(["serve", "--listen", "127.0.0.1:0", "--data-dir", data]),
      failure(
        1,
        `another Adjutant server is already using the data directory ${data}. ` +
          "Stop that one, or give this one another --data-dir",
      ),
    );
    assert.equal(await statusOf(server, "/readyz"), 200);
    assert.equal(postmasterOf(data), postmaster);
    await server.stop();
  });

  it("says when it cannot make its directory", (test) => {
    const { data } = sandbox(test);
    writeFileSync(data, "a file");
    assert.deepEqual(
      adjutant(["serve", "--listen", "127.0.0.1:0", "--data-dir", data]),
      failure(1, `cannot keep data in ${data}: Not a directory`),
    );
  });

  it("starts afresh after an interrupted initdb", async (test) => {
    const { server, data } = sandbox(test);
    mkdirSync(join(data, "postgres/data.new/base"), { recursive: true });
    await server.start(["--data-dir", data]);
    assert.equal(existsSync(join(data, "postgres/data.new")), false);
    await server.stop();
  });

  it("keeps its data through a restart, by a relative path or not", async (test) => {
    const { server, folder, data } = sandbox(test);
    await foundClub(await server.start(["--data-dir", "data"], { cwd: folder }));
    await server.stop();
    await assertClubIsThere(await server.start(["--data-dir", data]));
    await server.stop();
  });

  it("keeps its data when the server is killed and started again at once", async (test) => {
    const { server, data } = sandbox(test);
    await foundClub(await server.start(["--data-dir", data]));
    const orphan = postmasterOf(data);
    server.child.kill("SIGKILL");
    await server.exited;
    await assertClubIsThere(await server.start(["--data-dir", data]));
    assert.equal(isRunning(orphan), false);
    await server.stop();
  });

  it("is not ready while PostgreSQL is dead, and then recovers", async (test) => {
    const { server, data } = sandbox(test);
    await foundClub(await server.start(["--data-dir", data]));
    // Without its settings it cannot be revived, so the test decides when that happens.
    const settings = join(data, "postgres/data/postgresql.conf");
    renameSync(settings, `${settings}.away`);
    process.kill(postmasterOf(data), "SIGKILL");

    await eventually("it is not ready", async () => (await statusOf(server, "/readyz")) !== 200);
    const { status, headers, bytes } = await exchange(`${server.url}/readyz`);
    assert.deepEqual(
      [status, headers["retry-after"], JSON.parse(bytes).code],
      [503, "5", "database_unavailable"],
    );
    assert.equal(await statusOf(server, "/healthz"), 200);

    renameSync(`${settings}.away`, settings);
    await eventually("it is ready", async () => (await statusOf(server, "/readyz")) === 200);
    await assertClubIsThere(server);
    await server.stop();
  });
});
