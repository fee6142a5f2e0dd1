import {
  OK,
  ORGANISER_READ,
  ORGANISER_WRITE,
  OWNER_PLAY,
  PLAYER_WRITE,
  PUBLIC,
  SPECTATOR_READ,
} from "../../support/access.js";
import { move, runMap, unit } from "../../support/campaign.js";
import { png } from "../../support/photos.js";

// Ann is the umpire, and the member has no side.
const UNDER_FOG = [404, 404, 404, 403, OK, 403];
const UNHEARD_OF = [404, 404, 404, 404, OK, 404];

export async function fixturesFor({ ann, club }) {
  const units = [
    unit("blue", 1, "infantry", [5, 5]),
    unit("blue", 2, "infantry", [20, 20]),
    unit("blue", 3, "heavy_artillery", [1, 1]),
    unit("red", 1, "infantry", [5, 6]),
    unit("red", 2, "infantry", [30, 30]),
  ];
  const blank = await runMap(ann, club, { sides: { blue: [], red: [], green: [] } });
  const laidOut = await runMap(ann, club);
  const image = await ann.create(`${blank.path}/images`, png(1, 1));
  const before = { campaign: blank.id, side: "green", image: image.id };

  const map = await runMap(ann, club, { state: { units } });
  await map.resolve();
  await ann.create(`${map.path}/sides/blue/damage`, { unit: 2, lost: 10 });
  const [engagement] = await map.engagements(ann);
  const [notice] = await ann.list(`${map.path}/notices`);
  const at = {
    campaign: map.id,
    turn: 2,
    side: "blue",
    engagement: engagement.id,
    notice: notice.id,
  };
  const orders = { orders: [move(3, [2, 2])] };
  const fight = { units: ["blue", "red"].map((side) => ({ side, number: 2 })) };

  return {
    getPeriods: [PUBLIC],
    getScenarios: [PUBLIC],
    loadScenario: [ORGANISER_WRITE, { scenario: "curlew" }, { campaign: laidOut.id }],
    getLayout: [SPECTATOR_READ, undefined, before],
    listMapImages: [SPECTATOR_READ, undefined, before],
    getMapImage: [SPECTATOR_READ, undefined, before],
    addMapImage: [ORGANISER_WRITE, png(2, 2), before],
    removeMapImage: [ORGANISER_WRITE, undefined, before],
    putLayout: [ORGANISER_WRITE, { grid: "hex" }, before],
    putSide: [ORGANISER_WRITE, { players: [] }, before],
    removeSide: [ORGANISER_WRITE, undefined, before],
    appointUmpire: [ORGANISER_WRITE, { player: club.player }, before],
    startMap: [ORGANISER_WRITE, {}, before],
    putMap: [ORGANISER_WRITE, { units }, before],

    getBriefing: [SPECTATOR_READ, undefined, at],
    getView: [SPECTATOR_READ, undefined, at],
    getIntelligence: [SPECTATOR_READ, undefined, at],
    listNotices: [SPECTATOR_READ, undefined, at],
    listEngagements: [SPECTATOR_READ, undefined, at],
    listTurns: [SPECTATOR_READ, undefined, at],
    getTurn: [SPECTATOR_READ, undefined, at],
    getMap: [UNDER_FOG, undefined, at],
    getOrders: [UNDER_FOG, undefined, at],
    getNotice: [UNHEARD_OF, undefined, at],
    getEngagement: [UNHEARD_OF, undefined, at],
    getSkirmishes: [ORGANISER_READ, undefined, at],
    previewTurn: [ORGANISER_READ, undefined, at],
    checkOrders: [ORGANISER_READ, orders, at],
    putOrders: [PLAYER_WRITE, orders, at],
    putReady: [PLAYER_WRITE, {}, at],
    assignUnits: [PLAYER_WRITE, { units: [1] }, at],
    enterDamage: [PLAYER_WRITE, { unit: 1, lost: 10 }, at],
    undoDamage: [PLAYER_WRITE, { unit: 2 }, at],
    callGuns: [OWNER_PLAY, { side: "blue", unit: 3 }, at],
    postponeEngagement: [OWNER_PLAY, {}, at],
    settleEngagement: [OWNER_PLAY, { outcome: "release" }, at],
    reopenEngagement: [OWNER_PLAY, {}, at],
    callFight: [ORGANISER_WRITE, fight, at],
    ruleOnMap: [ORGANISER_WRITE, { reason: "A flood.", clear: [[9, 9]] }, at],
    setDeadline: [ORGANISER_WRITE, { due_on: "2999-01-01" }, at],
    resolveTurn: [ORGANISER_WRITE, {}, at],
  };
}
