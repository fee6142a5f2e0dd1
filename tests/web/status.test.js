import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  sees,
  useBrowser,
} from "../support/browser.js";
import { useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";
import { leaveRoom } from "../support/storage.js";

describe("running the site", () => {
  const server = useServer();
  const [admin, boris] = useAccounts(server, "Admin", "Boris");
  const { openAs } = useBrowser(server);

  it("shows its status to the admin alone", async () => {
    const page = await openAs("Admin", "/admin");
    await link(page, "Status").click();
    await sees(page, "Nothing needs your attention.");
    assert.match(
      await page.getByRole("region", { name: "The database" }).innerText(),
      /Accounts\s+2/,
    );
    await inspect(page, "status");
    await heading(await openAs("Boris", "/admin/status"), "Off the map");
  });

  it("keeps what a full account typed, until the admin gives it room", async () => {
    leaveRoom(server, boris, 0);
    const his = await openAs("Boris", "/account");
    await sees(his, "100 MB of 100 MB used");
    await sees(his, "You have no room left.");
    await inspect(his, "account-full");
    await his.goto("/clubs/new");
    await his.getByRole("textbox").first().fill("The Lead Pile");
    await his.locator("button[type=submit]").click();
    await sees(his, "Your account has no room for this");

    const hers = await openAs("Admin");
    await sees(hers, "The site needs your attention.");
    await inspect(hers, "home-concerned");
    await link(hers, "See its status").click();
    await heading(hers, "Status");
    await sees(hers, "1 account has used nine tenths or more of its storage.");
    await inspect(hers, "status-concerned");
    await button(hers, "Storage for Boris").click();
    await fill(hers, { "Its own limit, in MB": "500" });
    await inspect(hers, "status-own-limit");
    await button(hers, "Save").click();
    await sees(hers, "100 MB of 500 MB used");
    await sees(hers, "Nothing needs your attention.");

    await his.locator("button[type=submit]").click();
    await heading(his, "The Lead Pile");
  });

  it("changes the limit for the site", async () => {
    const page = await openAs("Admin", "/admin");
    const limit = field(page, "Limit for each account, in MB");
    await limit.fill("");
    await button(page, "Change the limit").click();
    await sees(page, "Give a number.");
    await limit.fill("2,000");
    await button(page, "Change the limit").click();
    await sees(page, "Each account may now store 2 GB.");
    await inspect(page, "admin-storage");
    assert.equal((await admin.get("/account/storage")).limit, 2e9);
  });
});
