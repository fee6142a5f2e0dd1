import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, it } from "node:test";
import { backUpNow, begin, SHELF, shelfWhen } from "../support/backups.js";
import { stallDumps, succeeds } from "../support/backups.js";
import { runMap } from "../support/campaign.js";
import { bearer, exchange, logIn, signUp } from "../support/client.js";
import { credentials, foundClub, pluck, startLeague, times } from "../support/fixtures.js";
import { useAccounts, written } from "../support/fixtures.js";
import { clusterUrl } from "../support/outages.js";
import { createDatabase, program, sql } from "../support/postgres.js";
import { adjutant, eventually, processStatus, sandbox } from "../support/processes.js";
import { turnBackToFirstRelease } from "../support/schemas.js";
import { RELEASE, useServer } from "../support/server.js";
import { costTo } from "../support/storage.js";

const DOWNLOAD = `${SHELF}/download`;
const HOUR_MS = 3600 * 1000;

function nameOf(kind, hoursAgo) {
  const made = new Date(Date.now() - hoursAgo * HOUR_MS).toISOString();
  return `adjutant-${made.replace(/[-:]|\.\d+/g, "")}-${kind}.dump`;
}

function stock(shelf, names) {
  mkdirSync(shelf, { recursive: true });
  for (const name of names) writeFileSync(join(shelf, name), name);
}

const upgradesOn = (shelf) =>
  readdirSync(shelf)
    .filter((name) => name.endsWith("-upgrade.dump"))
    .sort();

/** A server on its own cluster, with its admin. */
async function ownServer(test, options) {
  const box = sandbox(test);
  const { server, data } = box;
  const start = () => server.start(["--data-dir", data], options);
  await start();
  const restart = async (meanwhile) => {
    await server.stop();
    meanwhile?.();
    await start();
  };
  return { ...box, shelf: join(data, "backups"), restart, ann: await signUp(server, "ann") };
}

const download = ({ server, headers }, name) =>
  exchange(`${server.url}/api/v1${DOWNLOAD}`, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify({ name }),
  });

describe("the daily backup", () => {
  it("waits for an account, and is then made at a start unless one is under an hour old", async (test) => {
    const { server, data } = sandbox(test);
    const shelf = join(data, "backups");
    const start = () => server.start(["--data-dir", data]);
    await start();
    await server.stop();
    assert.ok(!existsSync(shelf));

    await start();
    const ann = await signUp(server, "ann");
    const dailies = ({ backups }) => backups.filter(({ kind }) => kind === "daily");
    /** Starts again with the newest dated so long ago. A manual backup waits for a daily one. */
    async function dailiesAfter(hours, expected) {
      const [newest] = dailies(await ann.get(SHELF));
      await server.stop();
      if (newest) renameSync(join(shelf, newest.name), join(shelf, nameOf("daily", hours)));
      await start();
      assert.equal(dailies(await backUpNow(ann)).length, expected);
    }
    await dailiesAfter(0, 1);
    await dailiesAfter(0.5, 1);
    await dailiesAfter(2, 2);
    await dailiesAfter(-400 * 24, 3);
    assert.equal(statSync(shelf).mode & 0o777, 0o700);
    for (const name of readdirSync(shelf))
      assert.equal(statSync(join(shelf, name)).mode & 0o777, 0o600);
    await server.stop();
  });

  it("is next made 24 hours after the last began, however long that took", async (test) => {
    /** A server that has just made one, which is then dated so long ago. */
    async function lastBegan(hours) {
      const site = await ownServer(test);
      await site.restart();
      const [{ name }] = (await shelfWhen(site.ann, ({ backups }) => backups.length)).backups;
      const last = nameOf("daily", hours);
      renameSync(join(site.shelf, name), join(site.shelf, last));
      return { ...site, last };
    }
    // Each looks once a minute, so the first has looked by the time that the second has.
    const [early, due] = [await lastBegan(23), await lastBegan(25)];
    await written(due.server, /-daily\.dump[^]*-daily\.dump/, 0, 60 * 1000);
    const { backups } = await backUpNow(early.ann);
    assert.deepEqual(pluck(backups, "name").slice(1), [early.last]);
    for (const { server } of [early, due]) await server.stop();
  });

  it("removes old ones only after it has succeeded, and no other file", async (test) => {
    const { server, data, shelf, restart, ann } = await ownServer(test);
    const old = times(300, (day) => nameOf("daily", (day + 2) * 24));
    const others = ["mine.dump", `${old.at(-1)}.keep`];
    stock(shelf, [...old, ...others]);

    const stall = await stallDumps(test, clusterUrl(data));
    await ann.act(SHELF);
    await stall.waitedFor();
    assert.equal((await ann.get(SHELF)).making, true);
    const end = "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted";
    sql(clusterUrl(data), end);
    const { failure, backups } = await shelfWhen(ann);
    assert.match(failure.cause, /^pg_dump: /);
    assert.deepEqual(pluck(backups, "name"), old);
    await written(server, /The \w+ backup failed: pg_dump: /);

    // Stopping does not wait for a backup, which here would never end.
    await ann.act(SHELF);
    await stall.waitedFor();
    await restart(() => assert.equal(readdirSync(shelf).length, old.length + others.length));

    const after = await shelfWhen(ann, (now) => now.backups.length < old.length);
    const names = pluck(after.backups, "name");
    assert.equal(after.failure, null);
    assert.deepEqual(names.slice(1, 7), old.slice(0, 6));
    assert.ok(names.length > 10 && names.length <= 16, `${names.length} are kept`);
    assert.deepEqual(readdirSync(shelf).sort(), [...names, ...others].sort());
    await server.stop();
  });

  it("is not begun without room for it, and the next success clears the failure", async (test) => {
    const { server, shelf, ann } = await ownServer(test);
    const huge = join(shelf, nameOf("daily", 1));
    mkdirSync(shelf, { recursive: true });
    writeFileSync(huge, "");
    truncateSync(huge, 15 * 2 ** 40); // a hole, which takes no room
    assert.match((await backUpNow(ann)).failure.cause, /has \d+ MiB free, and \d+ are needed/);
    truncateSync(huge, 0);
    assert.equal((await backUpNow(ann)).failure, null);
    await server.stop();
  });
});

