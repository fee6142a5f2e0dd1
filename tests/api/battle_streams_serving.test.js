// Streams and the servers that carry them: commits, outages, limits and stopping.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, signUp } from "../support/client.js";
import { foundClub, times, written } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { createDatabase, databaseUrl, holding, sql } from "../support/postgres.js";
import { eventually, processStatus, sandbox } from "../support/processes.js";
import { EVENT_STREAM, follow } from "../support/streams.js";

async function serve(test, database, ...flags) {
  const { server } = sandbox(test);
  server.database = database;
  return server.start(["--database-url", database, ...flags]);
}

/** A server of its own, with a public battle that Ann plays in. */
async function stage(test, ...flags) {
  const server = await serve(test, createDatabase(), ...flags);
  const ann = await signUp(server, "ann");
  const club = await foundClub(ann, { guests: ["gus"], visibility: "public" });
  const battle = await openBattle(ann, club, "Chess", [club.players.ann, club.players.gus]);
  const note = (seq, text = "Onward") =>
    ann.create(battle.events, { after: seq - 1, type: "note", text });
  return { server, ann, stranger: new Client(server), battle, note };
}

const OURS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
const LISTENER = `${OURS} AND query LIKE 'LISTEN%'`;
const count = (server, rows) => Number(sql(server.database, `SELECT count(*) ${rows}`));

/** Events from SQL, which tells nobody of them. */
const slipIn = (battle, first, last, text = "'Unannounced'") => `
  INSERT INTO battle_events (battle_id, seq, type, player_id, text, secret, play, upshot)
  SELECT battle_id, n, type, player_id, ${text}, secret, play, upshot
  FROM battle_events, generate_series(${first}, ${last}) n
  WHERE battle_id = '${battle.id}' AND seq = 1;
  UPDATE battle_logs SET game = game::jsonb || '{"seq": ${last}}' WHERE battle_id = '${battle.id}'`;

