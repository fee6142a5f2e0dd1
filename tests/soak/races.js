// Drives the programs that were built with ThreadSanitizer, which end with status 66 at a race.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../bench/load/children.js";
import { times } from "../support/fixtures.js";
import { seeded } from "../support/history.js";
import { canRun } from "../support/needs.js";
import { allEnd, freeze, isReady, postgresOf, signalAll } from "../support/outages.js";
import { startCluster } from "../support/postgres.js";
import { eventually, statusOf } from "../support/processes.js";
import { Server } from "../support/server.js";
import { openHall } from "./halls.js";
import { inviteLaggards } from "./laggards.js";
import { call, filesOfFirstPage, mixFor, succeeded } from "./mix.js";
import { watch, watchEverything } from "./watchers.js";

const CALLERS = 24; // twice the pool
const CALLS_OF_EACH_KIND = 50;

process.env.TSAN_OPTIONS = "halt_on_error=1 second_deadlock_stack=1";
// GCC 12's sanitizer cannot start under the wider random addresses of newer kernels.
const FIXED = canRun("setarch", "--addr-no-randomize", "true") ? ["--addr-no-randomize"] : [];
if (!FIXED.length)
  console.log("This machine refuses setarch --addr-no-randomize. The sanitizer may not start.");
const launcher = FIXED.length ? "setarch" : "env";
const unrandomised = (name, ...words) => [...FIXED, `build/tsan/${name}`, ...words];

process.on("exit", startCluster());
execFileSync(launcher, unrandomised("checks"), { stdio: "inherit" });

const server = new Server();
const data = join(scratch, "data");
process.prependListener("exit", () => {
  server.child?.kill("SIGKILL");
  const finding = server.output.indexOf("WARNING: ThreadSanitizer");
  if (finding >= 0) console.log(server.output.slice(finding));
});
const words = ["serve", "--listen", "127.0.0.1:0", "--data-dir", data];
await server.launch(unrandomised("adjutant", ...words), { program: launcher });
server.exited.then(([status]) => status === 0 || process.exit(1));

const hall = await openHall(server, 0, 100);
const [admin] = hall.phones;
const { one } = seeded(1807);

async function glance() {
  const watcher = await watch(one(hall.phones), one(hall.tables), () => {});
  await sleep(50);
  watcher.close();
  return { status: 200 };
}
const sheet = "Game,Player 1,Player 2,Winner\nChess,Ivy,Jack,Ivy\n";
const kinds = [
  ...mixFor(await filesOfFirstPage(admin)),
  { name: "streams that come and go", make: glance },
  {
    name: "previews of imports",
    make: () =>
      admin.open(`/api/v1${hall.club.path}/imports/preview`, { method: "POST", body: sheet }),
  },
  { name: "the admin's pages", make: () => admin.get(one(["/site/backups", "/site/status"])) },
];

const faults = new Set();
const watchers = await watchEverything([hall], (fault) => faults.add(fault));
const laggards = inviteLaggards(server, [hall]);
let successes = new Map();
let calling = true;
const callers = times(CALLERS, async () => {
  while (calling) {
    const kind = one(kinds);
    const status = await call(kind, [hall]);
    if (status === 500) faults.add(`${kind.name} got 500`);
    if (succeeded(status)) successes.set(kind, (successes.get(kind) ?? 0) + 1);
    else await sleep(100);
  }
});

async function everyKindSucceeds(when) {
  successes = new Map();
  server.child.kill("SIGALRM");
  await admin.send("POST", "/site/backups", {});
  for (let calls = 1; calls <= CALLS_OF_EACH_KIND; calls++)
    for (const kind of kinds)
      await eventually(`${kind.name} succeed ${when}`, () => successes.get(kind) >= calls);
  console.log(`${[...successes.values()].reduce((sum, n) => sum + n)} requests succeeded ${when}.`);
}

await everyKindSucceeds("at first");

const postgres = postgresOf(server, data);
signalAll(postgres, "SIGKILL");
await allEnd(postgres);
await isReady(server);
await everyKindSucceeds("after PostgreSQL was killed");

const thaw = freeze(server, data);
assert.equal(await statusOf(server, "/readyz").finally(thaw), 503);
await everyKindSucceeds("after it was frozen");

const newest = watchers.map(({ table }) => table.seq);
await eventually("the streams have caught up", () =>
  watchers.every(({ seq }, n) => seq >= newest[n]),
);
assert.deepEqual([...faults], []);

await server.stop();
calling = false;
await Promise.all(callers);
for (const leave of laggards) leave();
console.log("It stopped under load. ThreadSanitizer found nothing.");
