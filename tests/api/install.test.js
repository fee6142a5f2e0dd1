import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { Client, exchange } from "../support/client.js";
import { needs } from "../support/needs.js";
import { ordinaryUser } from "../support/postgres.js";
import { adjutant, sandbox } from "../support/processes.js";
import { RELEASE } from "../support/server.js";

const CHECKOUT = fileURLToPath(new URL("../../", import.meta.url));

const read = (...path) => readFileSync(join(...path), "utf8");
const run = (program, words, options) =>
  execFileSync(program, words, { cwd: CHECKOUT, encoding: "utf8", ...options });
const filesUnder = (folder) =>
  run("find", [folder, "-type", "f", "-printf", "/%P\n"]).split("\n").slice(0, -1).sort();

/** An environment whose PATH begins with these shell scripts, and that has nothing of make's. */
function withMocks(folder, scripts) {
  const mocks = mkdtempSync(join(folder, "mocks-"));
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(mocks, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH: `${mocks}:${process.env.PATH}` };
}

/** Runs make as sudo would: as root, with no Node, and with nothing that could install one. */
function sudoMake(folder, words, cwd = CHECKOUT) {
  const absent = "exit 127";
  const mocks = { id: "echo 0", node: absent, npm: absent, "apt-get": absent };
  const env = { ...withMocks(folder, mocks), SUDO_UID: "1000" };
  return spawnSync("make", words, { cwd, env, encoding: "utf8" });
}

describe("make install", () => {
  const PREFIX = "/opt/pike&shot";

  function install(test) {
    const box = sandbox(test);
    const stage = join(box.folder, "the stage");
    const make = (target) => sudoMake(box.folder, [target, `DESTDIR=${stage}`, `PREFIX=${PREFIX}`]);
    const { status, stderr } = make("install");
    assert.deepEqual([status, stderr], [0, ""]);
    return { ...box, stage, make, prefix: join(stage, PREFIX) };
  }

  it("honours DESTDIR and PREFIX, and writes nothing in the checkout", (test) => {
    const { stage, prefix, folder } = install(test);
    assert.deepEqual(
      filesUnder(stage),
      [
        "bin/adjutant",
        "lib/systemd/system/adjutant.service",
        "share/doc/adjutant/README.md",
        "share/doc/adjutant/copyright",
        ...readdirSync(join(CHECKOUT, "docs")).map((page) => `share/doc/adjutant/docs/${page}`),
        "share/man/man1/adjutant.1",
      ]
        .map((path) => `${PREFIX}/${path}`)
        .sort(),
    );
    const unit = read(prefix, "lib/systemd/system/adjutant.service");
    assert.ok(unit.includes(`\nExecStart=${PREFIX}/bin/adjutant serve `), unit);
    const [mocks] = readdirSync(folder).filter((name) => name.startsWith("mocks-"));
    assert.equal(run("find", ["build", ".make", "web", "-newer", join(folder, mocks)]), "");
  });

  it("gives a program that serves with nothing on PATH", async (test) => {
    const { server, data, prefix } = install(test);
    const program = join(prefix, "bin/adjutant");
    await server.start(["--data-dir", data, "--demo"], { program, cwd: "/", env: { PATH: "" } });
    const [script] = /\/assets\/main-\w+\.js/.exec((await exchange(server.url)).bytes);
    assert.equal((await exchange(server.url + script)).status, 200);
    const stranger = new Client(server);
    const { demo_club } = await stranger.get("/site");
    assert.notDeepEqual(await stranger.list(`/battles?club=${demo_club}`), []);
    await server.stop();
  });

  it("gives a man page with every command, flag and variable of --help", (test) => {
    const page = join(install(test).prefix, "share/man/man1/adjutant.1");
    const flags = ["-man", "-Tascii", "-ww", "-P-cbou", "-rLL=500n", page];
    const { stdout, stderr } = spawnSync("groff", flags, { encoding: "utf8" });
    assert.equal(stderr, "");
    const squeeze = (text) => text.replace(/\s+/g, " ").trim();
    const help = adjutant(["--help"], { program: RELEASE }).stdout.split("\n");
    const entries = help.filter((line) => line.startsWith("  "));
    assert.ok(entries.some((line) => line.includes("ADJUTANT_LISTEN")));
    for (const line of entries) assert.ok(squeeze(stdout).includes(squeeze(line)), line);
    assert.doesNotMatch(stdout, /@\w+@/);
  });

  it("gives the licence of everything in the pages", (test) => {
    const copyright = read(install(test).prefix, "share/doc/adjutant/copyright");
    const { dependencies } = JSON.parse(read(CHECKOUT, "web/package.json"));
    for (const name of Object.keys(dependencies).filter((name) => name !== "esbuild")) {
      const licence = read(CHECKOUT, "web/node_modules", name, "LICENSE").replaceAll("\r", "");
      assert.ok(copyright.includes(licence), name);
    }
  });

  it("is undone by make uninstall, which leaves others' files", (test) => {
    const { stage, prefix, make } = install(test);
    writeFileSync(join(prefix, "bin/other"), "");
    assert.equal(make("uninstall").status, 0);
    assert.deepEqual(filesUnder(stage), [`${PREFIX}/bin/other`]);
  });

  it("under sudo, will not build", (test) => {
    const { folder } = sandbox(test);
    run("cp", ["-r", "Makefile", ".make", folder]);
    const { status, stderr } = sudoMake(folder, ["install", `DESTDIR=${folder}/stage`], folder);
    assert.equal(status, 2);
    assert.match(stderr, /^build\/adjutant is missing or out of date\. Run make first/);
    assert.ok(!readdirSync(folder).some((name) => ["build", "stage"].includes(name)));
  });

  it("refuses a PREFIX that the unit could not name", (test) => {
    const { folder } = sandbox(test);
    const { status, stderr } = sudoMake(folder, ["install", `DESTDIR=${folder}/`, "PREFIX=here"]);
    assert.equal(status, 2);
    assert.match(stderr, /^PREFIX must be a whole path/);
  });
});