describe("a stream", () => {
  it("hears of events that another server stored", async (test) => {
    const { server, ann, battle, note } = await stage(test);
    const other = await serve(test, server.database);
    const stream = await follow(new Client(other, ann.headers), battle.events);
    for (const seq of [1, 2, 3]) {
      const event = await note(seq);
      assert.deepEqual((await stream.reach(seq)).at(-1), event);
    }
    await Promise.all([server.stop(), other.stop()]);
  });

  it("has nothing of an event whose commit fails", async (test) => {
    const { server, ann, battle, note } = await stage(test);
    const stream = await follow(ann, battle.events);
    sql(
      server.database,
      `CREATE FUNCTION balk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no'; END $$;
       CREATE CONSTRAINT TRIGGER balk AFTER INSERT ON battle_events INITIALLY DEFERRED
       FOR EACH ROW WHEN (NEW.text = 'Doomed') EXECUTE FUNCTION balk()`,
    );
    await ann.expect(500, "POST", battle.events, { after: 0, type: "note", text: "Doomed" });
    const kept = await note(1);
    assert.deepEqual(await stream.reach(1), [kept]);
    await server.stop();
  });

  it("catches up when the listener's connection has been killed", async (test) => {
    const { server, stranger, battle, note } = await stage(test);
    const stream = await follow(stranger, battle.events);
    await note(1);
    await stream.reach(1);
    sql(server.database, `${slipIn(battle, 2, 2)}; SELECT pg_terminate_backend(pid) ${LISTENER}`);
    await stream.reach(2);
    await note(3);
    await stream.reach(3);
    assert.deepEqual(stream.seqs, [1, 2, 3]);
    assert.doesNotMatch(stream.text, /^:$/m, "it waited for a heartbeat");
    assert.equal(count(server, LISTENER), 1);
    await server.stop();
  });

  it("sends heartbeats, and outlasts an outage of the database", async (test) => {
    const { server, ann, battle, note } = await stage(test);
    const stream = await follow(ann, battle.events);
    await note(1);
    await stream.reach(1);
    const name = sql(server.database, "SELECT current_database()");
    const admin = (statement) => sql(databaseUrl("postgres"), statement);
    admin(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false;
           SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
    await written(server, /Live battles are waiting for the database/);
    await ann.with(EVENT_STREAM).refused(503, "database_unavailable", "GET", battle.events);
    // The first heartbeat is followed by a reading, so by the second one has failed.
    await stream.until(() => stream.text.endsWith(":\n\n:\n\n"));
    admin(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await note(2);
    await stream.reach(2);
    assert.deepEqual(stream.seqs, [1, 2]);
    assert.equal(server.output.match(/Live battles are waiting/g).length, 1);
    await server.stop();
  });

  it("is ended cleanly when the server stops, and resumes on the next", async (test) => {
    const { server, ann, stranger, battle, note } = await stage(test);
    const streams = await Promise.all([ann, stranger].map((each) => follow(each, battle.events)));
    await note(1);
    await Promise.all(streams.map((stream) => stream.reach(1)));
    await server.stop();
    for (const stream of streams) assert.equal(await stream.ended, true);

    await server.start(["--database-url", server.database]);
    await note(2);
    const resumed = await follow(ann, battle.events, 1);
    await resumed.reach(2);
    assert.deepEqual(resumed.seqs, [2]);
    await server.stop();
  });

  it("holds up nobody, and no connection, when its client stops reading", async (test) => {
    const { server, stranger, battle, note } = await stage(test);
    await note(1);
    sql(server.database, slipIn(battle, 2, 300, "repeat('x', 100000)"));
    const stalled = await follow(stranger, battle.events);
    stalled.response.pause();
    const beside = await follow(stranger, battle.events, 299);
    await beside.reach(300);
    const active = `${OURS} AND (state <> 'idle' OR state_change > now() - interval '2 seconds')`;
    await eventually("it can send no more", () => count(server, active) === 0);
    await server.stop();
    stalled.response.resume();
    assert.equal(await stalled.ended, false);
    assert.ok(stalled.events.length < 300);
  });
});

describe("a crowd", () => {
  it("reads on one connection, however many are woken", async (test) => {
    const { server, ann, battle, note } = await stage(test);
    await note(1);
    const { club } = await ann.get(battle.path);
    const streams = [];
    for (const name of times(30, (index) => `Screen ${index}`)) {
      const { token } = await ann.create(`/clubs/${club}/tokens`, { name });
      streams.push(await follow(ann.with({ authorization: `Bearer ${token}` }), battle.events));
    }
    await Promise.all(streams.map((stream) => stream.reach(1)));

    const stuck = `${OURS} AND wait_event_type = 'Lock'`;
    await holding(server, "LOCK battle_events", async () => {
      sql(server.database, `NOTIFY battle_events, '${battle.id}'`);
      await eventually("a reading waits", () => count(server, stuck) > 0);
      await ann.get(battle.path);
      assert.equal(count(server, stuck), 1);
    });
    await note(2);
    await Promise.all(streams.map((stream) => stream.reach(2)));
    await server.stop();
  });

  it("is capped, with room kept for players, and a place is free once its client goes", async (test) => {
    const { server, ann, stranger, battle, note } = await stage(test, "--rate-limit=off");
    const streams = [];
    async function fill(client, size) {
      while (streams.length < size)
        streams.push(...(await Promise.all(times(20, () => follow(client, battle.events)))));
      const { status, headers, body } = await client.with(EVENT_STREAM).send("GET", battle.events);
      assert.deepEqual(
        [status, body.code, headers["retry-after"]],
        [503, "too_many_streams", "10"],
      );
    }
    await fill(stranger, 1000);
    await fill(ann, 1500);
    await note(1);
    await Promise.all(streams.map((stream) => stream.reach(1)));

    // Nothing is sent meanwhile, so it is not a failed write that shows them to have gone.
    const threads = () => Number(processStatus(server.child.pid, "Threads"));
    await Promise.all(streams.slice(1).map((stream) => stream.close()));
    await eventually("their threads have ended", () => threads() < 10);
    await (await follow(stranger, battle.events)).reach(1);
    await server.stop();
  });
});
