// Nothing typed is lost to a dropped connection, a reload or an expired login.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, inspect, link, logIn, sees, useBrowser } from "../support/browser.js";
import { exchange } from "../support/client.js";
import { foundClub, legalArmy, useAccounts } from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("bad wifi", () => {
  const server = useServer();
  const [anna] = useAccounts(server, "Anna");
  const { openAs } = useBrowser(server);

  /** The next such write reaches the server, but its reply does not come back. */
  function loseReply(page, method, pattern) {
    let lost = false;
    return page.route(pattern, async (route) => {
      const request = route.request();
      if (lost || request.method() !== method) return route.fallback();
      lost = true;
      const headers = { ...(await request.allHeaders()), host: new URL(request.url()).host };
      const { pathname, search } = new URL(request.url());
      await exchange(server.url + pathname + search, {
        method,
        headers,
        body: request.postData(),
      });
      return route.abort();
    });
  }

  async function typeReport() {
    const club = await foundClub(anna, { guests: ["Gus"] });
    const page = await openAs("Anna", `${club.path}/report`);
    const theirs = page.getByRole("group", { name: "Side 2" });
    await field(theirs, "Player").selectOption({ label: "Gus (guest)" });
    await field(theirs, "Lost").check();
    await fill(theirs, { Faction: "Austrian" });
    const factions = async () =>
      (await anna.list(`/battles?club=${club.id}`)).map(
        ({ sides }) => sides[1].participants[0].faction,
      );
    return { page, theirs, factions };
  }

  async function openArmy() {
    const { id } = await anna.create("/armies", legalArmy());
    const path = `/armies/${id}`;
    return { path, page: await openAs("Anna", path) };
  }

  it("keeps a report through no connection and a reload", async () => {
    const { page, factions } = await typeReport();
    await page.context().setOffline(true);
    await button(page, "Send the report").click();
    await sees(page, "Adjutant cannot be reached.");
    await page.context().setOffline(false);
    await page.reload();
    await sees(page, "This is what you typed last time.");
    await button(page, "Send the report").click();
    await sees(page, "This result stands.");
    assert.deepEqual(await factions(), ["Austrian"]);
  });

  it("makes one battle of a report that is sent again after its reply was lost", async () => {
    const { page, factions } = await typeReport();
    await loseReply(page, "POST", "**/battles");
    await button(page, "Send the report").click();
    await sees(page, "Adjutant cannot be reached.");
    assert.deepEqual(await factions(), ["Austrian"]);
    await button(page, "Send the report").click();
    await sees(page, "This result stands.");
    assert.deepEqual(await factions(), ["Austrian"]);
  });

  it("says so when a report was changed after it had got through", async () => {
    const { page, theirs, factions } = await typeReport();
    await loseReply(page, "POST", "**/battles");
    await button(page, "Send the report").click();
    await sees(page, "Adjutant cannot be reached.");
    await fill(theirs, { Faction: "Russian" });
    await button(page, "Send the report").click();
    await sees(page, "Your earlier try did get through");
    assert.deepEqual(await factions(), ["Austrian"]);
  });

  it("keeps a report through an expired login", async () => {
    const { page, factions } = await typeReport();
    sql(server.database, "UPDATE tokens SET expires_at = now() WHERE kind = 'session'");
    await button(page, "Send the report").click();
    await logIn(page, "Anna");
    await button(page, "Send the report").click();
    await sees(page, "This result stands.");
    assert.deepEqual(await factions(), ["Austrian"]);
  });

  it("saves an army that was edited with no connection, when it is next opened", async () => {
    const { page, path } = await openArmy();
    await sees(page, /^Saved$/);
    await page.context().setOffline(true);
    await fill(page, { "Army name": "Edited in the car" });
    await sees(page, "No connection. Kept on this device");
    await sees(page, "Not checked");
    await page.context().setOffline(false);
    await page.reload();
    await sees(page, /^Saved$/);
    assert.equal((await anna.get(path)).name, "Edited in the car");
  });

  it("saves an army that was left with no connection, when that comes back", async () => {
    const { page, path } = await openArmy();
    await sees(page, /^Saved$/);
    await page.context().setOffline(true);
    await fill(page, { "Army name": "Left behind" });
    await sees(page, "No connection. Kept on this device");
    await link(page, "Your armies").click();
    await sees(page, "Adjutant cannot be reached.");
    const saved = page.waitForResponse((response) => response.request().method() === "PUT");
    await page.context().setOffline(false);
    await saved;
    assert.equal((await anna.get(path)).name, "Left behind");
  });

  it("keeps one tab's unsaved army while another tab is edited", async () => {
    const { page, path } = await openArmy();
    const other = await page.context().newPage();
    await other.goto(path);
    await sees(other, /^Saved$/);
    await other.route("**/api/**", (route) => route.abort());
    await fill(other, { "Army name": "From the closed tab" });
    await sees(other, "No connection. Kept on this device");
    await other.close();
    await fill(page, { "Points limit": "600" });
    await sees(page, /^Saved$/);
    await page.reload();
    await sees(page, "This army has been changed on another device.");
    assert.equal(await field(page, "Army name").inputValue(), "From the closed tab");
  });

  it("does not mistake an army's own lost reply for another device", async () => {
    const { page, path } = await openArmy();
    await loseReply(page, "PUT", `**${path}?*`);
    await fill(page, { "Army name": "First" });
    await sees(page, "No connection. Kept on this device");
    await fill(page, { "Army name": "Second" });
    await sees(page, /^Saved$/);
    assert.equal((await anna.get(path)).name, "Second");
  });

  it("saves an army that is left straight after a change", async () => {
    const { page, path } = await openArmy();
    await fill(page, { "Army name": "In a hurry" });
    const saved = page.waitForResponse((response) => response.request().method() === "PUT");
    await link(page, "Your armies").click();
    await link(page, /In a hurry/).waitFor();
    await saved;
    assert.equal((await anna.get(path)).name, "In a hurry");
  });

  for (const [choice, kept] of [
    ["Take that version", "From the laptop"],
    ["Keep this one", "From the phone"],
  ])
    it(`asks before one device's army replaces another's: ${choice}`, async () => {
      const { page, path } = await openArmy();
      await sees(page, /^Saved$/);
      await anna.put(path, { ...legalArmy(), name: "From the laptop" });
      await fill(page, { "Army name": "From the phone" });
      await sees(page, "This army has been changed on another device.");
      assert.equal((await anna.get(path)).name, "From the laptop");
      await inspect(page, "army-clash");
      await button(page, choice).click();
      await sees(page, /^Saved$/);
      assert.equal(await field(page, "Army name").inputValue(), kept);
      assert.equal((await anna.get(path)).name, kept);
    });
});
