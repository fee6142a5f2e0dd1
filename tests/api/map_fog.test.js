// Every route is walked in two campaigns that differ only in what Blue cannot see.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { exchange } from "../support/client.js";
import { useServer } from "../support/server.js";
import { usedBy } from "../support/storage.js";
import { EVENT_STREAM, follow } from "../support/streams.js";
import { operationsOf, pathsOf, queriesOf, valuesOf, writesOf } from "../support/twin_calls.js";
import { buildTwin, schemeFurther } from "../support/twins.js";

const BLIND = ["stranger", "bob", "ann"];
// The status and the storage differ by chance between any two servers. Storage is compared apart.
const NOT_WALKED = ["getOpenApi", "getStatus", "getOwnStorage", "getStorage"];
const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z|(?<=DTSTAMP:)\w+/g;
const RANDOM = /(?<="(next|code)":")[\w-]{16,}|(?<=\/calendars\/)[\w-]{20,}/g;

/** An id becomes its place among those of the reply, so two that are equal stay so. */
function withoutIdsAndTimes(text) {
  const ids = [...new Set(text.match(ID))];
  return text
    .replace(ID, (id) => `#${ids.indexOf(id)}`)
    .replace(TIME, "time")
    .replace(RANDOM, "…");
}

async function ask(client, method, path, body) {
  const raw = typeof body === "string" || Buffer.isBuffer(body);
  const { status, headers, bytes } = await exchange(client.server.url + path, {
    method,
    headers: { ...client.headers, ...(body && { "content-type": "application/json" }) },
    body: raw ? body : JSON.stringify(body),
  });
  assert.ok(status < 500, `${method} ${path} gave ${status}: ${bytes}`);
  // An ETag is a version and a hash of the body, whose ids differ.
  const version = headers.etag?.split("-")[0];
  const text = String(bytes).replaceAll("\r\n ", "").replaceAll(client.server.url, "");
  const { location, "content-type": type, "content-disposition": file } = headers;
  const seen = withoutIdsAndTimes([status, version, type, file, location, text].join("\n"));
  return { status, etag: headers.etag, seen };
}

/** Each reply, by a label that is the same in both twins. */
async function walk(world, names, calls) {
  const replies = new Map();
  for (const { name, method, path, variants } of calls)
    for (const who of names)
      for (const [place, filled] of pathsOf(path, world.values).entries())
        for (const [variant, { query = "", body }] of variants.entries())
          replies.set(
            `${name} as ${who}, path ${place}, variant ${variant}`,
            await ask(world[who], method, filled + query, body),
          );
  return replies;
}

const differences = (one, other, by = "seen") =>
  [...one.keys()].filter((label) => one.get(label)[by] !== other.get(label)[by]);

const routesOf = (labels) => [...new Set(labels.map((label) => label.split(" ")[0]))];

function assertAlike([one, other]) {
  const found = differences(one, other);
  if (found.length)
    assert.fail(`${found.join("\n")}\n\n${one.get(found[0]).seen}\n\n${other.get(found[0]).seen}`);
}

describe("the fog over a map campaign", () => {
  const servers = [useServer(), useServer()];
  let twins, operations;
  const inBoth = (work) => Promise.all(twins.map(work));

  function reads(world) {
    const queries = queriesOf(world, world.values);
    return operations
      .filter(({ method, name }) => method === "GET" && !NOT_WALKED.includes(name))
      .map((operation) => ({
        ...operation,
        variants: [{}, ...(queries[operation.name] ?? []).map((query) => ({ query: `?${query}` }))],
      }));
  }
  const read = (names) => inBoth((world) => walk(world, names, reads(world)));

  const writes = (world) =>
    Object.entries(writesOf(world, world.values)).map(([name, bodies]) => ({
      ...operations.find((operation) => operation.name === name),
      variants: bodies.map((body) => ({ body })),
    }));

  before(async () => {
    twins = await Promise.all(servers.map((server, index) => buildTwin(server, index === 1)));
    for (const world of twins) world.values = await valuesOf(world);
    operations = operationsOf(await twins[0].stranger.get("/openapi.json"));
  });

  it("has something to send to every route that writes", () => {
    const due = operations.filter(({ method, apart }) => method !== "GET" && !apart);
    const names = (some) => some.map(({ name }) => name).sort();
    assert.deepEqual(names(writes(twins[0])), names(due));
  });

  it("is seen through by the umpire, so the walk can tell the twins apart", async () => {
    const told = routesOf(differences(...(await read(["uma"]))));
    const telling = [
      ...["listBattles", "getBattle", "getBattleHistory", "getListAsPlayed", "listBattleLosses"],
      ...["listEvents", "getTable", "getBattleAccount", "listPhotos", "getBattleStory", "getStats"],
      ...["listCampaignLists", "getFrozenArmy", "getForce", "getCareer", "getClubLog"],
      ...["listMyTasks", "listClubTasks", "getView", "getOrders", "listEngagements", "getMap"],
    ];
    assert.deepEqual(
      telling.filter((name) => !told.includes(name)),
      [],
    );
  });

  let firstReading;
  it("gives Blue, Blue's organiser and the public the same reads, exports and feeds", async () => {
    const both = await read(BLIND);
    assertAlike(both);
    firstReading = both[1];
  });

  it("charges them the same storage, but for the digits of the times that it holds", async () => {
    for (const who of ["bob", "ann"]) {
      const [one, other] = await inBoth((world) => usedBy(world[who]));
      assert.ok(one > 0 && Math.abs(one - other) < 30, `${who}: ${one} and ${other}`);
    }
  });

  it("gives them the same streams", async () => {
    const [one, other] = await inBoth(async (world) => {
      const stream = await follow(world.ann, world.own.events);
      const heard = [JSON.stringify(await stream.reach(2))];
      await stream.close();
      const [own, ...others] = world.values.battle;
      for (const [who, battles] of [
        ["ann", others],
        ["stranger", [own, ...others]],
      ])
        for (const battle of battles)
          heard.push(
            (await ask(world[who].with(EVENT_STREAM), "GET", `/api/v1/battles/${battle}/events`))
              .seen,
          );
      return heard.map(withoutIdsAndTimes);
    });
    assert.deepEqual(one, other);
  });

  it("changes none of their ETags when secrets change", async () => {
    const world = twins[1];
    await schemeFurther(world);
    const again = await walk(world, BLIND, reads(world));
    assertAlike([firstReading, again]);
    // A calendar is stamped with the time of its reading.
    const changed = routesOf(differences(firstReading, again, "etag"));
    assert.deepEqual(
      changed.filter((name) => !name.includes("Calendar")),
      [],
    );
  });

  it("answers their writes alike, and leaves them reading alike", async () => {
    const written = await inBoth((world) => walk(world, BLIND, writes(world)));
    assertAlike(written);
    const done = routesOf(
      [...written[0]].filter(([, { status }]) => status < 300).map(([label]) => label),
    );
    for (const name of [
      "previewBattleChange",
      "correctBattle",
      "putOrders",
      "voidBattle",
      "dropOut",
    ])
      assert.ok(done.includes(name), `${name} was never carried out`);
    assertAlike(await read(["ann"]));
  });

  it("lifts for everyone when the campaign closes", async () => {
    await inBoth(({ uma, map }) => uma.act(`${map.path}/close`));
    const told = routesOf(differences(...(await read(["stranger"]))));
    for (const name of [
      "getBattle",
      "listBattleLosses",
      "listEvents",
      "getFrozenArmy",
      "getForce",
      "getStats",
    ])
      assert.ok(told.includes(name), `${name} is still under fog`);
  });
});
