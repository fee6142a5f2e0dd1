import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { button, inspect, link, sees, useBrowser } from "../support/browser.js";
import { runMap, unit } from "../support/campaign.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { Server, useServer } from "../support/server.js";

describe("the admin's backups", () => {
  const server = new Server();
  let data;
  before(() => {
    data = mkdtempSync("/tmp/adjutant-test-");
    return server.start(["--data-dir", data]);
  });
  after(async () => {
    await server.stop();
    rmSync(data, { recursive: true });
  });
  const [, uma, bob, cat] = useAccounts(server, "ann", "uma", "bob", "cat");
  const { openAs } = useBrowser(server);

  it("are made and downloaded, and the players under fog are told", async () => {
    const club = await foundClub(uma, { members: [bob, cat] });
    const map = await runMap(uma, club, {
      sides: { Blue: ["bob"], Red: ["cat"] },
      layout: {
        period: "horse_and_musket",
        sheets: [{ name: "Lombardy", corner: [1, 1], rows: 20, columns: 20 }],
      },
    });
    const units = [unit("Blue", 1, "infantry", [2, 2]), unit("Red", 2, "infantry", [18, 18])];
    await map.rule(uma, { units });
    await map.start();
    const shelf = join(data, "backups");
    mkdirSync(shelf, { recursive: true });
    for (const [day, kind] of ["daily", "upgrade", "daily", "daily", "daily"].entries())
      writeFileSync(join(shelf, `adjutant-2020031${day}T193000Z-${kind}.dump`), "x".repeat(1.5e6));

    const page = await openAs("ann", "/admin");
    await button(page, "Back up now").click();
    const row = page.getByRole("listitem").filter({ hasText: "Made on request" });
    await row.waitFor();
    await page.getByText("How to bring one back").click();
    await sees(page, shelf);
    await inspect(page, "backups");
    await button(page, /^Show all/).click();
    await sees(page, "Before an upgrade · 1.5 MB");

    await button(row, /^Download/).click();
    const dialog = page.getByRole("dialog");
    await sees(dialog, /will be told.*password hashes.*forgotten/);
    await inspect(page, "backup-download");
    const saving = page.waitForEvent("download");
    await button(dialog, "Download").click();
    const saved = await saving;
    const original = readFileSync(join(shelf, saved.suggestedFilename()));
    assert.ok(readFileSync(await saved.path()).equals(original));

    const player = await openAs("bob", map.path);
    await sees(player, "The site's admin downloaded the backup of");
    await inspect(player, "backup-briefing");
    await player.goto(`${club.path}/log`);
    await sees(player, "The site's admin downloaded the backup of");
  });

  it("show why the last one failed", async () => {
    const shelf = join(data, "backups");
    renameSync(shelf, join(data, "aside"));
    writeFileSync(shelf, "not a folder");
    const page = await openAs("ann", "/admin");
    await button(page, "Back up now").click();
    await sees(page.getByRole("alert"), /failed: cannot write in .*Not a directory/);
    await inspect(page, "backup-failed");

    await link(page, "Home").click();
    await sees(page, "The site needs your attention. The last backup failed");
    await link(page, "See its status").click();
    await link(page, "Go to the backups").first().click();
    await button(page, "Back up now").waitFor();
  });
});

describe("the admin of an outside database", () => {
  const server = useServer();
  useAccounts(server, "ann");
  const { openAs } = useBrowser(server);

  it("is told how to back it up", async () => {
    const page = await openAs("ann", "/admin");
    await sees(page, "adjutant backup FILE");
    assert.equal(await button(page, "Back up now").count(), 0);
    await inspect(page, "backups-outside");
  });
});
