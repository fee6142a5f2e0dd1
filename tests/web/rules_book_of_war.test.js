import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, heading, inspect, link, sees, useBrowser } from "../support/browser.js";
import { useServer } from "../support/server.js";

describe("Book of War's pages", () => {
  const { open } = useBrowser(useServer());
  const headline = (page) => page.getByRole("status", { name: "In short" });
  const outcome = (page) => page.getByRole("status", { name: "What the roll gives" });

  async function tapDice(page, ...faces) {
    for (const face of faces)
      await button(page.getByRole("group", { name: "Your own dice" }), String(face)).click();
  }

  it("have a reference sheet that needs no login, and prints on one page", async () => {
    const page = await open("/");
    await link(page, "Rules").click();
    await link(page, "Orders").waitFor();
    await inspect(page, "rules");
    await link(page, "Reference").first().click();
    await heading(page, "Book of War");
    await sees(page, "Holding the initiative");
    await inspect(page, "book-of-war-sheet");
    assert.equal(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length, 1);
  });

  it("chart the order dice, show which die serves which unit, and survive a reload", async () => {
    const page = await open("/rules/book-of-war/orders");
    await button(page, "Raise Units").click();
    await sees(page, "85/432");
    await button(page, "Go to the dice").click();
    await tapDice(page, 2, 3, 4, 5);
    await page.reload();
    await sees(outcome(page), "3 orders, or 2 for the whole group");
    assert.equal(new URL(page.url()).search, "?roll=2,3,4,5&units=4");
    const elite = outcome(page).getByRole("listitem").nth(2);
    assert.deepEqual(await elite.locator(".die").allInnerTexts(), ["2", "3", "4"]);
    assert.deepEqual(await elite.locator(".die:not(.spent)").allInnerTexts(), ["4"]);
    await sees(outcome(page), "Left over: 5.");
    await inspect(page, "book-of-war-orders");
  });

  it("explain each modifier, and refuse stress that is ignored", async () => {
    const page = await open("/rules/book-of-war/orders");
    const unit = page.getByRole("group", { name: "Unit 1" });
    await unit.locator("summary").click();
    await field(unit, "Over 12″").check();
    await button(page, "Holding the initiative").click();
    await page.getByText("Why").click();
    await sees(page, 'Unit 1: +2 for no enemy within 12", making 5');
    await sees(page, "Unit 1: -1 for holding the initiative, making 4");
    await inspect(page, "book-of-war-modifiers");
    await button(unit, "Raise Stress spent").click();
    await sees(page, "Unit 1: -1 for stress spent, making 2");
    await button(unit, "Raise Ranks").click();
    await sees(headline(page), "Unit 1 has 1 stress and 2 ranks, so only 0 can be spent.");
  });

  it("roll for the initiative, and keep that roll", async () => {
    const page = await open("/rules/book-of-war/initiative");
    await sees(headline(page), "Side 1 wins it 66.7% of the time");
    await button(page, "Roll for me").click();
    await sees(outcome(page), /Roll again|chooses who goes first/);
    assert.match(page.url(), /\?roll=[1-6],[1-6]$/);
    await tapDice(page, 5, 1);
    await sees(outcome(page), "Side 2 chooses who goes first");
  });

  it("compare breaking by models with the default", async () => {
    const page = await open(
      "/rules/book-of-war/break?groups.0.units.0.lost=19&groups.0.units.1.lost=19",
    );
    await button(page.getByRole("group", { name: "Unit 3" }).first(), "Lost").click();
    await field(page, "Break by").selectOption("Models");
    await sees(headline(page), "The army holds, 3 from breaking");
    await sees(headline(page), "The army is broken");
    await sees(
      page.getByRole("region", { name: "House rule", exact: true }),
      "80 of 140 count as lost",
    );
    await inspect(page, "book-of-war-break");
  });

  it("lose nothing to a half-typed number, a wrong tap or another tab", async () => {
    const page = await open("/rules/book-of-war/break?groups.0.units.0.lost=8");
    const unit = page.getByRole("group", { name: "Unit 1" }).first();
    await unit.locator("summary").click();
    await field(unit, "Models").clear();
    await field(unit, "Models").pressSequentially("24\n");
    await button(unit, "Lost").dblclick();
    await link(page, "Initiative").click();
    await link(page, "Break").click();
    await sees(unit, "16 of 24 models");
    assert.equal(new URL(page.url()).search, "?groups.0.units.0.models=24&groups.0.units.0.lost=8");
  });

  it("drop a roll when the dice change, and keep the odds when the wifi goes", async () => {
    const page = await open("/rules/book-of-war/orders?roll=1,2,3");
    await sees(outcome(page), "3 orders");
    await button(page, "General alone").click();
    await sees(page, "die 1 of 4");
    await page.context().setOffline(true);
    await button(page, "Holding the initiative").click();
    await sees(page, "This is the last answer that came.");
    await sees(page, "Blunder");
  });

  it("take an address that has been mangled", async () => {
    const page = await open(
      "/rules/book-of-war/orders?units=x&units.0.will=NaN&roll=9,,a&options=3",
    );
    await sees(headline(page), "orders on average");
  });
});
