import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { sandbox } from "../support/processes.js";

const SETUP = fileURLToPath(new URL("../../.make/setup.sh", import.meta.url));
const INSTALL = "apt-get install -y -qq --no-install-recommends ca-certificates";
const LACKS_SODIUM = "Adjutant needs these, and they are missing:\n  libsodium, with its headers\n";

// Each is a shell script. This pkg-config finds libsodium only once apt-get has installed it.
const COMPLETE = { cc: ":", "pkg-config": ":", node: "echo 18", npm: ":", initdb: ":" };
const NO_SODIUM = { ...COMPLETE, "pkg-config": '[ "$2" != libsodium ] || [ -e installed ]' };
const DEBIAN = {
  id: "echo 0",
  env: 'shift; "$@"',
  "apt-get": 'echo "apt-get $*" >> calls; [ "$1" != install ] || : > installed',
};
const SUDO = { id: "echo 1000", sudo: 'printf "sudo " >> calls; "$@"' };

/** Runs the script with nothing on PATH but these mocks, so it can install nothing real. */
function setUp(test, commands, purposes = ["build", "run"]) {
  const { folder } = sandbox(test);
  for (const [name, script] of Object.entries(commands))
    if (script) writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  writeFileSync(join(folder, "calls"), "");
  const options = { cwd: folder, env: { PATH: folder }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(SETUP, purposes, options);
  const calls = readFileSync(join(folder, "calls"), "utf8").split("\n").slice(0, -1);
  return { status, stdout, stderr, calls };
}

const refusal = (stderr) => ({ status: 1, stdout: "", stderr, calls: [] });

describe("set-up", () => {
  it("does and says nothing when all is there", (test) => {
    const silence = { status: 0, stdout: "", stderr: "", calls: [] };
    assert.deepEqual(setUp(test, { ...COMPLETE, ...DEBIAN }), silence);
  });

  it("names all that is missing where there is no apt-get", (test) => {
    assert.deepEqual(
      setUp(test, { ...NO_SODIUM, cc: null, npm: null }),
      refusal(
        "Adjutant needs these, and they are missing:\n" +
          "  a C compiler and the C library's headers\n  npm\n" +
          "  libcsv, with its headers\n  libsodium, with its headers\n" +
          "Install them with your system's package manager.\n",
      ),
    );
  });

  it("as root, says what it installs, and does not ask for the Node that is there", (test) => {
    assert.deepEqual(setUp(test, { ...NO_SODIUM, ...DEBIAN }), {
      status: 0,
      stdout: "Installing Debian packages: libsodium-dev\n",
      stderr: "",
      calls: ["apt-get update -qq", `${INSTALL} libsodium-dev`],
    });
  });

  it("as another user, installs through sudo", (test) => {
    assert.deepEqual(setUp(test, { ...NO_SODIUM, ...DEBIAN, ...SUDO }), {
      status: 0,
      stdout: "Installing Debian packages, through sudo: libsodium-dev\n",
      stderr: "",
      calls: ["sudo apt-get update -qq", `sudo ${INSTALL} libsodium-dev`],
    });
  });

  it("with no sudo, gives the command for root to run", (test) => {
    assert.deepEqual(
      setUp(test, { ...NO_SODIUM, ...DEBIAN, ...SUDO, sudo: null }),
      refusal(`${LACKS_SODIUM}As root, run: apt-get install libsodium-dev\n`),
    );
  });

  it("installs even if a source of packages cannot be reached", (test) => {
    const flaky = { "apt-get": `${DEBIAN["apt-get"]}; [ "$1" != update ]` };
    assert.equal(setUp(test, { ...NO_SODIUM, ...DEBIAN, ...flaky }).status, 0);
  });

  it("asks for Node when there is none, and fails if installing did not bring it", (test) => {
    const { status, stderr, calls } = setUp(test, { ...COMPLETE, ...DEBIAN, node: null });
    assert.deepEqual([status, calls[1]], [1, `${INSTALL} nodejs`]);
    assert.match(stderr, /\nInstalling nodejs did not provide them\.\n$/);
  });

  it("asks for the tools of the tests only when testing", (test) => {
    const tools = { groff: ":", mount: ":", unshare: ":", openssl: ":", nginx: ":" };
    const { stderr } = setUp(test, { ...COMPLETE, ...tools }, ["build", "run", "test"]);
    assert.match(stderr, /missing:\n {2}Chromium, on PATH or named by CHROMIUM\nInstall/);
  });

  it("refuses a Node older than 18", (test) => {
    const node = 'if [ "$1" = -p ]; then echo 16; else echo v16.20.0; fi';
    assert.deepEqual(
      setUp(test, { ...COMPLETE, node }),
      refusal("Adjutant needs Node 18 or later to build, and this is v16.20.0.\n"),
    );
  });
});
