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
    await sees(page, "10× Wicker shield");
    await page.getByRole("cell", { name: "5+" }).waitFor();
    await inspect(page, "roster-sheet");

    await button(page, "Wade").first().click();
    await sees(page.getByRole("dialog"), "Foot cross <b>marsh</b> at full speed.");
    await page.keyboard.press("Escape");
    await field(page, "Full details").uncheck();
    assert.equal(await page.getByRole("table").count(), 0);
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
