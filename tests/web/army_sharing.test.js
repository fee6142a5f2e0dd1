import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { button, field, heading, inspect, link, sees, useBrowser } from "../support/browser.js";
import { isSaved } from "../support/builder.js";
import { foundClub, legalArmy, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("a shared army", () => {
  const server = useServer();
  const [anna, boris] = useAccounts(server, "Anna", "Boris", "Clara");
  const { open, openAs } = useBrowser(server);
  const create = async (name) =>
    `/armies/${(await anna.create("/armies", { ...legalArmy(), name })).id}`;

  it("is read in its club, and copied there without touching the original", async () => {
    const club = await foundClub(anna, { members: [boris] });
    const path = await create("For the club");
    const hers = await openAs("Anna", `${path}/share`);
    await field(hers, "My club").click();
    await sees(hers, "The club's members can read it");

    const his = await openAs("Boris", club.path);
    await link(his.getByRole("navigation", { name: "Club" }), "Lists").click();
    await inspect(his, "club-armies");
    await link(his, /For the club/).click();
    await button(his, "Copy to my armies").click();
    await field(his, "Army name").fill("His own");
    await isSaved(his);
    assert.equal((await boris.list("/armies"))[0].name, "His own");
    assert.equal((await anna.get(path)).name, "For the club");
  });

  it("has a link that ends when it is made private", async () => {
    const page = await openAs("Anna", `${await create("By link")}/share`);
    await field(page, "By link").click();
    const reader = await open(await field(page, "Link").inputValue());
    await heading(reader, "By link");
    await field(page, "Private").click();
    await sees(page, "Only you.");
    await reader.reload();
    await heading(reader, "This link leads nowhere");
  });

  it("is given as Markdown, with its verdict", async () => {
    const page = await openAs("Anna", `${await create("Pike *and* shot")}/share`);
    await field(page, "Markdown").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      link(page, "Download").click(),
    ]);
    assert.match(
      readFileSync(await download.path(), "utf8"),
      /^# Pike \\\*and\\\* shot\n\*\*Legal\*\*/,
    );
  });

  it("goes with all the others into one file, which someone else imports", async () => {
    await create("One more");
    const count = (await anna.list("/armies")).length;
    const hers = await openAs("Anna", "/armies");
    const [download] = await Promise.all([
      hers.waitForEvent("download"),
      link(hers, "Download all your armies").click(),
    ]);
    const page = await openAs("Clara", "/armies/import");
    await page.locator("input[type=file]").setInputFiles(await download.path());
    await sees(page, count > 1 ? `Imported ${count} armies` : "One more");
  });
});
