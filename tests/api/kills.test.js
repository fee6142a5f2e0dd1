import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, signUp } from "../support/client.js";
import { pluck, times } from "../support/fixtures.js";
import { seeded } from "../support/history.js";
import { allEnd, ask, childrenOf, clusterUrl, isReady } from "../support/outages.js";
import { postgresOf, signalAll } from "../support/outages.js";
import { program } from "../support/postgres.js";
import { eventually, sandbox } from "../support/processes.js";
import { hireScribes } from "../support/scribes.js";

const ROUNDS = 20;

const pidsWhere = (data, condition) =>
  ask(data, `SELECT pid FROM pg_stat_activity WHERE ${condition}`).split("\n").map(Number);

async function stage(test) {
  const { server, data } = sandbox(test);
  const serve = () => server.start(["--data-dir", data, "--rate-limit", "off"]);
  const ann = await signUp(await serve(), "ann");

  /** Kills them, and waits until all is running again. */
  async function kill(pids) {
    const postgres = postgresOf(server, data);
    signalAll(pids, "SIGKILL");
    if (pids.includes(server.child.pid)) return server.exited.then(serve);
    await allEnd(postgres.slice(1));
    await isReady(server);
  }
  const hire = () => hireScribes(ann, (query) => ask(data, query));
  return { server, data, serve, ann, kill, hire };
}

describe("kill -9 under writes", () => {
  it(`loses nothing and halves nothing, in ${ROUNDS} rounds`, async (test) => {
    const { server, data, kill, hire } = await stage(test);
    const durable = "SHOW fsync; SHOW synchronous_commit; SHOW full_page_writes";
    assert.equal(ask(data, durable), "on\non\non");
    const { all, audit } = await hire();
    const random = seeded(1815);
    const victims = {
      "the server": () => [server.child.pid],
      "the postmaster": () => postgresOf(server, data).slice(0, 1),
      "one backend": () => [random.one(pidsWhere(data, "application_name = 'adjutant'"))],
      "all of PostgreSQL": () => postgresOf(server, data),
      everything: () => [server.child.pid, ...postgresOf(server, data)],
    };
    const plan = random.shuffled(times(ROUNDS, (round) => Object.keys(victims)[round % 5]));

    let interrupted = 0;
    for (const [round, victim] of plan.entries()) {
      const when = `round ${round + 1}, after killing ${victim}`;
      const before = pluck(all, "acknowledged");
      let recovered = false;
      const writing = Promise.all(
        all.map(async (scribe) => {
          while (!recovered && (await scribe.step()));
        }),
      );
      const underWay = () => all.every((scribe, n) => scribe.acknowledged > before[n]);
      await Promise.race([writing, eventually("every kind has been written", underWay)]);
      assert.deepEqual(pluck(all, "doubt").filter(Boolean), [], `before ${when}`);
      const pids = victims[victim]();
      await sleep(20 + random.below(150));
      await kill(pids);
      recovered = true;
      await writing;
      assert.deepEqual(await audit(), [], when);

      for (const scribe of all.filter(({ doubt }) => doubt)) {
        interrupted++;
        assert.ok(await scribe.step(), `${when}, ${scribe.name} got ${scribe.doubt}`);
      }
      for (const scribe of all) await scribe.write(scribe.acknowledged, true);
      assert.deepEqual(await audit(), [], `${when} and retrying`);
    }
    assert.ok(interrupted >= 3 * ROUNDS, `Only ${interrupted} writes were interrupted.`);
    assert.doesNotMatch(server.output, /Sanitizer|runtime error/);
    await server.stop();
  });

  it("would be seen to lose a write that was acknowledged before it was on disk", async (test) => {
    const { server, data, kill, hire } = await stage(test);
    ask(data, "ALTER SYSTEM SET synchronous_commit = off; ALTER SYSTEM SET autovacuum = off");
    const { reports, audit } = await hire();
    await kill(postgresOf(server, data));
    signalAll(pidsWhere(data, "backend_type LIKE '%writer'"), "SIGSTOP");
    assert.ok(await reports.step());
    await kill(postgresOf(server, data));
    assert.deepEqual(await audit(), ["reports: an acknowledged write is lost"]);
    await server.stop();
  });

  it("would be seen to halve a write, to repeat one, or to spoil a total", async (test) => {
    const { server, data, hire } = await stage(test);
    const { all, audit } = await hire();
    for (const scribe of [...all, ...all]) assert.ok(await scribe.step());
    assert.deepEqual(await audit(), []);
    ask(
      data,
      `UPDATE battle_reports SET title = 'Report 1' WHERE title = 'Album 1';
       DELETE FROM battle_history WHERE version = 2;
       UPDATE armies SET version = version - 1;
       UPDATE battle_logs SET game = jsonb_set(game::jsonb, '{seq}', '1');
       DELETE FROM battle_photos WHERE width = 2;
       DELETE FROM import_guests;
       DELETE FROM map_pictures WHERE turn = 2 AND side = 'red';
       UPDATE tallies SET wins = wins + 1 WHERE kind = 'faction'`,
    );
    assert.deepEqual(await audit(), [
      "reports: a write is stored twice",
      "corrections: a write is half stored",
      "army saves: a write is half stored",
      "log events: a write is half stored",
      "photos: an acknowledged write is lost",
      "imports: a write is half stored",
      "map turns: a write is half stored",
      "totals by faction differ from a recount",
    ]);
    await server.stop();
  });
});

describe("what a crash leaves behind", () => {
  const LOCKS = ["postgres/data/postmaster.pid", "postgres/.s.PGSQL.5432.lock"];

  /** Kills everything, rewrites PostgreSQL's lock files, and serves again. */
  async function reboot(test, rewriter) {
    const { server, data, serve, ann } = await stage(test);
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
    const { server, data, kill } = await stage(test);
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
