import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, contractOf } from "../support/client.js";
import {
  assertStoresNothing,
  foundClub,
  legalArmy,
  MISSING,
  times,
  useAccounts,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("a problem", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const stranger = new Client(server);

  it("has the members of RFC 9457, a code and the bad fields", async () => {
    const { headers, body } = await ann.send("POST", "/clubs", {});
    assert.equal(headers["content-type"], "application/problem+json");
    assert.equal(headers["cache-control"], "no-store");
    assert.deepEqual(body, {
      type: "about:blank",
      title: "Unprocessable Content",
      status: 422,
      code: "invalid",
      detail: "name: This is required.",
      errors: [{ pointer: "/name", detail: "This is required." }],
    });
  });

  it("is 400 for what is not JSON, and does not quote it", () =>
    assertStoresNothing(server, async () => {
      for (const text of ['{"password": hunter2}', '{"name": "hunter2', "{} hunter2", " "]) {
        const problem = await ann.expect(400, "POST", "/clubs", text);
        assert.equal(problem.code, "malformed_json");
        assert.doesNotMatch(problem.detail, /hunter/);
      }
    }));

  it("is 401 with a challenge for a stranger, before their input is judged", async () => {
    const { status, headers, body } = await stranger.send("POST", "/clubs?x=1", "{");
    assert.deepEqual([status, body.code, body.errors], [401, "login_needed", []]);
    assert.equal(headers["www-authenticate"], "Bearer");
  });

  it("is 404 for no such route, no such id, and what is not an id", async () => {
    for (const path of ["/nothing", "/clubs/", `/clubs/${MISSING}`, "/clubs/1", "/api/v2/clubs"])
      await ann.refused(404, "not_found", "GET", path);
  });

  it("is 404 for the id of another kind of thing", async () => {
    const { id, player } = await foundClub(ann);
    for (const path of [`/battles/${id}`, `/clubs/${player}`, `/armies/${ann.user.id}`])
      await ann.refused(404, "not_found", "GET", path);
  });

  it("is 405 with the methods that the route does take", async () => {
    const { status, headers, body } = await ann.send("PATCH", `/armies/${MISSING}`, {});
    assert.deepEqual([status, body.code], [405, "method_not_allowed"]);
    assert.equal(headers.allow, "GET, HEAD, PUT, DELETE");
  });

  it("is 413 from one byte over a route's limit", async () => {
    const padded = (size) => '{"name": "Roomy"}'.padEnd(size);
    await ann.create("/clubs", padded(16384));
    await ann.refused(413, "too_large", "POST", "/clubs", padded(16385));
  });

  it("is 415 for a body of another type, though JSON may name its charset", async () => {
    const as = (type) => ann.with({ "content-type": type });
    for (const type of ["text/plain", "application/x-www-form-urlencoded", "application/jsonp", ""])
      await as(type).refused(415, "unsupported_media_type", "POST", "/clubs", { name: "Typed" });
    await as("Application/JSON; charset=utf-8").create("/clubs", { name: "Typed" });
  });

  it("is 422 for JSON that is not an object", async () => {
    for (const text of ["[]", "null", "3", '"club"'])
      assert.deepEqual(await ann.invalid("POST", "/clubs", text), [""]);
  });

  it("names every bad field, however deep, and stores nothing", async () => {
    const club = await foundClub(ann);
    const sides = [{ result: "won", score: "3", participants: [{ player: 1, rank: 2 }] }, 7];
    const body = { played_on: "soon", title: "Two\nlines", sides, "a/b~": true };
    await assertStoresNothing(server, async () => {
      assert.deepEqual(await ann.invalid("POST", `${club.path}/battles`, body), [
        "/game",
        "/played_on",
        "/title",
        "/sides/0/result",
        "/sides/0/score",
        "/sides/0/participants/0/player",
        "/sides/0/participants/0/rank",
        "/sides/1",
        "/a~1b~0",
      ]);
    });
  });

  it("names a hundred fields at most", async () => {
    const body = Object.fromEntries(times(500, (index) => [`key${index}`, 1]));
    assert.equal((await ann.invalid("POST", "/clubs", body)).length, 100);
  });

  it("is 422 for a NUL in a name, a list or a password", () =>
    assertStoresNothing(server, async () => {
      assert.deepEqual(await ann.invalid("POST", "/clubs", { name: "a\0b" }), ["/name"]);
      const army = legalArmy({ faction: "a\0b" });
      assert.deepEqual(await ann.invalid("POST", "/armies", army), ["/list/faction"]);
      const user = { username: "bob", password: "long enough\0 and more" };
      assert.deepEqual(await stranger.invalid("POST", "/users", user), ["/password"]);
    }));

  it("is 422 for a key that a NUL would cut to a known one", async () => {
    const named = await ann.invalid("POST", "/clubs", { "name\0x": "Cut" });
    assert.deepEqual([named.length, named[0]], [2, "/name"]);
  });

  it("is not raised by the six characters that spell a NUL", async () => {
    assert.equal((await ann.create("/clubs", { name: "\\u0000" })).name, "\\u0000");
  });

  it("is 422 for a name that shows nothing", async () => {
    for (const name of ["", "  ", "\u200b", "\u00a0\u3000"])
      assert.deepEqual(await ann.invalid("POST", "/clubs", { name }), ["/name"]);
  });

  it("is 422 for any key, on a route that takes no body", async () => {
    const { player } = await foundClub(ann);
    assert.deepEqual(await ann.invalid("POST", `/players/${player}/remove`, { x: 1 }), ["/x"]);
  });

  it("is 400 with every unknown, repeated and wrong parameter", async () => {
    const named = await ann.badQuery("/battles?colour=red&q=a&q=b&limit=0&from=never");
    assert.deepEqual(named.sort(), ["colour", "from", "limit", "q"]);
  });

  it("names a parameter as it was written", async () => {
    assert.deepEqual(await ann.badQuery("/battles?a/b=1&c~1=2&d~0=%FF"), ["a/b", "c~1", "d~0"]);
  });

  it("is 400 for an unknown parameter on any route that names no thing", async () => {
    const { operations } = await contractOf(server);
    await assertStoresNothing(server, async () => {
      for (const { method, path } of operations.filter(({ path }) => !path.includes("{")))
        assert.deepEqual(await ann.refused(400, "bad_parameter", method, `${path}?x=1`), ["x"]);
    });
  });
});
