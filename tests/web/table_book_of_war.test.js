// A short game of Book of War, on two phones.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, inspect, link, sees, useBrowser } from "../support/browser.js";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";
import {
  armiesOf,
  atHand,
  latest,
  logOf,
  pick,
  reply,
  restart,
  scoreboard,
  send,
  sheetOf,
  take,
} from "../support/table.js";

const unit = (name, more) => ({
  name,
  type: "foot",
  will: 3,
  models: 10,
  base_mm: 20,
  files: 5,
  attacks: 4,
  hits_on: 4,
  ...more,
});
const group = (name, general, ...units) => ({ name, general, units });
const army = (name, ...groups) => ({ name, ruleset: "book-of-war", list: { groups } });
const chief = (name) => ({ name, will: 4, commander_in_chief: true });

const CITY = army(
  "The City Watch",
  group("Centre", chief("The Duke"), unit("Spears"), unit("Crossbows"), unit("Levy", { will: 2 })),
  group(
    "Wing",
    { name: "The Baron", will: 3 },
    unit("Knights", { type: "horse", impetuous: true }),
    unit("Archers"),
  ),
);
const FEN = army(
  "The Fen Host",
  group(
    "Host",
    chief("The Witch"),
    unit("Drowned", { mindless: true }),
    unit("Troll", { type: "monsters", models: 2, files: 2, base_mm: 50, dread: true }),
  ),
);

describe("Book of War at the table", () => {
  const server = useServer();
  const [anna, boris] = useAccounts(server, "Anna", "Boris");
  const { openAs } = useBrowser(server);

  it("is played on two phones, through a reload and a restart, to a confirmed report", async () => {
    const club = await foundClub(anna, { members: [boris] });
    const { Anna, Boris } = club.players;
    const battle = await openBattle(anna, club, "book-of-war", [Anna, Boris]);
    await battle.bring(anna, Anna, CITY);
    await battle.bring(boris, Boris, FEN);
    const address = `${battle.path}/table`;
    const [hers, his] = [await openAs("Anna", address), await openAs("Boris", address)];
    await take(hers, "Start with the referee");
    await send(hers);
    await reply(his, "Start the battle");

    await take(hers, "Roll for the initiative");
    await send(hers, [2, 2]);
    await sees(latest(his), "it had to be rolled again");
    await take(his, "Roll for the initiative");
    await send(his, [5, 3]);
    await take(his, "Go second");
    await sees(hers, "Activate a group.");
    await sees(hers, "A group that breaks counts as wholly lost");
    await inspect(hers, "bow-choosing");

    await take(hers, "Activate Centre");
    const distances = sheetOf(hers).getByRole("group", { name: "Nearest enemy" });
    for (const name of ["Spears", "Crossbows", "Levy"]) await pick(distances, name, "Within 8″");
    await sees(sheetOf(hers), "1/16");
    await inspect(hers, "bow-activating");
    await send(hers, [3, 1, 6, 2]);

    await inspect(hers, "bow-rolled");
    await take(hers, "Give your own orders");
    const orders = sheetOf(hers);
    await inspect(hers, "bow-suggested");
    assert.ok(await button(orders, "Die 3: 6, too high").isDisabled());
    assert.ok(await button(orders, /^Levy/).isDisabled());
    await field(orders, "Group order").check();
    await button(orders, /^Crossbows/).click();
    await pick(orders, "This die's order", "Wheel");
    await sees(orders, "can wheel together only if they touch");
    await field(orders, "The units touch").check();
    await button(orders, "Die 2: 1, given").click();
    await button(orders, /^Crossbows/).click();
    await pick(orders, "This die's order", "Fire");
    await field(orders, "Hold the initiative").check();
    await hers.reload();
    await sees(orders, "group wheel");
    await inspect(hers, "bow-orders");
    await send(hers);
    await sees(logOf(his), "Spears and Crossbows wheeled together.");

    await take(hers, "Fire with Crossbows");
    await pick(hers, "Target", "Drowned");
    await inspect(hers, "bow-attack");
    await send(hers, [4, 6, 1, 2]);
    await sees(armiesOf(his), "8 of 10 models");

    await take(hers, "Activate Wing");
    await send(hers, [6, 5, 6]);
    await sees(latest(his), "Anna's Wing blundered");
    await take(hers, "End the activation");
    await sees(latest(his), "Knights made an impetuous move");

    await restart(server, () => sees(hers, "Out of touch"));
    await atHand(his, "More");
    await inspect(his, "bow-more");
    await button(sheetOf(his).getByRole("group", { name: "Drowned" }), "Set stress").click();
    await fill(sheetOf(his), { Stress: "2" });
    await send(his);
    await take(his, "Activate Host");
    await send(his);
    await take(hers, "Spend stress");
    await inspect(hers, "bow-stress");
    await send(hers);
    await sees(latest(his), "Anna spent 2 stress against Drowned.");
    await take(his, "Roll orders for Host");
    await send(his, [4, 4, 1]);
    await take(his, "Accept the suggested orders");
    await sees(logOf(hers), "Drowned made a mindless move.");
    await sees(scoreboard(hers), "Turn 2");

    await take(hers, "Activate Centre");
    await sees(sheetOf(hers), "1/16");
    await send(hers);
    await take(hers, "Attack", "Spears");
    await pick(hers, "Target", "Troll");
    await send(hers, [5, 5, 1, 1]);
    await sees(latest(his), "Boris's army broke.");
    await inspect(his, "bow-decided");
    await take(hers, "End the battle");
    await send(hers);
    await link(his, "See the report").click();
    await button(his, /^Confirm/).click();
    await sees(his, "This result stands.");
    const report = await anna.get(battle.path);
    assert.equal(report.status, "confirmed");
    assert.deepEqual(pluck(report.sides, "result"), ["win", "loss"]);
  });
});