describe("a wrong clock", () => {
  it("costs no backup, and is shown to the admin", async (test) => {
    const { server, shelf, ann } = await ownServer(test);
    const later = times(4, (day) => nameOf("manual", -(day + 1) * 24));
    const earlier = times(3, (hour) => nameOf("manual", hour + 1));
    const otherKind = times(4, (hour) => nameOf("upgrade", hour + 1));
    stock(shelf, [...later, ...earlier, ...otherKind]);
    await backUpNow(ann);
    const gone = [...later, ...earlier, ...otherKind].filter((n) => !existsSync(join(shelf, n)));
    assert.deepEqual(gone, [earlier[2]]);

    const { concerns, database } = await ann.get("/site/status");
    assert.ok(pluck(concerns, "code").includes("wrong_clock"));
    assert.ok(database.backup_age_seconds >= 0);
    await server.stop();
  });
});

describe("a database that replaces another", () => {
  it("never rotates out the last backup of that one", async (test) => {
    const { server, folder, data, shelf, restart, ann } = await ownServer(test);
    await foundClub(ann);
    const [{ name }] = (await backUpNow(ann)).backups;
    const kept = join(shelf, `${name}.kept`);
    await restart(() => renameSync(join(data, "postgres"), join(folder, "lost")));
    await written(server, new RegExp(`This database is new, .* restore ${kept}`));

    const [newest] = (await backUpNow(await signUp(server, "bob"))).backups;
    await server.stop();
    rmSync(join(shelf, name));
    renameSync(join(data, "postgres"), join(folder, "unwanted"));
    const said = succeeds(["restore", kept, "--data-dir", data]);
    assert.ok(said.endsWith(` is kept as ${join(shelf, newest.name)}.kept\n`), said);

    const keptOnes = () => readdirSync(shelf).filter((file) => file.endsWith(".kept"));
    await server.start(["--data-dir", data]);
    assert.equal(sql(clusterUrl(data), "SELECT name FROM clubs"), "Tin Soldiers");
    await backUpNow(await logIn(server, "ann"));
    await restart();
    assert.equal(keptOnes().length, 2);
    await server.stop();
  });
});

