import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { before, describe, it } from "node:test";
import { move, runMap, unit } from "../support/campaign.js";
import { browserOf, Client, exchange, signUp } from "../support/client.js";
import { credentials, foundClub, pluck, times, victory } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { streamingServer, takeDown, useNginx } from "../support/nginx.js";
import { sql } from "../support/postgres.js";
import { eventually } from "../support/processes.js";
import { follow } from "../support/streams.js";

describe("two servers behind nginx", () => {
  const site = useNginx();
  const { servers } = site;
  const from = (localAddress, headers) =>
    new Client({ url: site.url, connection: { ...site.connection, localAddress } }, headers);
  const fetchPage = (path) => exchange(site.url + path, site.connection);
  let ann, bob, club;

  /** Fails unless both servers log a line that matches. */
  async function onBoth(pattern, action) {
    const marks = servers.map(({ output }) => output.length);
    const result = await action();
    await eventually(`both have logged ${pattern}`, () =>
      servers.every(({ output }, index) => pattern.test(output.slice(marks[index]))),
    );
    return result;
  }

  before(async () => {
    const stranger = new Client(site);
    await stranger.refused(403, "setup_code_needed", "POST", "/users", credentials("ann"));
    // The first server's code, at the second.
    const [, setup_code] = /set-up code (\S+)/.exec(servers[0].output);
    await new Client(servers[1], { "x-forwarded-for": "203.0.113.9" }).create(
      "/users",
      credentials("ann", { setup_code }),
    );
    const { token } = await stranger.create("/tokens", credentials("ann"));
    ann = Object.assign(stranger.with({ authorization: `Bearer ${token}` }), { username: "ann" });
    bob = await signUp(site, "bob");
    club = await foundClub(ann, { members: [bob], guests: ["Gus"] });
  });

  it("sends plain http to TLS, and gives the admin no concern", async () => {
    const { status, headers } = await exchange(`${site.plainUrl}/clubs`);
    assert.deepEqual([status, headers.location], [301, "https://127.0.0.1/clubs"]);
    const seen = await ann.get("/site/status");
    assert.deepEqual([seen.concerns, seen.servers.length], [[], 2]);
  });

  it("share a login, and its end", async () => {
    const reply = await new Client(site).send("POST", "/session", credentials("bob"));
    assert.match(reply.headers["set-cookie"][0], /; Secure/);
    const browser = browserOf(site, reply).with({ origin: site.url });
    const twice = (status) => Promise.all(times(2, () => browser.expect(status, "GET", "/armies")));
    await onBoth(/armies 200/, () => twice(200));
    await browser.send("DELETE", "/session");
    await onBoth(/armies 401/, () => twice(401));
  });

  it("share an Idempotency-Key", async () => {
    const keyed = ann.with({ "idempotency-key": "one game" });
    const report = victory(club.players.ann, club.players.Gus);
    const battles = await onBoth(/battles 201/, () =>
      Promise.all(times(4, () => keyed.create(`${club.path}/battles`, report))),
    );
    const stored = await ann.list(`/battles?club=${club.id}`);
    assert.deepEqual([...new Set(pluck(battles, "id"))], pluck(stored, "id"));
  });

  it("share the count of wrong passwords, by the client's real address", async () => {
    const wrong = credentials("bob", { password: "not his password" });
    await onBoth(/127\.0\.0\.2 POST \S+session 401/, async () => {
      for (let tries = 0; tries < 10; tries++) {
        const disguised = from("127.0.0.2", { "x-forwarded-for": `203.0.113.${tries}` });
        await disguised.refused(401, "wrong_password", "POST", "/session", wrong);
      }
    });
    const logIn = ["POST", "/session", credentials("bob")];
    await onBoth(/session 429/, () =>
      Promise.all(times(2, () => from("127.0.0.2").refused(429, "too_many_attempts", ...logIn))),
    );
    await from("127.0.0.3").expect(200, ...logIn);
  });

  it("resolve a turn once at its deadline", async () => {
    const units = [unit("blue", 1, "infantry", [5, 3]), unit("red", 1, "infantry", [20, 20])];
    const state = { grid: "square", units };
    const map = await runMap(ann, club, { sides: { blue: ["bob"], red: ["Gus"] }, state });
    await map.order(bob, "blue", move(1, [5, 20]));
    sql(
      site.database,
      `WITH hour AS (UPDATE campaigns SET deadline_time = (now() AT TIME ZONE 'UTC')::time)
       UPDATE map_turns SET due_on = (now() AT TIME ZONE 'UTC')::date`,
    );
    for (const { child } of servers) child.kill("SIGALRM");
    await eventually("it is resolved", async () => (await map.briefing()).turn > 1);
    // A server finishes its chores before it stops.
    for (const server of servers) await server.stop().then(server.rejoin);
    assert.equal((await map.briefing()).turn, 2);
    assert.deepEqual(await map.positions(bob), ["blue 1 at 5,4"]);
  });

  for (const signal of ["SIGTERM", "SIGKILL"])
    it(`carry a battle through the ${signal} of the one that it is followed on`, async () => {
      const battle = await openBattle(ann, club, "Chess", [club.players.ann, club.players.bob]);
      const streams = [await follow(bob, battle.events)];
      const doomed = await streamingServer(servers, ann);

      // As a careful program would: the same key again, until there is an answer.
      let written = 0;
      let unanswered = 0;
      async function write() {
        const event = { after: written, type: "note", text: `Note ${written + 1}` };
        const keyed = ann.with({ "idempotency-key": event.text });
        const { status, body } = await keyed.send("POST", battle.events, event);
        if (status === 503) unanswered++;
        else assert.deepEqual([status, body.seq], [201, ++written]);
      }
      async function writeUntil(done) {
        let over = false;
        const ending = done.finally(() => (over = true));
        while (!over) await write();
        await ending;
        for (const last = written + 4; written < last;) await write();
      }

      await onBoth(/events 201/, () => writeUntil(streams[0].reach(2)));
      await writeUntil(Promise.all([takeDown(doomed, signal), streams[0].ended]));
      streams.push(await follow(bob, battle.events, streams[0].seqs.at(-1)));
      await onBoth(/events 201/, () => writeUntil(doomed.rejoin()));

      await streams[1].reach(written);
      await streams[1].close();
      assert.deepEqual(
        streams.flatMap(({ events }) => events.map(({ seq, text }) => [seq, text])),
        times(written, (index) => [index + 1, `Note ${index + 1}`]),
      );
      assert.ok(unanswered <= 1, "only a request that was on its way may go unanswered");
    });

  it("take the largest spreadsheet, and stream its export", async () => {
    const rows = times(2000, (n) => `Go,Game ${n},Ivy,Jack,Ivy,${"x".repeat(15_690)}\n`);
    const sheet = `Game,Title,Player 1,Player 2,Winner,Padding\n${rows.join("")}`;
    assert.equal(Math.ceil(sheet.length / 2 ** 20), 30);
    assert.equal((await ann.create(`${club.path}/imports`, sheet)).imported, 2000);

    const reply = await ann
      .with({ accept: "application/x-ndjson" })
      .send("GET", "/battles?game=Go");
    assert.equal(reply.headers["transfer-encoding"], "chunked");
    assert.equal(reply.body.trimEnd().split("\n").length, 2000);
  });

  it("refuse a body that is too large for nginx as the servers would", async () => {
    const { status, headers, body } = await ann.send(
      "POST",
      `${club.path}/imports`,
      "x".repeat(33 * 2 ** 20),
    );
    assert.deepEqual([status, body.code], [413, "too_large"]);
    assert.equal(headers["access-control-allow-origin"], "*");
  });

  it("find a script that only one of them has", async (test) => {
    const [script] = /\/assets\/main-\w+\.js/.exec((await fetchPage("/")).bytes);
    await servers[0].stop();
    let asked = 0;
    const older = createServer((_, response) => response.writeHead(404).end(String(++asked)));
    test.after(() => new Promise((done) => older.close(done)).then(() => servers[0].rejoin()));
    await once(older.listen(new URL(servers[0].url).port, "127.0.0.1"), "listening");
    for (let tries = 0; tries < 4; tries++) assert.equal((await fetchPage(script)).status, 200);
    assert.ok(asked > 0);
  });

  it("give 503 and Retry-After when both are stopped, and serve as soon as one is back", async () => {
    await Promise.all(servers.map((server) => server.stop()));
    const { status, headers, body } = await ann.send("POST", "/clubs", { name: "Too late" });
    assert.deepEqual([status, headers["retry-after"], body.code], [503, "5", "no_server"]);
    assert.equal(headers["access-control-allow-origin"], "*");
    await ann.refused(503, "no_server", "GET", "/invites/a-secret-code");
    assert.doesNotMatch(site.errorLog(), /a-secret-code/);
    await servers[0].rejoin();
    await ann.get(club.path);
    await servers[1].rejoin();
  });
});
