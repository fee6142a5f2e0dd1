import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { townWatch } from "../support/armies.js";
import { runMap, unit } from "../support/campaign.js";
import { contractOf } from "../support/client.js";
import {
  battleSheet,
  credentials,
  fileReport,
  foundClub,
  legalArmy,
  MISSING,
  pluck,
  startLeague,
  times,
  useAccounts,
  victory,
  walk,
} from "../support/fixtures.js";
import { forceLeague } from "../support/forces.js";
import { png } from "../support/photos.js";
import { useServer } from "../support/server.js";

const cursorOf = (text) => Buffer.from(text, "latin1").toString("base64url");

/** A league with at least two of everything, and a battle of it with losses and photos. */
async function busyLeague(ann, club) {
  const league = await forceLeague(ann, club, { format: "swiss" });
  const guests = ["gus", "Gus", "Żelazny Jan"].map((name) => club.players[name]);
  for (const [index, player] of [club.player, ...guests].entries()) {
    await ann.put(`${league.path}/entrants/${player}`, { team: `Team ${index % 2}` });
    await league.submit(ann, player);
  }
  await ann.act(`${league.path}/rounds/1/start`);
  const losses = ["guns", "guard"].map((unit) => ({ unit, lost: 9 }));
  const battle = await league.beats(guests[0], { player: club.player, losses }, { fixture: null });
  for (const size of [1, 2]) {
    await ann.create(`${battle.path}/photos`, png(size, size));
    await ann.create(`${battle.path}/events`, { after: size - 1, type: "roll", dice: "d6" });
    const guest = await ann.create(`${club.path}/players`, { name: `Annie ${size}` });
    await ann.create(`${club.path}/claims`, { guest: guest.id });
    await ann.create(`${club.path}/calendar-links`);
  }
  return { campaign: league.id, battle };
}

/** A map with two turns, engagements and images. */
async function busyMap(ann, club) {
  const pair = (n) => ["blue", "red"].map((side) => unit(side, n, "infantry", [10 * n, 1]));
  const map = await runMap(ann, club, { state: { units: [1, 2].flatMap(pair) } });
  await map.resolve();
  for (const size of [1, 2]) await ann.create(`${map.path}/images`, png(size, size));
  return map.id;
}

const MAP_LISTS = ["listTurns", "listEngagements", "listNotices", "listMapImages"];

describe("every list", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann", "Bob", "Żaneta");
  let lists;

  // Names and dates repeat, so that only the id can tell a cursor where it was.
  before(async () => {
    const club = await foundClub(ann, { guests: ["gus", "Gus", "Żelazny Jan"] });
    const { campaign, battle } = await busyLeague(ann, club);
    let army, catalogue;
    for (const loser of ["gus", "Gus", "Żelazny Jan"]) {
      const report = victory(club.player, club.players[loser]);
      await fileReport(ann, club, { ...report, played_on: "2026-03-14" });
      await foundClub(ann);
      await startLeague(ann, club);
      army = (await ann.create("/armies", legalArmy())).id;
      await ann.put(`/armies/${army}/sharing`, { visibility: "club", club: club.id });
      catalogue = (await ann.create(`${club.path}/catalogues`, townWatch())).id;
      await ann.create("/tokens", credentials("ann"));
      await ann.create(`${club.path}/tokens`);
      await ann.create(`${club.path}/invites`);
      await ann.create(`${club.path}/imports`, battleSheet(loser));
    }
    for (const action of times(10, (index) => (index % 2 ? "restore" : "void"))) {
      await ann.act(`${battle.path}/${action}`);
      await ann.put(`/armies/${army}`, legalArmy());
      await ann.put(`/catalogues/${catalogue}`, townWatch());
    }

    await fileReport(ann, club, victory(club.player, club.players.gus, { game: "Chess" }));
    const ids = {
      club: club.id,
      player: club.player,
      campaign,
      battle: battle.id,
      army,
      catalogue,
    };
    const onTheMap = { campaign: await busyMap(ann, club) };
    const idsFor = (list) => (MAP_LISTS.includes(list) ? onTheMap : ids);
    lists = (await contractOf(server)).operations
      .filter(
        ({ responses }) => responses[200]?.content["application/json"]?.schema?.properties?.next,
      )
      .map(({ operationId, path }) => ({
        name: operationId,
        path: path.replace(
          /\{(\w+)\}/g,
          (_, name) => idsFor(operationId)[name] ?? assert.fail(`no ${name}`),
        ),
      }));
    assert.ok(lists.length >= 16);
  });

  it("gives the same items a page at a time as all at once", async () => {
    for (const { name, path } of lists) {
      const { items, next } = await ann.get(path);
      assert.ok(items.length >= (name === "listRulesets" ? 1 : 2), `${name} needs more items`);
      assert.equal(next, null);
      for (const limit of [1, 2]) assert.deepEqual(await walk(ann, path, limit), items, name);
    }
  });

  it("has no next page after one that is exactly full", async () => {
    for (const { name, path } of lists) {
      const { length } = await ann.list(path);
      assert.equal((await ann.get(`${path}?limit=${length}`)).next, null, name);
    }
  });

  it("refuses a limit outside 1 to 200", async () => {
    for (const { path } of lists)
      for (const limit of ["0", "201", "-1", "1.5", "ten", "", "4294967297", "9".repeat(30)])
        assert.deepEqual(await ann.badQuery(`${path}?limit=${limit}`), ["limit"]);
  });

  it("refuses another list's cursor", async () => {
    const { next } = await ann.get("/battles?limit=1");
    for (const { path } of lists.filter(({ name }) => name !== "listBattles"))
      assert.deepEqual(await ann.badQuery(`${path}?cursor=${next}`), ["cursor"]);
  });

  it("refuses a cursor that is made up", async () => {
    for (const { name, path } of lists) {
      const texts = [name, `${name} 1 1`, `${name} ${MISSING} \xff`, `${name} ${MISSING} 1\0`];
      for (const cursor of ["!", "A", "null", ...texts.map(cursorOf)])
        assert.deepEqual(await ann.badQuery(`${path}?cursor=${cursor}`), ["cursor"]);
    }
  });

  it("answers a well-formed forgery with a refusal, or with items of its own", async () => {
    const keys = ["", "'; --", "2026-02-30", "infinity", "-1", "99999999999"];
    for (const { name, path } of lists) {
      const own = (await ann.list(path)).map((item) => JSON.stringify(item));
      for (const text of keys.flatMap((key) => [`${name} ${MISSING} ${key}`, `${name}  ${key}`])) {
        const { status, body } = await ann.send("GET", `${path}?cursor=${cursorOf(text)}`);
        if (status !== 200) assert.equal(body.code, "bad_parameter", text);
        else for (const item of body.items) assert.ok(own.includes(JSON.stringify(item)), text);
      }
    }
  });
});