describe("an upgrade", () => {
  it("that fails costs none of the earlier upgrades' backups", async (test) => {
    const { server, data, shelf } = await ownServer(test);
    turnBackToFirstRelease(clusterUrl(data));
    sql(clusterUrl(data), "UPDATE schema_migrations SET checksum = ''");
    await server.stop();
    const earlier = times(3, (month) => nameOf("upgrade", (month + 1) * 30 * 24)).sort();
    stock(shelf, earlier);
    for (let starts = 0; starts < 2; starts++) {
      const { status, stderr } = adjutant(["serve", "--listen", "127.0.0.1:0", "--data-dir", data]);
      assert.equal(status, 3);
      assert.match(stderr, /it was made with a different 0001/);
      assert.deepEqual(upgradesOn(shelf), earlier);
    }
  });

  it("that is killed again and again leaves one backup, and costs no earlier one", async (test) => {
    const { server, data, shelf } = await ownServer(test);
    const start = () => server.start(["--data-dir", data]);
    const url = clusterUrl(data);
    turnBackToFirstRelease(url);
    // An event trigger is in no schema's dump. This one holds the migration at its first step.
    sql(
      url,
      `CREATE SCHEMA stall;
       CREATE FUNCTION stall.wait() RETURNS event_trigger LANGUAGE plpgsql AS $$
       BEGIN PERFORM pg_sleep(600) WHERE pg_stat_file('stall', true) IS DISTINCT FROM NULL; END $$;
       CREATE EVENT TRIGGER stall ON ddl_command_start EXECUTE FUNCTION stall.wait()`,
    );
    const flag = join(data, "postgres/data/stall");
    await server.stop();
    const earlier = times(3, (month) => nameOf("upgrade", (month + 1) * 30 * 24)).sort();
    stock(shelf, earlier);

    writeFileSync(flag, "");
    for (let kills = 0; kills < 2; kills++) {
      const { child, ended } = begin(["serve", "--listen", "127.0.0.1:0", "--data-dir", data]);
      test.after(() => child.kill("SIGKILL"));
      let said = "";
      child.stderr.on("data", (text) => (said += text));
      await eventually("it has backed up", () => said.includes("Backed up to"));
      const sleeping = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
      await eventually("the migration waits", () => sql(url, sleeping) === "1");
      child.kill("SIGKILL");
      await ended;
      assert.deepEqual(readdirSync(shelf).sort(), [...earlier, "before-upgrade.dump"]);
    }
    rmSync(flag);
    await start();
    await server.stop();
    assert.deepEqual(upgradesOn(shelf).slice(0, -1), earlier.slice(1));
    assert.ok(!existsSync(join(shelf, "before-upgrade.dump")));
  });

  it("is made only after a backup of the database as it was", async (test) => {
    const { server, data, shelf } = await ownServer(test);
    turnBackToFirstRelease(clusterUrl(data));
    await server.stop();

    rmSync(shelf, { recursive: true, force: true });
    writeFileSync(shelf, "not a folder");
    const serve = ["serve", "--listen", "127.0.0.1:0", "--data-dir", data];
    const { status, stderr } = adjutant(serve);
    assert.equal(status, 3);
    assert.match(
      stderr,
      /the backup that comes first failed: cannot write in .*Nothing was changed\./,
    );
    rmSync(shelf);
    const earlier = times(3, (month) => nameOf("upgrade", (month + 1) * 30 * 24)).sort();
    stock(shelf, earlier);

    // The second start has nothing to upgrade.
    for (let starts = 0; starts < 2; starts++) {
      await server.start(["--data-dir", data]);
      await logIn(server, "ann");
      await server.stop();
    }
    const made = upgradesOn(shelf);
    assert.deepEqual(made.slice(0, -1), earlier.slice(1));
    const ledger = ["-a", "-t", "schema_migrations", "-f", "-", join(shelf, made.at(-1))];
    const { stdout } = adjutant(ledger, { program: program("pg_restore") });
    assert.deepEqual(stdout.match(/^\d{4}_\w+/gm), ["0001_clubs_armies_battles"]);
  });
});

