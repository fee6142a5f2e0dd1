// Takes figures in turns, and prints them against their targets.
const ROUNDS = 3;

/** The median of each measurement. They take turns, so that noise falls on all alike. */
export async function inTurns(...measurements) {
  const taken = measurements.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, measure] of measurements.entries()) taken[index].push(await measure());
  return taken.map((figures) => figures.sort((a, b) => a - b)[(ROUNDS - 1) / 2]);
}

export const quantile = (times, share) =>
  times.sort((a, b) => a - b)[Math.floor(times.length * share)];

export async function secondsFor(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export const perSecond = (rate) => `${Math.round(rate).toLocaleString("en")}/s`;
export const inMs = (ms) => `${ms.toFixed(2)} ms`;
export const inSeconds = (seconds) => `${seconds.toFixed(2)} s`;

export const atLeast = (bound) => ({ words: `at least ${bound}`, met: (value) => value >= bound });
export const atMost = (bound) => ({ words: `at most ${bound}`, met: (value) => value <= bound });
export const under = (bound) => ({ words: `under ${bound}`, met: (value) => value < bound });

/** Prints a row. If `value` misses its target, the run will fail. */
export function report(work, figure, beside, value, target) {
  const missed = target && !target.met(value);
  if (missed) process.exitCode = 1;
  const cells = [work.padEnd(42), figure.padStart(10), beside.padEnd(28), value.toFixed(2)];
  if (target) cells.push(`target ${target.words}`);
  if (missed) cells.push("MISSED");
  console.log(cells.join("  "));
}
