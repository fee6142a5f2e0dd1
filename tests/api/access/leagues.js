import {
  MEMBER_READ,
  ORGANISER_READ,
  ORGANISER_WRITE,
  PLAYER_WRITE,
  SPECTATOR_READ,
} from "../../support/access.js";
import { runLeague } from "../../support/leagues.js";

export async function fixturesFor({ ann, club: shared }) {
  const club = { ...shared, players: { ...shared.players } };
  for (const name of ["lea", "leo", "lou", "lyn"])
    club.players[name] = (await ann.create(`${club.path}/players`, { name })).id;
  const { lea, leo, lou, lyn } = club.players;
  const settings = { format: "swiss" };
  const league = await runLeague(ann, club, { settings, players: ["lea", "leo"] });
  await league.start(1);
  const battle = await league.play("lea", "leo");
  const [fixture] = await league.start(2);
  await ann.put(battle.path, league.report("leo", "lea"));
  const [{ key }] = await league.misfits();

  const at = { campaign: league.id, fixture: fixture.id, battle: battle.id, player: lou, round: 3 };
  const fixtures = {
    getStandings: [SPECTATOR_READ],
    getTeamStandings: [SPECTATOR_READ],
    getCampaignRules: [SPECTATOR_READ],
    getSchedule: [SPECTATOR_READ],
    listEntrants: [SPECTATOR_READ],
    listFixtures: [SPECTATOR_READ],
    getFixture: [SPECTATOR_READ],
    getFixtureActions: [MEMBER_READ],
    listMisfits: [ORGANISER_READ],
    previewBattleChange: [PLAYER_WRITE, { action: "void" }],
    acceptMisfit: [ORGANISER_WRITE, { key, reason: "Too late to change" }],
    postponeFixture: [PLAYER_WRITE, { due_on: "2030-01-01" }],
    settleFixture: [PLAYER_WRITE, { outcome: "award", winner: lea }],
    reopenFixture: [PLAYER_WRITE, {}],
    enterCampaign: [PLAYER_WRITE, {}],
    createChallenge: [PLAYER_WRITE, { player: lou, opponent: leo }],
    putSchedule: [ORGANISER_WRITE, { rounds: [{}, {}, {}] }],
    shiftDeadlines: [ORGANISER_WRITE, { days: 7 }],
    startRound: [ORGANISER_WRITE, { anyway: true }],
    changePairing: [ORGANISER_WRITE, { player: lea, opponent: leo }],
    cancelRound: [ORGANISER_WRITE, {}],
    dropOut: [PLAYER_WRITE, {}],
    handOver: [ORGANISER_WRITE, { to: lyn }],
    cloneCampaign: [ORGANISER_WRITE, { name: "Next season" }],
    closeCampaign: [ORGANISER_WRITE, {}],
    reopenCampaign: [ORGANISER_WRITE, {}],
  };
  return Object.fromEntries(
    Object.entries(fixtures).map(([name, [answers, body]]) => [name, [answers, body, at]]),
  );
}
