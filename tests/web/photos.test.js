import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, inspect, sees, useBrowser } from "../support/browser.js";
import { exchange } from "../support/client.js";
import {
  assertNotStored,
  fileReport,
  foundClub,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { addPhotos, fromPhone, PLACE, png } from "../support/photos.js";
import { useServer } from "../support/server.js";

describe("photos in the browser", () => {
  const server = useServer();
  const [olga, anna, boris] = useAccounts(server, "Olga", "Anna", "Boris");
  const { open, openAs } = useBrowser(server);

  async function fight() {
    const club = await foundClub(olga, { members: [anna, boris], visibility: "public" });
    return fileReport(anna, club, victory(club.players.Anna, club.players.Boris));
  }
  const photo = (page, name) => page.getByRole("img", { name });

  async function wideJpeg(page) {
    const url = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 3200, height: 2400 });
      const context = canvas.getContext("2d");
      context.fillStyle = "olive";
      context.fillRect(0, 0, 1600, 2400);
      return canvas.toDataURL("image/jpeg");
    });
    return Buffer.from(url.split(",")[1], "base64");
  }

  it("are scaled down and turned upright, and lose their place", async () => {
    const { path } = await fight();
    const page = await openAs("Boris", path);
    await addPhotos(page, fromPhone(await wideJpeg(page)));
    await photo(page, "Photo 1, by Boris").scrollIntoViewIfNeeded();
    await page.waitForFunction(() => document.querySelector(".photos img").naturalHeight === 1600);
    const [{ media_type, width, height }] = await anna.list(`${path}/photos`);
    assert.deepEqual([media_type, width, height], ["image/jpeg", 1200, 1600]);
    assertNotStored(server, PLACE);
    await inspect(page, "battle-photos");
  });

  it("that a program sends lose their place too, and can still be drawn", async () => {
    const { path } = await fight();
    const page = await open(path);
    const { url } = await anna.create(`${path}/photos`, fromPhone(await wideJpeg(page)));
    assert.ok(!(await exchange(server.url + url)).bytes.includes(PLACE));
    await page.reload();
    await photo(page, "Photo 1, by Anna").scrollIntoViewIfNeeded();
    await page.waitForFunction(() => document.querySelector(".photos img").naturalWidth === 3200);
    assert.equal(await page.getByLabel("Add photos").count(), 0);
  });

  it("are looked through, and removed by whoever added them", async () => {
    const { path } = await fight();
    await anna.create(`${path}/photos`, png(400, 300));
    await boris.create(`${path}/photos`, png(300, 400));
    const page = await openAs("Boris", path);
    await photo(page, "Photo 1, by Anna").click();
    await sees(page, "Photo 1 of 2");
    assert.equal(await button(page, "Remove").count(), 0);
    await button(page, "Next").click();
    await inspect(page, "photo-viewer");
    await button(page, "Remove").click();
    await button(page.getByRole("dialog", { name: "Remove this photo?" }), "Remove").click();
    await page.getByRole("dialog").first().waitFor({ state: "detached" });
    assert.deepEqual(
      (await anna.list(`${path}/photos`)).map(({ name }) => name),
      ["Anna"],
    );
  });

  it("say why one was not taken, and take the rest", async () => {
    const { path } = await fight();
    const page = await openAs("Anna", path);
    await addPhotos(page, Buffer.from("not a picture"), png(20, 20));
    await sees(page, "table.jpg is not a photo that this browser can read.");
    await photo(page, "Photo 1, by Anna").waitFor();
    await page.locator(".outbox .notice").waitFor({ state: "detached" });
    await addPhotos(page, ...times(12, (index) => png(index + 1, 1)));
    await sees(page, "A battle can have 12 photos.");
    await photo(page, "Photo 12, by Anna").waitFor();
  });
});
