import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, existsSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Client, PASSWORD, exchange } from "../support/client.js";
import { createDatabase } from "../support/postgres.js";
import { eventually, isRunning, postmasterOf } from "../support/processes.js";
import { processStatus, sandbox, statusOf } from "../support/processes.js";
import { RELEASE } from "../support/server.js";
import { crowd, head, linger, statusesIn } from "../support/sockets.js";

const portOf = (server) => Number(new URL(server.url).port);

const refusesConnections = (server) =>
  new Promise((resolve) => {
    const socket = connect(portOf(server), "127.0.0.1", () => resolve(!socket.destroy()));
    socket.on("error", ({ code }) => resolve(code === "ECONNREFUSED"));
  });

/** A sign-up whose head the server has read. Its body is still to be sent. */
async function beginSignUp(server) {
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const sent = request(`${server.url}/api/v1/users`, { method: "POST", agent: false, headers });
  await once(sent, "continue");
  return sent;
}

describe("stopping", () => {
  for (const signal of ["SIGTERM", "SIGINT"])
    it(`${signal} lets a request in flight finish, then stops PostgreSQL`, async (test) => {
      const { server, data } = sandbox(test);
      await server.start(["--data-dir", data], { detached: true });
      const postmaster = postmasterOf(data);
      const inFlight = await beginSignUp(server);

      // To the whole process group, as a terminal sends Ctrl-C.
      process.kill(-server.child.pid, signal);
      await eventually("it takes no new connections", () => refusesConnections(server));
      inFlight.end(JSON.stringify({ username: "ann", password: PASSWORD }));
      const [response] = await once(inFlight, "response");
      assert.equal(response.resume().statusCode, 201);

      assert.deepEqual(await server.exited, [0, null], server.output);
      assert.equal(isRunning(postmaster), false);
      assert.equal(existsSync(join(data, "postgres/data/postmaster.pid")), false);
    });

  it("leaves no PostgreSQL behind even when the server is killed", async (test) => {
    const { server, data } = sandbox(test);
    await server.start(["--data-dir", data]);
    const postmaster = postmasterOf(data);
    server.child.kill("SIGKILL");
    await eventually("PostgreSQL has stopped", () => !isRunning(postmaster));
  });
});

describe("the release build", () => {
  it("needs nothing beside it, and runs from any directory", async (test) => {
    const { server, folder, data } = sandbox(test);
    const program = join(folder, "adjutant");
    copyFileSync(RELEASE, program);
    await server.start(["--data-dir", data, "--demo"], { program, cwd: "/", env: {} });
    assert.match((await exchange(server.url)).bytes.toString(), /^<!doctype html>/i);
    const stranger = new Client(server);
    const { demo_club } = await stranger.get("/site");
    assert.notDeepEqual(await stranger.list(`/battles?club=${demo_club}`), []);
    await server.stop();
  });

  it("idles in under 20 MB, even after hashing a password", async (test) => {
    const { server, data } = sandbox(test);
    await server.start(["--data-dir", data, "--demo"], { program: RELEASE });
    await new Client(server).create("/users", { username: "ann", password: PASSWORD });
    const kibibytes = parseInt(processStatus(server.child.pid, "VmRSS"));
    assert.ok(kibibytes * 1024 < 20e6, `${kibibytes} KiB`);
    await server.stop();
  });

  it("spends no memory on bodies that are promised and not sent", async (test) => {
    const { server, data } = sandbox(test);
    await server.start(["--data-dir", data], { program: RELEASE });
    async function promise(bytes) {
      const lines = [`Content-Length: ${bytes}`, "Expect: 100-continue"];
      const opening = head("POST /api/v1/clubs/any/imports", ...lines);
      const socket = await linger(test, server, "127.0.0.1", opening);
      await eventually("its head is read", () => socket.heard);
      assert.deepEqual(statusesIn(socket.heard), [100]);
      return socket;
    }
    // The C library would clear a block only when it used it again, so this takes several rounds.
    for (const bytes of [30 << 20, 29e6, 29e6, 29e6]) {
      const sockets = await crowd(20, () => promise(bytes));
      const kibibytes = parseInt(processStatus(server.child.pid, "VmRSS"));
      assert.ok(kibibytes * 1024 < 29e6, `${kibibytes} KiB`);
      await Promise.all(sockets.map((socket) => socket.end().ended));
    }
    await server.stop();
  });
});

describe("what it prints at start", () => {
  async function announcement(test, ...flags) {
    const { server, data } = sandbox(test);
    await server.start(["--data-dir", data, "--database-url", createDatabase(), ...flags]);
    assert.equal(await statusOf(server, "/readyz"), 200);
    await server.stop();
    return server.output.replaceAll(`:${portOf(server)}`, ":PORT");
  }

  /** The QR code's rows, as # and space, without the quiet zone. Each line of text holds two. */
  function qrRows(output) {
    const lines = output.split("\n").filter((line) => /^[ ▀▄█]+$/.test(line));
    const half = (line, dark) => [...line.slice(6, -4)].map((c) => (dark.includes(c) ? "#" : " "));
    return lines
      .flatMap((line) => [half(line, "▀█").join(""), half(line, "▄█").join("")])
      .slice(4, -5);
  }

  it("on loopback, is the address with no QR code", async (test) => {
    const output = await announcement(test);
    assert.match(output, /^Listening on http:\/\/127\.0\.0\.1:PORT$/m);
    assert.doesNotMatch(output, /█|phone/);
  });

  it("on 0.0.0.0, is an address on the local network if there is one", async (test) => {
    const output = await announcement(test, "--listen", "0.0.0.0:0");
    assert.match(output, /^Listening on http:\/\/0\.0\.0\.0:PORT$/m);
    assert.match(output, /^On this machine, open http:\/\/127\.0\.0\.1:PORT$/m);
    const [, offered] = /^On a phone, scan this or open http:\/\/(.*):PORT$/m.exec(output) ?? [];
    const outward = Object.values(networkInterfaces())
      .flat()
      .filter(({ internal }) => !internal);
    if (offered)
      assert.ok(
        outward.some(({ address }) => address === offered),
        offered,
      );
    else assert.match(output, /^Links lead to http:\/\/127\.0\.0\.1:PORT, which other machines/m);
  });

  it("on 0.0.0.0, has a QR code for the public URL", async (test) => {
    const url = "http://hall.test:80";
    const output = await announcement(test, "--listen", "0.0.0.0:0", "--public-url", url);
    assert.ok(output.includes(`\nOn a phone, scan this or open ${url}\n`), output);
    // Its 19 bytes need version 2, which is 25 modules square with a finder in three corners.
    const rows = qrRows(output);
    assert.deepEqual(
      rows.map(({ length }) => length),
      Array(25).fill(25),
    );
    const finder = ["#######", "#     #", "# ### #", "# ### #", "# ### #", "#     #", "#######"];
    for (const [x, y] of [
      [0, 0],
      [18, 0],
      [0, 18],
    ])
      assert.deepEqual(
        rows.slice(y, y + 7).map((row) => row.slice(x, x + 7)),
        finder,
      );
  });

  it("offers phones no QR code for localhost", async (test) => {
    const url = "http://localhost";
    const output = await announcement(test, "--listen", "0.0.0.0:0", "--public-url", url);
    assert.match(output, /^Links lead to http:\/\/localhost, which other machines cannot open\./m);
    assert.doesNotMatch(output, /█|phone/);
  });
});
