import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, heading, inspect, sees, useBrowser } from "../support/browser.js";
import { useServer } from "../support/server.js";

describe("MacDuff's pages", () => {
  const { open } = useBrowser(useServer());
  const headline = (page) => page.getByRole("status", { name: "In short" });
  const outcome = (page) => page.getByRole("status", { name: "What the roll gives" });
  const region = (page, name) => page.getByRole("region", { name, exact: true });

  it("have a reference sheet that prints on one page", async () => {
    const page = await open("/rules/macduff");
    await heading(page, "MacDuff");
    await sees(page, "Ross Macfarlane");
    await inspect(page, "macduff-sheet");
    assert.equal(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length, 1);
  });

  it("chart a volley, take real dice, and survive a reload", async () => {
    const page = await open("/rules/macduff/shooting");
    await sees(page, "145/1296");
    await field(page, "Has lost").fill("8");
    for (const face of "4566")
      await button(page.getByRole("group", { name: "Your own dice" }), face).click();
    await page.reload();
    assert.equal(new URL(page.url()).search, "?roll=4,5,6,6&lost=8");
    await sees(outcome(page), "5 hits");
    await sees(outcome(page), "11 figures left");
    await sees(outcome(page), "Shaken");
    await inspect(page, "macduff-volley");
  });

  it("explain each modifier, and say when a shot cannot hit or reach", async () => {
    const page = await open("/rules/macduff/shooting");
    await button(page, "Raise Range in inches").click();
    await button(page, "Firer shaken").click();
    await sees(headline(page), "This shot cannot hit");
    await page.getByText("Why").click();
    await sees(page, "-1 for small arms over half range.");
    await sees(page, "-1 for being shaken.");
    await inspect(page, "macduff-cannot-hit");
    await field(page, "Range in inches").fill("8.5");
    await sees(headline(page), "Muskets reach only 8 inches (200 yards).");
  });

  it("give a bombardment's chance to shake its target, and roll it", async () => {
    const page = await open("/rules/macduff/shooting?weapon=shot&guns=3&range=30&volleys=10");
    await sees(headline(page), "15 hits on average · 79.5% to shake");
    await button(page, "Roll for me").click();
    await sees(outcome(page), /figures? left/);
    assert.equal(new URL(page.url()).searchParams.get("roll").split(",").length, 30);
    await inspect(page, "macduff-bombardment");
  });

  it("compare a volley at the 10 mm scale with the default", async () => {
    const page = await open("/rules/macduff/shooting?range=2");
    await field(page, "Scale").selectOption("10mm");
    await sees(region(page, "Default"), "50 yards off");
    await sees(region(page, "House rule"), "4 dice a volley, at −1");
    await inspect(page, "macduff-scales");
  });

  it("draw a move in inches and yards, at either scale", async () => {
    const page = await open("/rules/macduff/move");
    await field(page, "Cavalry").check();
    await field(page, "Charge").check();
    await sees(headline(page), "Up to 24″, or 600 yards");
    await inspect(page, "macduff-charge");
    await field(page, "Horse guns").check();
    await sees(headline(page), "Artillery cannot charge.");
    await field(page, "Deploy").check();
    await field(page, "Scale").selectOption("10mm");
    await sees(region(page, "Default"), "9″, or 225 yards");
    await sees(region(page, "House rule"), "4.5″, or 450 yards");
    await inspect(page, "macduff-deploy");
  });

  it("tell the time of a turn", async () => {
    const page = await open("/rules/macduff/clock?turn=19");
    await button(page, "Raise Turn").click();
    await sees(headline(page), "13:45 to 14:00");
    await sees(page, "5 h of battle by 14:00");
    await inspect(page, "macduff-clock");
  });
});
