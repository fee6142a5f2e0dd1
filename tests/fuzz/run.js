// Runs the fuzz targets, as many at once as there are cores, and prints a line for each.
// usage: run.js SECONDS|short [TARGET...]
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dictionaryOf } from "./dictionary.js";

const FUZZER = "build/fuzz/fuzzer";

// The values that libFuzzer sees compared include addresses, which differ from run to run.
const REPEATABLE = ["-seed=1", "-use_cmp=0", "-reload=0"];

// `code` is what a target is there to reach. Its strings make the target's dictionary, and its
// lines are the measure of coverage. `runs` is the length of a short run.
const TARGETS = {
  urls: {
    code: /api\/http\/(url|router|input|paging|families|message|proxies|address)\.c/,
    longest: 1024,
    runs: 20000,
  },
  specs: {
    code: /core\/(base\/(spec_(de|en)code|json_reader)|army\/\w+|rulesets\/\w+\/\w+)\.c/,
    longest: 16384,
    runs: 20000,
  },
  dice: { code: /core\/(dice\/notation|referee\/free_roll)\.c/, longest: 128, runs: 5000 },
  rosters: {
    code: /core\/(formats\/(roster\/\w+|xml\w*|zip|army_file|encoding)|rulesets\/roster\/\w+)\.c/,
    longest: 8192,
    runs: 8000,
  },
  sheets: {
    code: /core\/formats\/(battle_sheet\/\w+|(catalogue|xlsx|row)_\w+|csv_reader|spreadsheet)\.c/,
    longest: 8192,
    runs: 4000,
  },
  dates: {
    code: /core\/formats\/(battle_sheet\/(dates|outcomes)|cell_values|quota_text|xlsx_numbers)\.c/,
    longest: 128,
    runs: 30000,
  },
  actions: { code: /core\/(rulesets\/\w+\/)?(referee|map)\/\w+\.c/, longest: 256, runs: 300 },
  texts: {
    code: /core\/(people\/\w+|battle\/story|base\/text|formats\/(image|icalendar))\.c/,
    longest: 4096,
    runs: 20000,
  },
};

const [length, ...only] = process.argv.slice(2);
const unknown = only.find((name) => !(name in TARGETS));
if (unknown || !/^(short|[1-9]\d*)$/.test(length)) {
  console.error(`Give a number of seconds or "short", and any of: ${Object.keys(TARGETS)}.`);
  process.exit(2);
}
const short = length === "short";

/** The share of the lines in the target's own code that some input ran. */
function reach(folder, code) {
  const profile = `${folder}/lines.profdata`;
  execFileSync("llvm-profdata", ["merge", "-o", profile, `${folder}/lines.profraw`]);
  const flags = ["export", "--summary-only", `--instr-profile=${profile}`, FUZZER];
  const { files } = JSON.parse(execFileSync("llvm-cov", flags)).data[0];
  const own = files.filter(({ filename }) => code.test(filename));
  const sum = (key) => own.reduce((total, { summary }) => total + summary.lines[key], 0);
  const percent = Math.floor((100 * sum("covered")) / sum("count"));
  return `${percent}% of ${sum("count").toLocaleString("en")} lines`;
}

function prepare(name, folder, env) {
  // A short run starts from the seeds alone, so that it is the same run each time.
  if (short) rmSync(folder, { recursive: true, force: true });
  for (const inner of ["corpus", "seeds"]) mkdirSync(`${folder}/${inner}`, { recursive: true });
  execFileSync(FUZZER, [`--target=${name}`, `--sow=${folder}/seeds`], { env });
  writeFileSync(`${folder}/dictionary`, dictionaryOf(TARGETS[name].code));
}

async function fuzz(name) {
  const { code, longest, runs } = TARGETS[name];
  const folder = `build/fuzz/${short ? "short/" : ""}${name}`;
  const env = { ...process.env, LLVM_PROFILE_FILE: `${folder}/lines.profraw` };
  prepare(name, folder, env);
  const seeds = readdirSync(`${folder}/seeds`).map((file) => `${folder}/seeds/${file}`);
  const flags = [
    `--target=${name}`,
    ...(short ? [...REPEATABLE, `-runs=${runs}`] : [`-max_total_time=${length}`]),
    `-max_len=${longest}`,
    `-seed_inputs=${seeds.sort()}`,
    `-dict=${folder}/dictionary`,
    `-artifact_prefix=${folder}/`,
    "-verbosity=0",
    "-print_final_stats=1",
  ];
  const stdio = ["ignore", "ignore", openSync(`${folder}/log`, "w")];
  const [status] = await once(
    spawn(FUZZER, [...flags, `${folder}/corpus`], { stdio, env }),
    "exit",
  );

  const log = readFileSync(`${folder}/log`, "utf8");
  const made = Number(/number_of_executed_units: (\d+)/.exec(log)?.[1] ?? 0).toLocaleString("en");
  const line = `${name.padEnd(8)}${made.padStart(11)} runs`;
  console.log(status === 0 ? `ok   ${line}, ${reach(folder, code)}` : `FAIL ${line}`);
  if (status === 0) return;
  process.exitCode = 1;
  const finding = /^(FINDING|SUMMARY|.*runtime error).*/m.exec(log)?.[0] ?? `It gave ${status}.`;
  const input = /Test unit written to (.*\/(crash|leak|oom|timeout)-.*)/.exec(log)?.[1];
  console.log(`  ${finding}\n  The rest is in ${folder}/log.`);
  if (input) console.log(`  To see it again: ${FUZZER} --target=${name} ${input}`);
}

const waiting = only.length ? only : Object.keys(TARGETS);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (waiting.length) await fuzz(waiting.shift());
  }),
);
