// What libmicrohttpd and jansson would get wrong if left to themselves, shown on a bare socket.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, it } from "node:test";
import {
  assertStoresNothing,
  foundClub,
  pluck,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { RELEASE, Server, useServer } from "../support/server.js";
import { bodyOf, head, statusesIn } from "../support/sockets.js";

const CHECK = "/rulesets/book-of-war/check";
const CLUB = '{"name":"Smuggled"}';
const CLOSE = "Connection: close";

async function open(server) {
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  await once(socket, "connect");
  return socket;
}

/** Sends text as bytes, and gives all that comes back until the server hangs up. */
function converse(socket, text) {
  return new Promise((resolve) => {
    let received = "";
    socket.setEncoding("latin1").on("data", (data) => (received += data));
    // A hang-up with input unread is a reset, which is as good an end as any.
    socket.on("error", () => {}).on("close", () => resolve(received));
    socket.write(text, "latin1");
  });
}

const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;

function assertOnlyProblem(text, status, code) {
  assert.deepEqual(statusesIn(text), [status]);
  assert.equal(JSON.parse(bodyOf(text)).code, code);
}

describe("HTTP", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const say = async (text) => converse(await open(server), text);
  const get = (target) => say(head(`GET ${target}`, CLOSE));
  const post = (...headers) =>
    head(
      "POST /api/v1/clubs",
      `Authorization: ${ann.headers.authorization}`,
      "Content-Type: application/json",
      ...headers,
    );
  const chunked = (...parts) =>
    post("Transfer-Encoding: chunked", CLOSE) + [...parts, ""].map(chunk).join("");

  it("refuses a long body before any of it is sent, and hangs up", async () => {
    for (const length of [16385, 2 ** 32 + 1])
      assertOnlyProblem(await say(post(`Content-Length: ${length}`)), 413, "too_large");
  });

  it("does not ask for a body that it would refuse", async () => {
    const reply = await say(post("Content-Length: 16385", "Expect: 100-continue"));
    assertOnlyProblem(reply, 413, "too_large");
  });

  it("keeps the connection after an ordinary refusal", async () => {
    const refused = `${post("Content-Length: 2")}{}`;
    assert.deepEqual(statusesIn(await say(refused + head("GET /healthz", CLOSE))), [422, 200]);
  });

  it("joins a chunked body, even in the middle of a character", async () => {
    const reply = await say(chunked('{"name":"\xc5', '\xbbelazna"}'));
    assert.equal(JSON.parse(Buffer.from(bodyOf(reply), "latin1")).name, "Żelazna");
  });

  it("holds a chunked body to the same limit", async () => {
    const padded = (size) => chunked(CLUB, " ".repeat(size - CLUB.length));
    assert.deepEqual(statusesIn(await say(padded(16384))), [201]);
    await assertStoresNothing(server, async () => {
      assertOnlyProblem(await say(padded(16385)), 413, "too_large");
    });
  });

  it("hangs up on a chunked body that goes on and on", async () => {
    assert.equal(await say(chunked(...times(9, () => " ".repeat(1 << 20)))), "");
  });

  const AMBIGUOUS = {
    "two Content-Lengths that differ": [`Content-Length: ${CLUB.length}`, "Content-Length: 0"],
    "two that agree": [`Content-Length: ${CLUB.length}`, `content-length: ${CLUB.length}`],
    "Content-Length with Transfer-Encoding": ["Content-Length: 4", "Transfer-Encoding: chunked"],
    "two Transfer-Encodings": ["Transfer-Encoding: chunked", "Transfer-Encoding: identity"],
    "an encoding other than chunked": ["Transfer-Encoding: gzip, chunked"],
  };
  for (const [what, headers] of Object.entries(AMBIGUOUS))
    it(`refuses ${what}, and reads no further request`, () =>
      assertStoresNothing(server, async () => {
        const body = /Transfer/.test(headers) ? chunk(CLUB) + chunk("") : CLUB;
        const reply = await say(post(...headers) + body + head("GET /healthz", CLOSE));
        assertOnlyProblem(reply, 400, "ambiguous_length");
      }));

  it("stores nothing from a body that is cut short", () =>
    assertStoresNothing(server, async () => {
      const socket = await open(server);
      const reply = converse(socket, post(`Content-Length: ${CLUB.length + 1}`) + CLUB);
      socket.end();
      assert.equal(await reply, "");
    }));

  it("does not cut a path at %00", async () => {
    assertOnlyProblem(await get("/api/v1/site%00more"), 404, "not_found");
  });

  it("does not take %2F for a slash, but decodes other escapes", async () => {
    assertOnlyProblem(await get("/api/v1%2Fcatalogues"), 404, "not_found");
    assert.deepEqual(statusesIn(await get("/api/v1/cata%6Cogues")), [200]);
  });

  const UNDECODABLE = ["%00", "%FF", "\xff", "%C0%AF", "%ED%A0%80", "%C5", "%", "%4", "%zz"];

  it("finds nothing at a path that is not UTF-8", async () => {
    for (const bad of UNDECODABLE)
      assertOnlyProblem(await get(`/api/v1/invites/a${bad}`), 404, "not_found");
  });

  it("refuses a query with a NUL, or that is not UTF-8", async () => {
    for (const query of UNDECODABLE.flatMap((bad) => [`q=a${bad}`, `q${bad}=a`]))
      assertOnlyProblem(await get(`/api/v1/battles?${query}`), 400, "bad_parameter");
  });

  it("takes a parameter with no value as blank", async () => {
    for (const query of ["q", "q&", "&&q=&cursor", ""])
      assert.equal(bodyOf(await get(`/api/v1/battles?${query}`)), '{"items":[],"next":null}');
    assert.deepEqual(await ann.badQuery("/battles?club&limit"), ["club", "limit"]);
  });

  it("answers HEAD with GET's headers and not a byte more", async () => {
    const undated = (text) => text.replace(/^(Date|X-Request-Id): .*\r\n/gm, "");
    for (const path of ["/api/v1/openapi.json", "/api/v1/battles", "/api/v1/nothing"]) {
      const [full, bare] = [await get(path), await say(head(`HEAD ${path}`, CLOSE))];
      assert.equal(undated(bare + bodyOf(full)), undated(full));
    }
  });

  it("sends no body with a 304", async () => {
    const reply = await say(head("GET /api/v1/site", "If-None-Match: *", CLOSE));
    assert.deepEqual([statusesIn(reply), bodyOf(reply)], [[304], ""]);
  });

  // The release build, since the sanitizers keep megabytes for each thread.
  it("serves more than 1,020 open connections", async () => {
    const roomy = await new Server().start(["--database-url", server.database], {
      program: RELEASE,
    });
    const sockets = [];
    try {
      // Each is answered before the next is opened, so the server holds them all at the end.
      while (sockets.length < 1100) {
        const socket = await open(roomy);
        sockets.push(socket);
        socket.write(head("GET /healthz"));
        const [reply] = await Promise.race([once(socket, "data"), once(socket, "end")]);
        assert.deepEqual(statusesIn(String(reply)), [200], `connection ${sockets.length}`);
      }
      assert.deepEqual(new Set(pluck(sockets, "readyState")), new Set(["open"]));
    } finally {
      for (const socket of sockets) socket.destroy();
      await roomy.stop();
    }
  });
});

