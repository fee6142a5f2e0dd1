// A short game of Field of Battle on two phones.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, inspect, sees, useBrowser } from "../support/browser.js";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";
import {
  armiesOf,
  latest,
  pick,
  reply,
  restart,
  scoreboard,
  send,
  sheetOf,
  take,
  takeFromMore,
} from "../support/table.js";

const division = (name, ...units) => ({
  name,
  units: units.map(([unit, dice, type]) => ({ name: unit, dice, type })),
});
const prussians = corps({
  faction: "Prussian",
  commander: { name: "Yorck", leadership: "d10" },
  divisions: [
    division("Vanguard", ["Landwehr", "10/4"], ["Fusiliers", "10/6"], ["Jägers", "12/6"]),
    division("Main Body", ["Musketeers", "10/6"], ["Grenadiers", "12/8"], ["Militia", "8/4"]),
    division("Horse", ["Uhlans", "8/6", "cavalry"], ["Dragoons", "10/6", "cavalry"]),
    division("Reserve", ["Twelve-pounders", "12/6", "artillery"]),
  ],
});

const counter = (page, unit) => button(sheetOf(page), new RegExp(` ${unit}, `));
/** Picks a unit, whose chip also gives its strength. */
const pickUnit = (page, question, unit) => pick(sheetOf(page), question, new RegExp(`^${unit}`));

describe("Field of Battle at the table", () => {
  const server = useServer();
  const [anna, boris] = useAccounts(server, "Anna", "Boris");
  const { openAs } = useBrowser(server);

  /** Drags the Old Guard out of the zone, and brings it back by keyboard. */
  async function deployTheFrench(page) {
    await take(page, "Deploy");
    await sees(sheetOf(page), "In the rear strip: 0 units, of 2 allowed");
    const cloth = sheetOf(page).getByRole("group", { name: "The table" });
    const [ground, guard] = [
      await cloth.boundingBox(),
      await counter(page, "Old Guard").boundingBox(),
    ];
    const [x, y] = [guard.x + guard.width / 2, guard.y + guard.height / 2];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - (ground.height * 8) / 72, { steps: 4 });
    await sees(sheetOf(page), "Old Guard is outside the zone");
    assert.deepEqual(await cloth.boundingBox(), ground);
    await page.mouse.up();
    await button(page, /^A1 Old Guard, .* 24″ in, outside the zone/).waitFor();
    await inspect(page, "fob-outside-zone");
    await counter(page, "Old Guard").press("Shift+ArrowDown");
    await page.reload();
    await button(page, /^A1 Old Guard, .* 18″ in$/).waitFor();
    await send(page);
  }

  async function deployThePrussians(page) {
    await take(page, "Deploy");
    await pick(sheetOf(page), "Divisions that start off table", "Reserve");
    await sees(sheetOf(page), "Off table: 1 division, of 1 allowed");
    assert.equal(await counter(page, "Twelve-pounders").count(), 0);
    await inspect(page, "fob-deploying");
    await send(page);
  }

  it("goes from deployment to a confirmed report, through a reload and a restart", async () => {
    const club = await foundClub(anna, { members: [boris] });
    const { Anna, Boris } = club.players;
    const battle = await openBattle(anna, club, "field-of-battle", [Anna, Boris]);
    await battle.bring(anna, Anna, corps());
    await battle.bring(boris, Boris, prussians);
    const address = `${battle.path}/table`;
    const [hers, his] = [await openAs("Anna", address), await openAs("Boris", address)];
    await take(hers, "Start with the referee");
    await inspect(hers, "fob-scenario");
    await send(hers);
    await reply(his, "Start the battle");

    await deployTheFrench(hers);
    await sees(latest(his), "Anna deployed to attack.");
    await sees(hers, "A1 Old Guard");
    await inspect(hers, "fob-deployed");
    await deployThePrussians(his);

    await take(hers, "Form column", "Old Guard");
    await sees(latest(his), "Old Guard formed column.");
    await take(his, "Form column", "Landwehr");
    await sees(latest(hers), "Landwehr formed column.");
    await take(hers, "Melee");
    await pickUnit(hers, "Your unit", "Old Guard");
    await pickUnit(hers, "Charges", "Landwehr");
    await sees(sheetOf(hers), "19/24");
    await inspect(hers, "fob-melee");
    await send(hers, [7, 3]);
    await sees(his, "Landwehr lost to Old Guard by 5.");
    await take(his, "Other losses");
    await pick(sheetOf(his), "Stands lost", "2");
    await field(sheetOf(his), "Disordered").check();
    await inspect(his, "fob-losses");
    await send(his);
    await sees(armiesOf(hers), "In column, disordered");
    await sees(scoreboard(hers), "7 morale points");
    await inspect(his, "fob-playing");

    await restart(server, () => sees(hers, "Out of touch"));
    await take(his, "Rallied", "Landwehr");
    await take(his, "Bring on Reserve");
    await take(his, "Begin turn 2");
    await take(hers, "Begin turn 3");
    await sees(his, "You may now roll to leave");
    await takeFromMore(his, "Army Morale Check");
    await sees(sheetOf(his), "11/24");
    await inspect(his, "fob-morale");
    await send(his, [4, 6]);
    await take(his, "Retreat");
    await pickUnit(his, "Units that leave the field", "Militia");
    await inspect(his, "fob-retreat");
    await send(his);
    await takeFromMore(his, "Army Morale Check");
    await send(his, [2, 9]);

    await sees(hers, "The battle is decided. Anna won.");
    await take(hers, "End the battle");
    await send(hers);
    await his.getByRole("link", { name: "See the report" }).click();
    await button(his, /^Confirm/).click();
    await sees(his, "Confirmed");
    const { status, sides } = await anna.get(battle.path);
    assert.equal(status, "confirmed");
    assert.deepEqual(pluck(sides, "result"), ["win", "loss"]);
    assert.deepEqual(pluck(sides, "voluntary_retreat"), [false, true]);
    assert.deepEqual(pluck(await anna.list(`${battle.path}/losses`), "lost"), [2]);
  });
});
