// Request ids, and what is believed of a proxy. 127.0.0.1 is the proxy, and 127.0.0.2 is not.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client, exchange, signUp } from "../support/client.js";
import { credentials, times, written } from "../support/fixtures.js";
import { adjutant } from "../support/processes.js";
import { useServer } from "../support/server.js";

const OUR_ID = /^[0-9a-f]{16}$/;

async function lineOf(server, reply) {
  const line = new RegExp(`^\\S+ (.*) \\S+ms id=${reply.headers["x-request-id"]}$`, "m");
  await written(server, line);
  return line.exec(server.output)[1];
}

describe("a request's id", () => {
  const server = useServer("--trusted-proxy", "127.0.0.1");
  const idFor = async (id, localAddress) =>
    (await exchange(`${server.url}/healthz`, { headers: { "x-request-id": id }, localAddress }))
      .headers["x-request-id"];

  it("is on every kind of reply, in its problem and in its line of the log", async () => {
    const ids = new Set();
    for (const [method, path, logged] of [
      ["GET", "/", "/index.html 200"],
      ["GET", "/api/v1/site", "/api/v1/site 200"],
      ["GET", "/api/v1/battles?format=csv", "/api/v1/battles 200"],
      ["OPTIONS", "/api/v1/site", "(no route) 204"],
      ["GET", "/api/v1/nothing", "(no route) 404"],
      ["POST", "/api/v1/clubs", "/api/v1/clubs 401"],
    ]) {
      const reply = await exchange(server.url + path, { method });
      const id = reply.headers["x-request-id"];
      assert.match(id, OUR_ID);
      assert.equal(await lineOf(server, reply), `127.0.0.1 ${method} ${logged}`);
      ids.add(id);
    }
    assert.equal(ids.size, 6);
  });

  it("is not in a problem, so two refusals are the same bytes", async () => {
    const refusal = async () => String((await exchange(`${server.url}/api/v1/nothing`)).bytes);
    assert.equal(await refusal(), await refusal());
  });

  it("is the proxy's own, if that is well formed", async () => {
    for (const id of ["7", "f".repeat(64), "Edge_1.0a1b-2c"]) assert.equal(await idFor(id), id);
    for (const id of ["", "f".repeat(65), "a b", 'a"b', "a\\", "é", "%0A"])
      assert.match(await idFor(id), OUR_ID);
    assert.match(await idFor("mine", "127.0.0.2"), OUR_ID);
  });
});

describe("a trusted proxy", () => {
  const server = useServer("--trusted-proxy", "10.0.0.0/8, 127.0.0.1");
  const from = (address) => new Client(server, { "x-forwarded-for": address });
  before(async () => {
    await from("127.0.0.1").refused(403, "setup_code_needed", "POST", "/users", credentials("ann"));
    await signUp(server, "ann");
  });

  it("names the client for the log, and nobody else can", async () => {
    const headers = { "x-forwarded-for": ["192.0.2.9, 203.0.113.5:4711", "10.1.1.1"] };
    for (const [localAddress, client] of [
      ["127.0.0.1", "203.0.113.5"],
      ["127.0.0.2", "127.0.0.2"],
    ]) {
      const reply = await exchange(`${server.url}/healthz`, { headers, localAddress });
      assert.equal(await lineOf(server, reply), `${client} GET /healthz 200`);
    }
  });

  it("has a guesser held up across their /64, and nobody else", async () => {
    const guess = { username: "ann", password: "not her password" };
    for (const address of times(10, (host) => `2001:db8:0:1::${host}`))
      await from(address).refused(401, "wrong_password", "POST", "/session", guess);
    await from("2001:db8:0:1::ffff").refused(429, "too_many_attempts", "POST", "/session", guess);
    await from("2001:db8:0:2::1").act("/session", credentials("ann"));
  });

  it("lets an export through unbuffered", async () => {
    const { headers } = await exchange(`${server.url}/api/v1/battles?format=csv`);
    assert.equal(headers["x-accel-buffering"], "no");
  });

  it("must be given as an address", () => {
    const env = { ...process.env, ADJUTANT_TRUSTED_PROXY: "nginx" };
    const { status, stderr } = adjutant(["serve"], { env });
    assert.equal(status, 2);
    assert.match(
      stderr,
      /ADJUTANT_TRUSTED_PROXY takes up to 64 addresses or networks, .* not nginx\./,
    );
  });
});
