import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, exchange } from "../support/client.js";
import { foundClub, MISSING, times, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const origin = "https://elsewhere.example";

function assertReadable({ status, headers }, expected) {
  assert.equal(status, expected);
  assert.equal(headers["access-control-allow-origin"], "*");
  assert.equal(
    headers["access-control-expose-headers"],
    "ETag, Location, Retry-After, X-Request-Id",
  );
  assert.equal(headers["access-control-allow-credentials"], undefined);
}

describe("another site's page", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const page = new Client(server, { origin });

  it("reads a public club, but never with cookies", async () => {
    const { path } = await foundClub(ann, { visibility: "public" });
    assertReadable(await page.send("GET", path), 200);
  });

  it("writes with a token", async () => {
    assertReadable(await ann.with({ origin }).send("POST", "/clubs", { name: "Afar" }), 201);
  });

  it("reads problems", async () => {
    assertReadable(await page.send("GET", `/clubs/${MISSING}`), 404);
    assertReadable(await page.send("GET", "/nothing"), 404);
    assertReadable(await page.send("DELETE", "/battles"), 405);
  });

  it("reads the refusal of a body that is too long, or needs too much memory", async () => {
    assertReadable(await page.send("POST", "/clubs", " ".repeat(16385)), 413);
    const swarm = times(170000, () => ({}));
    assertReadable(await page.send("POST", "/rulesets/book-of-war/check", swarm), 413);
  });

  it("is told in a preflight what it may send, with no login", async () => {
    const reply = await exchange(`${server.url}/api/v1/battles/${MISSING}`, {
      method: "OPTIONS",
      headers: { origin, "access-control-request-method": "PUT" },
    });
    assertReadable(reply, 204);
    assert.equal(reply.headers["access-control-allow-methods"], "GET, HEAD, PUT");
    assert.equal(
      reply.headers["access-control-allow-headers"],
      "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID",
    );
  });
});
