// The table with armies of a club night's size, most of whose units share a name.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, inspect, sees, useBrowser } from "../support/browser.js";
import { foundClub, pluck, times, useAccounts } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";
import {
  atHand,
  latest,
  offerButton,
  offersOf,
  pick,
  send,
  sheetOf,
  take,
} from "../support/table.js";

const army = corps({
  divisions: [
    { name: "Advance", units: [{ name: "Voltigeurs", dice: "10/6" }] },
    ...["Left", "Centre", "Right"].map((name) => ({
      name,
      units: times(5, () => ({ name: "Line", dice: "10/6" })),
    })),
  ],
});

const scrolled = (page) => page.evaluate(() => scrollY);
const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

async function inSight(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= locator.page().viewportSize().height;
}

describe("full armies at the table", () => {
  const server = useServer();
  const [anna, boris] = useAccounts(server, "Anna", "Boris");
  const { openAs } = useBrowser(server);

  async function opened() {
    const { players, ...club } = await foundClub(anna, { members: [boris] });
    const battle = await openBattle(anna, club, "field-of-battle", [players.Anna, players.Boris]);
    await battle.bring(anna, players.Anna, army);
    return { battle, players, page: await openAs("Anna", `${battle.path}/table`) };
  }

  async function deployed() {
    const { battle, players, page } = await opened();
    await battle.bring(boris, players.Boris, army);
    await battle.start(anna, boris);
    for (const who of [anna, boris]) {
      const { details } = (await battle.table(who)).offers.find(({ type }) => type === "deploy");
      await battle.send(who, "deploy", details);
    }
    await offerButton(page, "Melee").waitFor();
    return { battle, page };
  }

  it("does not urge a simple log on a player who waits for a list", async () => {
    const { battle, players, page } = await opened();
    await offerButton(page, "Keep a simple log").waitFor();
    assert.equal(await offersOf(page).locator(".primary").count(), 0);
    await battle.bring(boris, players.Boris, army);
    await offersOf(page).locator(".primary", { hasText: "Start with the referee" }).waitFor();
  });

  it("numbers each side's namesakes, and lists targets under their divisions", async () => {
    const { battle, page } = await deployed();
    const names = ["Voltigeurs", ...times(15, (at) => `Line (${at + 1})`)];
    assert.deepEqual(pluck((await battle.table(anna)).units, "name"), [...names, ...names]);
    await take(page, "Charge", "Line (7)");
    const headings = await sheetOf(page).locator(".chips-heading").allTextContents();
    assert.deepEqual(headings, ["Advance", "Left", "Centre", "Right"]);
    await inspect(page, "full-targets");
  });

  it("rolls a melee in three taps, and takes its losses in one", async () => {
    const { battle, page } = await deployed();
    await take(page, "Charge", "Line (7)");
    await field(sheetOf(page), "Line (12)").click();
    await button(sheetOf(page), "Roll").click();
    await sees(latest(page), "Anna's Line (7) charged Line (12)");
    await take(page, "No losses");
    await sees(latest(page), "The melee cost neither side anything.");

    await take(page, "Charge", "Line (7)");
    assert.ok(await field(sheetOf(page), "Line (12)").isChecked());
    await send(page, [1, 6]);
    await inspect(page, "full-losses");
    await take(page, "2 and disorder");
    const { units } = await battle.table(anna);
    const hurt = units.filter(({ left, began }) => left < began);
    assert.deepEqual(
      hurt.map(({ side, name, left, began, condition }) => [side, name, began - left, condition]),
      [[0, "Line (7)", 2, "Disordered"]],
    );

    await take(page, "Charge", "Line (8)");
    assert.equal(
      await sheetOf(page)
        .getByRole("radio", { name: /^Line \(/, checked: true })
        .count(),
      0,
    );
  });

  it("offers at a tap only the losses that the loser can take", async () => {
    const { battle } = await deployed();
    const melee = { attacker: { unit: 0 }, defender: { unit: 16 } };
    const labels = async () =>
      pluck(
        (await battle.table(anna)).offers.filter(({ type }) => type === "melee_losses"),
        "label",
      );
    await battle.send(anna, "melee", melee, { faces: [3, 3] });
    assert.deepEqual(await labels(), ["No losses", "Other losses"]);
    await battle.send(anna, "melee_losses", { defender: { stands: 4 } });
    await battle.send(anna, "melee", melee, { faces: [9, 1] });
    assert.deepEqual(await labels(), ["1 stand", "No losses", "Disorder only", "Other losses"]);
  });

  it("keeps a player's place among the units, until there is something new to read", async () => {
    const { page } = await deployed();
    await take(page, "Form column", "Line (12)");
    await drawn(page);
    assert.ok(await inSight(offerButton(page, "Leave column")));
    await take(page, "Charge", "Line (12)");
    await pick(sheetOf(page), "Charges", "Line (1)");
    await send(page);
    await drawn(page);
    assert.equal(await scrolled(page), 0);
  });

  it("brings up the next question after a long one, and keeps overruling near", async () => {
    const { page } = await deployed();
    await take(page, "Melee");
    const next = sheetOf(page).getByText("Charges", { exact: true });
    assert.equal(await inSight(next), false);
    await pick(sheetOf(page), "Your unit", "Voltigeurs");
    await drawn(page);
    assert.ok(await inSight(next));
    await button(sheetOf(page), "Close").click();
    await atHand(page, "More");
    assert.ok(await inSight(sheetOf(page).getByText("Overrule the referee")));
    await inspect(page, "full-more");
    await sheetOf(page).getByText("Overrule the referee").click();
    await offerButton(sheetOf(page), "Put a unit right").click();
    await sees(sheetOf(page), "Anna · Left");
    await sees(sheetOf(page), "Boris · Left");
  });
});
