import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fileReport, foundClub, pluck, times, useAccounts, victory } from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const namesAt = ({ first, second }) => [first.name, second.name].sort().join("-");
const told = (night) => night.tables.map((table) => `${table.number} ${namesAt(table)}`);

describe("tonight", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  async function openDoors(more) {
    const club = await foundClub(ann, { members: [bob], guests: [..."cdef"], ...more });
    const path = `${club.path}/tonight`;
    const door = (name) => `${path}/players/${club.players[name]}`;
    async function come(...names) {
      for (const name of names) await ann.put(door(name));
      return ann.get(path);
    }
    return { club, is: club.players, path, door, come };
  }

  it("lets members tick themselves and organisers tick anyone in the club", async () => {
    const { is, path, door, come } = await openDoors();
    await bob.put(door("bob"));
    await bob.put(door("bob"));
    await bob.refused(403, "organisers_only", "PUT", door("c"));
    assert.deepEqual(pluck((await come("c")).present, "name"), ["bob", "c"]);
    const after = await bob.expect(200, "DELETE", door("bob"));
    assert.deepEqual([pluck(after.present, "name"), after.tables], [["c"], []]);

    await ann.refused(404, "not_found", "PUT", `${path}/players/${(await foundClub(ann)).player}`);
    await ann.act(`/players/${is.c}/remove`);
    assert.deepEqual((await ann.get(path)).present, []);
    await ann.refused(409, "player_left", "PUT", door("c"));
  });

  it("offers no fixture of someone who has left its league", async () => {
    const { club, is, come } = await openDoors();
    const league = await runLeague(ann, club, {
      settings: { format: "swiss" },
      players: ["c", "d"],
    });
    await league.start(1);
    await league.drop("d", { fixtures: "void" });
    const [{ path }] = await league.fixtures();
    await ann.act(`${path}/reopen`);
    const [{ first, second, fixture }] = (await come("c", "d")).tables;
    assert.deepEqual([[first.player, second.player].sort(), fixture], [[is.c, is.d].sort(), null]);
  });

  it("pairs fixtures first, then avoids rematches, and keeps tables as results come", async () => {
    const { club, is, path, come } = await openDoors();
    const league = await runLeague(ann, club, { players: ["ann", "f"] });
    const fixture = await ann.create(`${league.path}/fixtures`, { opponent: is.f });
    for (const loser of [is.c, is.d])
      await fileReport(ann, club, victory(is.bob, loser, { played_on: daysAgo(7) }));
    const night = await come("ann", "bob", "c", "d", "e", "f");
    assert.deepEqual(night.tables.map(namesAt).sort(), ["ann-f", "bob-e", "c-d"]);
    assert.deepEqual(pluck(night.tables, "fixture"), [fixture.id, null, null]);

    const game = await league.play("ann", "f");
    const friendly = await fileReport(bob, club, victory(is.bob, is.e));
    const later = await ann.get(path);
    assert.deepEqual(told(later), told(night));
    assert.deepEqual(
      Object.fromEntries(later.tables.map((table) => [namesAt(table), table.battle])),
      { "ann-f": game.id, "bob-e": friendly.id, "c-d": null },
    );
  });

  it("moves on to a second round on the same day", async () => {
    const { club, path, come } = await openDoors();
    const players = [..."cdef"];
    const league = await runLeague(ann, club, { players, settings: { format: "swiss" } });
    await come(...players);
    for (const { names } of await league.start(1)) await league.play(...names);
    const second = await league.start(2);
    assert.deepEqual(pluck((await ann.get(path)).tables, "fixture"), pluck(second, "id"));
  });

  it("keeps what the organiser has fixed, and pairs whoever is left", async () => {
    const { is, path, door, come } = await openDoors();
    await come("c", "d", "e", "f");
    const seat = (table, first, second) => [
      `${path}/tables/${table}`,
      { first: is[first], second: is[second] },
    ];
    await ann.put(...seat(1, "c", "d"));
    assert.deepEqual(told(await ann.put(...seat(5, "c", "f"))), ["1 d-e", "5 c-f"]);
    assert.deepEqual(pluck((await ann.act(`${path}/tables`)).tables, "fixed"), [true, true]);
    assert.deepEqual(told(await come("ann", "bob")), ["1 d-e", "2 ann-bob", "5 c-f"]);

    await ann.expect(200, "DELETE", door("f"));
    assert.deepEqual(await ann.invalid("PUT", ...seat(1, "f", "c")), ["/first"]);
    assert.deepEqual(await ann.invalid("PUT", ...seat(1, "c", "c")), ["/second"]);
    for (const table of [0, 1000, "x", "9".repeat(30)])
      await ann.refused(404, "not_found", "PUT", ...seat(table, "c", "d"));
    assert.deepEqual(pluck((await come("f")).tables, "fixed"), [true, false, false]);
    const afresh = await ann.expect(200, "DELETE", `${path}/tables`);
    assert.deepEqual(pluck(afresh.tables, "fixed"), [false, false, false]);
  });

  it("lasts past the club's midnight, and is gone the next night", async () => {
    // A zone in which it is now between one and two in the morning.
    const behind = ((new Date().getUTCHours() - 1 + 36) % 24) - 12;
    const time_zone = `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
    const { club, path, come } = await openDoors({ time_zone });
    const night = await come("c", "d");
    const yesterday = new Date(Date.now() - 86_400_000);
    assert.equal(night.day, yesterday.toLocaleDateString("sv-SE", { timeZone: time_zone }));

    sql(server.database, `UPDATE attendance SET night = night - 1 WHERE club_id = '${club.id}'`);
    assert.deepEqual((await ann.get(path)).present, []);
    assert.deepEqual(pluck((await come("d")).present, "name"), ["d"]);
  });

  it("seats 200 players once each, and no more", async () => {
    const { club, door, come } = await openDoors();
    const { day } = await come("c");
    sql(
      server.database,
      `WITH crowd AS (INSERT INTO players (club_id, name, name_key, role)
                      SELECT '${club.id}', n, n, 'guest' FROM generate_series(1, 199) n RETURNING *)
       INSERT INTO attendance SELECT id, club_id, '${day}' FROM crowd`,
    );
    const { tables } = await come("c");
    assert.deepEqual(
      pluck(tables, "number"),
      times(100, (index) => index + 1),
    );
    assert.equal(new Set(tables.flatMap((table) => namesAt(table).split("-"))).size, 200);
    await ann.refused(409, "night_full", "PUT", door("d"));
  });
});
