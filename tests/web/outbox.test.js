// A report typed with no connection is sent, once, when a page is next open and connected.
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
import { fileReport, foundClub, pluck, useAccounts, victory } from "../support/fixtures.js";
import { addPhotos, png } from "../support/photos.js";
import { useServer } from "../support/server.js";
import { loseReply } from "../support/wifi.js";

const WAITING = "Waiting to be sent: Your report of Anna against Boris.";

describe("the outbox", () => {
  const server = useServer();
  const [olga, anna, boris, carl] = useAccounts(server, "Olga", "Anna", "Boris", "Carl");
  const { openAs } = useBrowser(server);

  async function fillIn(page) {
    const theirs = page.getByRole("group", { name: "Side 2" });
    await field(theirs, "Player").selectOption({ label: "Boris" });
    await field(theirs, "Lost").check();
    await fill(theirs, { Faction: "Austrian" });
    await addPhotos(page, png(40, 30));
    await page.getByRole("img", { name: "Photo 1" }).waitFor();
  }

  async function typeReport() {
    const club = await foundClub(olga, { members: [anna, boris] });
    const page = await openAs("Anna", `${club.path}/report`);
    await fillIn(page);
    /** Each battle's status and number of photos. */
    const stored = async () =>
      Promise.all(
        (await olga.list(`/battles?club=${club.id}`)).map(
          async ({ id, status }) =>
            `${status} ${(await olga.list(`/battles/${id}/photos`)).length}`,
        ),
      );
    return { club, page, stored, context: page.context() };
  }

  async function sendOffline(page) {
    await page.context().setOffline(true);
    await button(page, "Send the report").click();
    await sees(page, WAITING);
  }

  /** Closes the page while it is offline, and gives a new one that is connected. */
  async function comeBack(page) {
    const later = await page.context().newPage();
    await page.close();
    await later.context().setOffline(false);
    return later;
  }

  const seesPhoto = (page) => page.getByRole("img", { name: "Photo 1, by Anna" }).waitFor();

  it("sends a report and its photos when the connection comes back", async () => {
    const { page, stored, context } = await typeReport();
    await sendOffline(page);
    await inspect(page, "report-waiting");
    await context.setOffline(false);
    await seesPhoto(page);
    assert.deepEqual(await stored(), ["reported 1"]);
    await page.locator(".outbox .notice").waitFor({ state: "detached" });
  });

  it("does not promise to send a photo that the device had no room to keep", async () => {
    const { page, stored, context } = await typeReport();
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name === "photos") throw new DOMException("Full", "QuotaExceededError");
        return put.apply(this, given);
      };
    });
    await addPhotos(page, png(30, 40));
    await page.getByRole("img", { name: "Photo 2" }).waitFor();
    await context.setOffline(true);
    await button(page, "Send the report").click();
    await sees(page, "Adjutant cannot be reached.");
    await context.setOffline(false);
    await button(page, "Send the report").click();
    await page.getByRole("img", { name: "Photo 2, by Anna" }).waitFor();
    assert.deepEqual(await stored(), ["reported 2"]);
  });

  it("sends it once when two other pages open together", async () => {
    const { page, stored, context } = await typeReport();
    await sendOffline(page);
    const tabs = [await comeBack(page), await context.newPage()];
    // Neither tab's report goes until both have decided to send it.
    const held = [];
    await context.route("**/clubs/*/battles", (route) => {
      if (held.push(route) === 2) held.forEach((each) => each.fallback());
    });
    await Promise.all(tabs.map((tab) => tab.goto("/rules")));
    for (const tab of tabs) await sees(tab, "Your report of Anna against Boris has been sent.");
    assert.deepEqual(await stored(), ["reported 1"]);
  });

  it("makes one battle of a report whose reply was lost", async () => {
    const { page, stored } = await typeReport();
    await loseReply(server, page, "POST", "**/battles");
    await button(page, "Send the report").click();
    await sees(page, WAITING);
    await page.reload();
    await sees(page, "has been sent.");
    assert.deepEqual(await stored(), ["reported 1"]);
    assert.equal(await page.getByText("This is what you typed last time.").count(), 0);
  });

  it("takes a report from wifi that hangs, even if its tab is closed meanwhile", async () => {
    const { page, stored } = await typeReport();
    await page.route("**/api/**", () => {});
    const asked = page.waitForRequest("**/battles/check");
    await button(page, "Send the report").click();
    await asked;
    const later = await comeBack(page);
    await later.goto("/");
    await sees(later, "has been sent.");
    assert.deepEqual(await stored(), ["reported 1"]);
  });

  it("opens the form, and stops waiting for the server, on wifi that hangs", async () => {
    const { club, page } = await typeReport();
    await link(page, club.name).click();
    await heading(page, club.name);
    await page.route("**/api/**", () => {});
    await page.goBack();
    await button(page, "Send the report").click();
    await sees(page, WAITING);
  });

  it("opens the form for the first time with no connection", async () => {
    const club = await foundClub(olga, { members: [carl] });
    const page = await openAs("Carl", club.path);
    await page.reload({ waitUntil: "networkidle" });
    await page.context().setOffline(true);
    await link(page, "Report a battle").click();
    await field(page.getByRole("group", { name: "Side 2" }), "Player").selectOption({
      label: "Olga",
    });
  });

  it("keeps a report for the account that typed it", async () => {
    const { page, stored, context } = await typeReport();
    await sendOffline(page);
    await context.clearCookies();
    const later = await comeBack(page);
    await later.goto("/login?next=/rules");
    await logIn(later, "Olga");
    await later.goto("/rules", { waitUntil: "networkidle" });
    assert.equal(await later.locator(".outbox .notice").count(), 0);
    assert.deepEqual(await stored(), []);

    await context.clearCookies();
    await later.goto("/login?next=/rules");
    await logIn(later, "Anna");
    await sees(later, "has been sent.");
    assert.deepEqual(await stored(), ["reported 1"]);
  });

  it("gives back a report that is refused, with nothing lost", async () => {
    const { page, stored } = await typeReport();
    await page.getByText("Give it a title").click();
    await fill(page, { Scenario: "x".repeat(201), Story: "The pikes held." });
    await sendOffline(page);
    const later = await comeBack(page);
    await later.goto("/rules");
    await sees(later, "Your report of Anna against Boris could not be sent.");
    await sees(later, "Check its scenario field.");
    await inspect(later, "report-refused");
    await link(later, "Open the report").click();
    await fill(later, { Scenario: "The ford" });
    await button(later, "Send the report").click();
    await sees(later, "The pikes held.");
    await sees(later, "Austrian");
    await seesPhoto(later);
    assert.deepEqual(await stored(), ["reported 1"]);
    await later.locator(".outbox .notice").waitFor({ state: "detached" });
  });

  it("holds a report that the opponent has filed meanwhile, and offers theirs", async () => {
    const { club, page, stored, context } = await typeReport();
    await sendOffline(page);
    await fileReport(boris, club, victory(club.players.Anna, club.players.Boris));
    await context.setOffline(false);
    await button(page, "That's the same game").click();
    await seesPhoto(page);
    assert.deepEqual(await stored(), ["confirmed 1"]);
    await page.locator(".outbox .notice").waitFor({ state: "detached" });
  });

  it("sends two games against one opponent as two", async () => {
    const { club, page, context } = await typeReport();
    await sendOffline(page);
    await button(page, "Report another battle").click();
    await fillIn(page);
    await button(page, "Send the report").click();
    await page.getByText(WAITING).nth(1).waitFor();
    await context.setOffline(false);
    await seesPhoto(page);
    const battles = await olga.list(`/battles?club=${club.id}`);
    assert.deepEqual(pluck(battles, "status"), ["reported", "reported"]);
  });
});
