import assert from "node:assert/strict";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Client, signUp } from "../support/client.js";
import { credentials, fileReport, foundClub, times, victory } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { allEnd, ask, freeze, isReady, postgresOf, signalAll } from "../support/outages.js";
import { eventually, sandbox, statusOf } from "../support/processes.js";
import { follow } from "../support/streams.js";

const MORE_THAN_THE_POOL = 30;

async function killPostgres(server, data) {
  const pids = postgresOf(server, data);
  signalAll(pids, "SIGKILL");
  await allEnd(pids);
}

/** Each begins an outage, and returns the function that ends it. */
const OUTAGES = {
  async "refusing connections"(server, data) {
    const settings = join(data, "postgres/data/postgresql.conf");
    renameSync(settings, `${settings}.away`);
    await killPostgres(server, data);
    return () => renameSync(`${settings}.away`, settings);
  },

  // A standby with nothing to follow stays in recovery.
  async "starting up"(server, data) {
    const standby = join(data, "postgres/data/standby.signal");
    ask(data, "ALTER SYSTEM SET hot_standby = off");
    writeFileSync(standby, "");
    await killPostgres(server, data);
    await eventually("it is in recovery", async () => {
      await statusOf(server, "/readyz");
      return server.output.includes("the database system is not accepting connections");
    });
    return () => {
      rmSync(standby);
      return killPostgres(server, data);
    };
  },

  "frozen and silent": freeze,
};

describe("the private cluster's absence", () => {
  for (const [name, begin] of Object.entries(OUTAGES))
    it(`gives 503 while it is ${name}, and then all goes on`, async (test) => {
      let end;
      test.after(() => end?.());
      const { server, data } = sandbox(test);
      await server.start(["--data-dir", data, "--rate-limit", "off"]);
      const [ann, bob] = [await signUp(server, "ann"), await signUp(server, "bob")];
      const club = await foundClub(ann, { members: [bob] });
      const players = Object.values(club.players);
      const unanswered = await fileReport(bob, club, victory(...players));
      const battle = await openBattle(ann, club, "Chess", players);
      const stream = await follow(bob, battle.events);
      const note = (after) => ann.send("POST", battle.events, { after, type: "note", text: "Hm" });
      const csv = `/battles?club=${club.id}&format=csv`;
      const crowd = () => times(MORE_THAN_THE_POOL, () => ann.send("GET", battle.path));
      await Promise.all([note(0), ann.get(csv), ...crowd()]);
      await stream.reach(1);

      end = await begin(server, data);
      const stranger = new Client(server);
      const replies = await Promise.all([
        note(1),
        ann.send("GET", csv),
        stranger.send("POST", "/session", credentials("ann")),
        stranger.send("GET", "/readyz"),
        ...crowd(),
      ]);
      for (const { status, headers, body } of replies) {
        assert.equal(status, 503);
        assert.match(body.code, /^(database_unavailable|busy)$/);
        assert.match(headers["retry-after"], /^[1-9]$/);
      }
      for (const path of ["/healthz", "/", battle.path])
        assert.equal(await statusOf(server, path), 200);
      server.child.kill("SIGALRM");
      await eventually("housekeeping has failed", () => /could not confirm/.test(server.output));

      await end();
      end = undefined;
      await isReady(server);
      await eventually("exports work", async () => (await ann.send("GET", csv)).status === 200);
      for (const { status } of await Promise.all(crowd())) assert.equal(status, 200);
      assert.equal((await note(1)).status, 201);
      await stream.reach(2);
      assert.deepEqual(stream.seqs, [1, 2]);

      ask(
        data,
        `UPDATE battle_history SET created_at = now() - make_interval(days => confirm_after_days)
         FROM clubs WHERE battle_id = '${unanswered.id}'`,
      );
      server.child.kill("SIGALRM");
      await eventually(
        "silence has confirmed the report",
        async () => (await ann.get(unanswered.path)).status === "confirmed",
      );
      await server.stop();
    });
});
