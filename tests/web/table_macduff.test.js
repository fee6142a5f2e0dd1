// A short game of MacDuff, on two phones.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, inspect, link, sees, useBrowser } from "../support/browser.js";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { openMacDuff } from "../support/macduff.js";
import { useServer } from "../support/server.js";
import {
  latest,
  logOf,
  pick,
  reply,
  restart,
  scoreboard,
  send,
  sheetOf,
  take,
  takeFromMore,
} from "../support/table.js";

const group = (within, name) => within.getByRole("group", { name, exact: true });
const memos = (page) => page.getByRole("region", { name: "For your eyes alone" });

async function writeStep(order, number, kind, place, when) {
  const step = group(order, `Step ${number}`);
  await field(step, number === 1 ? "First" : "Then").selectOption({ label: kind });
  await fill(step, { Place: place });
  if (when) await field(step, "When").selectOption({ label: when });
}

async function act(page, label, unit, faces) {
  await take(page, label, unit);
  await send(page, faces);
}

describe("MacDuff at the table", () => {
  const server = useServer();
  const [anna, boris] = useAccounts(server, "Anna", "Boris");
  const { openAs } = useBrowser(server);

  async function giveFirstOrders(hers, his) {
    await take(hers, "Give first orders");
    const order = group(sheetOf(hers), "First Brigade");
    await writeStep(order, 1, "Assault", "", "Turn 2, 06:45");
    await sees(sheetOf(hers), "Say where First Brigade is to assault, in step 1.");
    await fill(order, { Place: "the mill" });
    await button(order, "Add a step").click();
    await button(order, "Add a step").click();
    await writeStep(order, 3, "Move to", "the ridge");
    await button(order, "Remove step 2").click();
    await button(order, "Bring step 2 forward").click();
    await inspect(hers, "macduff-orders");
    await hers.reload();
    await send(hers);
    await sees(memos(hers), "Move to the ridge, then assault the mill on turn 2 (06:45)");
    await act(his, "Give first orders");
  }

  async function playFirstTurn(hers, his) {
    await take(his, "Draw a card");
    await sees(sheetOf(his), "2/3");
    await send(his, [1]);
    await sees(hers, "Your card.");
    await inspect(hers, "macduff-card");
    await act(hers, "Activate First Brigade");
    await inspect(hers, "macduff-acting");
    await take(hers, "Move");
    await sees(sheetOf(hers), '12" (300 yards)');
    await inspect(hers, "macduff-move");
    await send(hers);
    await take(hers, "Shoot", "Fusiliers");
    await pick(sheetOf(hers), "Target", "Volunteers");
    await pick(sheetOf(hers), "Range", 'Up to 4"');
    await sees(sheetOf(hers), "8/27");
    await inspect(hers, "macduff-shoot");
    await send(hers, [6, 6, 6]);

    await sees(his, "Volunteers may react");
    await inspect(his, "macduff-react");
    await act(his, "React: fall back or re-form", "Volunteers");
    await sees(latest(hers), "Volunteers reacted, and fell back.");
    await take(hers, "Finish with First Brigade");

    await restart(server);
    await his.reload();
    await takeFromMore(his, "We drew a black card (Boris)");
    await act(his, "Activate Left");
    await take(his, "Finish with Left");
    await take(hers, "Activate Reserve");
    await writeStep(group(sheetOf(hers), "Its order"), 1, "Assault", "the guns");
    await inspect(hers, "macduff-activate");
    await send(hers);
    await take(hers, "Charge", "Lancers");
    await pick(sheetOf(hers), "Target", "Volunteers");
    await send(hers);
    await take(hers, "Melee: Lancers and Volunteers");
    await fill(sheetOf(hers), { "Lost by Lancers": "1", "Lost by Volunteers": "2" });
    await pick(sheetOf(hers), "Who was beaten?", "Volunteers");
    await sees(sheetOf(hers), "Volunteers will rout");
    await inspect(hers, "macduff-melee");
    await send(hers);
    await take(hers, "Finish with Reserve");
  }

  it("plays from secret orders to a confirmed report, through a reload and a restart", async () => {
    const battle = await openMacDuff(await foundClub(anna, { members: [boris] }), anna, boris);
    const address = `${battle.path}/table`;
    const [hers, his] = [await openAs("Anna", address), await openAs("Boris", address)];
    await take(hers, "Start with the referee");
    await fill(sheetOf(hers), { Hour: "6" });
    await pick(sheetOf(hers), "Minutes", "30");
    await inspect(hers, "macduff-start");
    await send(hers);
    await reply(his, "Start the battle");
    await giveFirstOrders(hers, his);
    await playFirstTurn(hers, his);

    await sees(scoreboard(his), "06:45");
    await sees(memos(hers), "Due now: First Brigade is to assault the mill");
    await inspect(hers, "macduff-due");
    assert.doesNotMatch(await his.content(), /the mill|the ridge|the guns|Due now/);

    await takeFromMore(his, "End the battle");
    await pick(sheetOf(his), "Who won?", "Anna");
    await send(his);
    await sees(logOf(hers), "Its new order was to assault the guns.");
    await link(hers, "See the report").click();
    await button(hers, "Confirm the result").click();
    await sees(hers, "This result stands.");
    const { sides } = await anna.get(battle.path);
    assert.deepEqual(pluck(sides, "result"), ["win", "loss"]);
    assert.deepEqual(pluck(await anna.list(`${battle.path}/losses`), "lost"), [1, 8]);
  });
});
