// Each caller's share of the server, and the hall that must fit within it.
import assert from "node:assert/strict";
import { Agent } from "node:http";
import { describe, it } from "node:test";
import { bearer, Client, exchange, logIn, signUp, visit } from "../support/client.js";
import { credentials, foundClub, times } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { createDatabase, holding, sql } from "../support/postgres.js";
import { eventually, sandbox } from "../support/processes.js";
import { bodyOf, crowd, head, linger, statusesIn } from "../support/sockets.js";
import { EVENT_STREAM, follow } from "../support/streams.js";

/** A server of its own, with a public battle that Ann plays in. */
async function stage(test, ...flags) {
  const { server } = sandbox(test);
  server.database = createDatabase();
  await server.start(["--database-url", server.database, "--trusted-proxy=127.0.0.1", ...flags]);
  const ann = await signUp(server, "ann");
  const club = await foundClub(ann, { guests: ["gus"], visibility: "public" });
  const battle = await openBattle(ann, club, "Chess", [club.players.ann, club.players.gus]);
  const from = (address) => new Client(server, { "x-forwarded-for": address });
  return { server, ann, club, battle, from };
}

const linesOf = ({ headers }) => Object.entries(headers).map((header) => header.join(": "));

/** How many cheap calls are allowed before the first 429, up to `most`. */
async function allowed(test, client, most) {
  const call = (...more) => head("GET /api/v1/openapi.json?no", ...linesOf(client), ...more);
  for (let count = 0; count < most; count += 500) {
    const calls = call().repeat(499) + call("Connection: close");
    const socket = await linger(test, client.server, "127.0.0.1", calls);
    await socket.ended;
    const statuses = statusesIn(socket.heard);
    assert.equal(statuses.length, 500);
    if (!statuses.includes(429)) continue;
    assert.match(socket.heard, /^Retry-After: 1\r$[^]*"code":"too_many_requests"/m);
    return count + statuses.indexOf(429);
  }
  return most;
}

describe("the rate of calls", () => {
  it("is limited for an account, over all its credentials, and not for its neighbours", async (test) => {
    const { server, ann, from } = await stage(test);
    const [browser, bob] = [await logIn(server, "ann"), await signUp(server, "bob")];
    await Promise.all([browser, bob].map((client) => client.get("/session")));
    const first = await allowed(test, ann, 50000);
    assert.ok(first >= 4990 && first < 50000, String(first));
    assert.ok((await allowed(test, browser, 4500)) < 4500);
    for (const neighbour of [bob, from("127.0.0.1")])
      assert.equal(await allowed(test, neighbour, 1000), 1000);
    await server.stop();
  });

  it("is limited for an address's strangers, who cannot keep others from logging in", async (test) => {
    const { server, ann, from } = await stage(test);
    const first = await allowed(test, from("127.0.0.1"), 100000);
    assert.ok(first >= 9990 && first < 100000, String(first));
    const { token } = await new Client(server).create("/tokens", credentials("ann"));
    for (const neighbour of [bearer(server, token), ann, from("192.0.2.1")])
      assert.equal(await allowed(test, neighbour, 1000), 1000);
    await server.stop();
  });

  it("is the address's, for visitors and for those who share a club's token", async (test) => {
    const { server, ann, club } = await stage(test, "--demo");
    const website = bearer(server, (await ann.create(`${club.path}/tokens`)).token);
    const visitor = await visit(server);
    for (const [greedy, address] of [
      [website, "192.0.2.1"],
      [visitor, "192.0.2.2"],
    ]) {
      const [here, elsewhere] = [address, "192.0.2.9"].map((each) =>
        greedy.with({ "x-forwarded-for": each }),
      );
      await here.get("/clubs");
      const first = await allowed(test, here, 100000);
      assert.ok(first >= 9990 && first < 100000, String(first));
      assert.equal(await allowed(test, elsewhere, 1000), 1000);
    }
    await server.stop();
  });

  it("is not limited with --rate-limit off", async (test) => {
    const { server, ann } = await stage(test, "--rate-limit=off");
    assert.equal(await allowed(test, ann, 8000), 8000);
    await server.stop();
  });
});

describe("requests in hand", () => {
  it("are limited for an account, and not for its neighbours", async (test) => {
    const { server, ann } = await stage(test);
    const bob = await signUp(server, "bob");
    await bob.get("/session");
    const call = head("GET /api/v1/clubs", ...linesOf(ann));
    const sockets = await crowd(301, () => linger(test, server, "127.0.0.1"));
    await holding(server, "LOCK clubs", async () => {
      for (const socket of sockets) socket.write(call);
      await eventually("one is answered", () => sockets.some(({ heard }) => heard.endsWith("}")));
      const { heard } = sockets.find((socket) => socket.heard);
      assert.deepEqual(
        [statusesIn(heard), JSON.parse(bodyOf(heard)).code],
        [[429], "too_many_at_once"],
      );
      assert.match(heard, /^Retry-After: 1\r$/m);
      await Promise.all([bob.get("/openapi.json"), ann.get("/healthz")]);
    });
    await eventually("she is served", async () => (await ann.send("GET", "/clubs")).status === 200);
    await server.stop();
  });
});