describe("a download", () => {
  it("is the admin's alone, is only of a listed backup, and is logged under fog", async (test) => {
    const { server, folder, shelf, ann } = await ownServer(test);
    const [uma, bob, cat] = [
      await signUp(server, "uma"),
      await signUp(server, "bob"),
      await signUp(server, "cat"),
    ];
    const club = await foundClub(uma, { members: [bob, cat] });
    const map = await runMap(uma, club, { sides: { Blue: ["bob"], Red: ["cat"] } });
    const hidden = await startLeague(uma, club, { name: "Hidden", settings: { lists: "hidden" } });
    await startLeague(uma, club, { name: "Open", settings: { lists: "open" } });
    const over = await runMap(uma, club, { name: "Over" });
    await uma.act(`${over.path}/close`);
    const logged = async () =>
      (await bob.list(`${club.path}/log`)).filter(({ action }) => action === "download_backup");

    const name = "adjutant-20260314T193000Z-upgrade.dump";
    const [made] = (await backUpNow(ann)).backups;
    renameSync(join(shelf, made.name), join(shelf, name));

    const reader = await ann.create("/tokens", credentials("ann", { scope: "read" }));
    const clubs = await ann.create(`${(await foundClub(ann)).path}/tokens`);
    for (const { token } of [reader, clubs])
      await bearer(server, token).refused(403, "read_only", "POST", DOWNLOAD, { name });
    await uma.refused(403, "admin_only", "POST", DOWNLOAD, { name });
    const link = nameOf("manual", 5);
    writeFileSync(join(folder, "secret"), "secret");
    writeFileSync(join(shelf, "mine.dump"), "mine");
    symlinkSync(join(folder, "secret"), join(shelf, link));
    for (const wrong of ["../lock", join(shelf, name), `./${name}`, "mine.dump", link])
      await ann.refused(404, "not_found", "POST", DOWNLOAD, { name: wrong });
    assert.deepEqual(await logged(), []);

    const { status, headers, bytes } = await download(ann, name);
    assert.deepEqual([status, headers["cache-control"]], [200, "no-store"]);
    assert.match(headers["content-disposition"], new RegExp(`^attachment; filename="${name}"`));
    assert.ok(bytes.equals(readFileSync(join(shelf, name))));
    assert.equal(headers["content-length"], String(bytes.length));
    writeFileSync(join(folder, name), bytes);
    const target = createDatabase();
    succeeds(["restore", join(folder, name), "--database-url", target]);
    assert.equal(sql(target, "SELECT count(*) FROM campaigns"), "4");

    const words =
      "The site's admin downloaded the backup of 14 March 2026. A backup holds every secret.";
    const entries = await logged();
    assert.deepEqual(pluck(entries, "campaign").sort(), [map.id, hidden.id].sort());
    assert.deepEqual(pluck(entries, "text"), [words, words]);
    for (const player of [bob, cat]) assert.deepEqual(await map.diary(player), [words]);

    await ann.act(`/invites/${(await uma.create(`${club.path}/invites`)).code}/accept`);
    await download(ann, name);
    assert.match(
      (await logged())[0].text,
      /^ann, as the site's admin, downloaded the backup of 14/,
    );
    assert.deepEqual(pluck(await bob.list(`${map.path}/notices`), "actor_name"), ["ann", null]);
    await server.stop();
  });

  it("is logged though it is cut off, and is never held in memory", async (test) => {
    const { server, shelf, ann } = await ownServer(test, { program: RELEASE });
    const club = await foundClub(ann);
    const map = await runMap(ann, club);
    const name = nameOf("daily", 1);
    const size = 300 * 2 ** 20;
    mkdirSync(shelf, { recursive: true });
    writeFileSync(join(shelf, name), "");
    truncateSync(join(shelf, name), size);
    const ask = () =>
      new Promise((resolve, reject) => {
        const headers = { ...ann.headers, "content-type": "application/json" };
        request(`${server.url}/api/v1${DOWNLOAD}`, { method: "POST", headers }, resolve)
          .on("error", reject)
          .end(JSON.stringify({ name }));
      });

    const unread = await ask();
    assert.equal((await map.log())[0].action, "download_backup");
    unread.destroy();

    const peakKib = () => parseInt(processStatus(server.child.pid, "VmHWM"));
    const peak = peakKib();
    let received = 0;
    for await (const chunk of await ask()) received += chunk.length;
    assert.equal(received, size);
    assert.ok(peakKib() - peak < 20 * 1024, `it grew by ${peakKib() - peak} KiB`);
    await server.stop();
  });
});

describe("a server with an outside database", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  it("keeps no backups, and says what to do instead", async () => {
    const none = { folder: null, making: false, failure: null, backups: [] };
    assert.deepEqual(await ann.get(SHELF), none);
    assert.match((await ann.expect(409, "POST", SHELF)).detail, /adjutant backup FILE/);
  });
});

describe("a download that the sample club's map logs", () => {
  it("costs the admin no step of that map", async (test) => {
    const { server, data } = sandbox(test);
    const ann = await signUp(await server.start(["--data-dir", data, "--demo"]), "ann");
    const [{ name }] = (await backUpNow(ann)).backups;
    const take = async () => assert.equal((await download(ann, name)).status, 200);
    assert.equal(await costTo(ann, take), 0);
    await server.stop();
  });
});
