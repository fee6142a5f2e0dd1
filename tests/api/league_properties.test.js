import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, signUp } from "../support/client.js";
import {
  foundClub,
  pluck,
  race,
  reportOf,
  side,
  statusesOf,
  times,
  useAccounts,
} from "../support/fixtures.js";
import { seeded } from "../support/history.js";
import { runLeague } from "../support/leagues.js";
import { createDatabase } from "../support/postgres.js";
import { Server, useServer } from "../support/server.js";

const NAMES = [..."ABCDEFGHIJKL"];
const TIE_BREAKS = ["head_to_head", "score_difference", "strength_of_schedule", "wins"];

describe("after random reports, corrections, voids and merges", () => {
  const server = useServer("--rate-limit", "off");
  const [ann] = useAccounts(server, "ann");

  /** A battle by its players' names. Some have allies, a third side or a stand-in. */
  function randomFacts({ below, one, shuffled }, names) {
    const free = shuffled(names);
    const results = one([
      ["win", "loss"],
      ["loss", "win"],
      ["win", "loss"],
      ["draw", "draw"],
      ["win", "loss", "loss"],
    ]);
    const sides = results.map((result) => ({
      result,
      score: below(5),
      players: [{ name: free.pop() }],
    }));
    if (!below(6)) sides[0].players.push({ name: free.pop() });
    if (!below(6)) sides[1].players[0].absent = free.pop();
    return { played_on: `2026-01-0${1 + below(6)}`, sides };
  }

  function reportFrom({ played_on, sides }, league, is) {
    const participant = ({ name, absent }) => ({
      player: is[name],
      stands_in_for: is[absent] ?? null,
    });
    const told = sides.map(({ result, score, players }) => ({
      ...side(result, ...players.map(participant)),
      score,
    }));
    return reportOf(told, { played_on, campaign: league.id });
  }

  /** All that is derived, without ids. */
  async function everything(client, club, league) {
    const strip = (rows) =>
      JSON.parse(
        JSON.stringify(rows, (key, value) =>
          /^(player|id|key)$/.test(key) ? undefined : key === "rating" ? value.toFixed(6) : value,
        ),
      );
    const byName = (rows) => strip(rows).sort((a, b) => a.name.localeCompare(b.name));
    return {
      table: strip(await client.list(`${league.path}/standings`)),
      earlier: strip(await client.list(`${league.path}/standings?as_of=2026-01-03`)),
      ratings: byName(await client.list(`${club.path}/ratings?game=book-of-war`)),
      totals: byName(await client.list(`/stats?by=player&club=${club.id}`)),
      inLeague: byName(await client.list(`/stats?by=player&campaign=${league.id}`)),
    };
  }

  /** Returns the battles as they then stand, and the names that are left. */
  async function meddle(random, club, league) {
    const { below, one, shuffled } = random;
    const is = club.players;
    const battles = [];
    let names = NAMES;
    for (let step = 0; step < 60; step++) {
      const battle = battles.length && one(battles);
      const choice = battle ? below(10) : 0;
      if (choice < 3) {
        const facts = randomFacts(random, names);
        const { id } = await ann.create(`${club.path}/battles`, reportFrom(facts, league, is));
        battles.push({ path: `/battles/${id}`, facts });
      } else if (choice < 6 && !battle.void) {
        battle.facts = randomFacts(random, names);
        await ann.put(battle.path, reportFrom(battle.facts, league, is));
      } else if (choice < 8) {
        const reply = await ann.send(
          "POST",
          `${battle.path}/${battle.void ? "restore" : "void"}`,
          {},
        );
        if (reply.status === 200) battle.void = !battle.void;
        else
          assert.ok(
            battle.void && reply.status === 409 && meetsSelf(battle.facts),
            `${reply.bytes}`,
          );
      } else if (names.length > 7) {
        const [gone, kept] = shuffled(names);
        const met = battles.some(
          (each) => !each.void && meetsSelf(renamed(each.facts, gone, kept)),
        );
        await ann.expect(met ? 409 : 200, "POST", `/players/${is[gone]}/merge`, { into: is[kept] });
        if (met) continue;
        if (!below(3)) {
          await ann.act(`/players/${is[gone]}/unmerge`);
          continue;
        }
        names = names.filter((name) => name !== gone);
        for (const each of battles) each.facts = renamed(each.facts, gone, kept);
      }
    }
    return {
      names,
      facts: pluck(
        battles.filter((battle) => !battle.void),
        "facts",
      ),
    };
  }
  const renamed = (facts, gone, kept) =>
    JSON.parse(JSON.stringify(facts).replaceAll(`"${gone}"`, `"${kept}"`));
  function meetsSelf({ sides }) {
    const named = sides.flatMap(({ players }) => players.flatMap(Object.values));
    return new Set(named).size < named.length;
  }

  it("everything equals a fresh database given only the final facts", async (test) => {
    const fresh = await new Server().start(["--database-url", createDatabase()]);
    test.after(() => fresh.stop());
    const scribe = await signUp(fresh, "ann");
    let merges = 0;
    for (const seed of [1805, 1809, 1812, 1815]) {
      const random = seeded(seed);
      const settings = {
        counted_games: random.one([null, 2, 3]),
        counting: random.one(["first", "best"]),
        tie_breaks: random.shuffled(TIE_BREAKS),
      };
      const club = await foundClub(ann, { guests: NAMES });
      const league = await runLeague(ann, club, { settings });
      const { names, facts } = await meddle(random, club, league);
      merges += NAMES.length - names.length;

      const twin = await foundClub(scribe, { guests: random.shuffled(names) });
      const twinLeague = await runLeague(scribe, twin, { settings });
      for (const each of random.shuffled(facts))
        await scribe.create(`${twin.path}/battles`, reportFrom(each, twinLeague, twin.players));
      const expected = await everything(scribe, twin, twinLeague);
      assert.ok(expected.table.length > 5);
      assert.deepEqual(await everything(ann, club, league), expected, `seed ${seed}`);
    }
    assert.ok(merges > 3, `only ${merges} merges stood`);
  });
});

