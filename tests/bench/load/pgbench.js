// The same work with no HTTP: a workload's statements, as the server sent them, run by pgbench.
import { createInterface } from "node:readline";
import { program } from "../../support/postgres.js";
import { capture, quoted, withValues } from "./capture.js";
import { start } from "./children.js";
import { DATABASE } from "./cluster.js";
import { sample, threadsFor, wrk } from "./wrk.js";

/** A value that holds the drawn number is an id, or JSON with ids in it. */
function redrawn(value, number) {
  const parts = value.split(number).map((part) => quoted(part).replaceAll(":", "\\072"));
  const joined = parts.map((part) => `E${part}`).join(" || :number || ");
  return `(${joined.replace(/ \|\| E''$/, "")})::${value.startsWith("[") ? "json" : "uuid"}`;
}

function scriptOf(statements, { numbers: [first, last], body }, reply) {
  const constants = [];
  function parameter(value) {
    if (value.includes(first)) return redrawn(value, first);
    if (body && value === reply.id) return ":battle_id";
    return `:constant${constants.push(value) - 1}`;
  }
  const lines = statements.map(
    (each) => withValues(each, parameter) + (each.name === "battle_add" ? " \\gset" : ";"),
  );
  return { text: [`\\set number random(${first}, ${last})`, ...lines].join("\n"), constants };
}

/** Scripts for the `whole` of a workload's request, and for its `main` statement `alone`. */
export async function scriptsFor(server, workload) {
  await wrk(server, workload, { clients: 8, seconds: 1 }); // so that the capture has no connecting
  const { result, statements } = await capture(() => sample(server, workload));
  const main = statements.filter(({ name }) => name === workload.main);
  if (!main.length) throw new Error(`${workload.path} no longer runs ${workload.main}.`);
  return { whole: scriptOf(statements, workload, result), alone: scriptOf(main, workload, result) };
}

/** Transactions a second, after one second in which its new connections make their plans. */
export async function pgbench({ text, constants }, { clients, seconds }) {
  const child = start(program("pgbench"), [
    ...["-n", "-M", "prepared", "-c", clients, "-j", threadsFor(clients)],
    ...["-T", seconds + 2, "-P", 1, "-f", "-"],
    ...constants.map((value, index) => `--define=constant${index}=${value}`),
    DATABASE,
  ]);
  child.stdin.end(text);
  const rates = [];
  const complaints = [];
  for await (const line of createInterface(child.stderr)) {
    const [, rate] = /^progress: \S+ s, (\S+) tps/.exec(line) ?? [];
    if (!rate) complaints.push(line);
    else if (rates.push(Number(rate)) > seconds) break;
  }
  child.kill();
  child.stdout.resume();
  child.stderr.resume();
  await child.ended;
  if (complaints.length) throw new Error(`pgbench failed:\n${complaints.join("\n")}`);
  return rates.slice(1).reduce((sum, rate) => sum + rate) / seconds;
}
