import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, heading, inspect, sees, useBrowser } from "../support/browser.js";
import { groupOf, isSaved, openPart, tallyOf } from "../support/builder.js";
import { legalArmy, pluck, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("the army builder", () => {
  const server = useServer();
  const [anna] = useAccounts(server, "Anna");
  const { openAs } = useBrowser(server);

  async function openArmy(army = legalArmy()) {
    const path = `/armies/${(await anna.create("/armies", army)).id}`;
    const page = await openAs("Anna", path);
    await heading(page, army.name);
    const saved = () => isSaved(page).then(() => anna.get(path));
    return { page, path, saved };
  }

  /** Two groups, of units A to C and D. */
  function lettered() {
    const army = legalArmy({ points_limit: 0 });
    const [centre] = army.list.groups;
    const units = (...names) => names.map((name) => ({ ...centre.units[0], name: `Unit ${name}` }));
    const wing = { name: "Wing", general: { name: "Captain", will: 4 }, units: units("D") };
    army.list.groups = [{ ...centre, units: units("A", "B", "C") }, wing];
    return army;
  }
  const orderOf = ({ list }) =>
    list.groups.map(({ units }) => units.map(({ name }) => name.at(-1)).join("")).join(" ");
  const idsOf = ({ list }) => list.groups.flatMap(({ units }) => pluck(units, "id")).sort();

  it("reorders, regroups and changes the command by buttons, and keeps every id", async () => {
    const { page, saved } = await openArmy(lettered());
    const ids = idsOf(await saved());
    await openPart(page, "Unit A");
    await button(page, "Move Unit A down").focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    assert.equal(orderOf(await saved()), "BCA D");
    await field(page, "Move to").selectOption("Wing");
    await field(await openPart(page, "Captain"), "Commander-in-chief").check();
    await button(await openPart(page, "Wing"), "Move Wing up").click();
    const army = await saved();
    assert.equal(orderOf(army), "DA BC");
    assert.deepEqual(
      army.list.groups.map(({ general }) => general.commander_in_chief),
      [true, false],
    );
    assert.deepEqual(idsOf(army), ids);
  });

  it("reorders and regroups by dragging, with a mouse or a finger", async () => {
    const { page, saved } = await openArmy(lettered());
    await page.setViewportSize({ width: 360, height: 1400 });
    const rowOf = (name) => page.locator(".part-row", { hasText: name }).first();
    async function wayOver(name, target) {
      const from = await rowOf(name).locator(".grip").boundingBox();
      const to = await rowOf(target).boundingBox();
      return [
        { x: from.x + 15, y: from.y + 15 },
        { x: to.x + 80, y: to.y + 5 },
      ];
    }
    async function drag(name, target, beforeDrop) {
      const [from, to] = await wayOver(name, target);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await beforeDrop?.();
      await page.mouse.up();
    }
    await drag("Unit A", "Unit C");
    assert.equal(orderOf(await saved()), "BAC D");
    await drag("Unit B", "Unit D", () => page.keyboard.press("Escape"));
    await drag("Wing", "Centre");
    assert.equal(orderOf(await saved()), "D BAC");

    const touch = await page.context().newCDPSession(page);
    const [from, to] = await wayOver("Unit C", "Unit D");
    for (const [type, touchPoints] of [
      ["touchStart", [from]],
      ["touchMove", [to]],
      ["touchEnd", []],
    ])
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await sees(groupOf(page, "Wing"), "Unit C");
    assert.equal(orderOf(await saved()), "CD BA");
  });

  it("duplicates a group with new ids, and no second commander-in-chief", async () => {
    const { page, saved } = await openArmy(legalArmy({ points_limit: 0 }));
    await button(await openPart(page, "Centre"), "Duplicate").click();
    await fill(await openPart(page, "Pikes", 3), { Name: "Copies" });
    const army = await saved();
    assert.deepEqual([army.legal, army.points, new Set(idsOf(army)).size], [true, 740, 6]);
    assert.equal(army.list.groups[0].units[0].name, "Pikes");
  });

  it("takes a double tap as one removal, and offers to undo it", async () => {
    const { page, saved } = await openArmy();
    for (const place of [0, 1, 2]) await openPart(page, "Pikes", place);
    await button(page, "Remove").first().dblclick();
    assert.equal((await saved()).points, 270);
    await inspect(page, "army-undo");
    await button(page.locator(".toast"), "Undo").click();
    assert.equal((await saved()).points, 370);
  });

  it("undoes and redoes step by step, with a word as one step", async () => {
    const { page, saved } = await openArmy(lettered());
    const name = field(await openPart(page, "Wing"), "Name");
    await page.clock.setFixedTime(Date.now());
    await name.pressSequentially("left ");
    await button(await openPart(page, "Unit B"), "Duplicate").click();
    const state = async () => {
      const army = await saved();
      return `${orderOf(army)} ${army.list.groups[1].name}`;
    };
    assert.equal(await state(), "ABBC D left Wing");
    await page.keyboard.press("Control+z");
    assert.equal(await state(), "ABC D left Wing");
    await button(page, "Undo").click();
    assert.equal(await state(), "ABC D Wing");
    await button(page, "Redo").click();
    await page.keyboard.press("Control+Shift+z");
    assert.equal(await state(), "ABBC D left Wing");
  });

  it("is edited through a dropped connection", async () => {
    const { page, saved } = await openArmy(lettered());
    await isSaved(page);
    await page.context().setOffline(true);
    await button(await openPart(page, "Unit D"), "Duplicate").click();
    await button(await openPart(page, "Unit A"), "Remove").click();
    await fill(await openPart(page, "Unit B"), { Points: "130", Notes: "Painted on the bus" });
    await sees(page, "No connection. Kept on this device");
    await sees(tallyOf(page), "About 500 points");
    await inspect(page, "army-offline");
    await page.context().setOffline(false);
    const army = await saved();
    assert.deepEqual(
      [orderOf(army), army.points, army.list.groups[0].units[0].notes],
      ["BC DD", 500, "Painted on the bus"],
    );
    await sees(tallyOf(page), /^Legal$/);
  });

  it("keeps a number as it is typed, key by key", async () => {
    const { page, saved } = await openArmy();
    const limit = field(page, "Points limit");
    await limit.clear();
    await limit.pressSequentially("12.5x");
    assert.equal(await limit.inputValue(), "12.5");
    await sees(page, "The army, “Points limit”: This must be a whole number");
    await limit.clear();
    await limit.pressSequentially("1,500");
    assert.equal((await saved()).list.points_limit, 1500);
  });

  it("catches up with another device when it is looked at again", async () => {
    const { page, path } = await openArmy();
    await sees(page, /^Saved$/);
    await anna.put(path, { ...legalArmy(), name: "From the laptop" });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await heading(page, "From the laptop");
  });

  it("marks a number that cannot be saved, and saves once it is mended", async () => {
    const { page, path, saved } = await openArmy();
    await fill(await openPart(page, "Pikes"), { Models: "0" });
    await sees(page.locator("details[open]"), "This must be a whole number from 1 to 1000.");
    await sees(page, "Pikes, “Models”: This must be");
    await sees(page, /^Not saved/);
    assert.equal((await anna.get(path)).revision, 1);
    await fill(page, { Models: "15" });
    assert.equal((await saved()).list.groups[0].units[0].models, 15);
  });

  for (const [ruleset, list, words] of [
    ["book-of-war", { groups: [{ units: [{}] }] }, "Unnamed unit: give its models and base size"],
    [
      "field-of-battle",
      { commander: null, divisions: [{ units: null }] },
      "The army has no commander.",
    ],
    ["macduff", {}, "The army has no formations."],
    ["tcs", { brigades: [{ battalions: [{ units: [{}] }] }] }, "Unnamed unit: choose one of"],
  ])
    it(`opens a ${ruleset} list that a program left nearly empty`, async () => {
      const { page } = await openArmy({ name: "Bare", ruleset, list });
      await sees(page, words);
      await inspect(page, `army-bare-${ruleset}`);
    });

  it("prints the list without its controls", async () => {
    const { page } = await openArmy();
    await sees(page, /^Saved$/);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("input:visible, button:visible, nav:visible").count(), 0);
    assert.equal(await page.getByText("Pikes").filter({ visible: true }).count(), 3);
  });

  it("copies an army, and deletes the copy alone", async () => {
    const { page, path } = await openArmy({ ...legalArmy(), name: "Original" });
    await button(page, "Make a copy").click();
    await heading(page, "Original (copy)");
    await button(page, "Delete").click();
    await button(page.getByRole("dialog"), "Delete").click();
    await heading(page, "Your armies");
    await inspect(page, "armies");
    const left = (await anna.list("/armies")).filter(({ name }) => name.startsWith("Original"));
    assert.deepEqual(
      left.map(({ id }) => `/armies/${id}`),
      [path],
    );
  });
});
