import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pluck, times } from "../support/fixtures.js";
import { seeded } from "../support/history.js";
import { ask, postgresOf, serveToKill, signalAll } from "../support/outages.js";
import { eventually } from "../support/processes.js";
import { hireScribes } from "../support/scribes.js";

const ROUNDS = 20;

const pidsWhere = (data, condition) =>
  ask(data, `SELECT pid FROM pg_stat_activity WHERE ${condition}`).split("\n").map(Number);

async function stage(test) {
  const scene = await serveToKill(test);
  return { ...scene, ...(await hireScribes(scene.ann, (query) => ask(scene.data, query))) };
}

describe("kill -9 under writes", () => {
  it(`loses nothing and halves nothing, in ${ROUNDS} rounds`, async (test) => {
    const { server, data, kill, all, audit } = await stage(test);
    const durable = "SHOW fsync; SHOW synchronous_commit; SHOW full_page_writes";
    assert.equal(ask(data, durable), "on\non\non");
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
    const { server, data, kill, reports, audit } = await stage(test);
    ask(data, "ALTER SYSTEM SET synchronous_commit = off; ALTER SYSTEM SET autovacuum = off");
    await kill(postgresOf(server, data));
    signalAll(pidsWhere(data, "backend_type LIKE '%writer'"), "SIGSTOP");
    assert.ok(await reports.step());
    await kill(postgresOf(server, data));
    assert.deepEqual(await audit(), ["reports: an acknowledged write is lost"]);
    await server.stop();
  });

  it("would be seen to halve a write, to repeat one, or to spoil a total", async (test) => {
    const { server, data, all, audit } = await stage(test);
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
