// Nothing typed is lost to a dropped connection, a reload or an expired login.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  logIn,
  sees,
  useBrowser,
} from "../support/browser.js";
import { foundClub, legalArmy, useAccounts } from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";
import { loseReply, turnAway } from "../support/wifi.js";

describe("bad wifi", () => {
  const server = useServer();
  const [anna, pat] = useAccounts(server, "Anna", "Pat");
  const { openAs } = useBrowser(server);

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

  it("keeps a half-typed report through a reload", async () => {
    const { page, factions } = await typeReport();
    await page.reload();
    await sees(page, "This is what you typed last time.");
    await button(page, "Send the report").click();
    await sees(page, "This result stands.");
    assert.deepEqual(await factions(), ["Austrian"]);
  });

  it("keeps a report in its form if the device has nowhere else for it", async () => {
    const { page, theirs, factions } = await typeReport();
    await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
    await page.reload();
    await loseReply(server, page, "POST", "**/battles");
    await button(page, "Send the report").click();
    await sees(page, "Adjutant cannot be reached. Check the wifi");
    await fill(theirs, { Faction: "Russian" });
    await button(page, "Send the report").click();
    await sees(page, "Your earlier try did get through");
    assert.deepEqual(await factions(), ["Austrian"]);
  });

  it("says that the server is busy, and loads the page by itself when told to", async () => {
    const club = await foundClub(pat, { name: "Patient Souls" });
    const page = await openAs("Pat", "/");
    // Until the report form's choices are kept, fetching them could take the one refusal.
    await page.waitForFunction(
      (id) => Object.keys(localStorage).some((key) => key.endsWith(`choices:${id}`)),
      club.id,
    );
    await turnAway(page, "GET", `**/api/v1${club.path}`);
    await page.goto(new URL(club.path, page.url()).href);
    await sees(page, "Adjutant is very busy just now.");
    await heading(page, "Patient Souls");
  });

  it("keeps a form that a busy server turns away, and shows no id", async () => {
    const page = await openAs("Anna", "/clubs/new");
    await fill(page, { "Club name": "Second Attempt" });
    await turnAway(page, "POST", "**/clubs");
    await button(page, "Start the club").click();
    await sees(page, "Adjutant is very busy just now.");
    assert.doesNotMatch(await page.locator("body").innerText(), /5f0c|503/);
    await button(page, "Start the club").click();
    await heading(page, "Second Attempt");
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
    await fill(page, { "Army name": "Edited in the car", "Points limit": "600" });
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

  it("sends an army's unsent changes when any page is next opened", async () => {
    const { page, path } = await openArmy();
    await sees(page, /^Saved$/);
    await page.route("**/api/**", (route) => route.abort());
    await fill(page, { "Army name": "On the way to the club" });
    await sees(page, "No connection. Kept on this device");
    const later = await page.context().newPage();
    await page.close();
    await later.goto("/armies");
    await link(later, /On the way to the club/).waitFor();
    assert.equal((await anna.get(path)).name, "On the way to the club");
  });

  it("still shows an army that was open when the connection went", async () => {
    const { page } = await openArmy();
    await fill(page, { "Army name": "Seen last" });
    await sees(page, /^Saved$/);
    await page.context().setOffline(true);
    await link(page, "Sheet").click();
    await button(page, "Print").waitFor();
    await heading(page, "Seen last");
    await page.goBack();
    assert.equal(await field(page, "Army name").inputValue(), "Seen last");
  });

  it("does not mistake an army's own lost reply for another device", async () => {
    const { page, path } = await openArmy();
    await loseReply(server, page, "PUT", `**${path}?*`);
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
    ["Keep both", "From the laptop"],
  ])
    it(`asks before one device's army replaces another's: ${choice}`, async () => {
      const { page, path } = await openArmy();
      await sees(page, /^Saved$/);
      await anna.put(path, { ...legalArmy(), name: "From the laptop" });
      await fill(page, { "Army name": "From the phone" });
      await sees(page, "This army has been changed on another device.");
      assert.equal((await anna.get(path)).name, "From the laptop");
      await page.getByText("What changed there").click();
      await sees(page, "Name: The Bridge Guard → From the laptop");
      await inspect(page, "army-clash");
      await button(page, choice).click();
      await sees(page, /^Saved$/);
      assert.equal(await field(page, "Army name").inputValue(), kept);
      assert.equal((await anna.get(path)).name, kept);
      const [newest] = await anna.list("/armies");
      assert.equal(
        newest.name,
        choice === "Keep both" ? "From the phone (from this device)" : kept,
      );
    });
});
