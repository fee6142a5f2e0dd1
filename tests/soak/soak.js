// A long mixed load on the release build. docs/reliability.md gives its method.
// usage: soak.js MINUTES RATE
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../bench/load/children.js";
import { atLeast, atMost, perSecond, quantile, report } from "../bench/load/figures.js";
import { pluck, times } from "../support/fixtures.js";
import { seeded } from "../support/history.js";
import { postgresOf } from "../support/outages.js";
import { processStatus } from "../support/processes.js";
import { RELEASE, Server } from "../support/server.js";
import { openHall } from "./halls.js";
import { inviteLaggards } from "./laggards.js";
import { call, filesOfFirstPage, mixFor, succeeded } from "./mix.js";
import { isBehind, watchEverything } from "./watchers.js";

const HALLS = 10;
const PAST_BATTLES = 1000;
const TICK_MS = 5;
const STRAGGLERS_MS = 20_000; // as long as a page waits
const LEAST_SHARE_OF_RATE = 0.99;
const MOST_GROWTH = 1.05;

const [minutes, rate] = process.argv.slice(2).map(Number);
if (![minutes, rate].every((number) => Number.isInteger(number) && number > 0) || minutes > 240) {
  console.error("MINUTES is a whole number from 1 to 240, and RATE one from 1.");
  process.exit(2);
}

const server = new Server();
const data = join(scratch, "data");
const faults = new Map();
const complain = (fault) => faults.set(fault, (faults.get(fault) ?? 0) + 1);
const megabytes = (pid, name) => (parseInt(processStatus(pid, name) ?? 0) * 1024) / 1e6;

/** The log also has the replies that the laggards never read. */
function readLog() {
  const lines = server.output.split("\n");
  server.output = lines.pop();
  for (const line of lines) {
    const [, request] = / ([A-Z]+ \S+ 5\d\d) /.exec(line) ?? [];
    if (request) complain(`the log has ${request.replace(/[0-9a-f-]{36}/g, "ID")}`);
  }
}

const measure = ({ pid }) => ({
  memory: megabytes(pid, "VmRSS"),
  threads: Number(processStatus(pid, "Threads")),
  descriptors: readdirSync(`/proc/${pid}/fd`).length,
});

const COLUMNS = [
  "Minute",
  "Replies/s",
  "p50 ms",
  "p99 ms",
  "Max ms",
  "MB",
  "Threads",
  "Files",
  "PG's MB",
];
const printRow = (cells) => console.log(cells.map((cell) => String(cell).padStart(10)).join(""));

function printMinute(minute, latencies, { memory, threads, descriptors }) {
  const postgres = postgresOf(server, data).reduce(
    (sum, pid) => sum + megabytes(pid, "RssAnon"),
    0,
  );
  const spread = [0.5, 0.99].map((share) => quantile(latencies, share) ?? NaN);
  const figures = [latencies.length / 60, ...spread, latencies.at(-1) ?? NaN, memory];
  printRow([
    minute,
    ...figures.map((n) => n.toFixed(1)),
    threads,
    descriptors,
    postgres.toFixed(1),
  ]);
}

/** Each request goes when it is due, whatever is unanswered, and is timed from then. */
async function load(halls) {
  const mix = mixFor(await filesOfFirstPage(halls[0].phones[0]));
  const deck = seeded(1806).shuffled(mix.flatMap((kind) => times(kind.share, () => kind)));
  const run = { samples: [], rates: [], unanswered: 0 };
  let [sent, latencies] = [0, []];
  const began = performance.now();
  const elapsed = () => performance.now() - began;

  async function send(kind, due) {
    run.unanswered++;
    const status = await call(kind, halls);
    run.unanswered--;
    if (succeeded(status)) latencies.push(elapsed() - due);
    else complain(`${kind.name} got ${status}`);
  }

  printRow(COLUMNS);
  while (run.rates.length < minutes) {
    await sleep(TICK_MS);
    const now = elapsed();
    for (; (1000 * sent) / rate <= now; sent++)
      send(deck[sent % deck.length], (1000 * sent) / rate);
    if (now < 1000 * (run.samples.length + 1)) continue;
    readLog();
    run.samples.push(measure(server.child));
    if (run.samples.length % 60) continue;
    run.rates.push(latencies.length / 60);
    printMinute(run.rates.length, latencies, run.samples.at(-1));
    latencies = [];
  }
  return run;
}

/** A leak raises the floor, which bursts do not. The first quarter of the run is for warming up. */
function judgeGrowth(samples, name) {
  const quarter = samples.length / 4;
  const floorOf = (n) => quantile(pluck(samples.slice(n * quarter, (n + 1) * quarter), name), 0.25);
  const [early, late] = [floorOf(1), floorOf(3)];
  const beside = `${early.toFixed(1)} in the second`;
  report(
    `Floor of ${name} in the last quarter`,
    late.toFixed(1),
    beside,
    late / early,
    atMost(MOST_GROWTH),
  );
}

process.prependListener("exit", () => server.child?.kill("SIGKILL"));
await server.start(["--data-dir", data], { program: RELEASE });
console.log(`Opening ${HALLS} halls.`);
const halls = [];
while (halls.length < HALLS) halls.push(await openHall(server, halls.length, PAST_BATTLES));
const watchers = await watchEverything(halls, complain);
const laggards = inviteLaggards(server, halls);
console.log(
  `${perSecond(rate)} from ${halls.flatMap(({ phones }) => phones).length} accounts, with ` +
    `${watchers.length} streams and ${laggards.length} slow or stalled clients.`,
);

const run = await load(halls);
for (
  let waited = 0;
  waited < STRAGGLERS_MS && (run.unanswered || watchers.some(isBehind));
  waited += 100
)
  await sleep(100);
if (run.unanswered) complain("a request was never answered");
if (watchers.some(isBehind)) complain("a stream never caught up");
for (const leave of [...laggards, ...pluck(watchers, "close")]) leave();
await server.stop();
readLog();

const slowest = Math.min(...run.rates);
report(
  "The slowest minute",
  perSecond(slowest),
  `of ${perSecond(rate)}`,
  slowest / rate,
  atLeast(LEAST_SHARE_OF_RATE),
);
for (const name of ["memory", "threads", "descriptors"]) judgeGrowth(run.samples, name);
const delivered = pluck(watchers, "seq").reduce((sum, seq) => sum + seq);
report(
  "Kinds of fault",
  String(faults.size),
  `${delivered} events delivered`,
  faults.size,
  atMost(0),
);
for (const [fault, count] of faults) console.log(`  ${count} times: ${fault}`);
