// The laptop dies, and a backup that was taken on a busy night is restored on another.
import assert from "node:assert/strict";
import { join } from "node:path";
import { it } from "node:test";
import { begin, succeeds } from "../support/backups.js";
import { Client, exchange, signUp } from "../support/client.js";
import { fileReport, foundClub, pluck, times, victory, walk } from "../support/fixtures.js";
import { clusterUrl } from "../support/outages.js";
import { png } from "../support/photos.js";
import { sql } from "../support/postgres.js";
import { eventually, sandbox } from "../support/processes.js";
import { FLAGS } from "../support/releases.js";
import { operationsOf, pathsOf, valuesOf } from "../support/twin_calls.js";
import { buildTwin } from "../support/twins.js";

/** What does not come from the database, or does not end. */
const NOT_COMPARED = /\/(stream|openapi\.json|site\/.*)$/;

/** The paths of every kind of read: of the twin's things, and of the sample club's. */
async function pathsToRead(world, url) {
  const ids = (query) => sql(url, query).split("\n");
  const { demo_club } = await world.ann.get("/site");
  const own = await valuesOf(world);
  own.image = [(await world.uma.create(`${world.map.path}/images`, png(8, 8))).id];
  const sample = {
    ...Object.fromEntries(Object.entries(own).map(([name, values]) => [name, values.slice(0, 1)])),
    club: [demo_club],
    campaign: ids(`SELECT id FROM campaigns WHERE club_id = '${demo_club}'`),
    player: ids(`SELECT id FROM players WHERE club_id = '${demo_club}' ORDER BY id LIMIT 2`),
    battle: ids("SELECT battle_id FROM battle_logs ORDER BY 1 LIMIT 2"),
    fixture: ids("SELECT id FROM fixtures ORDER BY id LIMIT 2"),
    catalogue: ids("SELECT id FROM catalogues ORDER BY id LIMIT 2"),
  };
  const templates = operationsOf(await world.ann.get("/openapi.json"))
    .filter(({ method, path }) => method === "GET" && !NOT_COMPARED.test(path))
    .map(({ path }) => path);
  const paths = templates.flatMap((path) => [...pathsOf(path, own), ...pathsOf(path, sample)]);
  const pictures = paths.filter((path) => /\/(photos|images)\/./.test(path));
  return [...new Set(paths), ...pictures.map((path) => `${path}?format=image`)];
}

async function repliesTo(paths, server, { headers }) {
  const replies = {};
  for (const path of paths) {
    const { status, headers: got, bytes } = await exchange(server.url + path, { headers });
    const body = bytes.toString("latin1").replace(/DTSTAMP:\w+/g, "");
    replies[path] = { status, type: got["content-type"], etag: got.etag, body };
  }
  return replies;
}

it("a backup taken during writes restores to one moment, with the same replies", async (test) => {
  const [old, fresh] = [sandbox(test), sandbox(test)];
  await old.server.start(["--data-dir", old.data, "--demo", ...FLAGS]);
  const world = await buildTwin(old.server, true);
  const paths = await pathsToRead(world, clusterUrl(old.data));

  // Each writer reports its battles in order, in a club that the others cannot see.
  const zoe = await signUp(old.server, "zoe");
  const club = await foundClub(zoe, { guests: ["Ivy", "Jack"] });
  const acknowledged = times(3, () => []);
  let writing = true;
  const writers = acknowledged.map(async (battles) => {
    while (writing)
      battles.push((await fileReport(zoe, club, victory(club.players.Ivy, club.players.Jack))).id);
  });
  await eventually("each has written", () => acknowledged.every(({ length }) => length));
  const atStart = pluck(acknowledged, "length");
  const file = join(fresh.folder, "club.dump");
  const backup = await begin(["backup", file, "--data-dir", old.data]).ended;
  writing = false;
  await Promise.all(writers);
  assert.deepEqual(backup, { status: 0, stderr: "" });

  const expected = await repliesTo(paths, old.server, world.uma);
  const battles = await walk(zoe, `/battles?club=${club.id}`, 200);
  await old.server.stop();
  succeeds(["restore", file, "--data-dir", fresh.data]);
  await fresh.server.start(["--data-dir", fresh.data, "--demo", ...FLAGS]);

  const actual = await repliesTo(paths, fresh.server, world.uma);
  for (const path of paths) assert.deepEqual(actual[path], expected[path], path);
  const answered = Object.values(actual).filter(({ status }) => status === 200);
  assert.ok(answered.length > 200, `only ${answered.length} reads found anything`);
  assert.ok(answered.filter(({ type }) => type === "image/png").length >= 2);

  const newZoe = new Client(fresh.server, zoe.headers);
  const restored = await walk(newZoe, `/battles?club=${club.id}`, 200);
  const kept = new Set(pluck(restored, "id"));
  assert.deepEqual(
    restored,
    battles.filter(({ id }) => kept.has(id)),
  );
  assert.ok(kept.size < battles.length, "nothing was written while the backup was taken");
  for (const [writer, ids] of acknowledged.entries()) {
    const held = ids.filter((id) => kept.has(id));
    assert.ok(held.length >= atStart[writer], "a battle from before the backup is missing");
    assert.deepEqual(held, ids.slice(0, held.length));
  }

  // The cached totals agree with the battles, and their triggers work again.
  const games = async () => pluck(await newZoe.list(`/stats?by=player&club=${club.id}`), "played");
  assert.deepEqual(await games(), [kept.size, kept.size]);
  await fileReport(newZoe, club, victory(club.players.Jack, club.players.Ivy));
  assert.deepEqual(await games(), [kept.size + 1, kept.size + 1]);
  await fresh.server.stop();
});
