import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, runMap, unit, useMapClub } from "../support/campaign.js";
import { Client } from "../support/client.js";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  inDays,
  pluck,
  race,
  statusesOf,
  times,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { eventually } from "../support/processes.js";
import { Server } from "../support/server.js";

const APART = [unit("blue", 1, "armored", [5, 5]), unit("red", 1, "infantry", [20, 20])];

describe("a map campaign's turns", () => {
  const { server, club, ann, bob, cat, dan, run } = useMapClub();
  const ready = (map, client, side, body = {}) =>
    client.put(`${map.path}/turns/1/orders/${side}/ready`, body);
  const resolvers = async (map) => pluck(await ann.list(`${map.path}/turns`), "resolved_by");
  const turnOf = async (map) => (await map.briefing()).turn;

  /** Moves turn 1's deadline to now, or to that long ago, as the API would refuse to. */
  const fallDue = (map, ago = "0") =>
    sql(
      server.database,
      `WITH moment AS (SELECT (now() - interval '${ago}') AT TIME ZONE 'UTC' AS at),
            hour AS (UPDATE campaigns SET deadline_time = at::time FROM moment WHERE id = '${map.id}')
       UPDATE map_turns SET due_on = at::date FROM moment WHERE campaign_id = '${map.id}'`,
    );

  /** Returns once a round of chores has run from end to end, which a later campaign's turn shows. */
  async function doChores(...servers) {
    const witness = await run(APART);
    fallDue(witness);
    for (const { child } of servers) child.kill("SIGALRM");
    await eventually("the chores are done", async () => (await turnOf(witness)) === 2);
  }

  async function secondServer(test) {
    const second = await new Server().start(["--database-url", server.database]);
    test.after(() => second.child.kill());
    return second;
  }

  describe("orders", () => {
    it("stand from turn to turn, until the route ends or others replace them", async () => {
      const map = await run([...APART, unit("blue", 2, "mortar", [1, 1])]);
      await map.order(bob, "blue", move(1, [5, 10]), { order: "fire", unit: 2, target: [20, 20] });
      const seen = [];
      for (const orders of [null, [], null, null]) {
        if (orders) await map.order(bob, "blue", ...orders);
        await map.resolve();
        seen.push([(await map.positions(bob))[0], ...pluck((await map.view(cat)).reports, "kind")]);
      }
      assert.deepEqual(
        seen,
        [7, 9, 10, 10].map((west) => [`blue 1 at 5,${west}`, "shelled"]),
      );

      await map.order(bob, "blue", move(1, [5, 20]));
      await map.resolve();
      await map.order(bob, "blue", { order: "hold", unit: 1 });
      await map.resolve();
      assert.equal((await map.positions(bob))[0], "blue 1 at 5,12");
    });

    it("are refused together, each by its rule, and leave the saved ones", async () => {
      const map = await run(APART);
      const path = `${map.path}/turns/1/orders/blue`;
      const saved = await map.order(bob, "blue", move(1, [5, 9]));
      const orders = [{ order: "drop", unit: 1 }, move(1, [9, 9]), move(7, [1, 1])];
      assert.deepEqual(await bob.refused(422, "nothing_carried", "PUT", path, { orders }), [
        "/orders/0",
        "/orders/2",
      ]);
      const { refusals, prospects } = await bob.act(`${path}/check`, { orders });
      assert.deepEqual(pluck(refusals, "code"), ["nothing_carried", "no_such_unit"]);
      assert.equal(prospects[0].turns, 2);
      assert.deepEqual(await bob.get(path), saved);
    });

    it("are for the open turn, and are not saved over a change that was not seen", async () => {
      const map = await run(APART);
      const path = (turn) => `${map.path}/turns/${turn}/orders/blue`;
      const { headers } = await bob.send("GET", path(1));
      for (const west of [8, 9]) await map.order(ann, "blue", move(1, [5, west]));
      assert.deepEqual(await map.diary(bob), ["The umpire entered orders for us."]);
      await bob.with({ "if-match": headers.etag }).refused(412, "stale", "PUT", path(1), {});
      await bob.refused(409, "turn_not_open", "PUT", path(2), {});
      for (const turn of ["0", "one", "99999999999"])
        await bob.refused(404, "not_found", "PUT", path(turn), {});
      await map.resolve();
      await bob.refused(409, "turn_resolved", "PUT", path(1), {});
      assert.deepEqual((await bob.get(path(1))).orders, [move(1, [5, 9])]);
    });

    it("are each player's own, on a side of several", async () => {
      const sides = { blue: ["bob", "dan"], red: ["cat"] };
      const map = await run([...APART, unit("blue", 2, "infantry", [9, 9])], { sides });
      const assignments = `${map.path}/sides/blue/assignments`;
      for (const [number, name] of [
        [1, "bob"],
        [2, "dan"],
      ])
        await bob.expect(204, "POST", assignments, {
          units: [number],
          command: await map.commandOf(name),
        });
      assert.deepEqual(await bob.invalid("POST", assignments, { units: [1, 2] }), ["/units/1"]);

      await race(server, 2, (index) =>
        map.order([bob, dan][index], "blue", move(index + 1, [9, 5])),
      );
      await bob.refused(422, "not_your_unit", "PUT", `${map.path}/turns/1/orders/blue`, {
        orders: [move(2, [1, 1])],
      });
      await map.resolve();
      assert.deepEqual(await map.positions(bob), ["blue 1 at 7,5", "blue 2 at 9,8"]);
    });
  });

  describe("the umpire", () => {
    it("previews just what publishing then gives, and stores nothing by it", async () => {
      const map = await run([APART[0], unit("red", 1, "infantry", [5, 8])]);
      await map.order(bob, "blue", move(1, [5, 12]));
      const path = `${map.path}/turns/1/preview`;
      let whole, reds;
      await assertStoresNothing(server, async () => {
        [whole, reds] = [await ann.get(path), await ann.get(`${path}?side=red`)];
      });
      assert.deepEqual(await ann.badQuery(`${path}?side=green`), ["side"]);
      await bob.refused(403, "under_fog", "GET", path);

      await map.resolve();
      assert.deepEqual(whole.view, await map.view(ann));
      assert.deepEqual(reds.view, await map.view(cat));
      assert.deepEqual(pluck(whole.notices, "says"), await map.diary(ann));
      assert.deepEqual(pluck(whole.engagements, "where"), ["5N 8W"]);
      await ann.refused(409, "turn_resolved", "GET", path);
    });

    it("alone publishes, and only the open turn of a campaign that has started", async () => {
      const [map, unready] = [await run(APART), await run()];
      await bob.refused(403, "umpire_only", "POST", `${map.path}/turns/1/resolve`);
      await ann.refused(409, "turn_not_open", "POST", `${map.path}/turns/2/resolve`);
      await ann.refused(409, "not_started", "POST", `${unready.path}/turns/1/resolve`);
      await map.resolve();
      assert.equal((await map.log())[0].text, "ann published turn 1.");
    });
  });

  describe("being ready", () => {
    it("resolves the turn with the last player, and is undone by new orders", async () => {
      const map = await run(APART, { sides: { blue: ["bob", "dan", "Gus"], red: ["cat"] } });
      const readiness = ({ sides }) => pluck(sides, "ready");
      assert.deepEqual(readiness(await ready(map, bob, "blue")), [false, false]);
      assert.deepEqual(readiness(await ready(map, dan, "blue")), [true, false]);
      await map.order(bob, "blue", move(1, [5, 9]));
      assert.deepEqual(readiness(await ready(map, cat, "red")), [false, true]);

      const next = await ready(map, bob, "blue");
      assert.deepEqual([next.turn, readiness(next)], [2, [false, false]]);
      assert.deepEqual(await map.positions(bob), ["blue 1 at 5,7"]);
      assert.deepEqual(await resolvers(map), ["ready", null]);
    });

    it("can be said for a whole side, and taken back", async () => {
      const map = await run(APART, { sides: { blue: ["bob", "dan"], red: ["cat"] } });
      await ready(map, bob, "blue", { whole_side: true });
      await ready(map, dan, "blue", { ready: false });
      assert.equal((await ready(map, cat, "red")).turn, 1);
      assert.equal((await ready(map, dan, "blue", { whole_side: true })).turn, 2);
    });

    it("waits for the umpire if the terms say so", async () => {
      const map = await run(APART, { layout: { pace: { when_ready: false } } });
      await ready(map, bob, "blue");
      assert.equal((await ready(map, cat, "red")).turn, 1);
    });
  });

  describe("a deadline", () => {
    for (const [change, days, hours] of [
      ["forward", ["2099-03-26", "2099-04-02"], ["19:30", "18:30"]],
      ["back", ["2099-10-22", "2099-10-29"], ["18:30", "19:30"]],
    ])
      it(`keeps its local hour when the clocks go ${change}`, async () => {
        const london = await foundClub(ann, { time_zone: "Europe/London" });
        const map = await runMap(ann, london, {
          settings: { deadline_time: "19:30" },
          state: { grid: "square", units: APART },
        });
        for (const [index, due_on] of days.entries()) {
          const { deadline } = await ann.put(`${map.path}/turns/1`, { due_on });
          assert.equal(Date.parse(deadline), Date.parse(`${due_on}T${hours[index]}Z`));
        }
      });

    it("comes round at the campaign's pace, leaving at least half a turn and any holiday", async () => {
      const next = [];
      for (const days of [2, 9, 30]) {
        const map = await run(APART, { layout: { pace: { turn_days: 10 } } });
        await ann.put(`${map.path}/turns/1`, { due_on: inDays(days) });
        next.push((await map.resolve()).due_on);
      }
      assert.deepEqual(next, [inDays(12), inDays(9), inDays(30)]);
    });

    it("is set and taken off by those who run the campaign, but never put in the past", async () => {
      const map = await run(APART);
      const path = `${map.path}/turns/1`;
      await bob.refused(403, "umpire_only", "PUT", path, { due_on: inDays(3) });
      assert.deepEqual(await ann.invalid("PUT", path, { due_on: inDays(-1) }), ["/due_on"]);
      await ann.put(path, { due_on: inDays(3) });
      assert.equal((await ann.put(path, { reason: "Holidays." })).deadline, null);
      const [{ text, reason }] = await map.log();
      assert.deepEqual([text, reason], ["ann took the deadline off turn 1.", "Holidays."]);
      assert.equal((await map.resolve()).due_on, null);
    });

    it("resolves the turn, unless the terms leave that to the umpire", async () => {
      const map = await run(APART);
      const manual = await run(APART, { layout: { pace: { at_deadline: false } } });
      await map.order(bob, "blue", move(1, [5, 9]));
      for (const each of [map, manual]) fallDue(each);
      await doChores(server);
      assert.deepEqual(await map.positions(), ["blue 1 at 5,7", "red 1 at 20,20"]);
      assert.equal((await map.log())[0].text, "Turn 1 was resolved at its deadline.");
      const { due_on } = await ann.get(`${map.path}/turns/1`);
      assert.equal(Date.parse((await map.briefing()).due_on) - Date.parse(due_on), 7 * 86_400_000);
      assert.deepEqual(await resolvers(manual), [null]);
    });

    it("shuts the players out, and lets any organiser publish or extend", async () => {
      const own = await foundClub(ann, { members: [bob, cat] });
      await ann.put(`/players/${own.players.cat}`, { name: "cat", role: "organiser" });
      const map = await runMap(ann, own, {
        sides: { blue: ["bob"], red: ["cat"] },
        state: { grid: "square", units: APART },
      });
      const turn = `${map.path}/turns/1`;
      await cat.refused(403, "umpire_only", "POST", `${turn}/resolve`);
      fallDue(map, "1 hour");
      await bob.refused(409, "deadline_passed", "PUT", `${turn}/orders/blue`, {});
      await map.order(ann, "blue", move(1, [9, 5]));
      await cat.put(turn, { due_on: inDays(2) });
      await map.order(bob, "blue", move(1, [5, 9]));
      fallDue(map, "1 hour");
      assert.equal((await cat.act(`${turn}/resolve`)).turn, 2);
      await cat.refused(409, "turn_resolved", "POST", `${turn}/resolve`);
    });

    it("must lie ahead when play begins, whichever way that is", async () => {
      const map = await run();
      fallDue(map, "1 hour");
      await ann.refused(409, "deadline_passed", "POST", `${map.path}/start`);
      await ann.refused(409, "deadline_passed", "PUT", `${map.path}/map`, {
        grid: "square",
        units: APART,
      });
    });
  });

  describe("with nobody's hand in it", () => {
    it("one is resolved when the last player who was not ready leaves", async () => {
      const map = await run(APART, { sides: { blue: ["bob", "dan"], red: ["cat"] } });
      await ready(map, bob, "blue");
      await ready(map, cat, "red");
      await doChores(server);
      assert.equal(await turnOf(map), 1);
      await map.seat("blue", "bob");
      await doChores(server);
      assert.deepEqual(await resolvers(map), ["ready", null]);
    });

    it("one that cannot be resolved says so once, and why only to the umpire", async () => {
      const watch = { side: "blue", shape: "area", base: [1, 1], spot: [9, 9] };
      const map = await run(null, {
        state: {
          grid: "square",
          units: [APART[0], ...times(320, (number) => unit("red", number, "infantry", [8, 8]))],
          zones: times(320, (index) => ({ ...watch, name: `Watch ${index}` })),
        },
      });
      await ready(map, bob, "blue");
      for (let twice = 0; twice < 2; twice++) await ready(map, cat, "red");
      assert.equal(await turnOf(map), 1);
      assert.deepEqual(await map.diary(cat), [
        "The turn could not be resolved. The umpire is told why on publishing it.",
      ]);
      assert.match((await map.diary(ann)).join(), /at most 100,000 reports/);
    });

    it("a map that fails keeps no other's report from being confirmed by silence", async () => {
      const maps = [await run(APART), await run(APART)];
      const battles = [];
      for (const map of maps) battles.push(await fileReport(bob, club, map.report("bob", "cat")));
      sql(
        server.database,
        `UPDATE map_turns SET amended = '{"mines": 1}' WHERE campaign_id = '${maps[0].id}';
         UPDATE battle_history SET created_at = now() - make_interval(days => confirm_after_days)
         FROM clubs WHERE clubs.id = '${club.id}'
                      AND battle_id IN ('${battles[0].id}', '${battles[1].id}')`,
      );
      await doChores(server);
      const statuses = [];
      for (const { path } of battles) statuses.push((await bob.get(path)).status);
      sql(server.database, `DELETE FROM battles WHERE id = '${battles[0].id}'`);
      assert.deepEqual(statuses, ["reported", "confirmed"]);
    });
  });

  describe("each is resolved once", () => {
    async function marching() {
      const map = await run(APART);
      await map.order(bob, "blue", move(1, [5, 15]));
      return map;
    }
    async function assertAdvancedOnce(map) {
      assert.equal(await turnOf(map), 2);
      assert.deepEqual(await map.positions(bob), ["blue 1 at 5,7"]);
      assert.equal((await map.log()).filter(({ action }) => action === "resolve_turn").length, 1);
    }

    it("by a double click, even on two servers", async (test) => {
      const [map, second] = [await marching(), await secondServer(test)];
      const umpires = [ann, ann, new Client(second, ann.headers)];
      const replies = await race(server, 3, (index) =>
        umpires[index].send("POST", `${map.path}/turns/1/resolve`, {}),
      );
      await second.stop();
      assert.deepEqual(statusesOf(replies), [200, 409, 409]);
      await assertAdvancedOnce(map);
    });

    it("by the last two sides, if they are ready at the same moment", async () => {
      const map = await marching();
      await race(server, 2, (index) => ready(map, [bob, cat][index], ["blue", "red"][index]));
      await assertAdvancedOnce(map);
    });

    it("by two servers and the umpire, as the deadline strikes", async (test) => {
      const [map, second] = [await marching(), await secondServer(test)];
      fallDue(map);
      await race(server, 3, async (index) => {
        if (index) [server, second][index - 1].child.kill("SIGALRM");
        else await ann.send("POST", `${map.path}/turns/1/resolve`, {});
        await eventually("it is resolved", async () => (await turnOf(map)) > 1);
      });
      await second.stop();
      await doChores(server);
      await assertAdvancedOnce(map);
    });

    it("though the server is killed before it commits", async () => {
      const map = await marching();
      const waiting = `SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event = 'PgSleep'`;
      sql(
        server.database,
        `CREATE SEQUENCE latch;
         CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
           WHILE NOT (SELECT is_called FROM latch) LOOP PERFORM pg_sleep(0.005); END LOOP;
           RETURN NULL;
         END $$;
         CREATE TRIGGER stall AFTER INSERT ON map_pictures EXECUTE FUNCTION stall()`,
      );
      const lost = assert.rejects(map.resolve(), { code: "ECONNRESET" });
      await eventually("it is half stored", () => sql(server.database, waiting) === "1");
      server.child.kill("SIGKILL");
      await Promise.all([lost, server.exited]);
      sql(server.database, "SELECT nextval('latch'); DROP TRIGGER stall ON map_pictures");

      await server.start(["--database-url", server.database]);
      assert.deepEqual(await map.positions(bob), ["blue 1 at 5,5"]);
      await map.resolve();
      await assertAdvancedOnce(map);
    });

    it("across a restart, which leaves to the umpire what fell due meanwhile", async () => {
      const [done, missed] = [await marching(), await marching()];
      fallDue(done);
      await doChores(server);
      await server.stop();
      fallDue(missed);
      await server.start(["--database-url", server.database]);
      await doChores(server);

      await ann.refused(409, "turn_resolved", "POST", `${done.path}/turns/1/resolve`);
      await assertAdvancedOnce(done);
      const { turn, overdue } = await missed.briefing();
      assert.deepEqual([turn, overdue], [1, true]);
    });

    it("across a rolling restart, by the server that takes over", async () => {
      const map = await marching();
      const old = await new Server().start(["--database-url", server.database]);
      await server.stop();
      old.child.kill("SIGSTOP"); // so that it cannot come to the deadline first
      fallDue(map);
      await server
        .start(["--database-url", server.database])
        .finally(() => old.child.kill("SIGKILL"));
      await doChores(server);
      await assertAdvancedOnce(map);
    });
  });
});
