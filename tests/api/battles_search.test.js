import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client } from "../support/client.js";
import {
  fileReport,
  foundClub,
  MISSING,
  pluck,
  reportOf,
  side,
  startLeague,
  useAccounts,
  victory,
  walk,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("the filters on battles", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  const ids = { missing: MISSING };

  before(async () => {
    const club = await foundClub(ann, { members: [bob, cat], guests: ["gus"] });
    const open = await foundClub(ann, { visibility: "public", guests: ["zed"] });
    const campaign = (await startLeague(ann, club)).id;
    Object.assign(ids, club.players, { club: club.id, open: open.id, league: campaign });
    const french = (name) => ({ player: ids[name], faction: "Française" });
    const austrian = (name) => ({ player: ids[name], faction: "Austrian" });
    const file = (reporter, title, played_on, report, where = club) =>
      fileReport(reporter, where, { ...report, title, played_on });

    const game = "Field of Battle";
    const drawn = [side("draw", french("bob"), ids.cat), side("draw", austrian("gus"))];
    const unfought = [side(undefined, ids.bob), side(undefined, ids.gus)];
    await file(ann, "Lodi", "2026-03-01", victory(french("bob"), austrian("cat"), { campaign }));
    await file(ann, "Cannae", "0001-01-01", victory(ids.gus, ids.cat, { game: "DBA" }));
    await file(ann, "Arcole", "2026-03-02", victory(french("cat"), austrian("bob"), { game }));
    await file(ann, "Rivoli", "2026-03-03", reportOf(drawn, { game }));
    await file(bob, "Mantua", "2026-03-04", victory(ids.bob, ids.cat, { campaign }));
    await file(bob, "Ulm", "2026-03-05", reportOf(unfought));
    const jena = await file(ann, "Jena", "2026-03-06", victory(ids.gus, ids.cat));
    await cat.act(`${jena.path}/dispute`);
    const eylau = await file(ann, "Eylau", "2026-03-07", victory(ids.bob, ids.cat, { campaign }));
    await ann.act(`${eylau.path}/void`);
    await file(ann, "Wagram", "2026-02-01", victory(open.players.ann, open.players.zed), open);
  });

  /** In the query, {name} stands for that thing's id. */
  async function titles(query, client = cat) {
    const filled = query.replace(/\{(\w+)\}/g, (_, name) => ids[name]);
    return pluck(await client.list(`/battles?${filled}`), "title").join(" ");
  }

  const FOUND = {
    "": "Jena Ulm Mantua Rivoli Arcole Lodi Wagram Cannae",
    "club={club}": "Jena Ulm Mantua Rivoli Arcole Lodi Cannae",
    "club={open}": "Wagram",
    "club={missing}": "",
    "campaign={league}": "Mantua Lodi",
    "game=field-of-battle": "Rivoli Arcole",
    "game=Book+of+War": "Jena Ulm Mantua Lodi Wagram",
    "game=field": "",
    "player={bob}": "Ulm Mantua Rivoli Arcole Lodi",
    "opponent={gus}": "Jena Ulm Rivoli Cannae",
    "faction=FRAN%C3%87AISE": "Rivoli Arcole Lodi",
    "result=draw": "Rivoli",
    "from=2026-03-04": "Jena Ulm Mantua",
    "to=2026-03-01": "Lodi Wagram Cannae",
    "status=open": "Ulm",
    "status=reported": "Mantua",
    "status=confirmed": "Rivoli Arcole Lodi Wagram Cannae",
    "status=disputed": "Jena",
    "status=void": "Eylau",
    "q=riv": "Rivoli",
    "waiting=true": "Mantua",
    "waiting=false&from=2026-03-04": "Jena Ulm Mantua",
    "from=2026-03-02&to=2026-03-02": "Arcole",
    "from=2026-03-03&to=2026-03-02": "",
    "from=0001-01-01&to=0001-01-01": "Cannae",
    "player={bob}&result=win": "Mantua Lodi",
    "player={bob}&result=loss": "Arcole",
    "player={bob}&faction=austrian": "Arcole",
    "player={bob}&faction=austrian&result=win": "",
    "player={cat}&faction=fran%C3%A7aise": "Rivoli Arcole",
    "player={bob}&opponent={cat}": "Mantua Arcole Lodi",
    "player={bob}&opponent={bob}": "",
    "faction=austrian&result=win": "",
    "faction=austrian&result=loss": "Arcole Lodi",
    "opponent={cat}&result=loss": "Arcole",
    "campaign={league}&status=void": "Eylau",
    "club={open}&player={bob}": "",
  };
  for (const [query, expected] of Object.entries(FOUND))
    it(`find ${expected || "nothing"} for ?${query}`, async () => {
      assert.equal(await titles(query), expected);
    });

  it("all combine", async () => {
    const query =
      "club={club}&campaign={league}&game=book-of-war&player={bob}&opponent={cat}&result=win" +
      "&faction=Fran%C3%A7aise&from=2026-03-01&to=2026-03-31&status=confirmed&q=lodi";
    assert.equal(await titles(query), "Lodi");
  });

  it("show a stranger only public clubs, whatever they name", async () => {
    const stranger = new Client(server);
    assert.equal(await titles("", stranger), "Wagram");
    const queries = ["club={club}", "campaign={league}", "player={bob}", "q=lodi", "waiting=true"];
    for (const query of queries) assert.equal(await titles(query, stranger), "", query);
  });

  it("are each named when wrong", async () => {
    const query = "club=1&result=won&from=2026-02-30&to=soon&status=any&waiting=yes";
    const named = await cat.badQuery(`/battles?${query}`);
    assert.deepEqual(named, ["club", "from", "to", "status", "waiting", "result"]);
  });

  it("find the same on a site with too many clubs to search one by one", async () => {
    for (let n = 0; n < 21; n++) await foundClub(ann, { visibility: "public" });
    for (const [query, found] of Object.entries(FOUND))
      assert.equal(await titles(query), found, query);
  });
});

