import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, chownSync, copyFileSync, existsSync, mkdirSync } from "node:fs";
import { appendFileSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Client, exchange, signUp } from "../support/client.js";
import { ask, clusterUrl } from "../support/outages.js";
import { ordinaryUser, program } from "../support/postgres.js";
import { adjutant, eventually, failure, isRunning } from "../support/processes.js";
import { postmasterOf, processStatus, sandbox, statusOf } from "../support/processes.js";
import { SANITIZED } from "../support/server.js";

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

  it("keeps its log short, and what was typed out of it", async (test) => {
    const { server, data } = sandbox(test);
    await server.start(["--data-dir", data]);
    const log = join(data, "postgres/log");
    const psql = (sql) => spawnSync(program("psql"), ["-Xc", sql, clusterUrl(data)]).stderr;
    assert.match(String(psql("SELECT 'a secret'::uuid")), /a secret/);
    assert.match(String(psql("SELECT pg_terminate_backend(pg_backend_pid()), 'secret'")), /FATAL/);
    assert.match(readFileSync(log, "utf8"), /FATAL: {2}terminating connection/);
    assert.doesNotMatch(readFileSync(log, "utf8"), /secret/);

    appendFileSync(log, `${"An old line.\n".repeat(100_000)}The newest.\n`);
    server.child.kill("SIGALRM");
    await eventually("it is trimmed", () => statSync(log).size < 100_000);
    await server.stop();
    assert.match(readFileSync(log, "utf8"), /^(An old line\.\n)+The newest\.\n.*fast shutdown/);
  });
});

describe("a private cluster of another major version", () => {
  async function madeBy(test, major) {
    const { server, folder, data } = sandbox(test);
    await server.start(["--data-dir", data]);
    const installed = parseInt(ask(data, "SHOW server_version"));
    await server.stop();
    writeFileSync(join(data, "postgres/data/PG_VERSION"), `${major}\n`);
    const serve = (options) =>
      adjutant(["serve", "--listen", "127.0.0.1:0", "--data-dir", data], options);
    return { folder, data, installed, serve };
  }
  const listing = (data) => String(execFileSync("find", [data, "-printf", "%p %s %C@\\n"]));

  it("is refused, untouched, with the steps to take", async (test) => {
    const { data, installed, serve } = await madeBy(test, 10);
    const before = listing(data);
    const refusal = (major) =>
      `the database in ${data} was made by PostgreSQL ${major}, but the one installed is ` +
      `${installed}. Nothing was changed.\nTo carry on, install PostgreSQL ${major} as well (on ` +
      `Debian: apt install postgresql-${major}; elsewhere, put its programs on PATH).`;
    const steps = `
To move on to ${installed} after that, with the server stopped:
    adjutant backup --data-dir '${data}' club.backup &&
    mv -T '${data}'/postgres '${data}'/postgres-10 &&
    adjutant restore --data-dir '${data}' club.backup
Take 10 off PATH before the restore. If 10 cannot be had, skip the first command and restore the \
newest file in ${data}/backups, which lacks whatever was changed since it was made`;
    assert.deepEqual(serve(), failure(1, refusal(10) + steps));
    assert.equal(listing(data), before);

    writeFileSync(join(data, "postgres/data/PG_VERSION"), "99\n");
    assert.deepEqual(serve(), failure(1, refusal(99)));
  });

  it("is given to that version's programs, wherever they are on PATH", async (test) => {
    const { folder, data, serve } = await madeBy(test, 10);
    chmodSync(folder, 0o755);
    const standIns = [11, 10].map((major) => {
      const script = `#!/bin/sh\necho "postgres (PostgreSQL) ${major}.4 was given $1"\n`;
      const bin = join(folder, `bin-${major}`);
      mkdirSync(bin);
      for (const name of ["initdb", "postgres"])
        writeFileSync(join(bin, name), script, { mode: 0o755 });
      return bin;
    });
    serve({ env: { PATH: [...standIns, process.env.PATH].join(":") } });
    assert.match(readFileSync(join(data, "postgres/log"), "utf8"), /10\.4 was given -D.*\n$/);
  });
});
