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

export async function latency({ server, workloads, seconds }) {
  const p99 = () => pacedP99(server, workloads.battle, seconds);
  async function disturbedP99() {
    const load = { clients: 1, seconds: seconds + 1 };
    const [figure] = await Promise.all([
      sleep(500).then(p99),
      wrk(server, { path: "/battles?format=ndjson" }, load),
      wrk(server, { path: "/session", body: JSON.stringify(LOGIN) }, { ...load, clients: 2 }),
    ]);
    await sleep(500); // for the abandoned export to end
    return figure;
  }
  const [calm, disturbed] = await inTurns(p99, disturbedP99);
  const beside = `undisturbed ${inMs(calm)}`;
  report("p99 beside an export and logins", inMs(disturbed), beside, disturbed / calm, atMost(3));
}
