import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, copyFileSync, lstatSync, mkdirSync, readdirSync } from "node:fs";
import { readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { begin, fails, stallDumps, succeeds } from "../support/backups.js";
import { logIn, signUp, visit } from "../support/client.js";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { clusterUrl } from "../support/outages.js";
import { createDatabase, dump, ordinaryUser, program, sql } from "../support/postgres.js";
import { eventually, isRunning, sandbox } from "../support/processes.js";
import { firstRelease } from "../support/schemas.js";
import { SANITIZED, useServer } from "../support/server.js";

const at = (url) => ["--database-url", url];
const tablesIn = (url) => sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'");
const clubsIn = (url) => sql(url, "SELECT name FROM clubs");
const childOf = ({ pid }) => parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"));

describe("backup and restore", () => {
  const source = useServer();
  const [ann] = useAccounts(source, "ann");
  before(() => foundClub(ann));

  /** A folder that holds only a good backup. */
  function backedUp(test) {
    const box = sandbox(test);
    const file = join(box.folder, "club.dump");
    succeeds(["backup", file, ...at(source.database)]);
    return { ...box, file, good: readFileSync(file) };
  }

  function assertUntouched({ folder, file, good }) {
    assert.deepEqual(readdirSync(folder), ["club.dump"]);
    assert.ok(readFileSync(file).equals(good));
  }

  /** A backup of a copy of the source, after this change. */
  function backupAfter(change, { folder, file }) {
    const [copy, changed] = [createDatabase(), join(folder, "changed.dump")];
    succeeds(["restore", file, ...at(copy)]);
    sql(copy, change);
    succeeds(["backup", changed, ...at(copy)]);
    return changed;
  }

  it("make a private file, and from it the same rows, with statistics", (test) => {
    const { file } = backedUp(test);
    assert.equal(statSync(file).mode & 0o777, 0o600);
    const target = createDatabase();
    succeeds(["restore", file, ...at(target)]);
    assert.equal(dump(target), dump(source.database));
    assert.notEqual(sql(target, "SELECT count(*) FROM pg_stats WHERE tablename = 'clubs'"), "0");
  });

  for (const [who, user] of [
    ["whoever runs the tests", {}],
    ["an ordinary user", ordinaryUser()],
  ])
    it(`move through a stopped private cluster, by relative names, as ${who}`, (test) => {
      const { folder, file } = backedUp(test);
      const options = { program: join(folder, "adjutant"), cwd: folder, ...user };
      copyFileSync(SANITIZED, options.program);
      chmodSync(options.program, 0o755);
      if (user.uid) for (const path of [folder, file]) chownSync(path, user.uid, user.gid);
      succeeds(["restore", "club.dump", "--data-dir", "data"], options);
      succeeds(["backup", "again.dump", "--data-dir", "data"], options);

      const target = createDatabase();
      succeeds(["restore", join(folder, "again.dump"), ...at(target)]);
      assert.equal(dump(target), dump(source.database));
    });

  it("work for a plain role with a schema of its own, whose password stays hidden", async (test) => {
    const { server, folder, data, file } = backedUp(test);
    await server.start(["--data-dir", data]);
    const password = "s3cret 'p@ss\\word";
    sql(
      clusterUrl(data),
      `CREATE ROLE club LOGIN PASSWORD $$${password}$$;
       CREATE DATABASE owned OWNER club;
       CREATE DATABASE shared;
       \\c shared
       CREATE SCHEMA "Our Club" AUTHORIZATION club;
       CREATE TABLE public.not_ours ();
       ALTER ROLE club IN DATABASE shared SET search_path = "Our Club"`,
    );
    const rules = "local all club scram-sha-256\nlocal all all trust\n";
    writeFileSync(join(data, "postgres/data/pg_hba.conf"), rules);
    sql(clusterUrl(data), "SELECT pg_reload_conf()");
    const url = (name, secret = password) =>
      `postgresql://club:${encodeURIComponent(secret)}@/${name}?host=${data}/postgres`;

    succeeds(["restore", file, ...at(url("owned"))]);
    assert.equal(clubsIn(url("owned")), "Tin Soldiers");
    fails(["backup", file, ...at(url("owned", "wr0ng"))], /^(?![^]*wr0ng).*authentication failed/);

    const stall = await stallDumps(test, url("owned"));
    const backup = begin(["backup", file, ...at(url("owned"))]);
    await stall.waitedFor();
    const commandLine = readFileSync(`/proc/${childOf(backup.child)}/cmdline`, "utf8");
    assert.match(commandLine, /pg_dump/);
    assert.doesNotMatch(commandLine, /s3cret/);
    await stall.release();
    assert.deepEqual(await backup.ended, { status: 0, stderr: "" });

    fails(["restore", file, ...at(url("shared"))], /its tables belong in the schema public\./);
    const other = sandbox(test);
    await other.server.start(at(url("shared")));
    await foundClub(await signUp(other.server, "bob"), { name: "Lodgers" });
    await other.server.stop();
    const lodged = join(folder, "lodged.dump");
    succeeds(["backup", lodged, ...at(url("shared"))]);
    await server.stop();

    succeeds(["restore", lodged, "--data-dir", other.data]);
    await other.server.start(["--data-dir", other.data]);
    const bob = await logIn(other.server, "bob");
    assert.deepEqual(pluck(await bob.list("/clubs"), "name"), ["Lodgers"]);
    await other.server.stop();
  });

  it("leave an older database as it is, and migrate its backup", (test) => {
    const file = join(sandbox(test).folder, "old.dump");
    const [old, target] = [firstRelease(), createDatabase()];
    const held = dump(old);
    succeeds(["backup", file, ...at(old)]);
    assert.equal(dump(old), held);

    succeeds(["restore", file, ...at(target)]);
    for (const [query, like] of [
      ["SELECT name FROM schema_migrations ORDER BY 1", source.database],
      ["SELECT id, status FROM battles ORDER BY 1", old],
    ])
      assert.equal(sql(target, query), sql(like, query));
  });

  describe("a backup", () => {
    it("that runs out of room leaves the last one, and nothing else", (test) => {
      const box = backedUp(test);
      const limited = ["-c", 'ulimit -f 20 && exec "$@"', "sh", SANITIZED];
      const words = [...limited, "backup", box.file, ...at(source.database)];
      fails(words, /no backup was made: pg_dump: .*File too large/, { program: "sh" });
      assertUntouched(box);
    });

    it("of a database that is not Adjutant's, or of none, does the same", (test) => {
      const box = backedUp(test);
      fails(["backup", box.file, ...at(createDatabase())], /holds nothing of Adjutant's/);
      fails(["backup", box.file, "--data-dir", box.data], /cannot find Adjutant's database/);
      assertUntouched(box);
    });

    it("of a site with no admin says so, and replaces only a backup of such a site", async (test) => {
      const { server, folder, data, file, good } = backedUp(test);
      await server.start(["--data-dir", data, "--demo"]);
      fails(["backup", file, "--data-dir", data], /has no admin, so .*club.dump was left/);
      assert.ok(readFileSync(file).equals(good));
      const fresh = join(folder, "fresh.dump");
      const backUp = () => succeeds(["backup", fresh, "--data-dir", data]);
      const said = `Backed up the private cluster in ${data}`;
      assert.equal(backUp(), `${said}, which has no admin, to ${fresh}\n`);
      await visit(server);
      assert.equal(backUp(), `${said}, which has no admin, to ${fresh}\n`);
      const notes = join(folder, "notes.txt");
      writeFileSync(notes, "mine");
      fails(["backup", notes, "--data-dir", data], /notes.txt was left/);
      await signUp(server, "bob");
      assert.equal(backUp(), `${said} to ${fresh}\n`);
      await server.stop();
    });

    it("that is interrupted tidies up, and one that is killed is tidied by the next", async (test) => {
      const box = backedUp(test);
      const copy = createDatabase();
      succeeds(["restore", box.file, ...at(copy)]);
      const stall = await stallDumps(test, copy);

      const interrupted = begin(["backup", box.file, ...at(copy)]);
      await stall.waitedFor(1);
      interrupted.child.kill("SIGINT");
      const stderr = "adjutant: no backup was made: it was interrupted\n";
      assert.deepEqual(await interrupted.ended, { status: 1, stderr });
      assertUntouched(box);

      const killed = begin(["backup", box.file, ...at(copy)]);
      await eventually("pg_dump starts", () => childOf(killed.child) > 0);
      const pgDump = childOf(killed.child);
      const other = join(box.folder, "other.dump");
      succeeds(["backup", other, ...at(source.database)]);
      assert.equal(readdirSync(box.folder).length, 3, "one that is being written is left alone");

      killed.child.kill("SIGKILL");
      await eventually("pg_dump follows it", () => !isRunning(pgDump));
      succeeds(["backup", other, ...at(source.database)]);
      assert.deepEqual(readdirSync(box.folder).sort(), ["club.dump", "other.dump"]);
      assert.ok(readFileSync(box.file).equals(box.good));
      await stall.release();
    });

    it("goes through a link, and never replaces what is no ordinary file", (test) => {
      const { folder, file, good } = backedUp(test);
      const [link, pipe] = [join(folder, "link"), join(folder, "pipe")];
      symlinkSync(file, link);
      writeFileSync(file, "");
      succeeds(["backup", link, ...at(source.database)]);
      assert.ok(lstatSync(link).isSymbolicLink());
      assert.ok(readFileSync(file).subarray(0, 5).equals(good.subarray(0, 5)));

      execFileSync("mkfifo", [pipe]);
      for (const path of [pipe, folder])
        for (const command of ["backup", "restore"])
          fails([command, path, ...at(source.database)], /is not an ordinary file/);
      const lost = join(folder, "nowhere/club.dump");
      fails(["backup", lost, ...at(source.database)], /cannot write in .*nowhere: No such file/);
      fails(["restore", lost, ...at(source.database)], /cannot read .*: No such file/);
    });
  });

  describe("a restore", () => {
    it("refuses each kind of bad file, and leaves the database fit for a good one", (test) => {
      const box = backedUp(test);
      const { folder, file, good } = box;
      const target = createDatabase();
      const refused = (path, message) => {
        fails(["restore", path, ...at(target)], message);
        assert.equal(tablesIn(target), "0");
      };
      const holding = (bytes) => {
        writeFileSync(join(folder, "bad"), bytes);
        return join(folder, "bad");
      };

      for (const length of [8, 1000, good.length >> 1, good.length - 1])
        refused(holding(good.subarray(0, length)), /it is cut short or damaged/);
      refused(holding(Buffer.from(good).fill(0x55, good.length - 2000)), /cut short or damaged/);
      refused(holding(Buffer.from(good).fill(99, 6, 7)), /a newer PostgreSQL than this one/);
      for (const text of ["", "CREATE TABLE clubs ();\n"])
        refused(holding(text), /it is not a backup of Adjutant's/);
      for (const table of ["recipes (name text)", "schema_migrations (version text)"]) {
        const foreign = createDatabase();
        sql(foreign, `CREATE TABLE ${table}`);
        const archive = execFileSync(program("pg_dump"), ["-Fc", foreign]);
        refused(holding(archive), /it is not a backup of Adjutant's/);
      }

      const newer = "INSERT INTO schema_migrations (name, checksum) VALUES ('9999_later.sql', '')";
      refused(backupAfter(newer, box), /a newer release of Adjutant made it \(it has 9999_later/);
      const altered = "UPDATE schema_migrations SET checksum = '' WHERE name LIKE '0002%'";
      refused(backupAfter(altered, box), /made with a different 0002_leagues.sql/);
      // This fails only after every table has been made.
      const unloadable = `CREATE TABLE zz (a text CHECK (current_setting('search_path') <> ''));
                          INSERT INTO zz VALUES ('private words')`;
      refused(backupAfter(unloadable, box), /^(?![^]*private words).*violates check constraint/);
      // This draws the complaint that an older server makes of pg_restore 17.
      const tooNew = `CREATE TABLE zz (a text CHECK (CASE current_setting('search_path')
                        WHEN '' THEN current_setting(a) = '' END));
                      INSERT INTO zz VALUES ('later.transaction_timeout')`;
      refused(backupAfter(tooNew, box), /this pg_restore is too new for PostgreSQL \d+\./);

      const said = succeeds(["restore", file, ...at(target)]);
      assert.match(said, /^Restored .*club.dump, which was made at \d{4}-\d\d-\d\d \d\d:.*\n$/);
      assert.match(said, /, into the database at the given URL\n$/);
      assert.equal(clubsIn(target), "Tin Soldiers");
    });

    it("that fails leaves no new cluster, and never removes an old one", (test) => {
      const { folder, data, file, good } = backedUp(test);
      const bad = join(folder, "bad.dump");
      writeFileSync(bad, good.subarray(0, 1000));
      fails(["restore", bad, "--data-dir", data], /cut short/);
      assert.deepEqual(readdirSync(data), ["lock"]);

      succeeds(["restore", file, "--data-dir", data]);
      fails(["restore", bad, "--data-dir", data], /cut short/);
      fails(["restore", file, "--data-dir", data], /is not empty/);
      succeeds(["backup", file, "--data-dir", data]);
    });

    it("can be stopped while it waits to migrate", async (test) => {
      const { file } = backedUp(test);
      const target = createDatabase();
      const holder = spawn(program("psql"), ["-XqAt", target]);
      test.after(() => holder.kill());
      holder.stdin.write("SELECT pg_advisory_lock(0, 0), 'locked';\n");
      await once(holder.stdout, "data");
      const { child } = begin(["restore", file, ...at(target)]);
      test.after(() => child.kill("SIGKILL"));
      const waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted";
      await eventually("it waits", () => sql(target, waiting) === "1");
      child.kill("SIGTERM");
      await eventually("it stops", () => child.signalCode === "SIGTERM");
    });

    it("refuses a database that is in use, or not in UTF-8", (test) => {
      const { file } = backedUp(test);
      const held = dump(source.database);
      fails(["restore", file, ...at(source.database)], /is not empty\. Make a new one/);
      assert.equal(dump(source.database), held);
      const latin = createDatabase("ENCODING LATIN1 TEMPLATE template0");
      fails(["restore", file, ...at(latin)], /encoding is LATIN1, not UTF8/);
    });

    it("tells someone who has already run the server what to do, which works", async (test) => {
      const { server, folder, data, file } = backedUp(test);
      const restore = ["restore", file, "--data-dir", data];
      await server.start(["--data-dir", data]);
      fails(restore, /another Adjutant server is already using/);
      await server.stop();
      fails(restore, new RegExp(`is not empty.* move ${data}/postgres somewhere else`));

      mkdirSync(join(folder, "aside"));
      execFileSync("mv", [join(data, "postgres"), join(folder, "aside")]);
      succeeds(restore);
    });
  });
});