describe("pairing", () => {
  const server = useServer("--rate-limit", "off");
  const [ann] = useAccounts(server, "ann");
  const flags = () => ["--database-url", server.database, "--rate-limit", "off"];

  for (const format of ["swiss", "round_robin"])
    it(`a ${format} gives each active player one fixture a round, through drop-outs and restarts`, async () => {
      const { below, one } = seeded(format.length);
      const club = await foundClub(ann, { guests: NAMES });
      const active = new Set(NAMES.slice(0, 9));
      const league = await runLeague(ann, club, { settings: { format }, players: [...active] });
      for (let round = 1; round <= 10; round++) {
        for (const name of times(below(3), () => one(NAMES))) {
          if (!active.has(name)) await league.enter(name).then(() => active.add(name));
          else if (active.size > 2)
            await league
              .drop(name, { fixtures: one(["forfeit", "void"]) })
              .then(() => active.delete(name));
        }
        if (!below(4)) {
          await server.stop();
          await server.start(flags());
        }
        await league.start(round, { anyway: true });
        if (!below(4)) await ann.act(`${league.path}/rounds/${round}/cancel`);
        await league.start(round, { anyway: true });
        const [player, opponent] = times(2, () => club.players[one([...active])]);
        if (player !== opponent)
          await ann.act(`${league.path}/rounds/${round}/pair`, { player, opponent });

        const fixtures = await league.fixtures(`round=${round}`);
        assert.deepEqual(
          fixtures.flatMap(({ names }) => names).sort(),
          [...active].sort(),
          `round ${round}`,
        );
        assert.equal(fixtures.filter(({ status }) => status === "bye").length, active.size % 2);
        for (const { names } of fixtures)
          if (names.length === 2 && below(4)) await league.play(...names);
      }
    });

  it("starts and advances once, when asked twice at once of two servers", async (test) => {
    const second = await new Server().start(flags());
    test.after(() => second.stop());
    const clients = [ann, new Client(second, ann.headers)];
    const club = await foundClub(ann, { guests: NAMES });
    const league = await runLeague(ann, club, { settings: { format: "swiss" }, players: NAMES });
    for (const round of [1, 2]) {
      const start = (n) =>
        clients[n].send("POST", `${league.path}/rounds/${round}/start`, { anyway: true });
      assert.deepEqual(statusesOf(await race(server, 2, start)), [200, 200]);
      assert.equal((await league.fixtures()).length, 6 * round);
      assert.equal((await ann.get(league.path)).round, round);
    }
  });
});
