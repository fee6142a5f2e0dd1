// Writers that number their writes, so that what is stored can be held against what they were told.
import assert from "node:assert/strict";
import { move, runMap, unit } from "./campaign.js";
import { fileReport, foundClub, legalArmy, reportOf, side, times } from "./fixtures.js";
import { openBattle } from "./logs.js";
import { png } from "./photos.js";

const PHOTOS_OF_A_BATTLE = 12;
const ROWS_OF_A_SHEET = 40;

/** The write was not acknowledged, so it may or may not be stored. */
class Unanswered extends Error {}

async function send(client, method, path, body, ...statuses) {
  const reply = await client.send(method, path, body).catch((error) => {
    throw /^E(CONN|PIPE)/.test(error.code) ? new Unanswered(error.code) : error;
  });
  if (reply.status === 503) throw new Unanswered(reply.body.code);
  assert.ok(statuses.includes(reply.status), `${method} ${path}: ${reply.status} ${reply.bytes}`);
  return reply;
}

const create = (client, key, path, body) =>
  send(client.with({ "idempotency-key": key }), "POST", path, body, 201);

/** `write(n, again)` is the same request each time. `census` is SQL for the number of each stored
 * write, and whether all its rows are there. */
export class Scribe {
  acknowledged = 0;
  /** Why the next write was not acknowledged, if it has been sent. */
  doubt;

  constructor(name, write, census) {
    Object.assign(this, { name, write, census });
  }

  /** Makes the next write, or the one in doubt again. Resolves to whether it was acknowledged. */
  async step() {
    try {
      await this.write(this.acknowledged + 1, Boolean(this.doubt));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      this.doubt = error.message;
      return false;
    }
    this.acknowledged++;
    this.doubt = undefined;
    return true;
  }

  faults(ask) {
    const rows = ask(this.census).split("\n").filter(Boolean);
    const stored = rows.map((row) => parseInt(row));
    const lost = times(this.acknowledged, (n) => n + 1).some((n) => !stored.includes(n));
    const sent = this.acknowledged + (this.doubt ? 1 : 0);
    return [
      lost && "an acknowledged write is lost",
      rows.some((row) => !row.endsWith("|t")) && "a write is half stored",
      new Set(stored).size < stored.length && "a write is stored twice",
      stored.some((n) => n > sent) && "a write was never sent",
    ].flatMap((fault) => (fault ? [`${this.name}: ${fault}`] : []));
  }
}

/** If-Match does for a change what Idempotency-Key does for a create. */
function guardedPuts(client, path, bodyOf) {
  let etag;
  return async (n, again) => {
    if (!again) etag = undefined;
    etag ??= (await send(client, "GET", path, undefined, 200)).headers.etag;
    await send(client.with({ "if-match": etag }), "PUT", path, bodyOf(n), 200, again && 412);
  };
}

const count = (rows, where) => `(SELECT count(*) FROM ${rows} WHERE ${where})`;

const wholeReports = (title) => `
  SELECT substring(title FROM '\\d+'),
         ${count("battle_participants p", "(p.battle_id, p.report) = (r.battle_id, r.report)")} = 2
         AND ${count("battle_history h", "(h.battle_id, h.report) = (r.battle_id, r.report)")} = 1
         AND ${count("battles b", "b.id = r.battle_id AND b.report >= r.report")} = 1
  FROM battle_reports r WHERE title LIKE '${title} %'`;

function clash({ players: { Gus, Hal } }, title, n) {
  const [winner, loser] = n % 2 ? [Gus, Hal] : [Hal, Gus];
  const sides = [
    side("win", { player: winner, faction: `Faction ${n % 3}` }),
    side("loss", { player: loser, faction: "Horde" }),
  ];
  return reportOf(sides, { title, played_on: "2026-01-10" });
}

const reports = (ann, club) =>
  new Scribe(
    "reports",
    (n) => create(ann, `report ${n}`, `${club.path}/battles`, clash(club, `Report ${n}`, n)),
    wholeReports("Report"),
  );

async function corrections(ann, club) {
  const { path } = await fileReport(ann, club, clash(club, "Muddled", 0));
  const write = guardedPuts(ann, path, (n) => clash(club, `Correction ${n}`, n));
  return new Scribe("corrections", write, wholeReports("Correction"));
}

