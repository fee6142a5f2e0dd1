// Clients that hold what others need. The deadlines are in connections.c, which need not wait.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, exchange } from "../support/client.js";
import { battleSheet, foundClub, useAccounts } from "../support/fixtures.js";
import { eventually } from "../support/processes.js";
import { useServer } from "../support/server.js";
import { bodyOf, crowd, head, linger, statusesIn } from "../support/sockets.js";

const MIB = 1 << 20;

async function assertTurnedAway(server, { heard }) {
  assert.deepEqual(statusesIn(heard), [503]);
  assert.equal(JSON.parse(bodyOf(heard)).code, "busy");
  assert.match(heard, /^Retry-After: 5\r$/m);
  const [, id] = /^X-Request-Id: (\w+)\r$/m.exec(heard);
  await eventually("its id is in the log", () => server.output.includes(id));
}

describe("more connections than the server has room for", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  it("cost their hoarders the oldest, with a 503, and cost others nothing", async (test) => {
    const stall = (address, text) => linger(test, server, address, text);
    const patient = await stall("127.0.0.9", "GET /healthz HTTP/1.1\r\n");
    const halfBody = `${head("POST /api/v1/clubs", "Content-Length: 9")}{`;
    const heads = await crowd(700, () => stall("127.0.0.2", "GET / HTTP/1.1\r\nX: "));
    const bodies = await crowd(700, () => stall("127.0.0.3", halfBody));
    const idle = await crowd(700, () => stall("127.0.0.4", head("GET /healthz")));

    await ann.get("/clubs");
    for (const localAddress of ["127.0.0.2", "127.0.0.3", "127.0.0.5"])
      assert.equal((await exchange(`${server.url}/readyz`, { localAddress })).status, 200);
    const gone = (sockets) => sockets.filter(({ destroyed }) => destroyed);
    await eventually("100 have gone", () => gone([...heads, ...bodies, ...idle]).length > 100);
    for (const sockets of [heads, bodies]) {
      assert.ok(gone(sockets).length && !gone(sockets.slice(350)).length);
      for (const socket of gone(sockets)) await assertTurnedAway(server, socket);
    }
    patient.write("Host: a\r\nConnection: close\r\n\r\n");
    await patient.ended;
    assert.deepEqual(statusesIn(patient.heard), [200]);
  });
});

describe("more uploads than the server has room for", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  async function stalled(test, path, address, size) {
    const opening = head(`POST /api/v1${path}`, `Content-Length: ${size + 1}`);
    const socket = await linger(test, server, address, opening);
    await new Promise((sent) => socket.write(Buffer.alloc(size), sent));
    return socket;
  }

  it("cost their hoarder one that has stalled, and cost others nothing", async (test) => {
    const path = `${(await foundClub(ann)).path}/imports`;
    const modest = await stalled(test, path, "127.0.0.3", MIB);
    const hoard = await crowd(7, () => stalled(test, path, "127.0.0.2", 28 * MIB));
    await ann.create(path, battleSheet("Lodi") + `${" ".repeat(1000)}\n`.repeat(10000));
    await assertTurnedAway(
      server,
      await Promise.race(hoard.map((each) => each.ended.then(() => each))),
    );
    assert.equal(modest.destroyed, false);
  });

  it("refuse the one that would hold most, until there is room again", async (test) => {
    const path = `${(await foundClub(ann)).path}/imports`;
    let host = 10;
    const others = await crowd(30, () => stalled(test, path, `127.0.0.${host++}`, 6 * MIB));
    const stranger = new Client(server);
    const attempt = async () => (await stranger.send("POST", path, Buffer.alloc(30 * MIB))).status;
    await eventually("it is refused", async () => (await attempt()) === 503);
    assert.ok(others.every(({ destroyed }) => !destroyed));
    for (const each of others) each.destroy();
    await eventually("it is read", async () => (await attempt()) === 401);
  });
});
