// The processes and the scratch folder of a run. None outlasts it, however it ends.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";

/** Not in /tmp, which can be memory, where fsync is free. */
export const scratch = mkdtempSync("/var/tmp/adjutant-bench-");
chmodSync(scratch, 0o711);

const running = new Map();

process.on("exit", () => {
  for (const [child, signal] of running) child.kill(signal);
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** As `spawn`. The child's `ended` resolves to its exit status. */
export function start(command, words, { killSignal = "SIGKILL", ...options } = {}) {
  const child = spawn(command, words.map(String), { cwd: scratch, ...options });
  running.set(child, killSignal);
  child.ended = once(child, "close").then(([status]) => {
    running.delete(child);
    return status;
  });
  return child;
}

/** Runs a program to its end and returns its output, or throws what it complained of. */
export async function run(command, words, { input, ...options } = {}) {
  const child = start(command, words, options);
  const said = { stdout: "", stderr: "" };
  for (const name of Object.keys(said))
    child[name]?.setEncoding("utf8").on("data", (text) => (said[name] += text));
  if (input) child.stdin.end(input);
  if ((await child.ended) !== 0) throw new Error(`${command} failed:\n${said.stderr}`);
  return said.stdout.trim();
}
