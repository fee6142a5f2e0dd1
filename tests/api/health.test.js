import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client } from "../support/client.js";
import { useServer } from "../support/server.js";

describe("health", () => {
  const stranger = new Client(useServer());

  it("says that the process lives and the database answers", async () => {
    assert.deepEqual(await stranger.get("/healthz"), { status: "ok" });
    assert.deepEqual(await stranger.get("/readyz"), { status: "ok" });
  });
});
