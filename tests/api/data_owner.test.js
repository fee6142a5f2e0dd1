// Root's commands on the service's data. For an ordinary user, caller and owner are one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { logIn, signUp } from "../support/client.js";
import { ordinaryUser } from "../support/postgres.js";
import { adjutant, sandbox } from "../support/processes.js";
import { SANITIZED } from "../support/server.js";

const service = { uid: process.getuid(), gid: process.getgid(), ...ordinaryUser() };

function makeServiceDirectory(path) {
  mkdirSync(path, 0o700);
  chownSync(path, service.uid, service.gid);
}

describe("a data directory of another user's", () => {
  it("holds only that user's files after backup, restore and reset-link", async (test) => {
    const { server, folder, data } = sandbox(test);
    const program = join(folder, "adjutant");
    copyFileSync(SANITIZED, program);
    for (const path of [folder, program]) chmodSync(path, 0o755);
    mkdirSync(join(folder, "private"), 0o700);
    const backup = join(folder, "private/club.backup");
    const serve = () => server.start(["--data-dir", data], { program, cwd: "/", ...service });
    function command(...words) {
      const { status, stderr } = adjutant([...words, "--data-dir", data]);
      assert.equal(status, 0, stderr);
      const search = [data, "-ignore_readdir_race", "!", "-uid", String(service.uid)];
      assert.equal(execFileSync("find", search, { encoding: "utf8" }), "");
    }

    makeServiceDirectory(data);
    await serve();
    await signUp(server, "ann");
    command("backup", backup);
    assert.equal(statSync(backup).uid, process.getuid());
    await server.stop();

    rmSync(data, { recursive: true });
    makeServiceDirectory(data);
    command("restore", backup);
    command("reset-link", "ann");
    await serve();
    await logIn(server, "ann");
    await server.stop();
  });

  it("can be used under a parent that is closed to that user", async (test) => {
    const { server, data } = sandbox(test);
    makeServiceDirectory(data);
    await server.start(["--data-dir", data]);
    await server.stop();
  });

  it("leads root through none of its links", (test) => {
    const { folder, data } = sandbox(test);
    const elsewhere = join(folder, "elsewhere");
    mkdirSync(elsewhere);
    makeServiceDirectory(data);
    function refused(name, target, message) {
      symlinkSync(target, join(data, name));
      const { status, stderr } = adjutant(["serve", "--listen", "127.0.0.1:0", "--data-dir", data]);
      assert.equal(status, 1);
      assert.match(stderr, message);
      assert.deepEqual([readdirSync(elsewhere), statSync(elsewhere).uid], [[], process.getuid()]);
      rmSync(join(data, name));
    }
    if (process.getuid() === 0) refused("postgres", elsewhere, /root follows no link/);
    refused("lock", join(elsewhere, "lock"), /cannot make a lock file/);
  });

  it("can still be used if the caller began the data in it", async (test) => {
    const { server, folder, data } = sandbox(test);
    chmodSync(folder, 0o755);
    await server.start(["--data-dir", data]);
    await server.stop();
    chownSync(data, service.uid, service.gid);
    await server.start(["--data-dir", data]);
    await server.stop();
  });
});