const hasDpkg = needs(["dpkg", "--version"], "It needs dpkg, which this machine lacks.");

describe("the Debian package, made by an ordinary user", hasDpkg, () => {
  const version = () => adjutant(["--version"], { program: RELEASE }).stdout.trim().split(" ")[1];
  const field = (name) => run("dpkg-deb", ["--field", deb, name]).trim();
  let folder, deb, unpacked, architecture;

  before(() => {
    folder = mkdtempSync("/tmp/adjutant-test-");
    // That user may be unable to enter the checkout.
    const needed = ".make docs README.md build/adjutant $(find web/node_modules -name LICENSE)";
    run("sh", ["-c", `cp -r --parents ${needed} ${folder}`]);
    const user = ordinaryUser();
    if (user.uid) run("chown", ["-R", `${user.uid}:${user.gid}`, folder]);
    const env = { PATH: "/usr/bin:/bin" };
    run("sh", ["-c", "umask 077; .make/package/deb.sh"], { ...user, cwd: folder, env });
    architecture = run("dpkg", ["--print-architecture"]).trim();
    deb = join(folder, `build/adjutant_${version()}_${architecture}.deb`);
    unpacked = join(folder, "unpacked");
    run("dpkg-deb", ["--raw-extract", deb, unpacked]);
  });
  after(() => rmSync(folder, { recursive: true }));

  it("has the program's version, and depends on its libraries and on PostgreSQL", () => {
    assert.deepEqual(["Package", "Version", "Architecture"].map(field), [
      "adjutant",
      version(),
      architecture,
    ]);
    const depends = field("Depends").split(", ");
    for (const wanted of ["adduser", "postgresql (>= 15)", "postgresql-client (>= 15)"])
      assert.ok(depends.includes(wanted), wanted);
    assert.doesNotMatch(field("Depends"), /node|npm|-dev\b/);

    const libraries = run("readelf", ["--dynamic", RELEASE]).match(/(?<=library: \[)lib[^\]]+/g);
    const names = depends.map((dependency) => dependency.split(" ")[0]);
    const owners = names.filter((name) => /^z?lib/.test(name));
    const files = run("dpkg-query", ["--listfiles", ...owners.map((o) => `${o}:${architecture}`)]);
    for (const library of libraries) assert.ok(files.includes(`/${library}\n`), library);
  });

  it("holds files that are root's, and that only root can change", () => {
    const entries = run("dpkg-deb", ["--contents", deb]).trim().split("\n");
    const others = [];
    for (const [mode, owner, , , , path] of entries.map((entry) => entry.split(/ +/))) {
      assert.equal(owner, "root/root", path);
      if (mode !== "drwxr-xr-x" && !(mode === "-rw-r--r--" && path.endsWith(".md")))
        others.push(`${mode} ${path}`);
    }
    assert.deepEqual(
      others.filter((entry) => !entry.endsWith(".png")),
      [
        "-rw-r--r-- ./etc/apt/apt.conf.d/02autoremove-adjutant",
        "-rw------- ./etc/default/adjutant",
        "-rw-r--r-- ./lib/systemd/system/adjutant.service",
        "-rwxr-xr-x ./usr/bin/adjutant",
        "-rw-r--r-- ./usr/share/doc/adjutant/changelog.gz",
        "-rw-r--r-- ./usr/share/doc/adjutant/copyright",
        "-rw-r--r-- ./usr/share/lintian/overrides/adjutant",
        "-rw-r--r-- ./usr/share/man/man1/adjutant.1.gz",
      ],
    );
    run("md5sum", ["--check", "--quiet", "DEBIAN/md5sums"], { cwd: unpacked });
    const program = join(unpacked, "usr/bin/adjutant");
    assert.equal(run(program, ["--version"]), `adjutant ${version()}\n`);
    assert.ok(statSync(program).size < statSync(RELEASE).size, "It is stripped.");
  });

  it("keeps the admin's settings, and offers only variables that the service reads", () => {
    assert.equal(
      read(unpacked, "DEBIAN/conffiles"),
      "/etc/apt/apt.conf.d/02autoremove-adjutant\n/etc/default/adjutant\n",
    );
    const known =
      adjutant(["--help"], { program: RELEASE }).stdout +
      read(unpacked, "lib/systemd/system/adjutant.service");
    for (const name of read(unpacked, "etc/default/adjutant").match(/(?<=^#)\w+(?==)/gm))
      assert.match(known, new RegExp(`\\b${name}\\b`));
  });

  it("has a unit that is confined, and lets the server stop its own database", () => {
    const unit = read(unpacked, "lib/systemd/system/adjutant.service").split("\n");
    for (const line of [
      "ExecStart=/usr/bin/adjutant serve $ADJUTANT_FLAGS",
      "User=adjutant",
      "StateDirectory=adjutant",
      "KillMode=mixed",
      "RestartPreventExitStatus=2 3",
      "CapabilityBoundingSet=",
      "NoNewPrivileges=yes",
      "ProtectSystem=strict",
      "SystemCallFilter=@system-service",
    ])
      assert.ok(unit.includes(line), line);
  });

  it("leaves the data when it is removed and purged", (test) => {
    const { folder: root } = sandbox(test);
    const data = join(root, "var/lib/adjutant");
    mkdirSync(join(data, "postgres"), { recursive: true });
    writeFileSync(join(data, "postgres/log"), "");
    const mocks = { systemctl: ":", "deb-systemd-helper": ":", "deb-systemd-invoke": ":" };
    const env = { ...withMocks(root, mocks), DPKG_ROOT: root };
    const script = (name, step) => run(join(unpacked, "DEBIAN", name), [step], { env });
    assert.equal(
      script("prerm", "remove") + script("postrm", "remove") + script("postrm", "purge"),
      "Adjutant's data and backups are still in /var/lib/adjutant.\n",
    );
    assert.deepEqual(filesUnder(data), ["/postgres/log"]);
  });
});
