import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, heading, inspect, link, sees, useBrowser } from "../support/browser.js";
import { useAccounts } from "../support/fixtures.js";
import { asJson, asXml, fenLevy } from "../support/rosters.js";
import { useServer } from "../support/server.js";

describe("the import page", () => {
  const server = useServer();
  useAccounts(server, "Anna");
  const { openAs } = useBrowser(server);

  const choose = (page, name, buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer });

  it("says what a wrong file is, then shows a roster as a sheet", async () => {
    const page = await openAs("Anna", "/armies/import");
    await choose(page, "list.rosz", Buffer.from("%PDF-1.7"));
    await sees(page, "This file is a PDF");
    await inspect(page, "import-refused");

    await choose(page, "levy.rosz", asXml(fenLevy()));
    await heading(page, "Fen Levy");
    await sees(page, "125 of 150 pts");
    await sees(page, "10× Spearman (Wicker shield)");
    assert.equal(await page.getByRole("table").count(), 0);
    await button(page, /^The Eel-catchers/).click();
    await sees(page, "10× Wicker shield");
    await page.getByRole("cell", { name: "5+" }).waitFor();
    await inspect(page, "roster-sheet");

    await button(page, "Wade").first().click();
    await sees(page.getByRole("dialog"), "Foot cross <b>marsh</b> at full speed.");
  });

  async function openRoster(roster = fenLevy()) {
    const page = await openAs("Anna", "/armies/import");
    await choose(page, "levy.ros", asXml(roster));
    await heading(page, "Fen Levy");
    return page;
  }
  const search = (page, text) => page.getByRole("searchbox").fill(text);
  const shown = (page, text) => page.getByText(text).filter({ visible: true }).count();

  it("finds a roster's units by name, option, keyword or rule, and opens them all", async () => {
    const page = await openRoster();
    for (const [text, units] of Object.entries({ WITCH: 1, wicker: 1, foot: 1, fog: 1, wade: 2 })) {
      await search(page, text);
      assert.equal(await page.getByRole("article").count(), units, text);
    }
    await search(page, "dragon");
    await sees(page, "Nothing in this list matches “dragon”.");
    await search(page, "");
    assert.equal(await shown(page, "at full speed"), 0);
    await button(page, "Open all").click();
    for (const text of ["Nothing within 6 inches", "at full speed"]) await sees(page, text);
    await button(page, "Close all").click();
    assert.equal(await page.getByRole("table").count(), 0);
  });

  it("prints all of a roster whatever is folded or searched for, unless asked to be brief", async () => {
    const page = await openRoster();
    await search(page, "witch");
    await page.emulateMedia({ media: "print" });
    for (const text of ["10× Wicker shield", "5+", "at full speed"]) await sees(page, text);
    assert.equal(await shown(page, "Your armies"), 0);

    await page.emulateMedia({ media: "screen" });
    await field(page, "Brief print").check();
    await page.emulateMedia({ media: "print" });
    await sees(page, "10× Wicker shield");
    assert.equal(await shown(page, /5\+|at full speed/), 0);
  });

  it("prints a unit that is nearly a page of text from the first page on", async () => {
    const roster = fenLevy();
    const characteristics = [{ name: "Effect", $text: "The mist rises. ".repeat(12) }];
    const profiles = Array.from({ length: 14 }, (_, n) => ({ name: `Fog ${n}`, characteristics }));
    roster.forces[0].selections = [{ ...roster.forces[0].selections[1], profiles }];
    const page = await openRoster(roster);
    assert.equal(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length, 1);
  });

  it("takes a dropped file, and shows its warning before going on", async () => {
    const page = await openAs("Anna", "/armies/import");
    await heading(page, "Import an army");
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "levy.json"));
        return transfer;
      },
      String(asJson(fenLevy(99))),
    );
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await sees(page, "The file gives its total as 99 pts");
    await inspect(page, "import-warned");
    await link(page, "Open Fen Levy").click();
    await sees(page, "The file says 99");
  });
});
