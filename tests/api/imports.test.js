import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import {
  assertStoresNothing,
  fileReport,
  foundClub,
  MISSING,
  pluck,
  race,
  startLeague,
  times,
  useAccounts,
  victory,
  walk,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const RECORDS =
  process.env.RECORDS ?? fileURLToPath(new URL("../../../shared/data/records", import.meta.url));

const HEADER = "Date,Game,Player 1,Faction 1,Score 1,Player 2,Faction 2,Score 2";
const ROWS = [
  "2025-03-01,Book of War,ANN,Free Cities,12,Gus,Horde,4",
  "2025-03-08,Chess,Gus,,0.5,Hal,,0.5",
  "2025-03-08,Chess,Gus,,0.5,Hal,,0.5",
];
const sheetOf = (rows, header = HEADER) => [header, ...rows, ""].join("\n");
const SHEET = sheetOf(ROWS);
const duels = (...pairs) =>
  sheetOf(
    pairs.map(([winner, loser], day) => `2025-01-${10 + day},Chess,${winner},,1,${loser},,0`),
  );

const countsOf = ({ imported, duplicates, guests }) => [imported, duplicates, guests];
const sidesOf = ({ sides }) =>
  sides.map(({ result, score, participants }) => [
    result,
    score,
    ...participants.flatMap(({ name, faction }) => [name, faction]),
  ]);

describe("importing battles", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  const pathOf = (club, query, end = "") =>
    `${club.path}/imports${end}?${new URLSearchParams(query)}`;
  const bring = (club, sheet, query) => ann.create(pathOf(club, query), sheet);
  const preview = (club, sheet, query) => ann.act(pathOf(club, query, "/preview"), sheet);
  const faultsOf = async (club, sheet, query) =>
    (await ann.expect(422, "POST", pathOf(club, query), sheet)).errors;
  const battlesOf = (club) => walk(ann, `/battles?club=${club.id}`, 200);
  const namesIn = async (club) => pluck(await ann.list(`${club.path}/players`), "name");
  const tableOf = async (query) =>
    (await ann.list(`/stats?by=player&${new URLSearchParams(query)}`))
      .map(({ name, wins, draws, losses }) => `${name} ${wins}-${draws}-${losses}`)
      .sort();

  it("stores confirmed battles, and makes guests of unknown names", async () => {
    const club = await foundClub(ann);
    const made = await bring(club, SHEET, { file_name: "2025.csv" });
    assert.deepEqual([...countsOf(made), made.warnings], [3, 0, 2, []]);
    assert.deepEqual(await ann.list(`${club.path}/imports`), [made]);
    assert.deepEqual(await namesIn(club), ["ann", "Gus", "Hal"]);

    const oldest = (await battlesOf(club)).at(-1);
    assert.deepEqual([oldest.game, oldest.status], ["book-of-war", "confirmed"]);
    assert.deepEqual(sidesOf(oldest), [
      ["win", 12, "ann", "Free Cities"],
      ["loss", 4, "Gus", "Horde"],
    ]);
    const [step] = await ann.list(`/battles/${oldest.id}/history`);
    assert.deepEqual([step.action, step.player], ["report", club.player]);
    assert.deepEqual(await tableOf({ club: club.id }), ["Gus 0-2-1", "Hal 0-2-0", "ann 1-0-0"]);
  });

  it("keeps awkward text as it is, finds it by its words, and keeps the file's order", async () => {
    const club = await foundClub(ann);
    const story = "A\ttab, a \\N, a back\\slash\n\\.\nand l'été: Żelazna's 1st";
    const rows = [`\\N,"${story}",Gus,Hal,Gus`, ...times(20, (n) => `No. ${n},,Gus,Hal,Hal`)];
    await bring(club, sheetOf(rows, "Title,Story,Player 1,Player 2,Winner"), { game: "Chess" });
    const [found] = await ann.list(`/battles?club=${club.id}&q=zelazna+ete`);
    assert.deepEqual([found.title, found.story, found.played_on], ["\\N", story, null]);
    const titles = pluck(await battlesOf(club), "title").reverse();
    assert.deepEqual(titles, ["\\N", ...times(20, (n) => `No. ${n}`)]);
  });

  it("stores nothing in a dry run, which uses up no Idempotency-Key", async () => {
    const club = await foundClub(ann);
    const keyed = ann.with({ "idempotency-key": "once" });
    await assertStoresNothing(server, async () => {
      const { status, headers, body } = await keyed.send(
        "POST",
        pathOf(club, { dry_run: true }),
        SHEET,
      );
      assert.deepEqual([status, headers.location, body.id], [200, undefined, null]);
      assert.deepEqual(countsOf(body), [3, 0, 2]);
    });
    await keyed.create(pathOf(club), SHEET);
  });

  it("takes another query as another request, but not the same in another order", async () => {
    const club = await foundClub(ann);
    const keyed = ann.with({ "idempotency-key": "once" });
    const first = await keyed.create(pathOf(club, "name.Gus=G&name.Hal=H"), SHEET);
    assert.deepEqual(await keyed.create(pathOf(club, "name.Hal=H&name.Gus=G"), SHEET), first);
    for (const query of ["name.Gus=G", "name.Gus=G&name.Hal=H&game=Go"])
      await keyed.refused(422, "idempotency_key_reused", "POST", pathOf(club, query), SHEET);
  });

  it("refuses the whole file for a bad row, and gives each fault's line", async () => {
    const club = await foundClub(ann);
    const bad = sheetOf([ROWS[0], "2025-02-30,Chess,A,,1,B,,0", ROWS[1], ",Chess,A,,1,,,0"]);
    await assertStoresNothing(server, async () => {
      assert.deepEqual(pluck(await faultsOf(club, bad), "line"), [3, 5]);
      const { faults, imported } = await preview(club, bad);
      assert.deepEqual([pluck(faults, "line"), imported], [[3, 5], 2]);
    });
  });

  it("names a parameter that is unknown or wrong", async () => {
    const club = await foundClub(ann);
    const wrong = {
      colour: "red",
      column: "Date",
      "name.": "Gus",
      "column.weather": "Date",
      "name.Gus": MISSING,
      "name.Hal": " ",
      campaign: MISSING,
      date_order: "sideways",
    };
    for (const [name, value] of Object.entries(wrong)) {
      const path = pathOf(club, { [name]: value });
      assert.deepEqual(await ann.refused(400, "bad_parameter", "POST", path, SHEET), [name]);
    }
    await ann.refused(400, "bad_parameter", "POST", pathOf(club, "name.A=B&name.A=C"), SHEET);
  });

  it("adds nothing for the same battles, however they are saved", async () => {
    const club = await foundClub(ann);
    await bring(club, SHEET);
    const resaved = sheetOf([...ROWS].reverse()).replaceAll(",", "\t");
    const utf16 = Buffer.from(`\ufeff${resaved.toLowerCase()}`, "utf16le");
    for (const sheet of [SHEET, utf16])
      assert.deepEqual(countsOf(await bring(club, sheet)), [0, 3, 0]);
    assert.deepEqual(countsOf(await bring(club, sheetOf([...ROWS, ROWS[2]]))), [1, 3, 0]);
    assert.deepEqual(countsOf(await bring(await foundClub(ann), SHEET)), [3, 0, 2]);
  });

  it("tells undated games apart by round and league, and warns of those that it cannot", async () => {
    const club = await foundClub(ann);
    const season = (...rounds) =>
      sheetOf(
        rounds.map((round) => `${round},Gus,Hal,Gus`),
        "Round,Player 1,Player 2,Winner",
      );
    const game = "book-of-war";
    await bring(club, season(1), { game });
    const again = await bring(club, season(1, 5), { game });
    assert.deepEqual([...countsOf(again), pluck(again.warnings, "line")], [1, 1, 0, [2]]);
    const campaign = (await startLeague(ann, club)).id;
    assert.deepEqual(countsOf(await bring(club, season(1), { campaign })), [1, 0, 0]);
    assert.deepEqual(countsOf(await bring(club, season(1), { campaign })), [0, 1, 0]);
  });

  it("warns of a row whose players already have a battle on that day", async () => {
    const club = await foundClub(ann);
    await bring(club, duels(["Gus", "Hal"]));
    const { warnings } = await bring(club, duels(["Hal", "Gus"], ["Hal", "Gus"]));
    assert.deepEqual(pluck(warnings, "line"), [2]);
    assert.match(warnings[0].detail, /already has a battle .* \(1 such row\)/);
  });

  it("makes no guest for a duplicate, though its player has been renamed", async () => {
    const club = await foundClub(ann, { guests: ["Gus"] });
    await bring(club, SHEET);
    await ann.put(`/players/${club.players.Gus}`, { name: "Gustav" });
    assert.deepEqual(countsOf(await bring(club, SHEET)), [0, 3, 0]);
  });

  it("doubles nothing when the same file comes twice at once", async () => {
    const club = await foundClub(ann);
    const made = await race(server, 2, () => bring(club, SHEET));
    assert.deepEqual(pluck(made, "imported").sort(), [0, 3]);
    assert.deepEqual(await namesIn(club), ["ann", "Gus", "Hal"]);
  });

  it("warns of names that look alike, and joins them only when told to", async () => {
    const club = await foundClub(ann, { guests: ["Robert Smith"] });
    const sheet = duels(["Robert Smtih", "ann"], ["ann", "Robert Smith"]);
    const [similar] = (await preview(club, sheet)).similar_names;
    assert.deepEqual([similar.name, similar.like], ["Robert Smtih", "Robert Smith"]);
    const apart = await ann.act(pathOf(club, { dry_run: true }), sheet);
    assert.deepEqual([apart.guests, pluck(apart.warnings, "line")], [1, [2]]);

    const joined = await bring(club, sheet, { "name.robert smtih": "Robert Smith" });
    assert.deepEqual([joined.guests, joined.warnings], [0, []]);
    assert.deepEqual(countsOf(await bring(club, sheet)), [0, 2, 0]);
  });

  it("refuses to join two names that met", async () => {
    const faults = await faultsOf(await foundClub(ann), SHEET, { "name.Hal": "Gus" });
    assert.deepEqual(pluck(faults, "line"), [3, 4]);
  });

  it("asks which of two players a name means", async () => {
    const club = await foundClub(ann, { guests: ["Gus", "gus"] });
    const [fault, ...others] = await faultsOf(club, SHEET);
    assert.deepEqual([fault.line, fault.parameter, others], [2, "name.Gus", []]);
    const [{ players }] = (await preview(club, SHEET)).namesakes;
    assert.deepEqual(pluck(players, "id"), [club.players.Gus, club.players.gus]);
    await bring(club, SHEET, { "name.Gus": club.players.gus });
    assert.equal((await ann.list(`/battles?player=${club.players.gus}`)).length, 3);
  });

  it("puts battles in the league of their name and game, or warns once", async () => {
    const club = await foundClub(ann);
    const league = await startLeague(ann, club);
    const rows = ["winter league,Book of War", ...times(2, () => "Winter League,Chess")];
    const sheet = sheetOf(
      rows.map((row) => `${row},Gus,Hal,Gus`),
      "Campaign,Game,Player 1,Player 2,Winner",
    );
    assert.deepEqual(pluck((await bring(club, sheet)).warnings, "line"), [3]);

    const query = { campaign: league.id };
    assert.deepEqual(pluck(await faultsOf(club, SHEET, query), "line"), [3, 4]);
    await bring(club, "Player 1,Player 2,Winner\nGus,ann,Gus\n", query);
    const [leader] = await ann.list(`/campaigns/${league.id}/standings`);
    assert.deepEqual([leader.name, leader.wins], ["Gus", 2]);
  });

  it("previews a sheet that needs answers, and takes them", async () => {
    const club = await foundClub(ann);
    const sheet = "Date,Player 1,Player 2,Ours,Theirs\n03/04/2025,ann,Gus,3,5\n";
    const asking = await preview(club, sheet);
    assert.deepEqual(pluck(asking.columns, "role"), ["date", "player1", "player2", null, null]);
    assert.ok(asking.faults.length);

    const mapped = { game: "Go", "column.score1": "Ours", "column.score2": "#5" };
    assert.equal((await preview(club, sheet, mapped)).date_example, "03/04/2025");
    const ready = await preview(club, sheet, { ...mapped, date_order: "day_first" });
    assert.deepEqual([ready.faults, ready.guest_names], [[], ["Gus"]]);
    assert.equal(ready.battles[0].played_on, "2025-04-03");
    assert.deepEqual(sidesOf(ready.battles[0]), [
      ["loss", 3, "ann", null],
      ["win", 5, "Gus", null],
    ]);
  });

  it("is undone, with its changed battles, and those of its guests who are in no other", async () => {
    const club = await foundClub(ann, { guests: ["Idle"] });
    const made = await bring(club, SHEET);
    const gus = (await ann.list(`${club.path}/players`)).find(({ name }) => name === "Gus");
    const kept = await fileReport(ann, club, victory(club.player, gus.id));
    const imported = await ann.list(`/battles?import=${made.id}`);
    assert.equal(imported.length, 3);
    assert.equal((await tableOf({ club: club.id, import: made.id })).at(-1), "ann 1-0-0");
    await ann.put(`/battles/${imported[0].id}`, victory(gus.id, club.player));
    assert.equal((await ann.get(`/imports/${made.id}`)).changed, 1);

    await ann.delete(`/imports/${made.id}`);
    await ann.refused(404, "not_found", "DELETE", `/imports/${made.id}`);
    assert.deepEqual(pluck(await battlesOf(club), "id"), [kept.id]);
    assert.deepEqual(await namesIn(club), ["ann", "Gus", "Idle"]);
    assert.deepEqual(await tableOf({ club: club.id }), ["Gus 0-0-1", "ann 1-0-0"]);
    assert.deepEqual(countsOf(await bring(club, SHEET)), [3, 0, 1]);
  });

  it("takes a club's export into another club as the same records, and into its own as none", async () => {
    const [club, other] = [await foundClub(ann, { guests: ["=Ida", "Jo"] }), await foundClub(ann)];
    await bring(club, SHEET);
    const more = {
      title: "=1+1",
      scenario: "Ford",
      story: 'Two\n"lines"',
      played_on: "1805-12-02",
    };
    const report = victory({ player: club.players["=Ida"], faction: "+A" }, club.player, more);
    report.sides[0].participants.push({ player: club.players.Jo });
    await fileReport(ann, club, report);
    const { bytes } = await ann
      .with({ accept: "text/csv" })
      .send("GET", `/battles?club=${club.id}`);

    assert.deepEqual(countsOf(await bring(club, bytes)), [0, 4, 0]);
    assert.deepEqual(countsOf(await bring(other, bytes)), [4, 0, 4]);
    const facts = (b) => [b.game, b.played_on, b.title, b.scenario, b.story, b.status, sidesOf(b)];
    assert.deepEqual((await battlesOf(other)).map(facts), (await battlesOf(club)).map(facts));
  });

  it("shows how far it has got, and stores nothing if it fails part of the way", async () => {
    const club = await foundClub(ann, { guests: ["Gus"] });
    const rows = times(4001, (n) => `2025-01-01,${n < 4000 ? "Chess" : "Last"},Gus,,1,Hal,,0`);
    sql(
      server.database,
      `CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
         AS 'BEGIN PERFORM pg_sleep(60); RETURN NEW; END';
       CREATE TRIGGER stall BEFORE INSERT ON battles
         FOR EACH ROW WHEN (NEW.game_key = 'last') EXECUTE FUNCTION stall()`,
    );
    const importing = ann.send("POST", pathOf(club), sheetOf(rows));
    const stalled =
      "FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
    while (!sql(server.database, `SELECT 'yes' ${stalled}`).includes("yes"))
      await new Promise((resolve) => setTimeout(resolve, 50));
    const progress = `${club.path}/imports/progress`;
    assert.deepEqual(await ann.get(progress), { running: true, stored: 4000, total: 4001 });
    // A report of one of its players does not wait for it.
    const { id } = await fileReport(
      ann,
      club,
      victory(club.player, club.players.Gus, { game: "Chess" }),
    );

    sql(server.database, `SELECT pg_cancel_backend(pid) ${stalled}`);
    sql(server.database, "DROP TRIGGER stall ON battles");
    assert.equal((await importing).status, 503);
    assert.equal((await ann.get(progress)).running, false);
    assert.deepEqual(
      [pluck(await battlesOf(club), "id"), await namesIn(club)],
      [[id], ["ann", "Gus"]],
    );
  });

  it("takes up to 30 MiB, with a length or in chunks", async () => {
    const club = await foundClub(ann);
    const padded = (size) => Buffer.from(SHEET.padEnd(size, `${" ".repeat(999)}\n`));
    const chunked = ann.with({ "transfer-encoding": "chunked" });
    const path = pathOf(club, { dry_run: true });
    for (const client of [ann, chunked])
      assert.equal((await client.act(path, padded(30 << 20))).imported, 3);
    await chunked.refused(413, "too_large", "POST", path, padded((30 << 20) + 1));
  });

  const skip = !existsSync(RECORDS) && "RECORDS names no folder with cdb90.csv.";
  it("gives the known answers for CDB90", { skip }, async () => {
    const club = await foundClub(ann);
    const sheet = readFileSync(`${RECORDS}/cdb90.csv`);
    assert.equal((await bring(club, sheet, { game: "History" })).imported, 601);
    const battles = await battlesOf(club);
    const count = (test) => battles.filter(test).length;
    const results = ["win", "draw", "loss"].map((r) => count(({ sides }) => sides[0].result === r));
    assert.deepEqual(results, [358, 40, 203]);
    const days = pluck(battles, "played_on").filter(Boolean);
    assert.deepEqual([days.length, days.at(-1)], [599, "1600-07-02"]);
    assert.equal(days.filter((day) => day < "1900").length, 239);
    const years = `/battles?club=${club.id}&from=1805-01-01&to=1815-06-18`;
    assert.equal((await ann.list(years)).length, 33);
    const table = await walk(ann, `/stats?by=player&club=${club.id}`, 200);
    const { wins, draws, losses } = table.find(({ name }) => name === "NAPOLEON I");
    assert.deepEqual([wins, draws, losses], [11, 1, 6]);
    assert.deepEqual(countsOf(await bring(club, sheet, { game: "History" })), [0, 601, 0]);
  });
});
