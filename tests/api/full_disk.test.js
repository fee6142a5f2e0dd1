// The disk is a real tmpfs, in a mount namespace that ends with the test.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, rmSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { describe, it } from "node:test";
import { backUpNow } from "../support/backups.js";
import { logIn, signUp } from "../support/client.js";
import { needs } from "../support/needs.js";
import { ask, isReady } from "../support/outages.js";
import { adjutant, eventually, failure, sandbox } from "../support/processes.js";
import { hireScribes } from "../support/scribes.js";
import { SANITIZED } from "../support/server.js";

const MIB = 2 ** 20;
const NAMESPACES = process.getuid() === 0 ? ["--mount"] : ["--mount", "--map-root-user"];
const mayMount = needs(
  ["unshare", ...NAMESPACES, "mount", "-t", "tmpfs", "small", "/tmp"],
  "It needs `unshare` to mount a tmpfs, which this machine does not allow.",
);

/** Its path, by way of the process that holds the namespace. */
async function mountSmallDisk(test, folder) {
  const script = 'mount -t tmpfs -o size=256m small "$0" && echo mounted && exec cat';
  const holder = spawn("unshare", [...NAMESPACES, "sh", "-c", script, folder], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  test.after(() => holder.kill());
  const [said] = await Promise.race([once(holder.stdout, "data"), once(holder, "close")]);
  assert.equal(String(said), "mounted\n", "This test needs `unshare` to mount a tmpfs.");
  return `/proc/${holder.pid}/root${folder}`;
}

async function stage(test) {
  const { server, folder } = sandbox(test);
  const disk = await mountSmallDisk(test, folder);
  const [data, filler] = [`${disk}/data`, `${disk}/data/postgres/filler`];
  const words = ["serve", "--listen", "127.0.0.1:0", "--rate-limit", "off", "--data-dir", data];
  const ann = await signUp(await server.launch(words), "ann");
  const { all, audit, ...scribes } = await hireScribes(ann, (query) => ask(data, query));
  async function writeEveryKind() {
    for (const scribe of all) assert.ok(await scribe.step(), `${scribe.name}: ${scribe.doubt}`);
    assert.deepEqual(await audit(), []);
  }
  await writeEveryKind();

  return {
    ...{ server, data, filler, words, ann, writeEveryKind, ...scribes },
    fill(spare = 0) {
      assert.throws(() => appendFileSync(filler, Buffer.alloc(256 * MIB)), { code: "ENOSPC" });
      truncateSync(filler, statSync(filler).size - spare);
    },
    /** The next photo finds room when it begins, and none when it is stored. */
    fillUnderPhoto: (then) =>
      ask(
        data,
        `CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
           COPY (SELECT WHERE false) TO PROGRAM 'cat /dev/zero > ../filler; true';
           ${then}
           RETURN NEW;
         END $$;
         CREATE TRIGGER fill BEFORE INSERT ON battle_photos FOR EACH ROW EXECUTE FUNCTION fill()`,
      ),
    async assertOnlyReads() {
      for (const scribe of all) {
        await scribe.step();
        assert.equal(scribe.doubt, "disk_full", scribe.name);
      }
      assert.deepEqual(await audit(), []);
    },
    makeRoom() {
      rmSync(filler);
      ask(data, "SET client_min_messages = warning; DROP FUNCTION IF EXISTS fill CASCADE");
    },
  };
}

describe("a full disk", mayMount, () => {
  it("is never caused by a backup, and does not stop one to another disk", async (test) => {
    const { server, data, ann, fill, makeRoom } = await stage(test);
    ask(data, "CREATE TABLE noise AS SELECT gen_random_uuid() FROM generate_series(1, 400000)");
    ask(data, "CHECKPOINT");
    fill(100 * MIB);
    assert.match((await backUpNow(ann)).failure.cause, /^it would leave less than 96 MiB free/);

    rmSync(`${data}/backups`, { recursive: true });
    symlinkSync(sandbox(test).folder, `${data}/backups`);
    fill(60 * MIB);
    assert.equal((await backUpNow(ann)).failure, null);
    makeRoom();
    await server.stop();
  });

  it("is refused a little early, while people can still log in, read and delete", async (test) => {
    const { server, ann, club, fill, makeRoom, ...scene } = await stage(test);
    const post = await ann.create(`${club.path}/posts`, { text: "Bring dice." });
    fill(60 * MIB);
    const { status, headers, body } = await ann.send("POST", "/clubs", { name: "One more" });
    assert.deepEqual([status, headers["retry-after"], body.code], [503, "60", "disk_full"]);
    assert.match(body.detail, /^The server's disk is full, so nothing was changed\./);
    await scene.assertOnlyReads();
    await (await logIn(server, "ann")).delete(`${club.path}/posts/${post.id}`);
    makeRoom();
    await scene.writeEveryKind();
    await server.stop();
  });

  for (const [what, then, cause] of [
    [
      "a table cannot grow",
      "NEW.bytes = convert_to(repeat('x', 100000), 'UTF8');",
      /could not extend file "base\/.*No space left/,
    ],
    [
      "the WAL cannot grow, and PostgreSQL panics",
      "PERFORM pg_logical_emit_message(true, '', repeat('x', 1000000)) FROM generate_series(1, 99);",
      /PostgreSQL stopped, and is being started again/,
    ],
  ])
    it(`loses nothing when ${what}`, async (test) => {
      const { server, data, photos, ...scene } = await stage(test);
      scene.fillUnderPhoto(then);
      await photos.step();
      assert.equal(photos.doubt, "disk_full");
      await eventually(`the log has ${cause}`, () => cause.test(server.output));
      await isReady(server);
      await scene.assertOnlyReads();

      scene.makeRoom();
      await scene.writeEveryKind();
      server.child.kill("SIGALRM");
      await eventually("it has a reserve", () => existsSync(`${data}/postgres/reserve`));
      await server.stop();
    });

  it("lets it start on its reserve with no log, and is named once that has gone", async (test) => {
    const { server, data, filler, words, fill, ...scene } = await stage(test);
    await server.stop();
    fill();
    await server.launch(["-c", 'exec "$0" "$@" 2>/dev/full', SANITIZED, ...words], {
      program: "sh",
    });
    await scene.assertOnlyReads();
    await server.stop();

    fill();
    assert.deepEqual(
      adjutant(words),
      failure(1, `PostgreSQL did not start, and the disk that holds ${data} is full. Free 112 MiB`),
    );
    rmSync(filler);
    await server.launch(words);
    await scene.writeEveryKind();
    await server.stop();
  });
});
