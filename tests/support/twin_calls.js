// What to ask of each route in a twin. A route that this does not cover fails the walk.
import assert from "node:assert/strict";
import { move, unit } from "./campaign.js";
import { MISSING } from "./fixtures.js";
import { png } from "./photos.js";

/** Groups of routes whose writes take nothing from a campaign and give nothing of one. */
const APART = [
  "Accounts",
  "Admins",
  "Armies",
  "Army files",
  "Army revisions",
  "Backups",
  "Catalogue files",
  "Catalogues",
  "Clubs",
  "Invitations",
  "Sessions",
  "Sharing armies",
  "Site",
  "Storage",
  "Tokens",
];

/** Each parameter's values. What only the other twin has is a missing id here. */
export async function valuesOf(world) {
  const { map, club, is, bob, cat, own, theirs, secrets } = world;
  const secret = (...names) => names.map((name) => secrets[name]?.id ?? MISSING);
  const [engagement] = await map.engagements(bob);
  const [army] = await cat.list("/armies");
  const [ownArmy] = await bob.list("/armies");
  const { code } = await bob.create(`${club.path}/calendar-links`, { campaign: map.id });
  const none = [MISSING];
  return {
    club: [club.id],
    campaign: [map.id],
    player: [is.bob, is.cat, is.gus],
    battle: [own.id, theirs.id, ...secret("table", "reported", "disputed", "withdrawn")],
    engagement: [engagement.id, world.theirEngagement.id],
    army: [army.id, ownArmy.id],
    side: ["Blue", "Red"],
    turn: [1, 2],
    unit: ["line", "hussars", "lancers"],
    photo: secret("photo"),
    notice: secret("notice"),
    order: secret("order"),
    user: [cat.user.id],
    code: [code],
    ...{ event: [1], revision: [1], round: [1], table: [1] },
    ...{ catalogue: none, claim: none, fixture: none, image: none, import: none },
    ...{ invite: none, link: none, post: none, token: none },
  };
}

/** Besides none at all. */
export function queriesOf({ map, club, is }, values) {
  const filters = [
    ...["open", "reported", "disputed", "void"].map((status) => `status=${status}`),
    ...values.player.map((player) => `player=${player}`),
    ...["waiting=true", "q=dawn", "limit=1", "faction=Austrian", "opponent_faction=French"],
    ...["unit=Lancers", "unit=cavalry", "min_points=300", `army=${values.army[0]}`],
    `campaign=${map.id}`,
    `club=${club.id}&opponent=${is.gus}`,
  ];
  const by = ["player", "faction", "scenario", "game", "month", "unit", "opponent", "matchup"];
  return {
    listBattles: [...filters, "format=csv", "format=ndjson", "format=csv&status=void"],
    getStats: [
      ...by.map((each) => `by=${each}&club=${club.id}`),
      ...filters.map((filter) => `by=player&${filter}`),
    ],
    getBattleAccount: ["format=text", "format=ndjson"],
    listBattleLosses: ["version=1", "version=3"],
    getPhoto: ["format=image"],
    getClubLog: [`campaign=${map.id}`, "limit=1"],
    listNews: ["limit=1"],
    getView: ["side=Red", "everything=true", "turn=1", "published=true"],
    getIntelligence: ["side=Red"],
    listNotices: ["side=Red"],
    listEngagements: ["waiting=true", ...values.battle.map((battle) => `battle=${battle}`)],
  };
}

