// Runs every test against a throwaway cluster, and ends with one line of totals.
// usage: run.js [PART_OF_A_PATH...]
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { run } from "node:test";
import { startCluster } from "./postgres.js";

const HUNG_MS = 10 * 60 * 1000;
const totals = { passed: 0, failed: 0 };
const skipped = [];
const wanted = (path) =>
  process.argv.length < 3 || process.argv.slice(2).some((part) => path.includes(part));

function runCheckProgram(program) {
  const { stdout, stderr, status } = spawnSync(program, { encoding: "utf8" });
  const summary = /^\d+%: Checks: (\d+), Failures: (\d+), Errors: (\d+)$/m.exec(stdout ?? "");
  const [checks, failures, errors] = summary?.slice(1).map(Number) ?? [0, 0, 0];
  const passed = checks - failures - errors;
  const failed = Math.max(failures + errors, status === 0 && checks > 0 ? 0 : 1);
  if (failed) console.log(stdout, stderr);
  report(program, { passed, failed });
}

async function runTestFile(file) {
  const counts = { passed: 0, failed: 0 };
  let skips = false;
  // This process only waits, so a long delay in it means that the whole machine stood still.
  const delays = monitorEventLoopDelay({ resolution: 100 });
  delays.enable();
  for await (const { type, data } of run({ files: [file], timeout: HUNG_MS })) {
    const error = data?.details?.error;
    if (type === "test:stderr" || type === "test:stdout") process.stdout.write(data.message);
    if (type === "test:pass" && data.details.type !== "suite" && !data.name.endsWith(file))
      counts.passed += data.skip || data.todo ? 0 : 1;
    if (type === "test:pass" && data.skip) {
      skips = true;
      skipped.push(`SKIPPED: ${data.name}, in ${file}. ${data.skip}`);
    }
    if (type === "test:fail" && error?.failureType !== "subtestsFailed") {
      counts.failed++;
      console.log(`FAILED: ${data.name}\n`, error?.cause ?? error);
    }
  }
  if (counts.passed + counts.failed === 0 && !skips) counts.failed = 1;
  delays.disable();
  if (counts.failed)
    console.log(`The machine's longest pause in this file: ${(delays.max / 1e9).toFixed(1)} s`);
  report(file, counts);
}

function report(name, { passed, failed }) {
  console.log(`${failed ? "FAIL" : "ok  "} ${name} (${passed} of ${passed + failed})`);
  totals.passed += passed;
  totals.failed += failed;
}

// Nothing in the environment may point a test at a real database.
for (const name of Object.keys(process.env))
  if (/^(DATABASE_URL$|PG|ADJUTANT_)/.test(name)) delete process.env[name];

process.setMaxListeners(0); // Node 18 adds some for each file that it runs
process.on("exit", startCluster());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

for (const name of ["core", "db", "api"].map((name) => `build/tests/${name}`).filter(wanted))
  runCheckProgram(name);
for (const folder of ["tests/api", "tests/web"].filter(existsSync))
  for (const name of readdirSync(folder).sort())
    if (name.endsWith(".test.js") && wanted(`${folder}/${name}`))
      await runTestFile(`${folder}/${name}`);

for (const line of skipped) console.log(line);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exit(totals.failed || !totals.passed ? 1 : 0);
