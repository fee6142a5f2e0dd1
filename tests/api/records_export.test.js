import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { before, describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  reportOf,
  side,
  times,
  useAccounts,
  victory,
  written,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { eventually } from "../support/processes.js";
import { useServer } from "../support/server.js";

describe("an export", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const as = (accept, path) => ann.with({ accept }).send("GET", path);

  it("is CSV that Excel opens, in which no text is a formula", async () => {
    const club = await foundClub(ann, { guests: ["=cmd()", "Żaneta", "Ola", "Cy"] });
    const { "=cmd()": sly, Żaneta, Ola, Cy } = club.players;
    const allies = side("win", sly, { player: Żaneta, faction: "@French" });
    const sides = [{ ...allies, score: -1.5 }, side("loss", Ola), side("loss", Cy)];
    const more = { played_on: "1815-06-18", title: '+1, "the first"', story: "Two\nlines" };
    const { id } = await fileReport(ann, club, reportOf(sides, more));
    const reply = await as("text/csv", `/battles?club=${club.id}`);
    const header = times(3, (n) => "player#,faction#,score#,result#,army#".replaceAll("#", n + 1));
    assert.equal(
      reply.body,
      `\ufeffdate,game,title,scenario,${header},status,club,campaign,story,id\r\n` +
        `1815-06-18,book-of-war,"'+1, ""the first""",,"'=cmd()\nŻaneta","'-\n'@French",-1.5,win,,` +
        `Ola,,,loss,,Cy,,,loss,,confirmed,Tin Soldiers,,"Two\nlines",${id}\r\n`,
    );
  });

  it("is chosen by the weights in Accept, or by a link's format", async () => {
    const typeFor = async (accept, path = "/battles") =>
      (await as(accept, path)).headers["content-type"];
    assert.equal(await typeFor("*/*"), "application/json");
    assert.equal(await typeFor("application/json, text/csv"), "application/json");
    assert.equal(
      await typeFor("application/json;q=0.5, Application/X-NDJSON"),
      "application/x-ndjson",
    );
    assert.equal(await typeFor("text/csv;q=0"), "application/json");
    assert.equal(await typeFor("text/html", "/battles?format=csv"), "text/csv; charset=utf-8");
  });

  it("of nothing is empty, or only a header", async () => {
    assert.equal((await as("application/x-ndjson", "/battles?q=nothing")).bytes.length, 0);
    assert.match((await as("text/csv", "/battles?q=nothing")).body, /^\ufeffdate,.*,id\r\n$/);
  });

  it("names a bad parameter before it begins", async () => {
    const path = "/battles?min_points=1.2.3&colour=red&max_points=-1";
    assert.deepEqual((await ann.with({ accept: "text/csv" }).badQuery(path)).sort(), [
      "colour",
      "max_points",
      "min_points",
    ]);
  });
});

