import { OK, PLAYER_WRITE, SPECTATOR_READ } from "../../support/access.js";
import { legalArmy } from "../../support/fixtures.js";
import { openBattle } from "../../support/logs.js";

const PLAYER_READ = [401, 404, 404, 403, OK, 403];

export async function fixturesFor({ ann, club }) {
  const battle = await openBattle(ann, club, "book-of-war", [club.player, club.players.gus]);
  await battle.send(ann, "note", undefined, { text: "Rain" });
  const army = await ann.create("/armies", legalArmy());
  const roll = { after: 1, type: "roll", dice: "2d6" };
  const ids = { battle: battle.id, event: 1, player: club.player };
  return {
    getOdds: [PLAYER_READ, roll, ids],
    addEvent: [PLAYER_WRITE, roll, ids],
    listEvents: [SPECTATOR_READ, undefined, ids],
    getEvent: [SPECTATOR_READ, undefined, ids],
    getBattleAccount: [SPECTATOR_READ, undefined, ids],
    getTable: [SPECTATOR_READ, undefined, ids],
    chooseList: [PLAYER_WRITE, { army: army.id }, ids],
  };
}
