// The load benchmark. docs/performance.md gives its method.
// usage: run.js BATTLES SECONDS [PART...]
import { capture, sessionOptions } from "./capture.js";
import { startCluster } from "./cluster.js";
import { exporting } from "./exporting.js";
import { atMost, report } from "./figures.js";
import { growth } from "./growth.js";
import { importing } from "./importing.js";
import { latency } from "./latency.js";
import { leagues } from "./leagues.js";
import { pan } from "./pan.js";
import { oneBattleAndStatistics, pages, reporting } from "./rates.js";
import { clubsFor, load, provideRecords } from "./records.js";
import { Server } from "./server.js";
import { streams } from "./streams.js";
import { turns } from "./turns.js";
import { workloadsFor } from "./workloads.js";

const FEWEST_BATTLES = 20_000; // that fill every page

async function reads(bench) {
  await oneBattleAndStatistics(bench);
  await pages(bench);
  const peak = bench.server.peakMegabytes();
  report("The server's memory under those reads", `${peak.toFixed(1)} MB`, "", peak, atMost(40));
}

// These read no battles.
const MAP_PARTS = { turns, pan };

// Writes come last, so that every read sees the same records.
const PARTS = {
  reads,
  growth,
  latency,
  export: exporting,
  report: reporting,
  import: importing,
  leagues,
  streams,
  ...MAP_PARTS,
};

const [battles, seconds] = process.argv.slice(2, 4).map(Number);
const chosen = process.argv.slice(4);
const sized =
  [battles, seconds].every(Number.isInteger) && battles >= FEWEST_BATTLES && seconds > 0;
if (!sized || !chosen.every((name) => name in PARTS)) {
  console.error(`BATTLES is a whole number from ${FEWEST_BATTLES}, and SECONDS from 1.`);
  console.error(`ONLY takes core, load, or any of: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const needsBattles = !chosen.length || chosen.some((name) => !(name in MAP_PARTS));
if (needsBattles)
  console.log(
    `Under load, with ${battles.toLocaleString("en")} battles in ${clubsFor(battles)} clubs.`,
  );
const token = needsBattles ? await provideRecords(battles) : await load(0);
const stopCluster = await startCluster();
const { result: server, statements } = await capture(() => new Server().start(token));
process.env.PGOPTIONS = sessionOptions(statements);

const bench = { server, battles, seconds, workloads: workloadsFor(battles) };
for (const [name, measure] of Object.entries(PARTS))
  if (!chosen.length || chosen.includes(name)) await measure(bench);

await server.stop();
await stopCluster();
