import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { townWatch } from "../support/armies.js";
import { move, runMap, unit } from "../support/campaign.js";
import { Client, logIn, PASSWORD, signUp, visit } from "../support/client.js";
import {
  assertStoresNothing,
  battleSheet,
  credentials,
  fileReport,
  foundClub,
  LEAGUE,
  legalArmy,
  race,
  statusesOf,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { png } from "../support/photos.js";
import { holding, sql } from "../support/postgres.js";
import { eventually } from "../support/processes.js";
import { Server, useServer } from "../support/server.js";
import { costTo, leaveRoom, MB, usedBy } from "../support/storage.js";

const NOT_COUNTED = [
  // One row for the site, a server or an account.
  ...["map_storage", "reset_links", "schema_migrations", "servers", "site", "storage"],
  // Nobody is logged in to pay. They are limited by address, and all but accounts expire.
  ...["accounts", "attempts", "setup_codes"],
  // There are at most two for each participant in a battle, who is counted.
  "tallies",
];

describe("storage", () => {
  const server = useServer("--demo");
  const second = new Server();
  const [admin, bob] = useAccounts(server, "admin", "bob");
  const query = (text) => sql(server.database, text);
  before(() => second.start(["--database-url", server.database]));
  after(() => second.stop());

  /** A new account, which organises a club with bob in it. */
  async function organiser(name) {
    const client = await signUp(server, name);
    const club = await foundClub(client, { members: [bob], guests: ["Gus"] });
    return [client, club, victory(club.players[name], club.players.Gus)];
  }

  it("is counted in every table that a request can add to", () => {
    const uncounted = query(
      `SELECT relname FROM pg_class t WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
       AND (SELECT count(*) FROM pg_trigger WHERE tgrelid = t.oid AND tgname LIKE 'weigh%') < 3`,
    );
    assert.deepEqual(uncounted.split("\n").sort(), [...NOT_COUNTED].sort());
  });

  it("is charged for each kind of thing, and each is refused when there is no room", async () => {
    const [ann, club, report] = await organiser("ann");
    const army = await ann.create("/armies", legalArmy());
    const battle = await fileReport(ann, club, report);
    const log = await openBattle(ann, club, "Chess", [club.players.ann, club.players.Gus]);
    const map = await runMap(ann, club);
    const writes = [
      ["POST", "/clubs", { name: "Another" }],
      ["POST", "/armies", legalArmy()],
      ["PUT", `/armies/${army.id}`, legalArmy({ faction: "Elves" })],
      ["POST", `${club.path}/catalogues`, townWatch()],
      ["POST", `${club.path}/players`, { name: "Hal" }],
      ["POST", `${club.path}/invites`, {}],
      ["POST", `${club.path}/tokens`, {}],
      ["POST", `${club.path}/calendar-links`, {}],
      ["POST", `${club.path}/posts`, { text: "Tuesday is off." }],
      ["POST", `${club.path}/campaigns`, LEAGUE],
      ["POST", `${club.path}/imports`, battleSheet("First")],
      ["POST", `${club.path}/battles`, report],
      ["PUT", battle.path, { ...report, title: "Corrected" }],
      ["POST", `${battle.path}/photos`, png(4, 3)],
      ["POST", log.events, { after: 0, type: "note", text: "Rain." }],
      ["POST", `${map.path}/images`, png(4, 3)],
    ];
    leaveRoom(server, ann, 0);
    await assertStoresNothing(server, async () => {
      for (const write of writes) await ann.refused(403, "storage_full", ...write);
      await ann.refused(403, "storage_full", "PUT", `${map.path}/sides/blue`, { players: [] });
    });

    leaveRoom(server, ann, MB);
    for (const write of writes) {
      const cost = await costTo(ann, async () =>
        assert.ok((await ann.send(...write)).status < 300),
      );
      assert.ok(cost > 100 && cost < 20_000, `${write[1]} cost ${cost}`);
    }
  });

  it("says how much is used, and what to do", async () => {
    const cat = await signUp(server, "cat");
    leaveRoom(server, cat, 10);
    const { detail } = await cat.expect(403, "POST", "/armies", legalArmy());
    assert.match(detail, /not saved\. You have used 100\.0 MB of 100\.0 MB\. Delete .* admin/);
  });

  it("goes back to whoever added a photo, a map or an import, whoever deletes it", async () => {
    const [dan, club] = await organiser("dan");
    await dan.put(`/players/${club.players.bob}`, { name: "bob", role: "organiser" });
    const battle = await fileReport(bob, club, victory(club.players.bob, club.players.Gus));
    const map = await runMap(bob, club);
    const image = png(2000, 2000);
    const held = [await usedBy(bob), await usedBy(dan)];

    const photo = await bob.create(`${battle.path}/photos`, image);
    assert.equal(await usedBy(bob), held[0] + photo.size + 300);
    await dan.delete(`${battle.path}/photos/${photo.id}`);
    const sheet = await bob.create(`${map.path}/images`, image);
    await bob.delete(`${map.path}/images/${sheet.id}`);
    assert.deepEqual([await usedBy(bob), await usedBy(dan)], held);

    const imported = await bob.create(`${club.path}/imports`, battleSheet("First"));
    assert.ok((await usedBy(bob)) > held[0] + 1000);
    await dan.delete(`/imports/${imported.id}`);
    const logLines = (await usedBy(bob)) - held[0];
    assert.ok(logLines >= 0 && logLines < 400, `${logLines} bytes stayed`);
    assert.ok((await usedBy(dan)) >= held[1]);
  });

  it("does not go to the admin who deletes an account", async () => {
    const lee = await signUp(server, "lee");
    await lee.create("/armies", legalArmy({ notes: "a".repeat(9000) }));
    await admin.create("/armies", legalArmy());
    const deletion = { user: lee.user.id, password: PASSWORD };
    assert.equal(
      await costTo(admin, () => admin.expect(204, "POST", "/account/delete", deletion)),
      0,
    );
  });

  it("locks accounts in one order, whichever of them is writing", async () => {
    const [max, club] = await organiser("max");
    await max.put(`/players/${club.players.bob}`, { name: "bob", role: "organiser" });
    const battle = await fileReport(max, club, victory(club.players.max, club.players.Gus));
    const [first, last] = max.user.id < bob.user.id ? [max, bob] : [bob, max];
    const photo = await last.create(`${battle.path}/photos`, png(4, 3));
    const lock = ({ user }) => `SELECT FROM storage WHERE account_id = '${user.id}' FOR UPDATE`;
    const waiting = `SELECT count(*) FROM pg_stat_activity
                     WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    let deleting;
    await holding(server, `CREATE TEMP TABLE held AS ${lock(first)}`, async () => {
      deleting = first.delete(`${battle.path}/photos/${photo.id}`);
      await eventually("it waits", () => query(waiting) === "1");
      assert.equal(query(`SELECT count(*) FROM (${lock(last)} SKIP LOCKED) free`), "1");
    });
    await deleting;
  });

  it("is given back for an army's revisions", async () => {
    const cost = await costTo(bob, async () => {
      const { id } = await bob.create("/armies", legalArmy({ notes: "a".repeat(9000) }));
      await bob.put(`/armies/${id}`, legalArmy({ notes: "b".repeat(9000) }));
      await bob.delete(`/armies/${id}`);
    });
    assert.ok(cost > 0 && cost < 250, `${cost} bytes stayed`);
  });

  it("is not charged for a preview, a dry run or a repeat", async () => {
    const [eve, club, report] = await organiser("eve");
    const keyed = eve.with({ "idempotency-key": "once" });
    const battle = await fileReport(keyed, club, report);
    leaveRoom(server, eve, -1);
    const cost = await costTo(eve, async () => {
      await eve.act(`${battle.path}/preview`, { action: "void" });
      await eve.act(`${club.path}/imports?dry_run=true`, battleSheet("First"));
      assert.equal((await fileReport(keyed, club, report)).id, battle.id);
    });
    assert.equal(cost, 0);
  });

  it("is exact when two servers write at once", async () => {
    const fay = await signUp(server, "fay");
    const cost = await costTo(fay, () => fay.create("/armies", legalArmy()));
    leaveRoom(server, fay, 3 * cost);
    const clients = [fay, new Client(second, fay.headers)];
    const replies = await race(server, 4, (index) =>
      clients[index % 2].send("POST", "/armies", legalArmy()),
    );
    assert.deepEqual(statusesOf(replies), [201, 201, 201, 403]);
    assert.equal(await usedBy(fay), 100 * MB);
  });

  it("leaves a full account able to log in, read, export, answer, delete and go", async () => {
    const [gil, club] = await organiser("gil");
    const army = await gil.create("/armies", legalArmy());
    const report = victory(club.players.bob, club.players.gil);
    const battles = await Promise.all(times(2, () => fileReport(bob, club, report)));
    const other = await foundClub(bob, { members: [gil] });
    leaveRoom(server, gil, -50 * MB);

    const browser = await logIn(server, "gil");
    await new Client(server).create("/tokens", credentials("gil"));
    for (const visibility of ["public", "private"])
      await browser.put(club.path, { name: "Handed over", visibility });
    await gil.put(`/players/${club.players.bob}`, { name: "bob", role: "organiser" });
    await browser.get("/armies/export");
    await browser.with({ accept: "text/csv" }).get("/battles");
    await browser.act(`${battles[0].path}/confirm`);
    await browser.act(`${battles[1].path}/dispute`, { reason: "It was a draw." });
    await browser.delete(`/armies/${army.id}`);
    const change = { current_password: PASSWORD, password: PASSWORD };
    await browser.expect(204, "PUT", "/password", change);
    const forgetting = await browser.send("POST", `/players/${other.players.gil}/forget`, {});
    assert.ok(forgetting.status < 300, String(forgetting.bytes));
    await browser.expect(204, "POST", "/account/delete", { password: PASSWORD });
  });

  it("bounds even what a full account may still add", async () => {
    const hal = await signUp(server, "hal");
    leaveRoom(server, hal, 0);
    const token = await hal.create("/tokens", credentials("hal"));
    query(`UPDATE storage SET overdrawn = ${20 * MB} WHERE account_id = '${hal.user.id}'`);
    await hal.refused(403, "storage_full", "POST", "/tokens", credentials("hal"));
    await hal.delete(`/tokens/${token.id}`);

    query(`INSERT INTO tokens (kind, secret_hash, account_id, scope)
           SELECT 'session', int4send(n), '${hal.user.id}', 'write' FROM generate_series(1, 1000) n`);
    await (await logIn(server, "hal")).get("/armies");
    const sessions = `FROM tokens WHERE account_id = '${hal.user.id}' AND kind = 'session'`;
    assert.equal(query(`SELECT count(*) ${sessions}`), "1000");
  });

  it("tells a side nothing of the enemy's size", async () => {
    const [ivy, club] = await organiser("ivy");
    const costs = [];
    for (const enemies of [1, 150]) {
      const reds = times(enemies, (n) => unit("red", n + 1, "infantry", [5 + n, 7]));
      const state = { grid: "square", units: [unit("blue", 1, "infantry", [5, 5]), ...reds] };
      let map;
      const making = await costTo(ivy, async () => {
        map = await runMap(ivy, club, { sides: { blue: ["bob"], red: ["Gus"] }, state });
      });
      const playing = await costTo(bob, async () => {
        await map.order(bob, "blue", move(1, [5, 6]));
        await bob.put(`${map.path}/turns/1/orders/blue/ready`, { ready: true });
      });
      costs.push([making, playing, await costTo(ivy, () => map.resolve())]);
    }
    assert.deepEqual(costs, [
      [10 * MB, 0, 0],
      [10 * MB, 0, 0],
    ]);
  });

  it("is charged for a map's next step when it grows into it", async () => {
    const [jo, club] = await organiser("jo");
    const units = [unit("blue", 1, "infantry", [5, 5]), unit("red", 1, "infantry", [9, 9])];
    const map = await runMap(jo, club, { state: { grid: "square", units } });
    query(`UPDATE map_storage SET used = paid - 1 WHERE campaign_id = '${map.id}'`);
    leaveRoom(server, jo, 1);
    assert.equal(await costTo(jo, () => map.resolve()), 10 * MB);
    await jo.refused(403, "storage_full", "POST", `${map.path}/turns/2/resolve`, {});
    const reserveSpent = `SELECT overdrawn FROM storage WHERE account_id = '${jo.user.id}'`;
    assert.equal(query(reserveSpent), "0");
  });

  it("bounds what a full account adds to a map, without a refusal that weighs it", async () => {
    const [zoe, club] = await organiser("zoe");
    const units = [unit("blue", 1, "armored", [5, 7]), unit("red", 1, "infantry", [5, 8])];
    const sides = { blue: ["bob"], red: ["Gus"] };
    const map = await runMap(zoe, club, { sides, state: { grid: "square", units } });
    await map.resolve();
    const { path } = await map.fight("bob", "Gus");
    leaveRoom(server, zoe, -15 * MB);
    query(`UPDATE storage SET overdrawn = ${15 * MB} WHERE account_id = '${zoe.user.id}';
           UPDATE map_storage SET used = paid - 1 WHERE campaign_id = '${map.id}'`);
    assert.equal(await costTo(zoe, () => zoe.act(`${path}/void`)), 10 * MB);
    await zoe.refused(403, "storage_full", "POST", "/tokens", credentials("zoe"));
  });

  it("has a limit for the site, which the admin can change for one account", async () => {
    const own = `/users/${bob.user.id}/storage`;
    const limit = async (client = bob) => (await client.get("/account/storage")).limit / MB;
    assert.deepEqual([await limit(), await limit(await visit(server))], [20_000, 50]);

    await admin.put("/site", { sign_up: "open", storage_limit_mb: 300 });
    assert.equal((await admin.put("/site", { sign_up: "open" })).storage_limit_mb, 300);
    assert.equal(await limit(), 300);
    assert.equal((await admin.put(own, { own_limit_mb: 1e9 })).own_limit_mb, 1e9);
    assert.deepEqual([await limit(), await limit(admin)], [1e9, 300]);
    await admin.put(own, { own_limit_mb: null });
    assert.deepEqual(await admin.get(own), await bob.get("/account/storage"));
    assert.equal(await limit(), 300);

    assert.deepEqual(await admin.invalid("PUT", own, { own_limit_mb: 0 }), ["/own_limit_mb"]);
  });

  it("is cleared of all that expires, however much, and replies give their room back", async () => {
    const [kim, club, report] = await organiser("kim");
    const plain = await costTo(kim, () => fileReport(kim, club, report));
    const held = await usedBy(kim);
    await fileReport(kim.with({ "idempotency-key": "old" }), club, report);
    assert.ok((await usedBy(kim)) > held + plain + 500);
    await logIn(server, "kim");
    await admin.act(`/users/${kim.user.id}/reset-link`);
    const tables = ["tokens", "reset_links", "invites", "attempts", "idempotent_replies"];
    query(`INSERT INTO attempts SELECT int4send(n), 1, now() FROM generate_series(1, 5001) n;
           INSERT INTO setup_codes VALUES ('old')`);
    const expiring = (table) => `${table} WHERE expires_at IS NOT NULL`;
    for (const table of [...tables, "accounts"]) {
      assert.notEqual(query(`SELECT count(*) FROM ${expiring(table)}`), "0", table);
      query(`UPDATE ${table} SET expires_at = now() WHERE expires_at IS NOT NULL`);
    }

    await second.stop();
    await second.start(["--database-url", server.database]);
    second.child.kill("SIGALRM");
    const left = [...tables, "accounts"].map(expiring).concat("setup_codes");
    const counting = `SELECT ${left.map((rows) => `(SELECT count(*) FROM ${rows})`).join(" + ")}`;
    await eventually("it is all swept", () => query(counting) === "0");
    assert.ok(Math.abs((await usedBy(kim)) - held - plain) < 10, "only the battle stays");
  });
});
