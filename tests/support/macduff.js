// A MacDuff battle, with its lists brought. They are small unless others are given.
import { openBattle } from "./logs.js";

export const army = (name, formations) => ({ name, ruleset: "macduff", list: { formations } });
export const foot = (name) => ({ id: name, name, figures: 12, weapon: "musket" });

const RED = army("Crown", [
  { name: "First Brigade", units: [foot("Fusiliers")] },
  { name: "Reserve", units: [{ id: "lancers", name: "Lancers", arm: "cavalry", figures: 6 }] },
]);
const BLACK = army("Rebels", [
  {
    name: "Left",
    units: [
      foot("Volunteers"),
      { id: "gallopers", name: "Gallopers", arm: "horse_artillery", guns: 1 },
    ],
  },
]);

export async function openMacDuff(club, red, black, armies = [RED, BLACK]) {
  const [first, second] = [red, black].map(({ username }) => club.players[username]);
  const battle = await openBattle(red, club, "macduff", [first, second]);
  await battle.bring(red, first, armies[0]);
  await battle.bring(black, second, armies[1]);
  return battle;
}
