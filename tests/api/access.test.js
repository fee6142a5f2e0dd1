// Who may call what is written out here, and not read from the server, so that each checks the other.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, it } from "node:test";
import {
  ACCOUNT_PLAY,
  ACCOUNT_READ,
  ACCOUNT_WRITE,
  ADMIN_READ,
  ADMIN_WRITE,
  CALLERS,
  MEMBER_READ,
  MEMBER_WRITE,
  OK,
  ORGANISER_READ,
  ORGANISER_WRITE,
  OWNER_PLAY,
  OWNER_READ,
  OWNER_WRITE,
  PLAYER_WRITE,
  PUBLIC,
  PUBLIC_WRITE,
  SPECTATOR_READ,
} from "../support/access.js";
import { townWatch, watchArmy } from "../support/armies.js";
import { bearer, Client, contractOf, PASSWORD, visit } from "../support/client.js";
import {
  assertStoresNothing,
  battleSheet,
  credentials,
  fileReport,
  foundClub,
  LEAGUE,
  legalArmy,
  MISSING,
  pluck,
  startLeague,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";
import { TOOL_REQUESTS } from "../support/tools.js";

/** Each operation's expected answers and a valid body, in an order in which Ann can call them all. */
const fixturesFor = ({ report, resetCode, catalogue }) => ({
  getHealth: [PUBLIC],
  getReadiness: [PUBLIC],
  getOpenApi: [PUBLIC],
  getSite: [PUBLIC],
  getSession: [PUBLIC],
  listClubs: [PUBLIC],
  listBattles: [PUBLIC],
  getStats: [PUBLIC],
  listRulesets: [PUBLIC],
  listCatalogues: [PUBLIC],
  ...Object.fromEntries(
    Object.entries(TOOL_REQUESTS).map(([name, body]) => [name, [PUBLIC, body]]),
  ),
  // A secret in the request is what admits the caller to these five.
  getSharedArmy: [PUBLIC],
  exportSharedArmy: [PUBLIC],
  previewInvite: [PUBLIC],
  logIn: [PUBLIC, credentials("ann")],
  createToken: [PUBLIC, credentials("ann")],

  createUser: [PUBLIC_WRITE, credentials("newcomer")],
  resetPassword: [PUBLIC_WRITE, { code: resetCode, password: PASSWORD }],
  visitDemo: [PUBLIC_WRITE],
  logOut: [PUBLIC_WRITE],

  listTokens: [ACCOUNT_READ],
  listArmies: [ACCOUNT_READ],
  exportArmies: [ACCOUNT_READ],
  checkArmy: [ACCOUNT_READ, legalArmy()],
  createArmy: [ACCOUNT_PLAY, legalArmy()],
  importArmies: [ACCOUNT_PLAY, legalArmy()],
  createClub: [ACCOUNT_WRITE, { name: "Another" }],
  acceptInvite: [ACCOUNT_WRITE],
  changePassword: [ACCOUNT_WRITE, { current_password: PASSWORD, password: PASSWORD }],

  getUser: [OWNER_READ],
  getToken: [OWNER_READ],
  getArmy: [OWNER_READ],
  exportArmy: [OWNER_READ],
  getSharing: [OWNER_READ],
  listRevisions: [OWNER_READ],
  getRevision: [OWNER_READ],
  compareRevisions: [OWNER_READ],
  previewUpgrade: [OWNER_READ],
  upgradeArmy: [OWNER_PLAY, {}],
  restoreRevision: [OWNER_PLAY, { revision: 1 }],
  shareArmy: [OWNER_PLAY, { visibility: "link" }],
  updateArmy: [OWNER_PLAY, watchArmy(catalogue)],
  deleteArmy: [OWNER_PLAY],
  revokeToken: [OWNER_WRITE],

  getClub: [SPECTATOR_READ],
  listPlayers: [SPECTATOR_READ],
  getPlayer: [SPECTATOR_READ],
  listCampaigns: [SPECTATOR_READ],
  getCampaign: [SPECTATOR_READ],
  listRatings: [SPECTATOR_READ],
  listPlayerRatings: [SPECTATOR_READ],
  getBattle: [SPECTATOR_READ],
  getListAsPlayed: [SPECTATOR_READ],
  getCatalogue: [SPECTATOR_READ],
  listCatalogueVersions: [SPECTATOR_READ],
  exportCatalogue: [SPECTATOR_READ],

  listClubArmies: [MEMBER_READ],
  getBattleStory: [SPECTATOR_READ],
  getBattleActions: [MEMBER_READ],
  getBattleHistory: [MEMBER_READ],
  createGuest: [MEMBER_WRITE, { name: "hal" }],
  reportBattle: [PLAYER_WRITE, report],
  disputeBattle: [PLAYER_WRITE, {}],
  confirmBattle: [PLAYER_WRITE, {}],
  correctBattle: [PLAYER_WRITE, report],
  voidBattle: [PLAYER_WRITE, {}],
  restoreBattle: [PLAYER_WRITE, {}],
  updatePlayer: [PLAYER_WRITE, { name: "Gustav" }],

  listInvites: [ORGANISER_READ],
  getInvite: [ORGANISER_READ],
  listClubTokens: [ORGANISER_READ],
  readCatalogueSpreadsheet: [ORGANISER_READ, "Name,Points\nPikes,100\n"],
  listImports: [ORGANISER_READ],
  getImport: [ORGANISER_READ],
  getImportProgress: [ORGANISER_READ],
  previewImport: [ORGANISER_READ, battleSheet("Second")],
  importBattles: [ORGANISER_WRITE, battleSheet("Second")],
  undoImport: [ORGANISER_WRITE],
  createCatalogue: [ORGANISER_WRITE, townWatch()],
  updateCatalogue: [ORGANISER_WRITE, townWatch()],
  deleteCatalogue: [ORGANISER_WRITE],
  updateClub: [ORGANISER_WRITE, { name: "Renamed" }],
  createInvite: [ORGANISER_WRITE, {}],
  withdrawInvite: [ORGANISER_WRITE],
  createClubToken: [ORGANISER_WRITE, {}],
  createCampaign: [ORGANISER_WRITE, LEAGUE],
  updateCampaign: [ORGANISER_WRITE, LEAGUE],
  removePlayer: [ORGANISER_WRITE],
  restorePlayer: [ORGANISER_WRITE],

  listUsers: [ADMIN_READ],
  makeResetLink: [ADMIN_WRITE],
  updateSite: [ADMIN_WRITE, { sign_up: "invite" }],
  deleteDemo: [ADMIN_WRITE],
});

/** Each file of access/ sets up a feature in Ann's club, and returns more fixtures. A third item in
 * one of those has values for its path, and a fourth the conflict that Ann meets once admitted. */
async function featureFixtures(world) {
  const folder = new URL("access/", import.meta.url);
  const fixtures = {};
  for (const name of readdirSync(folder).sort())
    Object.assign(fixtures, await (await import(new URL(name, folder))).fixturesFor(world));
  return fixtures;
}

describe("access", () => {
  const server = useServer("--demo");
  const [ann, bob, member, outsider] = useAccounts(server, "ann", "bob", "member", "outsider");

  async function setUp() {
    await foundClub(outsider);
    const club = await foundClub(ann, { members: [bob, member], guests: ["gus"] });
    const { gus } = club.players;
    const campaign = await startLeague(ann, club);
    const invite = await ann.create(`${club.path}/invites`);
    const token = await ann.create("/tokens", credentials("ann", { scope: "read" }));
    const catalogue = await ann.create(`${club.path}/catalogues`, townWatch());
    const army = await ann.create("/armies", watchArmy(catalogue));
    const shown = await ann.create("/armies", legalArmy());
    const link = await ann.put(`/armies/${shown.id}/sharing`, { visibility: "link" });
    const lent = await bob.create("/armies", legalArmy());
    const fought = victory(club.players.bob, { player: gus, army: lent.id });
    const battle = await fileReport(bob, club, { ...fought, campaign: campaign.id });
    const imported = await ann.create(`${club.path}/imports`, battleSheet("First"));
    const resetCode = (await ann.act(`/users/${bob.user.id}/reset-link`)).code;

    const things = { club, campaign, invite, token, catalogue, army, battle, user: ann.user };
    const ids = Object.fromEntries(Object.entries(things).map(([name, { id }]) => [name, id]));
    return {
      ids: { ...ids, import: imported.id, player: gus, code: invite.code },
      link,
      fixtures: {
        ...(await featureFixtures({ server, ann, bob, club })),
        ...fixturesFor({ report: victory(club.players.bob, gus), resetCode, catalogue }),
      },
      clients: {
        stranger: new Client(server),
        outsider,
        visitor: await visit(server),
        clubToken: bearer(server, (await ann.create(`${club.path}/tokens`)).token),
        readToken: bearer(server, token.token),
        member,
      },
    };
  }

  it("to every operation is given to those who should have it, and to no one else", async () => {
    const { ids, link, fixtures, clients } = await setUp();
    const { operations } = await contractOf(server);
    assert.deepEqual(pluck(operations, "operationId").sort(), Object.keys(fixtures).sort());
    const calls = Object.entries(fixtures).map(([name, [answers, body, own, conflict]]) => {
      const { method, path } = operations.find(({ operationId }) => operationId === name);
      const values = { ...ids, revision: 1, ...own, ...(path.includes("/shared-armies/") && link) };
      const real = path.replace(/\{(\w+)\}/g, (_, key) => values[key] ?? assert.fail(`no ${key}`));
      const missing = path.replace(/\{\w+\}/g, MISSING);
      return { name, answers, body, method, real, missing, conflict };
    });

    async function check({ name, method, real, missing, body }, caller, expected) {
      const reply = await clients[caller].send(method, real, body);
      const what = `${name} as ${caller}: ${reply.bytes}`;
      assert.equal(reply.status < 300 ? OK : reply.status, expected, what);

      const isOutside = ["stranger", "outsider", "visitor"].includes(caller);
      if (isOutside && name !== "previewInvite")
        for (const id of Object.values(ids)) assert.ok(!reply.bytes.includes(id), what);
      // A refusal must not show that the thing exists.
      if (expected === 404 || (isOutside && expected !== OK))
        assert.deepEqual(
          (await clients[caller].send(method, missing, body)).body,
          reply.body,
          what,
        );
    }

    await assertStoresNothing(server, async () => {
      for (const call of calls)
        for (const [index, caller] of CALLERS.entries()) {
          const writes =
            call.method !== "GET" && !/\/rulesets\/|\/(check|read|preview)$/.test(call.real);
          if (!writes || call.answers[index] !== OK) await check(call, caller, call.answers[index]);
        }
    });

    // The ids were real and the bodies valid, so each refusal was for who asked.
    for (const { name, method, real, body, conflict } of calls) {
      const reply = await ann.send(method, real, body);
      if (conflict) assert.deepEqual([reply.status, reply.body.code], [409, conflict], name);
      else assert.ok(reply.status < 300, `${name} as its owner: ${reply.bytes}`);
    }
  });
});