describe("paging", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  it("gives 50 items unless asked for more", async () => {
    const { path } = await foundClub(ann, { guests: times(50, (index) => `guest ${index}`) });
    assert.equal((await ann.list(`${path}/players`)).length, 50);
    assert.equal((await ann.list(`${path}/players?limit=200`)).length, 51);
  });

  it("neither skips nor repeats a battle while others are reported", async () => {
    const club = await foundClub(ann, { guests: ["gus"] });
    const file = (day) =>
      fileReport(
        ann,
        club,
        victory(club.player, club.players.gus, { played_on: `2026-03-${day}` }),
      );
    const first = [];
    for (const day of [11, 12, 12, 12, 13, 13]) first.unshift((await file(day)).id);
    const seen = await walk(ann, `/battles?club=${club.id}`, 2, () =>
      Promise.all([file(12), file(14)]),
    );
    const ids = pluck(seen, "id");
    assert.equal(new Set(ids).size, ids.length);
    assert.deepEqual(
      ids.filter((id) => first.includes(id)),
      first,
    );
  });

  it("neither skips nor repeats a player while others are added ahead", async () => {
    const { path } = await foundClub(ann, { guests: ["b", "c", "d"] });
    const add = () => ann.create(`${path}/players`, { name: "Aaron" });
    const seen = await walk(ann, `${path}/players`, 1, add);
    assert.deepEqual(pluck(seen, "name"), ["ann", "b", "c", "d"]);
  });

  it("goes on from an item that has since been deleted", async () => {
    const older = await bob.create("/armies", legalArmy());
    const newer = await bob.create("/armies", legalArmy());
    const seen = await walk(bob, "/armies", 1, () => bob.delete(`/armies/${newer.id}`));
    assert.deepEqual(pluck(seen, "id"), [newer.id, older.id]);
  });

  it("shows nothing private to someone who borrows a cursor", async () => {
    const club = await foundClub(ann, { guests: ["gus"] });
    for (const report of times(2, () => victory(club.player, club.players.gus)))
      await fileReport(ann, club, report);
    const { next } = await ann.get("/battles?limit=1");
    assert.deepEqual(await bob.list(`/battles?cursor=${next}`), []);
  });

  // U+FDFA folds to 18 characters, which is the most that any does.
  it("goes past the names with the longest sort keys", async () => {
    const name = "\ufdfa".repeat(200);
    const { path } = await foundClub(ann, { guests: [name, name] });
    assert.deepEqual(pluck(await walk(ann, `${path}/players`, 1), "name"), ["ann", name, name]);
  });
});