describe("JSON", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const malformed = (body) => ann.refused(400, "malformed_json", "POST", "/clubs", body);
  const costing = (points) => `{"list":{"groups":[{"general":{"points":${points}}}]}}`;

  it("is refused with a key twice", async () => {
    await malformed('{"name":"One","name":"Two"}');
    await malformed('{"name":"One","n\\u0061me":"Two"}');
  });

  it("is refused with bad UTF-8, half a surrogate pair or a bare NUL", async () => {
    for (const bad of ["\xff", "\xc5", "\xc0\xaf", "\\ud83d", "\0"])
      await malformed(Buffer.from(`{"name":"a${bad}"}`, "latin1"));
    await malformed(`${CLUB}\0`);
  });

  it("does not wrap 4294967297 round to 1", async () => {
    for (const points of ["4294967297", "-4294967295", "18446744073709551617", "1e300"])
      assert.deepEqual(await ann.invalid("POST", CHECK, costing(points)), [
        "/list/groups/0/general/points",
      ]);
    await malformed(costing("1e999"));
  });

  it("takes 3.0 as a whole number, and not 3.5", async () => {
    for (const points of ["3", "3.0", "0.3e1"])
      assert.equal((await ann.act(CHECK, costing(points))).points, 3);
    await ann.invalid("POST", CHECK, costing("3.5"));
  });

  it("prints a score as it was typed", async () => {
    const club = await foundClub(ann, { guests: ["gus"] });
    for (const score of [0.1, 3, -2.5, 123456789.123]) {
      const report = victory(club.player, club.players.gus);
      report.sides[0].score = score;
      const { bytes } = await ann.send("POST", `${club.path}/battles`, report);
      assert.equal(/"score":([^,]+)/.exec(bytes)[1], String(score));
    }
  });

  it("fails only the request whose half a megabyte of {} outgrows its memory", async () => {
    const swarm = times(170000, () => ({}));
    const problem = await ann.expect(413, "POST", "/rulesets/book-of-war/check", swarm);
    assert.equal(problem.detail, "This needs more memory than one request may use.");
    assert.deepEqual(await ann.list("/armies"), []);
  });

  it("is read 2,048 deep, and refused deeper", async () => {
    for (const [opening, closing] of [
      ["[", "]"],
      ['{"a":', "}"],
    ]) {
      const nested = (depth) => `${opening.repeat(depth - 1)}[]${closing.repeat(depth - 1)}`;
      await ann.invalid("POST", CHECK, nested(2048));
      await ann.refused(400, "malformed_json", "POST", CHECK, nested(2049));
    }
    await ann.refused(400, "malformed_json", "POST", CHECK, "[".repeat(500000));
  });

  it("quotes long text in a problem without cutting a character", async () => {
    const key = "ż🐉".repeat(1000);
    assert.deepEqual(await ann.invalid("POST", "/clubs", { name: "a", [key]: 1 }), [`/${key}`]);
  });
});