/** The bodies of each write, in the order that they are sent. */
export function writesOf({ map, is }, values) {
  const bare = [undefined];
  const reason = [{ reason: "Because." }];
  const losing = (player, id) => ({ player: is[player], losses: [{ unit: id, lost: 1 }] });
  const reports = [
    ...values.unit.map((id) => map.report("bob", losing("cat", id))),
    ...values.unit.map((id) => map.report("dan", losing("gus", id))),
    map.report({ player: is.bob, stands_in_for: is.dan }, "gus"),
    map.report("cat", "Rex"),
    map.report("dan", "gus", { campaign: null }),
    map.report("dan", "gus", { title: "The ridge" }),
  ];
  const units = values.unit.map((id) => ({ unit: id }));
  const orders = [{ orders: [move(3, [30, 30])] }, { orders: [move(5, [1, 1])] }];
  const faults = [{ fault: "over_league_limit", reason: "Because." }];
  const event = [{ after: 2, type: "note", text: "Forward." }];
  const army = [{ army: values.army[1] }];
  const sheet = [
    `Game,Date,Player 1,Player 2,Winner\n${map.game},${map.created_at.slice(0, 10)},cat,Rex,cat\n`,
  ];
  const campaign = { name: "The Po", game: map.game, kind: "map" };
  return {
    checkOrders: orders,
    putOrders: orders,
    assignUnits: [{ units: [5] }],
    undoDamage: [3, 5, 6].map((number) => ({ unit: number })),
    enterDamage: [3, 5, 6].map((number) => ({
      unit: number,
      losses: [{ unit: "hussars", lost: 1 }],
    })),
    ruleOnMap: [{ reason: "Because.", units: [unit("Blue", 99, "infantry", [30, 30])] }],
    callFight: [
      {
        units: [
          { side: "Blue", number: 1 },
          { side: "Red", number: 5 },
        ],
      },
    ],
    callGuns: [{ unit: 5 }],
    postponeEngagement: [{ due_on: "2999-02-02" }],
    settleEngagement: [{ outcome: "release" }],
    reopenEngagement: reason,
    putReady: [{}],
    setDeadline: [{ due_on: "2999-03-03" }],
    resolveTurn: bare,
    startMap: reason,
    putLayout: [{ grid: "hex" }],
    loadScenario: [{ scenario: "ehrenbruck" }],
    putMap: [{ units: [] }],
    addMapImage: [png(1, 1)],
    removeMapImage: bare,
    removeSide: bare,

    findMatches: reports,
    previewBattleChange: [
      ...["void", "confirm"].map((action) => ({ action })),
      ...reports.map((battle) => ({ action: "correct", battle })),
    ],
    getOdds: event,
    addEvent: event,
    chooseList: army,
    addPhoto: [png(2, 2)],
    removePhoto: bare,
    reportBattle: reports,
    correctBattle: reports,
    confirmBattle: reason,

    submitList: army,
    waiveFault: faults,
    withdrawWaiver: faults,
    unfreezeList: reason,
    revealLists: reason,
    pickDowngrade: units,
    reinforce: units.map((body) => ({ ...body, amount: 1 })),
    undoOrder: reason,
    acceptMisfit: [{ key: "map_outcome", reason: "Because." }],

    enterCampaign: [{}],
    putSchedule: [{ rounds: [] }],
    shiftDeadlines: [{ days: 1 }],
    startRound: [{}],
    cancelRound: reason,
    changePairing: [{ player: is.cat }],
    createChallenge: [{ opponent: is.cat }],
    settleFixture: [{ outcome: "void" }],
    postponeFixture: [{ due_on: "2999-01-01" }],
    reopenFixture: reason,
    createCampaign: [campaign],
    updateCampaign: [{ ...campaign, game: "chess" }, campaign],
    cloneCampaign: [{ name: "The Adige" }],
    reopenCampaign: reason,

    previewImport: sheet,
    importBattles: sheet,
    undoImport: bare,
    createPost: [{ text: "News." }],
    updatePost: [{ text: "News." }],
    deletePost: bare,
    createCalendarLink: [{ campaign: map.id }],
    revokeCalendarLink: bare,
    fixTables: bare,
    freeTables: bare,
    seatPlayers: [{ first: is.cat, second: is.Rex }],
    leaveTonight: bare,
    arriveTonight: bare,
    createGuest: [{ name: "Ivy" }],
    createClaim: [{ guest: is.Rex }],
    grantClaim: reason,
    refuseClaim: reason,
    withdrawClaim: bare,
    mergePlayer: [{ into: is.Rex }],
    unmergePlayer: reason,

    // These undo what the rest are about, so they come last.
    disputeBattle: reason,
    voidBattle: reason,
    restoreBattle: reason,
    updatePlayer: [{ name: "Zeb" }],
    handOver: [{ to: is.ann }],
    putSide: [{ players: [is.ann] }],
    appointUmpire: [{ player: is.ann }],
    dropOut: [{}],
    removePlayer: bare,
    restorePlayer: bare,
    forgetPlayer: bare,
    deleteAccount: [{ password: "not the password" }],
    closeCampaign: [], // which lifts the fog
  };
}

export function operationsOf(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { operationId }]) => operationId)
      .map(([method, { operationId, tags }]) => ({
        name: operationId,
        method: method.toUpperCase(),
        path,
        apart: method !== "get" && (APART.includes(tags[0]) || path.includes("/rulesets/")),
      })),
  );
}

/** The path with every combination of its parameters' values. */
export function pathsOf(template, values) {
  const [, name] = /\{(\w+)\}/.exec(template) ?? [];
  if (!name) return [template];
  assert.ok(values[name], `The walk has no values for {${name}}, in ${template}`);
  return values[name].flatMap((value) => pathsOf(template.replace(`{${name}}`, value), values));
}
