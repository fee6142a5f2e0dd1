import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client, signUp, visit } from "../support/client.js";
import {
  assertStoresNothing,
  credentials,
  fileReport,
  foundClub,
  legalArmy,
  pluck,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { dump, sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const SAMPLE_BATTLES = 71;

async function restart(server) {
  await server.stop();
  await server.start(["--database-url", server.database, "--demo"]);
}

const ageByADay = (server, { user }) =>
  sql(
    server.database,
    `UPDATE accounts SET expires_at = expires_at - interval '1 day' WHERE id = '${user.id}'`,
  );

async function sampleClub(client) {
  const path = `/clubs/${(await client.get("/site")).demo_club}`;
  return { ...(await client.get(path)), path };
}

/** Newest first. */
const campaignsOf = async (client, club, wanted) =>
  (await client.list(`/clubs/${club}/campaigns`)).filter(({ kind }) => kind === wanted);

/** A visitor who has confirmed their result, and reported another with an army of their own.
 * They have also started a log. */
async function busyVisitor(server) {
  const visitor = await visit(server);
  const club = await sampleClub(visitor);
  const [waiting] = await visitor.list("/battles?waiting=true");
  await visitor.act(`/battles/${waiting.id}/confirm`);
  const [practice] = await visitor.list(`/battles?player=${club.player}&status=open`);
  await visitor.create(`/battles/${practice.id}/events`, { after: 1, type: "start" });
  const army = await visitor.with({ "idempotency-key": "1" }).create("/armies", legalArmy());
  const host = waiting.sides[1].participants[0].player;
  await fileReport(visitor, club, victory({ player: club.player, army: army.id }, host));
  return visitor;
}

describe("the sample club", () => {
  const server = useServer("--demo");
  const stranger = new Client(server);
  let club;
  before(async () => (club = await sampleClub(stranger)));

  it("is public, and marked as a sample", () => {
    assert.deepEqual([club.demo, club.visibility], [true, "public"]);
  });

  it("is left out of queries that do not name it", async () => {
    for (const path of ["/clubs", "/battles", "/battles?game=book-of-war", "/battles?q=lodi"])
      assert.deepEqual(await stranger.list(path), [], path);
  });

  it("is found by naming it, or one of its leagues or players", async () => {
    const count = async (query) => (await stranger.list(`/battles?limit=200&${query}`)).length;
    const [, italy] = await campaignsOf(stranger, club.id, "league");
    const guest = (await stranger.list(`${club.path}/players`)).find((p) => p.role === "guest");
    assert.equal(await count(`club=${club.id}`), SAMPLE_BATTLES);
    assert.equal(await count(`campaign=${italy.id}`), 3);
    assert.equal(await count(`player=${guest.id}`), 2);
    assert.equal(await count(`opponent=${guest.id}`), 2);
  });

  it("has a Swiss in its second round, with teams and forces", async () => {
    const path = `/campaigns/${(await stranger.list(`${club.path}/campaigns`)).at(-1).id}`;
    const statuses = pluck(await stranger.list(`${path}/fixtures`), "status");
    assert.deepEqual(statuses, ["played", "played", "bye", "waiting", "waiting", "bye"]);
    assert.deepEqual(pluck(await stranger.list(`${path}/teams`), "players").sort(), [2, 3]);
    const [{ player }] = (await stranger.list(`${path}/fixtures`))[0].players;
    assert.match(JSON.stringify(await stranger.get(`${path}/forces/${player}`)), /Held the sluice/);
  });

  it("has a map campaign under fog, with a battle fought and another waiting", async () => {
    const path = `/campaigns/${(await campaignsOf(stranger, club.id, "map"))[0].id}`;
    const { stage, turn } = await stranger.get(`${path}/briefing`);
    assert.deepEqual([stage, turn], ["playing", 4]);
    assert.deepEqual((await stranger.get(`${path}/view`)).units, []);
    const statuses = `SELECT string_agg(status, ' ' ORDER BY id) FROM map_engagements
                      WHERE campaign_id = '${path.split("/")[2]}'`;
    assert.equal(sql(server.database, statuses), "fought waiting");
    const factions = `SELECT count(*), count(faction) FROM battle_participants p
                      JOIN battles b ON b.id = p.battle_id WHERE b.campaign_id = '${path.split("/")[2]}'`;
    assert.match(sql(server.database, factions), /^[1-9]\d*\|0$/);
  });

  it("has another that is over, in which every order was carried out", async () => {
    const path = `/campaigns/${(await campaignsOf(stranger, club.id, "map"))[1].id}`;
    const { stage, turn, winners } = await stranger.get(`${path}/briefing`);
    assert.deepEqual([stage, turn, winners], ["over", 11, ["Blue"]]);
    const { units } = await stranger.get(`${path}/view?turn=3&side=Blue`);
    assert.deepEqual(units.find(({ number }) => number === 1111).at, [6, 17]);
    assert.equal(sql(server.database, "SELECT says FROM map_notices WHERE kind = 'orders'"), "");
  });

  it("fights with legal armies", async () => {
    const names = new Set();
    for (const { id, sides } of await stranger.list(`/battles?club=${club.id}&game=book-of-war`))
      for (const { player } of sides.flatMap((side) => side.participants)) {
        const { name, legal, violations } = await stranger.get(`/battles/${id}/lists/${player}`);
        assert.deepEqual([legal, violations], [true, []], name);
        names.add(name);
      }
    assert.equal(names.size, 4);
  });

  it("has a battle that the referee ran to its end", async () => {
    const [battle] = await stranger.list(`/battles?club=${club.id}&q=return`);
    const { rules, stage, winner, sides } = await stranger.get(`/battles/${battle.id}/table`);
    assert.deepEqual([battle.status, rules, stage], ["confirmed", "book-of-war", "ended"]);
    assert.deepEqual([battle.sides[winner].result, sides[1 - winner].condition], ["win", "Broken"]);
    const account = await stranger.get(`/battles/${battle.id}/account`);
    assert.deepEqual(account.course.at(-1).strengths, pluck(sides, "strength"));
    const highlights = pluck(account.turns, "events").flat();
    assert.ok(!highlights.some(({ type, changes }) => type === "orders" && !changes.length));
    assert.ok(account.sides.every(({ luck }) => luck.rolls >= 10));
  });

  it("shares an army of each kind, pinned to a starter where there is one", async () => {
    const visitor = await visit(server);
    const starters = pluck(await stranger.list("/catalogues"), "id");
    const kinds = new Set();
    for (const { id } of await visitor.list(`${club.path}/armies`)) {
      const { name, ruleset, catalogue, violations } = await visitor.get(`/armies/${id}`);
      assert.deepEqual([starters.includes(catalogue), violations], [ruleset !== "plain", []], name);
      kinds.add(ruleset);
    }
    assert.deepEqual([...kinds].sort(), [
      "book-of-war",
      "field-of-battle",
      "macduff",
      "plain",
      "tcs",
    ]);
  });

  it("has a catalogue of its own, which adds to a starter", async () => {
    const [own, ...others] = await stranger.list(`/catalogues?club=${club.id}`);
    const keys = pluck((await stranger.get(`/catalogues/${own.id}`)).entries, "key");
    assert.deepEqual([keys[0], keys.at(-1), others], ["reeve", "salt-panners", []]);
  });

  it("has accounts that no one can log in to", () =>
    stranger.refused(401, "wrong_password", "POST", "/session", credentials("Marian Holt")));

  it("is added once, however often the server starts", async () => {
    const battles = await stranger.list(`/battles?club=${club.id}`);
    await restart(server);
    assert.equal(sql(server.database, "SELECT id FROM clubs"), club.id);
    assert.deepEqual(await stranger.list(`/battles?club=${club.id}`), battles);
  });
});

describe("the sample club's accounts", () => {
  const server = useServer("--demo");

  it("do not count as the first, take up a name, or show in the admin's list", async () => {
    assert.equal((await visit(server)).user.admin, false);
    const first = await signUp(server, "Marian Holt");
    assert.equal(first.user.admin, true);
    assert.deepEqual(await first.list("/users"), [first.user]);
  });
});

describe("a visitor", () => {
  const server = useServer("--demo");
  const [admin] = useAccounts(server, "admin");

  it("is a member of the sample club, with a legal army", async () => {
    const visitor = await visit(server);
    const [club, ...others] = await visitor.list("/clubs?mine=true");
    assert.deepEqual([club.id, club.role, others], [visitor.user.demo_club, "member", []]);
    const armies = (await visitor.list("/armies")).map((army) => [
      army.name,
      army.points,
      army.legal,
    ]);
    assert.deepEqual(armies, [["The Bridge Guard", 830, true]]);
  });

  it("has a result waiting, which puts them in the table when they confirm it", async () => {
    const visitor = await visit(server);
    const { player } = await sampleClub(visitor);
    const [battle, ...others] = await visitor.list("/battles?waiting=true");
    assert.deepEqual([battle.status, others], ["reported", []]);
    await visitor.act(`/battles/${battle.id}/confirm`);
    const table = await visitor.list(`/campaigns/${battle.campaign}/standings`);
    assert.equal(table.find((row) => row.player === player).points, 3);
  });

  it("has a battle to referee against a guest, with both lists ready", async () => {
    const visitor = await visit(server);
    const { player } = await sampleClub(visitor);
    const [{ id }] = await visitor.list(`/battles?player=${player}&status=open`);
    await visitor.create(`/battles/${id}/events`, { after: 1, type: "start" });
    const { rules, offers } = await visitor.get(`/battles/${id}/table`);
    assert.deepEqual([rules, offers[0].type], ["book-of-war", "initiative"]);
  });

  it("cannot start, join or write to a real club", async () => {
    const real = await foundClub(admin, { visibility: "public", guests: ["gus"] });
    const { code } = await admin.create(`${real.path}/invites`);
    const visitor = await visit(server);
    const report = victory(real.player, real.players.gus);
    await assertStoresNothing(server, async () => {
      await visitor.refused(403, "sample_club_only", "POST", "/clubs", { name: "Mine" });
      await visitor.refused(403, "sample_club_only", "POST", `/invites/${code}/accept`);
      await visitor.refused(403, "members_only", "POST", `${real.path}/battles`, report);
    });
  });

  it("cannot spoil the sample for the next", async () => {
    const visitor = await visit(server);
    const club = await sampleClub(visitor);
    const [lodi] = await visitor.list("/battles?q=lodi");
    const marian = `/players/${lodi.sides[0].participants[0].player}`;
    await visitor.refused(403, "not_your_battle", "POST", `/battles/${lodi.id}/dispute`);
    await visitor.refused(403, "organisers_only", "PUT", marian, { name: "Rude" });
    await visitor.refused(403, "sample_club_only", "POST", `${club.path}/players`, { name: "x" });
  });

  it("can sign up for a real account", async () => {
    const user = await (await visit(server)).create("/users", credentials("convert"));
    assert.equal(user.demo_club, null);
  });

  it("is logged out after a day", async () => {
    const visitor = await visit(server);
    ageByADay(server, visitor);
    await visitor.refused(401, "login_needed", "GET", "/armies");
  });
});

describe("an expired visitor", () => {
  const server = useServer("--demo");

  it("is swept away at the next start, with their battles, armies and fixtures", async () => {
    const [gone, staying] = [await busyVisitor(server), await busyVisitor(server)];
    const { id, player } = await sampleClub(gone);
    const [open, , cup] = pluck(await campaignsOf(gone, id, "league"), "id");
    const [{ id: army }] = await gone.list("/armies");
    await gone.put(`/campaigns/${cup}/lists/${player}`, { army });
    await gone.put(`/campaigns/${open}/entrants/${player}`, {});
    await gone.put(`/clubs/${id}/tonight/players/${player}`, {});
    const challenge = await staying.create(`/campaigns/${open}/fixtures`, { opponent: player });
    await gone.act(`/fixtures/${challenge.id}/postpone`, { due_on: "2030-01-01" });
    const [{ player: host }] = await gone.list(`/campaigns/${cup}/standings`);
    const standIn = { player: (await sampleClub(staying)).player, stands_in_for: player };
    await staying.create(`/clubs/${id}/battles`, victory(standIn, host, { campaign: cup }));
    const traces = [gone.user.id, player, ...pluck(await gone.list("/armies"), "id")];
    const battles = () => staying.list(`/battles?club=${id}&limit=200`);
    const others = (await battles()).filter((battle) => !JSON.stringify(battle).includes(player));
    ageByADay(server, gone);
    await restart(server);

    const held = dump(server.database);
    for (const trace of traces) assert.ok(!held.includes(trace), trace);
    assert.equal(others.length, SAMPLE_BATTLES + 3);
    assert.deepEqual(await battles(), others);
    assert.equal((await staying.list("/armies")).length, 2);
  });
});

describe("deleting the sample club", () => {
  const server = useServer("--demo");
  const [admin] = useAccounts(server, "admin");

  it("takes all that is its own and nothing else, and --demo does not bring it back", async () => {
    const real = await foundClub(admin, { guests: ["gus"] });
    const battle = await fileReport(admin, real, victory(real.player, real.players.gus));
    const visitor = await busyVisitor(server);
    await admin.delete("/demo");
    assert.equal((await visitor.get("/session")).user, null);

    await restart(server);
    assert.equal((await admin.get("/site")).demo_club, null);
    await new Client(server).refused(404, "not_found", "POST", "/demo/session");
    await admin.refused(404, "not_found", "DELETE", "/demo");
    const count = (table) => Number(sql(server.database, `SELECT count(*) FROM ${table}`));
    const tables = ["clubs", "accounts", "players", "battles", "armies", "campaigns"];
    assert.deepEqual(tables.map(count), [1, 1, 2, 1, 0, 0]);
    assert.deepEqual((await admin.get(battle.path)).sides, battle.sides);
  });
});
