import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, heading, inspect, sees, useBrowser } from "../support/browser.js";
import { useServer } from "../support/server.js";

describe("Field of Battle's pages", () => {
  const { open } = useBrowser(useServer());
  const headline = (page) => page.getByRole("status", { name: "In short" });
  const outcome = (page) => page.getByRole("status", { name: "What the roll gives" });
  const region = (page, name) => page.getByRole("region", { name, exact: true });
  const table = (page) => page.getByRole("group", { name: "The table" });
  const pagesPrinted = async (page) =>
    String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length;

  async function tapDice(page, ...faces) {
    for (const face of faces)
      await button(page.getByRole("group", { name: "Your own dice" }), String(face)).click();
  }

  /** The point on the screen of a place on the usual table, in inches. */
  async function pointAt(page, x, y) {
    const box = await table(page).boundingBox();
    return { x: box.x + (box.width * x) / 144, y: box.y + box.height * (1 - y / 72) };
  }

  async function centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  it("have a reference sheet that prints on one page", async () => {
    const page = await open("/rules/field-of-battle");
    await heading(page, "Field of Battle");
    await sees(page, "Brent Oman");
    await inspect(page, "field-of-battle-sheet");
    assert.equal(await pagesPrinted(page), 1);
  });

  it("work out a melee, take real dice, and compare a house rule", async () => {
    const page = await open("/rules/field-of-battle/melee?attacker.defence=d10");
    const defender = region(page, "Defender");
    await button(region(page, "Attacker"), "Column").click();
    await field(defender.getByRole("radiogroup", { name: "Defence die" }), "d4").check();
    await button(defender, "Column").click();
    await sees(headline(page), "d12+1 against d6: attacker wins 79.2%");
    await tapDice(page, 2, 6);
    await page.reload();
    await sees(outcome(page), "The defender wins by 3");
    await page.getByText("Why").click();
    await sees(page, "Attacker: up 1 for charging");
    await inspect(page, "field-of-battle-melee");

    await field(defender, "Stands lost").fill("2");
    await button(defender, "Disordered").click();
    await field(page, "Carry downs").uncheck();
    await sees(region(page, "Default"), "97.9%");
    await sees(region(page, "House rule"), "87.5%");
    await button(page, "Roll for me").click();
    await sees(outcome(page), /wins by|A tie/);
    await inspect(page, "field-of-battle-melee-compared");
  });

  it("show every die against every die, and mark what a house rule changes", async () => {
    const page = await open("/rules/field-of-battle/grid");
    const square = (row, column) =>
      page
        .locator(".melee-grid")
        .first()
        .getByRole("button")
        .nth(8 * row + column);
    await square(5, 3).click();
    await page.keyboard.press("ArrowRight");
    await sees(headline(page), "d12+1 against d12: attacker wins 54.2%");
    await inspect(page, "field-of-battle-grid");
    await field(page, "Cap at 12").check();
    await sees(region(page, "House rule"), "77/144");
    await region(page, "House rule").getByRole("button", { name: "53 lower" }).first().waitFor();
    await inspect(page, "field-of-battle-grid-compared");
  });

  it("deploy by mouse and by keyboard, mark faults, and print", async () => {
    const page = await open("/rules/field-of-battle/deployment");
    await sees(headline(page), "12 units to place");
    await button(page, "B1").hover();
    await page.mouse.down();
    const corner = await pointAt(page, 10, 20);
    await page.mouse.move(corner.x, corner.y, { steps: 3 });
    await page.mouse.up();
    await button(page, "B1, 10″ from the left and 20″ in, outside the zone").waitFor();
    await sees(page, "Put it at least 18 inches from the left edge.");

    await button(page, "A1").press("Enter");
    await page.locator(".cloth :focus").waitFor();
    await page.keyboard.press("Shift+ArrowDown");
    await page.keyboard.press("ArrowRight");
    await button(page.getByRole("group", { name: "Division D" }), "Off table").click();
    await page.reload();
    await button(page, "A1, 73″ from the left and 18″ in").waitFor();
    await sees(headline(page), "1 fault · 7 units to place");
    await inspect(page, "field-of-battle-deployment");
    assert.equal(await pagesPrinted(page), 1);
  });

  it("deploy with a finger, by tapping or by dragging", async () => {
    const page = await open("/rules/field-of-battle/deployment?divisions=1&divisions.0.units=1", {
      hasTouch: true,
    });
    await button(page, "A1").tap();
    const rear = await pointAt(page, 60, 4);
    await page.touchscreen.tap(rear.x, rear.y);
    await sees(page, "The rear strip holds 1 of 1 unit");

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await centreOf(button(table(page), /^A1/)));
    await touch("touchMove", await pointAt(page, 90, 16));
    await touch("touchEnd");
    await sees(headline(page), "A legal deployment for the defender");
  });

  it("say when an army may roll for morale, and what it costs", async () => {
    const page = await open("/rules/field-of-battle/morale?turn=2");
    await sees(headline(page), "Too early to leave");
    assert.equal(await button(page, "Roll for me").count(), 0);
    await button(page, "Raise Turn").click();
    await sees(headline(page), "May roll: holds 45.8%");
    await tapDice(page, 3, 6);
    await sees(outcome(page), "Part of the army retreats");
    await sees(outcome(page), "Every division takes an extra downgrade");
    await inspect(page, "field-of-battle-morale");
    await field(page, "4+").check();
    await sees(headline(page), "The whole army retreats");
  });
});
