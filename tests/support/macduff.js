// A small MacDuff battle, with its lists brought.
import { openBattle } from "./logs.js";

const army = (name, formations) => ({ name, ruleset: "macduff", list: { formations } });
const foot = (name) => ({ name, figures: 12, weapon: "musket" });

const RED = army("Crown", [
  { name: "First Brigade", units: [foot("Fusiliers")] },
  { name: "Reserve", units: [{ name: "Lancers", arm: "cavalry", figures: 6 }] },
]);
const BLACK = army("Rebels", [
  {
    name: "Left",
    units: [foot("Volunteers"), { name: "Gallopers", arm: "horse_artillery", guns: 1 }],
  },
]);

export async function openMacDuff(club, red, black) {
  const [first, second] = [red, black].map(({ username }) => club.players[username]);
  const battle = await openBattle(red, club, "macduff", [first, second]);
  await battle.bring(red, first, RED);
  await battle.bring(black, second, BLACK);
  return battle;
}
