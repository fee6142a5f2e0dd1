// The slowest cheap reads at a steady pace, with and without heavy work beside them.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, inMs, inTurns, report, secondsFor } from "./figures.js";
import { LOGIN } from "./server.js";
import { wrk } from "./wrk.js";

/** One request a millisecond, sent whether or not earlier ones have been answered. */
async function pacedP99(server, { path, numbers: [first, last] }, seconds) {
  const read = () => server.json(path.replace("#", randomInt(first, last + 1)));
  const reads = [];
  const began = performance.now();
  while (reads.length < seconds * 1000) {
    if (reads.length > performance.now() - began) await sleep(1);
    else reads.push(secondsFor(read));
  }
  const times = (await Promise.all(reads)).sort((a, b) => a - b);
  return times[Math.floor(times.length * 0.99)] * 1000;
}

const EXPORT = { path: "/battles?format=ndjson", clients: 1 };
const LOGINS = { path: "/session", body: JSON.stringify(LOGIN), clients: 2 };

export async function latency({ server, workloads, seconds }) {
  const p99Beside =
    (...others) =>
    async () => {
      const [figure] = await Promise.all([
        sleep(500).then(() => pacedP99(server, workloads.battle, seconds)),
        ...others.map((other) =>
          wrk(server, other, { clients: other.clients, seconds: seconds + 1 }),
        ),
      ]);
      return figure;
    };
  const [calm, both, exporting, loggingIn] = await inTurns(
    p99Beside(),
    p99Beside(EXPORT, LOGINS),
    p99Beside(EXPORT),
    p99Beside(LOGINS),
  );
  const compare = (work, ms, target) =>
    report(work, inMs(ms), `undisturbed ${inMs(calm)}`, ms / calm, target);
  compare("p99 beside an export and logins", both, atMost(3));
  compare("  beside the export alone", exporting);
  compare("  beside the logins alone", loggingIn);
}
