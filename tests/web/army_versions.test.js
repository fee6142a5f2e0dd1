import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, inspect, link, sees, useBrowser } from "../support/browser.js";
import { addUnits, isSaved, openPart, startArmy, tallyOf } from "../support/builder.js";
import { foundClub, legalArmy, pluck, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const foot = (name, points, more) => ({
  name,
  points,
  profile: { figures: 16, weapon: "musket" },
  ...more,
});
const options = [
  { name: "Rifles", points: 1, each: true, choice: "Arms", profile: { weapon: "rifle" } },
  { name: "Old muskets", points: -10, choice: "Arms" },
];
const catalogueOf = (...entries) => ({ name: "Fencibles", ruleset: "macduff", entries });

describe("an army's catalogue and revisions", () => {
  const server = useServer();
  const [anna] = useAccounts(server, "Anna");
  const { openAs } = useBrowser(server);

  async function startFrom(catalogue) {
    const club = await foundClub(anna);
    const { id } = await anna.create(`${club.path}/catalogues`, catalogue);
    const page = await openAs("Anna", `/armies/new?catalogue=${id}`);
    await startArmy(page, "Home Guard", { limit: 400 });
    return { page, path: `/catalogues/${id}` };
  }

  it("is searched, prices options, and has its limits held", async () => {
    const guard = foot("Garde à pied", 80, { limit: { most: 1 } });
    const { page } = await startFrom(catalogueOf(foot("Line", 50, { options }), guard));
    await button(page, "Add a unit").click();
    await fill(page, { "Search the catalogue": "PIED a" });
    assert.equal(await page.locator(".pick").count(), 1);
    await button(page, "Done").click();
    await addUnits(page, "Formation 1", "Garde à pied", "Line", "Garde à pied");

    const line = await openPart(page, "Line");
    await field(line, "Old muskets (−10)").check();
    await sees(tallyOf(page), "200 of 400");
    await field(line, "Rifles (+1 each)").check();
    await sees(tallyOf(page), "226 of 400");
    await sees(line, "rifles");

    await button(page, "Garde à pied: the army may have at most 1, and has 2.").click();
    await button(page.locator("details:has(summary:focus)"), "Remove").click();
    await sees(tallyOf(page), /^Legal$/);
    assert.deepEqual(await page.locator(".builder .units strong").allInnerTexts(), [
      "Garde à pied",
      "Line",
    ]);
  });

  it("stays on its version until it is upgraded, which drops no unit and can be undone", async () => {
    const { page, path } = await startFrom(catalogueOf(foot("Line", 50), foot("Militia", 30)));
    await addUnits(page, "Formation 1", "Line", "Militia");
    await isSaved(page);
    await anna.put(path, catalogueOf(foot("Line", 65)));
    await page.reload();
    await sees(tallyOf(page), "80 of 400");

    await button(page, "See what would change").click();
    await sees(page.getByRole("dialog"), "Points: 50 → 65");
    await sees(page.getByRole("dialog"), "Militia is not in this version of the catalogue.");
    await inspect(page, "army-upgrade");
    await button(page, "Upgrade").click();
    await sees(tallyOf(page), "95 of 400");
    await sees(tallyOf(page), "1 fault");

    await button(page, "Undo").click();
    await sees(tallyOf(page), "80 of 400");
    await button(page, "Redo").click();
    await button(await openPart(page, "Militia"), "Make it my own").click();
    await sees(tallyOf(page), /^Legal$/);
    await sees(tallyOf(page), "95 of 400");
  });

  it("keeps a revision from before a group was removed", async () => {
    const path = `/armies/${(await anna.create("/armies", legalArmy())).id}`;
    const page = await openAs("Anna", path);
    await fill(await openPart(page, "Pikes"), { Points: "120" });
    await isSaved(page);
    await button(await openPart(page, "Centre"), "Remove").click();
    await isSaved(page);
    assert.deepEqual(pluck(await anna.list(`${path}/revisions`), "points"), [0, 390, 370]);
  });

  it("keeps one revision of a sitting, and compares and restores revisions", async () => {
    const army = await anna.create("/armies", legalArmy());
    const path = `/armies/${army.id}`;
    const page = await openAs("Anna", path);
    await fill(await openPart(page, "Pikes"), { Points: "120" });
    await isSaved(page);
    await button(await openPart(page, "Pikes", 2), "Remove").click();
    await isSaved(page);
    assert.deepEqual(pluck(await anna.list(`${path}/revisions`), "points"), [290, 370]);

    await link(page, "History").click();
    await sees(page, "370 → 290 points");
    await sees(page, "Points: 100 → 120");
    await sees(page, "Removed from Centre, 100 points");
    await inspect(page, "army-history");
    await button(page, "Restore revision 1").click();
    await sees(tallyOf(page), "370 of 500");
    assert.deepEqual((await anna.get(path)).list, army.list);
  });
});