async function saves(ann) {
  const { id } = await ann.create("/armies", legalArmy());
  return new Scribe(
    "army saves",
    guardedPuts(ann, `/armies/${id}`, (n) => ({ ...legalArmy(), name: `Save ${n}` })),
    `SELECT substring(name FROM '\\d+'),
            ${count("army_units u", "(u.army_id, u.revision) = (r.army_id, r.revision)")} > 0
            AND ${count("army_revisions", "army_id = r.army_id")} =
                (SELECT version FROM armies WHERE id = r.army_id)
     FROM army_revisions r WHERE name LIKE 'Save %'`,
  );
}

async function events(ann, club) {
  const battle = await openBattle(ann, club, "Chess", [club.players.ann, club.players.Gus]);
  const note = (n) => ({ after: n - 1, type: "note", text: `Note ${n}` });
  const scribe = new Scribe(
    "log events",
    (n) => create(ann, `event ${n}`, battle.events, note(n)),
    `SELECT substring(text FROM '\\d+'), (game->>'seq')::integer = max(seq) OVER ()
     FROM battle_events JOIN battle_logs USING (battle_id) WHERE battle_id = '${battle.id}'`,
  );
  return Object.assign(scribe, { battle });
}

function photos(ann, club) {
  async function write(n) {
    const album = `Album ${Math.ceil(n / PHOTOS_OF_A_BATTLE)}`;
    const { body } = await create(ann, album, `${club.path}/battles`, clash(club, album, 0));
    await create(ann, `photo ${n}`, `/battles/${body.id}/photos`, png(n, 4000));
  }
  return new Scribe("photos", write, "SELECT width, digest = sha256(bytes) FROM battle_photos");
}

function imports(ann, club) {
  const row = (n, line) => `2025-03-01,Chess,Sheet ${n} row ${line},Gus,Horde,Guest ${n},Gus\n`;
  const sheet = (n) =>
    "Date,Game,Title,Player 1,Faction 1,Player 2,Winner\n" +
    times(ROWS_OF_A_SHEET, (line) => row(n, line)).join("");
  const participants = "battles b JOIN battle_participants p ON p.battle_id = b.id";
  return new Scribe(
    "imports",
    (n) => create(ann, `import ${n}`, `${club.path}/imports?file_name=${n}.csv`, sheet(n)),
    `SELECT file_name, ${count(participants, "b.import_id = i.id")} = ${2 * ROWS_OF_A_SHEET}
                       AND ${count("import_guests", "import_id = i.id")} = 1
     FROM imports i`,
  );
}

/** Blue's one unit marches to and fro, so each turn shows whether its orders were carried out. */
async function turns(ann, club) {
  const units = [unit("blue", 1, "infantry", [5, 5]), unit("red", 1, "infantry", [40, 40])];
  const map = await runMap(ann, club, {
    sides: { blue: ["Gus"], red: ["Hal"] },
    state: { grid: "square", units },
  });
  async function write(n, again) {
    const orders = [move(1, [5, 5 + (n % 2)])];
    await send(ann, "PUT", `${map.path}/turns/${n}/orders/blue`, { orders }, 200, again && 409);
    await send(ann, "POST", `${map.path}/turns/${n}/resolve`, {}, 200, again && 409);
  }
  return new Scribe(
    "map turns",
    write,
    `SELECT turn, ${count("map_pictures", "turn = t.turn + 1")} = 2
                  AND ${count("map_turns", "turn = t.turn + 1")} = 1
                  AND (SELECT (opening#>>'{units,0,at,1}')::integer FROM map_pictures
                       WHERE turn = t.turn + 1 AND side = 'blue') = 5 + turn % 2
     FROM map_turns t WHERE resolved_at IS NOT NULL`,
  );
}

/** A club of ann's, in a database that has no other, with a scribe for each kind of write. */
export async function hireScribes(ann, ask) {
  const club = await foundClub(ann, { guests: ["Gus", "Hal"] });
  const kinds = { reports, corrections, saves, events, photos, imports, turns };
  const scribes = {};
  for (const [name, hire] of Object.entries(kinds)) scribes[name] = await hire(ann, club);
  const all = Object.values(scribes);

  // A search by date cannot use the cached totals.
  async function totalsFaults(by) {
    const path = `/stats?by=${by}&club=${club.id}&limit=200`;
    const [cached, recount] = [await ann.list(path), await ann.list(`${path}&from=1900-01-01`)];
    const agree = cached.length && JSON.stringify(cached) === JSON.stringify(recount);
    return agree ? [] : [`totals by ${by} differ from a recount`];
  }
  const audit = async () => [
    ...all.flatMap((scribe) => scribe.faults(ask)),
    ...(await totalsFaults("player")),
    ...(await totalsFaults("faction")),
  ];
  return { ...scribes, club, all, audit };
}
