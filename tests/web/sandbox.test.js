import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, inspect, link, sees, useBrowser } from "../support/browser.js";
import { readCell, tapCell, viewOf } from "../support/map.js";
import { chooseUnit, explains, giveOrder, panel, tray } from "../support/orders.js";
import { useServer } from "../support/server.js";

describe("the TCS sandbox", () => {
  const { open } = useBrowser(useServer());
  const seeAs = (page, viewer) => field(page, "See it as").selectOption(viewer);
  async function resolve(page, turn) {
    await button(page, `Resolve turn ${turn}`).click();
    await button(page, `Resolve turn ${turn + 1}`).waitFor();
  }

  it("plays both sides under fog, with no login, and keeps the game", async () => {
    const page = await open("/rules/tcs");
    await sees(page, "Michael J. Feldhake");
    await inspect(page, "tcs-sheet");
    await link(page, "Sandbox").click();
    await sees(page, "Things to try");
    await inspect(page, "sandbox");
    assert.doesNotMatch(await readCell(page, [7, 7]), /Mine/);
    assert.doesNotMatch(await readCell(page, [9, 9]), /Red/);

    await chooseUnit(page, [5, 5]);
    await giveOrder(page, "Clear", [6, 6]);
    await giveOrder(page, "Obstruct");
    await giveOrder(page, "Move", [8, 8]);
    await button(tray(page), "Naval guns (20)").click();
    await giveOrder(page, "Fire", [9, 9]);
    await button(page, "Close").click();
    await button(panel(page), /Deploy Infantry 12/).click();
    await giveOrder(page, "Deploy", [9, 2]);
    await explains(page, "Choose at most five different cells");
    await button(page, "Close").click();
    await sees(panel(page), "from the safe zone.Tried");
    assert.doesNotMatch(await button(page, /Deploy Infantry 12/).innerText(), /Tried/);

    await seeAs(page, "Red");
    await chooseUnit(page, [7, 11]);
    await giveOrder(page, "Move", [5, 9], [5, 4]);
    await sees(panel(page), "2 turns");
    await page.reload();
    await sees(panel(page), "Move to 5N 4W by 5N 9W");
    await resolve(page, 1);
    await button(page, "Close").click();
    await sees(page, "Infantry 31 came under shellfire at Milltown (9N 9W).");
    await sees(page, "Engineers seen at 8N 8W, from our zone “The road”.");
    await sees(page, /^\w.* \d+ \(Blue\) seen at \d+N \d+W\.$/);
    await seeAs(page, "Blue");
    await sees(page, "Engineers 14 ran into mines at 7N 7W.");
    assert.match(await readCell(page, [7, 7]), /Mine/);
    assert.match(await readCell(page, [9, 9]), /Red: Infantry 31, seen in turn 1/);
    assert.doesNotMatch(await readCell(page, [6, 6]), /Obstruction/);
    await inspect(page, "sandbox-reports");

    await resolve(page, 2);
    await seeAs(page, "Red");
    await sees(page, "Scouts 34 found the way blocked at 5N 5W, and halted.");
    await button(page, "Step back").click();
    await button(page, "Step back").click();
    await sees(page, "Scouts 34: Move to 5N 4W");
    await button(page, "Resolve turn 1").waitFor();
  });

  it("lets the umpire add and remove units, and start again on hexes", async () => {
    const page = await open("/rules/tcs/sandbox?side=Umpire");
    assert.match(await readCell(page, [9, 9]), /Red: Infantry 31/);
    await button(page, "Add the unit").click();
    await sees(page, "Type a cell, such as 12N 5W.");
    await tapCell(page, [4, 4]);
    await page.getByRole("radio", { name: "Red" }).check();
    await field(page, "Type").selectOption("Helicopters");
    await button(page, "Add the unit").click();
    await sees(page, "Helicopters 35 In 4N 4W");
    await button(page, "Remove Armour 11").click();
    await inspect(page, "sandbox-umpire");
    await seeAs(page, "Blue");
    await panel(page).waitFor();
    assert.doesNotMatch(await readCell(page, [3, 3]), /Armour/);

    await page.getByRole("radio", { name: "Hexes" }).check();
    await field(page, "Reach of a zone").fill("2");
    await button(page, "Start again").click();
    await page.locator(".map[data-grid=hex]").waitFor();
    assert.equal((await viewOf(page)).grid, "hex");
    await chooseUnit(page, [3, 3]);
    await giveOrder(page, "Area zone", [6, 6]);
    await explains(page, "The spot must be within 2 of the base.");
    await giveOrder(page, "Move", [5, 1]);
    await sees(panel(page), "2 turns");
    await inspect(page, "sandbox-hex");
  });
});