describe("an export that is too large for the socket to hold", () => {
  const BATTLES = 3000;
  const server = useServer();
  const readers = useAccounts(server, "ann", "bob", "cat", "dan");
  const [ann] = readers;
  let club, report;

  before(async () => {
    club = await foundClub(ann, { guests: ["gus"], visibility: "public" });
    report = victory(club.player, club.players.gus, {
      story: "March. ".repeat(1400),
      played_on: "2026-03-14",
    });
    await fileReport(ann, club, report);
    sql(
      server.database,
      `CREATE TEMP TABLE copies AS SELECT new_id() AS id FROM generate_series(2, ${BATTLES});
       ${[
         ["battles", "id"],
         ["battle_reports", "battle_id"],
         ["battle_participants", "battle_id"],
       ]
         .map(
           ([table, id]) =>
             `INSERT INTO ${table} SELECT (jsonb_populate_record(t, jsonb_build_object('${id}', c.id))).* FROM ${table} t, copies c;`,
         )
         .join("\n")}`,
    );
  });

  /** Its response, of which nothing has been read. */
  async function begin(
    reader,
    format = "ndjson",
    address = `127.0.0.${2 + readers.indexOf(reader)}`,
  ) {
    const sent = request(`${server.url}/api/v1/battles?format=${format}`, {
      agent: false,
      headers: reader.headers,
      localAddress: address,
    }).end();
    const [response] = await once(sent, "response");
    return response.on("error", () => {});
  }

  async function rest(response) {
    const chunks = [];
    response.on("data", (chunk) => chunks.push(chunk));
    await new Promise((resolve) => response.on("close", resolve));
    return { whole: response.complete, text: Buffer.concat(chunks).toString() };
  }

  const EXPORTING =
    "FROM pg_stat_activity WHERE datname = current_database() AND state = 'active' AND pid <> pg_backend_pid() AND query LIKE '%battle_view%'";
  const untilNoneRun = () =>
    sql(
      server.database,
      `DO $$ BEGIN WHILE EXISTS (SELECT ${EXPORTING}) LOOP PERFORM pg_sleep(0.02), pg_stat_clear_snapshot(); END LOOP; END $$`,
    );

  it("is of one snapshot, whatever changes while it is read", async () => {
    const response = await begin(ann);
    await ann.put(`/players/${club.players.gus}`, { name: "Renamed" });
    const late = await fileReport(ann, club, { ...report, played_on: "2001-01-01" });
    const { whole, text } = await rest(response);
    assert.deepEqual([whole, text.split("\n").length - 1], [true, BATTLES]);
    assert.ok(!text.includes("Renamed") && !text.includes(late.id));
  });

  for (const format of ["ndjson", "csv"])
    it(`does not look complete if the database fails: ${format}`, async () => {
      const response = await begin(ann, format);
      sql(server.database, `SELECT pg_cancel_backend(pid) ${EXPORTING}`);
      const { whole, text } = await rest(response);
      assert.equal(whole, false);
      assert.match(text.slice(-100), /\n"The export failed here, and is not complete\.$/);
      assert.equal((await rest(await begin(ann, format))).whole, true);
    });

  it("holds up nobody while its readers stall, and is stopped when they go", async () => {
    const stalled = [];
    for (const reader of readers.slice(0, 3))
      for (let each = 0; each < 4; each++) stalled.push(await begin(reader));
    assert.deepEqual([...new Set(stalled.map(({ statusCode }) => statusCode))], [200]);
    await Promise.all(times(20, () => ann.get("/battles?limit=1")));
    await fileReport(ann, club, report);

    stalled.pop().destroy();
    await ann.refused(429, "too_many_exports", "GET", "/battles?format=csv");
    assert.equal((await rest(await begin(readers[3]))).whole, true);
    for (const response of stalled) response.destroy();
    untilNoneRun();
    assert.equal((await ann.send("GET", "/battles?format=csv&q=nothing")).status, 200);
  });

  const CUT = /GET \/api\/v1\/battles cut .* to make room for others/;

  it("is one of eight at an address, where a stalled one gives way to a neighbour", async () => {
    const from = server.output.length;
    const inHall = (reader) => begin(reader, "csv", "127.0.0.9");
    const stalled = [];
    for (const reader of readers.slice(0, 2))
      for (let each = 0; each < 4; each++) stalled.push(await inHall(reader));
    assert.deepEqual([...new Set(stalled.map(({ statusCode }) => statusCode))], [200]);
    await eventually("the neighbour is let in", async () => {
      const late = await inHall(readers[2]);
      assert.ok([200, 429].includes(late.statusCode));
      return (await rest(late)).whole && late.statusCode === 200;
    });
    await written(server, CUT, from);
    for (const response of stalled) response.destroy();
    untilNoneRun();
  });

  it("takes the place of a stalled one, when they have all the places", async () => {
    const from = server.output.length;
    const stalled = [];
    for (const reader of readers.slice(0, 3))
      for (let each = 0; each < 4; each++) stalled.push(await begin(reader));
    const late = await begin(readers[3]);
    assert.deepEqual([late.statusCode, (await rest(late)).whole], [200, true]);
    assert.match(server.output.slice(from), CUT);
    for (const response of stalled) response.destroy();
    untilNoneRun();
  });
});
