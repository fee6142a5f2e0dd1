import { ORGANISER_WRITE, PLAYER_WRITE, SPECTATOR_READ } from "../../support/access.js";
import { corps, forceLeague } from "../../support/forces.js";

export async function fixturesFor({ ann, club }) {
  const league = await forceLeague(ann, club, { points_limit: 50 });
  const player = (await ann.create(`${club.path}/players`, { name: "Marshal" })).id;
  await league.submit(ann, player);
  await league.beats(club.players.gus, { player, losses: [{ unit: "line", lost: 2 }] });
  const picked = await ann.act(`${league.force(player)}/downgrades`, { unit: "guns" });
  const army = (await ann.create("/armies", corps())).id;
  const at = { campaign: league.id, player, unit: "line", order: picked.orders[0].id };
  const fault = "over_league_limit";
  return {
    listCampaignLists: [SPECTATOR_READ, undefined, at],
    getCampaignList: [SPECTATOR_READ, undefined, at],
    getFrozenArmy: [SPECTATOR_READ, undefined, at],
    submitList: [PLAYER_WRITE, { army }, at],
    waiveFault: [ORGANISER_WRITE, { fault, reason: "Close enough." }, at],
    withdrawWaiver: [ORGANISER_WRITE, { fault }, at],
    unfreezeList: [ORGANISER_WRITE, {}, at],
    revealLists: [ORGANISER_WRITE, {}, at],
    getForce: [SPECTATOR_READ, undefined, at],
    getCareer: [SPECTATOR_READ, undefined, at],
    pickDowngrade: [PLAYER_WRITE, { unit: "guard" }, at],
    reinforce: [ORGANISER_WRITE, { unit: "line", amount: 1 }, at],
    undoOrder: [PLAYER_WRITE, {}, at],
    listBattleLosses: [SPECTATOR_READ],
  };
}
