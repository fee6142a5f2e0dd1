// Follows the README in a new clone of the last commit. It builds from nothing, which takes too
// long for `make test`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

const folder = mkdtempSync("/tmp/adjutant-test-");
const clone = join(folder, "adjutant");
process.on("exit", () => rmSync(folder, { recursive: true, maxRetries: 10 }));

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DATABASE_URL$|PG|ADJUTANT_|MAKE)/.test(name)),
);
Object.assign(env, { PORT: "0", ADJUTANT_DATA_DIR: join(folder, "data") });
const shell = (line) =>
  execFileSync("sh", ["-ec", line], { cwd: clone, env, encoding: "utf8", stdio: "pipe" });

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    console.log(line);
    if (line.startsWith("Listening on ")) return line.split(" ")[2];
  }
  assert.fail("It did not start.");
}

execFileSync("git", ["clone", "--quiet", new URL("..", import.meta.url).href, clone]);
const readme = readFileSync(join(clone, "README.md"), "utf8");
const [first] = /(?<=```sh\n).*/.exec(readme);
const [example] = /(?<=```sh\n)[^`]*curl [^`]*/.exec(readme);

// In a group of its own, so that it can be stopped as Ctrl-C would stop it.
const stdio = ["inherit", "pipe", "inherit"];
const server = spawn("sh", ["-c", `exec ${first}`], { cwd: clone, env, stdio, detached: true });
const closed = once(server, "close");
const interrupt = () => server.exitCode === null && process.kill(-server.pid, "SIGINT");
process.on("SIGINT", interrupt);
try {
  const url = await addressOf(server);
  assert.match(shell(`curl -sS ${url}`), /^<!doctype html>/i);
  const { demo_club } = JSON.parse(shell(`curl -sS ${url}/api/v1/site`));
  assert.ok(demo_club, "It has the sample club.");
  const reply = shell(example.replaceAll("http://127.0.0.1:8080", url));
  assert.ok(JSON.parse(reply).items.length > 0, reply);
} finally {
  server.stdout.resume();
  interrupt();
  await closed;
}

console.log(shell(`make install deb DESTDIR=${folder}/stage`).trim());
assert.equal(shell("git status --porcelain"), "");
console.log("A new clone builds, runs, installs and packs.");
