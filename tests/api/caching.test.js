import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import { Client, contractOf, exchange } from "../support/client.js";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  LEAGUE,
  legalArmy,
  race,
  startLeague,
  statusesOf,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("ETags", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const etagOf = async (path) => (await ann.send("GET", path)).headers.etag;
  const holding = (etag) => ann.with({ "if-none-match": etag });
  const expecting = (etag, client = ann) => client.with({ "if-match": etag });
  let club;
  before(async () => (club = await foundClub(ann, { members: [bob], guests: ["gus"] })));
  const report = () => victory(club.players.ann, club.players.bob);

  /** For each kind of thing, the path of one and a body to PUT there. */
  const THINGS = {
    "a club": async () => [(await foundClub(ann)).path, { name: "Renamed" }],
    "a player": async () => [`/players/${club.players.gus}`, { name: "Gustav" }],
    "an army": async () => [
      `/armies/${(await ann.create("/armies", legalArmy())).id}`,
      legalArmy(),
    ],
    "a league": async () => [`/campaigns/${(await startLeague(ann, club)).id}`, LEAGUE],
    "a battle": async () => [(await fileReport(ann, club, report())).path, report()],
    "the site": async () => ["/site", { sign_up: "open" }],
  };

  for (const [kind, make] of Object.entries(THINGS)) {
    it(`give 304 for ${kind} until it is changed`, async () => {
      const [path, body] = await make();
      const etag = await etagOf(path);
      const unchanged = await holding(etag).send("GET", path);
      assert.deepEqual([unchanged.status, unchanged.headers.etag], [304, etag]);
      const saved = await ann.send("PUT", path, body);
      const changed = await holding(etag).send("GET", path);
      assert.deepEqual([changed.status, changed.headers.etag], [200, saved.headers.etag]);
    });

    it(`let one of several writers change ${kind}, and give the rest 412`, async () => {
      const [path, body] = await make();
      const writer = expecting(await etagOf(path));
      const writes = await race(server, 5, () => writer.send("PUT", path, body));
      assert.deepEqual(statusesOf(writes), [200, 412, 412, 412, 412]);
      await assertStoresNothing(server, () => writer.refused(412, "stale", "PUT", path, body));
    });
  }

  it("are documented for each PUT of a thing that can be read", async () => {
    const { operations } = await contractOf(server);
    const readable = operations.filter((o) => o.method === "GET").map((o) => o.path);
    for (const { method, path, parameters } of operations)
      if (method === "PUT" && readable.includes(path))
        assert.ok(
          parameters.some(({ name }) => name === "If-Match"),
          path,
        );
  });

  it("stop a player from confirming a report that changed as they read it", async () => {
    const { path } = await fileReport(ann, club, report());
    const reader = expecting(await etagOf(path), bob);
    await ann.put(path, { ...report(), title: "A rout" });
    await reader.refused(412, "stale", "POST", `${path}/confirm`);
  });

  it("stop the deletion of an army that has changed", async () => {
    const [path, body] = await THINGS["an army"]();
    const deleter = expecting(await etagOf(path));
    await ann.put(path, body);
    await deleter.refused(412, "stale", "DELETE", path);
  });

  it("match in a list, when weakened by a proxy, and as *", async () => {
    const [path, body] = await THINGS["a club"]();
    for (const form of [(etag) => `"other", ${etag}`, (etag) => `W/${etag}`, () => "*"]) {
      await holding(form(await etagOf(path))).expect(304, "GET", path);
      await expecting(form(await etagOf(path))).put(path, body);
    }
  });

  it("do not match what is not an ETag", async () => {
    const [path, body] = await THINGS["a club"]();
    for (const etag of ["1", '"1"', '"nonsense"', '"11-0"'])
      await expecting(etag).refused(412, "stale", "PUT", path, body);
  });

  it("change when a name inside a battle does, without making a write stale", async () => {
    const { path } = await fileReport(ann, club, report());
    const etag = await etagOf(path);
    await bob.put(`/players/${club.players.bob}`, { name: "Robert" });
    assert.equal((await holding(etag).get(path)).sides[1].participants[0].name, "Robert");
    await expecting(etag).put(path, report());
  });

  it("change for a list when it gains an item", async () => {
    const path = `${club.path}/players`;
    const cache = holding(await etagOf(path));
    await cache.expect(304, "GET", path);
    await ann.create(path, { name: "hal" });
    await cache.expect(200, "GET", path);
  });

  it("do not confirm a private thing to a stranger", async () => {
    const stranger = new Client(server, { "if-none-match": await etagOf(club.path) });
    await stranger.refused(404, "not_found", "GET", club.path);
  });

  it("come with replies that no shared cache may keep", async () => {
    const { headers } = await ann.send("GET", club.path);
    assert.equal(headers["cache-control"], "private, no-cache");
    assert.equal(headers.vary, "Accept-Encoding, Authorization, Cookie");
    const secret = await ann.send("POST", `${club.path}/tokens`, {});
    assert.equal(secret.headers["cache-control"], "no-store");
  });
});

describe("compression", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const LARGE = "/api/v1/openapi.json";
  const get = (path, encoding, more) =>
    exchange(server.url + path, { headers: { "accept-encoding": encoding, ...more } });

  it("gzips a large reply, under an ETag of its own", async () => {
    const [plain, packed] = [await get(LARGE, "identity"), await get(LARGE, "br, gzip;q=0.5")];
    assert.equal(packed.headers["content-encoding"], "gzip");
    assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
    assert.notEqual(packed.headers.etag, plain.headers.etag);
    const again = await get(LARGE, "gzip", { "if-none-match": packed.headers.etag });
    assert.deepEqual([again.status, again.bytes.length], [304, 0]);
  });

  it("is left off when it is refused, or the reply is small", async () => {
    for (const reply of [await get(LARGE, "gzip;q=0"), await get("/api/v1/site", "gzip")])
      assert.deepEqual([reply.status, reply.headers["content-encoding"]], [200, undefined]);
  });

  it("gives an ETag that a write can send", async () => {
    const army = legalArmy({ groups: times(10, () => legalArmy().list.groups[0]) });
    const path = `/api/v1/armies/${(await ann.create("/armies", army)).id}`;
    const { headers } = await get(path, "gzip", ann.headers);
    assert.equal(headers["content-encoding"], "gzip");
    assert.equal((await ann.with({ "if-match": headers.etag }).put(path, army)).revision, 2);
  });
});
