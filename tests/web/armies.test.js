import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, heading, inspect, sees, useBrowser } from "../support/browser.js";
import { legalArmy, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("the army builder", () => {
  const server = useServer();
  const [anna] = useAccounts(server, "Anna");
  const { openAs } = useBrowser(server);

  async function openArmy(army = legalArmy()) {
    const path = `/armies/${(await anna.create("/armies", army)).id}`;
    const page = await openAs("Anna", path);
    await heading(page, army.name);
    const saved = () => sees(page, /^Saved$/).then(() => anna.get(path));
    return { page, path, saved };
  }

  it("moves a unit and the command to a new group", async () => {
    const { page, saved } = await openArmy();
    await button(page, "Add a group").click();
    await button(page.getByRole("dialog"), /^Captain/).click();
    await page.locator("summary", { hasText: "Pikes" }).first().click();
    await button(page, "Move to Group 2").click();
    await page.locator("summary", { hasText: "Captain" }).click();
    await field(page, "Commander-in-chief").check();
    await sees(page, "Group 2: a group of fewer than three units");
    const { groups } = (await saved()).list;
    assert.deepEqual(
      groups.map(({ general, units }) => [general.name, general.commander_in_chief, units.length]),
      [
        ["Colonel", false, 2],
        ["Captain", true, 1],
      ],
    );
  });

  it("undoes a removal", async () => {
    const { page, saved } = await openArmy();
    await button(page, "Remove Centre").click();
    await sees(page, "The army has no commander-in-chief.");
    await inspect(page, "army-undo");
    await button(page, "Undo").click();
    assert.equal((await saved()).points, 370);
  });

  it("takes a double tap as one removal, which can be undone after other changes", async () => {
    const { page, saved } = await openArmy();
    for (const summary of await page.locator("summary", { hasText: "Pikes" }).all())
      await summary.click();
    await button(page, "Remove").first().dblclick();
    assert.equal((await saved()).points, 270);
    await fill(page, { Group: "Left" });
    await button(page, "Undo").click();
    const { points, list } = await saved();
    assert.deepEqual([points, list.groups[0].name], [370, "Left"]);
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
    await page.locator("summary", { hasText: "Pikes" }).first().click();
    await fill(page, { Models: "0" });
    await sees(page.locator("details[open]"), "This must be a whole number from 1 to 1000.");
    await sees(page, "Pikes, “Models”: This must be");
    await sees(page, /^Not saved/);
    assert.equal((await anna.get(path)).revision, 1);
    await fill(page, { Models: "15" });
    assert.equal((await saved()).list.groups[0].units[0].models, 15);
  });

  it("opens a list that a program left nearly empty", async () => {
    const { page } = await openArmy({
      name: "Bare",
      ruleset: "book-of-war",
      list: { groups: [{ units: [{}] }] },
    });
    await sees(page, "Unnamed unit: give its models and base size");
    await inspect(page, "army-bare");
  });

  it("shows the verdict on a list of another rule system", async () => {
    const { page } = await openArmy({ name: "Brigade", ruleset: "macduff", list: {} });
    await sees(page, "The units of a MacDuff list are read and changed through the API.");
    await sees(page, "Not legal");
    await inspect(page, "army-other-system");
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
    await button(page, "Copy").click();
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
