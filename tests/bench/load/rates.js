// Requests a second, each beside pgbench.
import assert from "node:assert/strict";
import { atLeast, atMost, inTurns, perSecond, report } from "./figures.js";
import { pgbench, scriptsFor } from "./pgbench.js";
import { sample, wrk } from "./wrk.js";

const CLIENTS = 8;

/** The measurements of a workload: by `http`, and by pgbench, `whole` and `alone`. */
async function waysToRun({ server, seconds }, workload) {
  const load = { clients: CLIENTS, seconds };
  const { whole, alone } = await scriptsFor(server, workload);
  return {
    http: () => wrk(server, workload, load),
    whole: () => pgbench(whole, load),
    alone: () => pgbench(alone, load),
  };
}

const compare = (work, rate, other, otherRate, target) =>
  report(work, perSecond(rate), `${other} ${perSecond(otherRate)}`, rate / otherRate, target);

export async function oneBattleAndStatistics(bench) {
  const battle = await waysToRun(bench, bench.workloads.battle);
  const [rate, whole, alone] = await inTurns(battle.http, battle.whole, battle.alone);
  compare("One battle", rate, "pgbench", whole, atLeast(0.5));
  compare("  against its main statement alone", rate, "pgbench", alone);

  for (const by of ["player", "faction"]) {
    const stats = await waysToRun(bench, bench.workloads.stats(by));
    const [own, limit] = await inTurns(stats.http, stats.whole);
    compare(`Statistics by ${by}`, own, "pgbench", limit);
    const beside = `one battle ${perSecond(rate)}`;
    report("  its cost, in battles", perSecond(own), beside, rate / own, atMost(3));
  }
}

export async function pages(bench) {
  const { server, workloads } = bench;
  const { page } = workloads;
  // Nine years of the ten lie before this cursor.
  const { next } = await sample(server, { ...page, path: `${page.path}&to=2016-12-31&limit=1` });
  const deepPage = { ...page, path: `${page.path}&cursor=${next}` };
  assert.equal((await sample(server, deepPage)).items.length, 50);

  const first = await waysToRun(bench, page);
  const deep = await waysToRun(bench, deepPage);
  const [whole, alone, rate, deepRate, deepWhole] = await inTurns(
    first.whole,
    first.alone,
    first.http,
    deep.http,
    deep.whole,
  );
  compare("A filtered page of 50", rate, "pgbench", whole, atLeast(0.85));
  compare("  against its main statement alone", rate, "pgbench", alone);
  compare("A deep page", deepRate, "pgbench", deepWhole, atLeast(0.85));
  compare("  against the first", deepRate, "first page", rate, atLeast(0.9));
}

export async function reporting(bench) {
  const { http, whole } = await waysToRun(bench, bench.workloads.report);
  const [rate, limit] = await inTurns(http, whole);
  compare("Reporting a battle", rate, "pgbench", limit, atLeast(0.75));
}