describe("passwords that wait to be hashed", () => {
  function post(path, body, ...lines) {
    const json = JSON.stringify(body);
    const form = ["Content-Type: application/json", `Content-Length: ${json.length}`];
    return head(`POST /api/v1${path}`, ...form, ...lines) + json;
  }

  it("are limited for an address, whoever asks, and hold up no heavy request", async (test) => {
    const { server, ann, club, from } = await stage(test);
    const sockets = await crowd(202, () => linger(test, server, "127.0.0.1"));
    const [elsewhere, ...hall] = sockets;
    const answered = () => sockets.filter(({ heard }) => heard.endsWith("}"));
    const cheap = (...lines) => post("/account/delete", {}, ...lines);
    await holding(server, "LOCK attempts", async () => {
      for (const socket of hall.slice(0, 2)) socket.write(post("/session", credentials("ann")));
      const stuck =
        "SELECT count(*) FROM pg_locks WHERE relation = 'attempts'::regclass AND NOT granted";
      await eventually("both places are taken", () => sql(server.database, stuck) === "2");
      elsewhere.write(cheap("X-Forwarded-For: 192.0.2.1"));
      for (const [index, socket] of hall.slice(2).entries())
        socket.write(cheap(...(index % 2 ? linesOf(ann) : [])));
      await eventually("one is answered", () => answered().length);
      assert.deepEqual(
        answered().map(({ heard }) => JSON.parse(bodyOf(heard)).code),
        ["too_many_at_once"],
      );
      await from("192.0.2.2").expect(401, "POST", `/players/${club.players.gus}/forget`, {});
    });
    await eventually("all are answered", () => answered().length === sockets.length);
    assert.deepEqual(statusesIn(hall[0].heard + elsewhere.heard), [200, 401]);
    await server.stop();
  });
});

describe("streams", () => {
  it("are no more for an address that sends a bad cookie", async (test) => {
    const { server, battle, from } = await stage(test);
    const stranger = from("192.0.2.1");
    await crowd(512, () => follow(stranger, battle.events));
    const disguised = stranger.with({ ...EVENT_STREAM, cookie: "adjutant_session=junk" });
    await disguised.refused(429, "too_many_streams", "GET", battle.events);
    await server.stop();
  });

  it("are limited for an account or an address, and a hoarder's make way for others'", async (test) => {
    const { server, ann, battle, from } = await stage(test);
    const refused = (status, client) =>
      client.with(EVENT_STREAM).refused(status, "too_many_streams", "GET", battle.events);
    const [hoarder, rival] = [from("192.0.2.1"), from("192.0.2.2")];
    const oldest = await follow(ann, battle.events);
    await crowd(511, () => follow(ann, battle.events));
    await refused(429, ann);
    await crowd(488, () => follow(hoarder, battle.events));

    const spectator = await follow(rival, battle.events);
    assert.equal(await oldest.ended, false);
    await ann.create(battle.events, { after: 0, type: "note", text: "Onward" });
    await spectator.reach(1);
    await server.stop();
  });
});

describe("a hall of 100 phones behind one address", () => {
  it("signs up, logs in, loads pages and follows a battle at once, and none is refused", async (test) => {
    const { server, ann, club, battle } = await stage(test);
    const reads = ["/session", "/site", "/clubs", club.path, battle.path, "/battles"];
    const pages = ["/", ...reads.map((path) => `/api/v1${path}`)];

    async function phone(number) {
      const agent = new Agent({ keepAlive: true, maxSockets: 6 });
      test.after(() => agent.destroy());
      const headers = { "content-type": "application/json" };
      async function call(path, status, body) {
        const options = {
          agent,
          headers,
          method: body ? "POST" : "GET",
          body: JSON.stringify(body),
        };
        const reply = await exchange(server.url + path, options);
        assert.equal(reply.status, status, `${path}: ${reply.bytes}`);
        return reply;
      }
      const browse = () => Promise.all(pages.map((path) => call(path, 200)));

      const asStranger = await follow(new Client(server), battle.events);
      await browse();
      await call("/api/v1/users", 201, credentials(`player${number}`));
      const login = await call("/api/v1/session", 200, credentials(`player${number}`));
      headers.cookie = login.headers["set-cookie"][0].split(";")[0];
      await browse();
      return [asStranger, await follow(new Client(server, headers), battle.events)];
    }

    const streams = (await Promise.all(times(100, phone))).flat();
    await ann.create(battle.events, { after: 0, type: "note", text: "Onward" });
    await Promise.all(streams.map((stream) => stream.reach(1)));
    await server.stop();
  });
});