describe("searching battles", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const IRON = "Żelazna Brama: the king's last stand";
  let club;
  const report = (more) => victory(club.players.ann, club.players.gus, more);
  const find = async (q) => pluck(await ann.list(`/battles?q=${encodeURIComponent(q)}`), "title");

  before(async () => {
    club = await foundClub(ann, { guests: ["gus"] });
    await fileReport(ann, club, report({ title: IRON, story: "Fought at Łódź,\nin the Straße." }));
    await fileReport(ann, club, report({ title: "Бородино" }));
  });

  it("ignores case and accents", async () => {
    for (const q of ["Żelazna", "żel", "ZELAZNA", "Z\u0307elazna", "lodz", "STRASSE"])
      assert.deepEqual(await find(q), [IRON], q);
    assert.deepEqual(await find("БОРОД"), ["Бородино"]);
  });

  it("ignores punctuation, including the database's own", async () => {
    for (const q of ["king’s", "brama:*", "'last' & !stand", "(brama) | \\"])
      assert.deepEqual(await find(q), [IRON], q);
  });

  it("needs every word, in any order, at the start of a word", async () => {
    assert.deepEqual(await find("fought stand brama"), [IRON]);
    assert.deepEqual(await find("brama waterloo"), []);
    assert.deepEqual(await find("rama"), []);
  });

  it("finds nothing for a wildcard", async () => {
    for (const q of ["%", "_", "*", "'"]) assert.deepEqual(await find(q), [], q);
  });

  it("finds a word as long as a title", async () => {
    const title = "x".repeat(200);
    await fileReport(ann, club, report({ title }));
    assert.deepEqual(await find(title), [title]);
  });

  it("follows a correction", async () => {
    const { path } = await fileReport(ann, club, report({ title: "Austerlitz" }));
    await ann.put(path, report({ title: "Marengo" }));
    assert.deepEqual([await find("austerlitz"), await find("marengo")], [[], ["Marengo"]]);
  });
});

describe("battles with no date", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");

  before(async () => {
    const club = await foundClub(ann, { guests: ["gus"] });
    for (const title of ["Dated", "Lost", "Forgotten"]) {
      const more = { title, played_on: "0001-01-01" };
      await fileReport(ann, club, victory(club.players.ann, club.players.gus, more));
    }
    // No route can yet leave the date out.
    sql(
      server.database,
      `WITH r AS (UPDATE battle_reports SET played_on = NULL WHERE title <> 'Dated' RETURNING *)
       UPDATE battles SET sort_day = '-infinity' FROM r WHERE id = battle_id`,
    );
  });

  it("come last, and can be paged through", async () => {
    assert.deepEqual(pluck(await walk(ann, "/battles", 1), "title"), [
      "Dated",
      "Forgotten",
      "Lost",
    ]);
  });

  it("are in no range of dates", async () => {
    for (const query of ["from=0001-01-01", "to=9999-12-31"])
      assert.deepEqual(pluck(await ann.list(`/battles?${query}`), "title"), ["Dated"]);
  });
});
