import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Client } from "../support/client.js";
import { allEnd, ask, childrenOf, clusterUrl } from "../support/outages.js";
import { postgresOf, serveToKill, signalAll } from "../support/outages.js";
import { program } from "../support/postgres.js";
import { eventually, sandbox } from "../support/processes.js";

describe("what a crash leaves behind", () => {
  const LOCKS = ["postgres/data/postmaster.pid", "postgres/.s.PGSQL.5432.lock"];

  /** Kills everything, rewrites PostgreSQL's lock files, and serves again. */
  async function reboot(test, rewriter) {
    const { server, data, serve, ann } = await serveToKill(test);
    const rewrite = await rewriter(statSync(join(data, "postgres")));
    const everything = [...postgresOf(server, data), server.child.pid];
    signalAll(everything, "SIGSTOP");
    signalAll(everything, "SIGKILL");
    await allEnd(everything);
    await server.exited;
    for (const lock of LOCKS.map((name) => join(data, name)))
      writeFileSync(lock, rewrite(readFileSync(lock, "utf8")));
    await serve();
    assert.equal((await ann.get("/session")).user.username, "ann");
    await server.stop();
  }
  const naming = (pid) => (lock) => lock.replace(/^\d+/, pid);

  it("may be lock files that are empty", (test) => reboot(test, () => () => ""));

  it("may be a process id that another program now has", (test) =>
    reboot(test, ({ uid, gid }) => {
      const other = spawn("sleep", ["600"], { uid, gid, cwd: "/" });
      test.after(() => other.kill());
      return naming(other.pid);
    }));

  it("may be a process id that another cluster now has, which is left running", async (test) => {
    const other = sandbox(test);
    await other.server.start(["--data-dir", other.data]);
    const [postmaster] = postgresOf(other.server, other.data);
    await reboot(test, () => naming(postmaster));
    assert.equal(postgresOf(other.server, other.data)[0], postmaster);
    await other.server.stop();
  });

  it("may be a backend that is busy, whose postmaster and client have gone", async (test) => {
    const { server, data, kill } = await serveToKill(test);
    const spin = "DO $$ BEGIN LOOP END LOOP; END $$";
    const client = spawn(program("psql"), ["-Xc", spin, clusterUrl(data)], { stdio: "ignore" });
    const spinning = `SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'DO %'`;
    await eventually("it is busy", () => ask(data, spinning) === "1");
    const [postmaster, ...orphans] = postgresOf(server, data);
    await kill([postmaster, server.child.pid, client.pid]);
    await allEnd(orphans);
    await server.stop();
  });

  for (const [victim, pidsOf] of Object.entries({
    "the server": (server) => [server],
    "the server and initdb": (server) => [server, ...childrenOf(server)],
  }))
    it(`may be half a first cluster, after the killing of ${victim}`, async (test) => {
      const { server, data } = sandbox(test);
      const first = assert.rejects(server.start(["--data-dir", data]), /did not start/);
      const begun = join(data, "postgres/data.new/global/pg_control");
      await eventually("initdb is at work", () => existsSync(begun));
      signalAll(pidsOf(server.child.pid), "SIGKILL");
      await first;
      await server.start(["--data-dir", data]);
      assert.equal((await new Client(server).get("/site")).needs_admin, true);
      await server.stop();
    });
});
