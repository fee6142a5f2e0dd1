// Adds up gcov's counts, lists the lines that never ran, and fails if they are too many.
// usage: coverage.mjs LIST_TO_WRITE OBJECT...
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { normalize } from "node:path";

const LEAST_PERCENT = 95;
const WORST_SHOWN = 10;
const [list, ...objects] = process.argv.slice(2);

/** Whether each line ran, by file. A header's lines turn up in every object that includes it. */
function linesRun() {
  const options = { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "ignore"] };
  const reports = execFileSync("gcov", ["--json-format", "--stdout", ...objects], options);
  const files = new Map();
  for (const report of reports.trim().split("\n")) {
    for (const { file, lines } of JSON.parse(report).files) {
      const path = normalize(file);
      if (!path.startsWith("core/")) continue;
      const ran = files.get(path) ?? new Map();
      for (const { line_number: line, count } of lines) ran.set(line, ran.get(line) || count > 0);
      files.set(path, ran);
    }
  }
  return files;
}

const files = [...linesRun()]
  .map(([path, ran]) => ({
    path,
    lines: ran.size,
    missed: [...ran.keys()].filter((line) => !ran.get(line)).sort((a, b) => a - b),
  }))
  .sort((a, b) => b.missed.length - a.missed.length);

const quoted = files.flatMap(({ path, missed }) => {
  const source = readFileSync(path, "utf8").split("\n");
  return missed.map((line) => `${path}:${line}: ${source[line - 1].trim()}\n`);
});
writeFileSync(list, quoted.join(""));

for (const { path, lines, missed } of files.slice(0, WORST_SHOWN))
  console.log(`${String(missed.length).padStart(4)} of ${String(lines).padEnd(4)}not run  ${path}`);
const total = files.reduce((sum, { lines }) => sum + lines, 0);
const percent = Math.floor((1000 * (total - quoted.length)) / total) / 10;
console.log(`${total - quoted.length} of ${total} lines ran: ${percent}%. ${list} has the rest.`);
if (!(percent >= LEAST_PERCENT)) {
  console.log(`MISSED: the target is ${LEAST_PERCENT}%.`);
  process.exit(1);
}
