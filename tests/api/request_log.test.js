import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, contractOf, exchange, logIn, PASSWORD } from "../support/client.js";
import { credentials, foundClub, MISSING, useAccounts, written } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const LINE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ 127\.0\.0\.1 (.+ \d{3}) \d+\.\dms id=[0-9a-f]{16}$/;

describe("the log", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const stranger = new Client(server);

  /** Everything that is logged so far has been read once this request's own line has. */
  async function catchUp() {
    const from = server.output.length;
    await stranger.get("/readyz");
    await written(server, /GET \/readyz 200 .*\n/, from);
  }

  /** The lines that `action` causes, without their times and addresses. */
  async function logOf(action) {
    await contractOf(server);
    await catchUp();
    const from = server.output.length;
    await action();
    await catchUp();
    const lines = server.output.slice(from).split("\n").slice(0, -2);
    return lines.map((line) => LINE.exec(line)?.[1] ?? assert.fail(line));
  }

  it("has one line for each request, whatever comes of it", async () => {
    const { id, path } = await foundClub(ann);
    const lines = await logOf(async () => {
      await ann.get(path);
      await ann.get("/battles?q=%21");
      await ann.send("POST", "/clubs", "{");
      await ann.send("POST", "/clubs", " ".repeat(16385));
      await ann.send("PATCH", path);
      await stranger.send("GET", `/battles/${MISSING}`);
    });
    assert.deepEqual(lines, [
      `GET /api/v1/clubs/${id} 200`,
      "GET /api/v1/battles 200",
      "POST /api/v1/clubs 400",
      "POST /api/v1/clubs 413",
      "PATCH (no route) 405",
      `GET /api/v1/battles/${MISSING} 404`,
    ]);
  });

  it("shows where an invitation's code was, and not the code", async () => {
    const { code } = await ann.create(`${(await foundClub(ann)).path}/invites`);
    const lines = await logOf(async () => {
      await stranger.get(`/invites/${code}`);
      await ann.act(`/invites/${code}/accept`);
    });
    assert.deepEqual(lines, [
      "GET /api/v1/invites/{code} 200",
      "POST /api/v1/invites/{code}/accept 200",
    ]);
  });

  it("cannot be given a line by a request", async () => {
    const lines = await logOf(() => ann.send("GET", "/clubs/x%0Aforged?y=%0Aforged"));
    assert.deepEqual(lines, ["GET /api/v1/clubs/{club} 404"]);
  });

  it("holds no secret, wherever in a request it is put", async () => {
    const browser = await logIn(server, "ann");
    const secrets = [
      "hunter2hunter2",
      (await ann.create("/tokens", credentials("ann"))).token,
      (await browser.create(`${(await foundClub(ann)).path}/invites`)).code,
      (await ann.act(`/users/${ann.user.id}/reset-link`)).code,
      browser.headers.cookie.split("=")[1],
      browser.headers["x-csrf-token"],
    ];
    for (const secret of secrets) {
      for (const target of [
        `/api/v1/tokens/${secret}`,
        `/api/v1/invite/${secret}/accept`,
        `/api/v1/invites/${secret}/acept`,
        `/api/v1/invites/${secret}/accept`,
        `/api/v1/battles?token=${secret}`,
        `/api/v1/battles?q=${secret}`,
        `/api/v1/battles?${secret}`,
        `/join/${secret}`,
        `/reset%23${secret}`,
        `/assets/${secret}.js`,
      ])
        await exchange(server.url + target, { headers: { referer: secret, cookie: secret } });
      await exchange(`${server.url}/healthz`, { method: secret });
      await stranger.with({ authorization: `Bearer ${secret}` }).send("GET", "/session");
      await stranger.send("POST", "/session", { username: secret, password: secret });
      await stranger.send("POST", "/session", `{"password": ${secret}}`);
    }
    await catchUp();
    const log = server.output.toLowerCase();
    for (const secret of [PASSWORD, ann.headers.authorization.slice(7), ...secrets])
      assert.ok(!log.includes(secret.toLowerCase()), secret);
  });
});
