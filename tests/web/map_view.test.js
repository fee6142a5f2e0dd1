import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { logIn, sees, useBrowser } from "../support/browser.js";
import { runMap, unit } from "../support/campaign.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { mapIn, pixelsOf, readCell, showCells, tapCell, viewOf, zoom } from "../support/map.js";
import { useServer } from "../support/server.js";

// At the far corner of the range, where a canvas's own arithmetic would give out.
const CORNER = [65516, 65516];
const [LODI, HUSSARS, LAST] = [
  [65525, 65527],
  [65520, 65519],
  [65535, 65535],
];

/** Draws fingers across the screen together. Each is [x, y, across, down]. */
async function swipe(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let step = 0; step <= 5; step++)
    await touch(
      step ? "touchMove" : "touchStart",
      fingers.map(([x, y, across, down], id) => ({
        id,
        x: x + (across * step) / 5,
        y: y + (down * step) / 5,
      })),
    );
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await touch("touchEnd", []);
}

/** Waits until the map is drawn in one of its inks at a point of the page. */
const isInked = (page, point, ink) =>
  page.waitForFunction(
    ([{ x, y }, ink]) => {
      const probe = new OffscreenCanvas(2, 1).getContext("2d");
      probe.fillStyle = getComputedStyle(document.body).getPropertyValue(`--map-${ink}`);
      probe.fillRect(1, 0, 1, 1);
      for (const tile of document.querySelectorAll(".map-surface canvas")) {
        const { left, top, width } = tile.getBoundingClientRect();
        const [across, down] = [x - left, y - top].map((pixels) => (pixels * tile.width) / width);
        probe.drawImage(tile, Math.floor(across), Math.floor(down), 1, 1, 0, 0, 1, 1);
      }
      const [drawn, wanted] = new Uint32Array(probe.getImageData(0, 0, 2, 1).data.buffer);
      return drawn === wanted;
    },
    [point, ink],
  );

describe("the map", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const { open } = useBrowser(server, { keepPages: true });
  let page, path;
  const says = (words) => sees(page.locator(".map-readout"), words);

  before(async () => {
    const club = await foundClub(ann, { members: [bob] });
    const campaign = await runMap(ann, club, {
      sides: { Blue: ["bob"] },
      layout: {
        sheets: [{ name: "Lombardy", corner: CORNER, rows: 20, columns: 20 }],
        terrain: [{ at: [65535, 65533], cells: "lll" }],
        places: [{ name: "Lodi", at: LODI, points: 5 }],
      },
      state: {
        units: [unit("Blue", 231, "scout", HUSSARS), unit("Red", 1, "scout", [65533, 65518])],
      },
    });
    path = campaign.path;
    page = await open(`/login?next=${path}`, { hasTouch: true, reducedMotion: "reduce" });
    await logIn(page, "bob");
  });

  it("lets a swipe scroll the page while the whole sheet is in view", async () => {
    const [{ x, y }] = await showCells(page, [LODI]);
    await page.getByRole("button", { name: "Show all" }).click();
    const [view, scrolled] = [await viewOf(page), await page.evaluate(() => scrollY)];
    await swipe(page, [x, y, 0, scrolled ? 60 : -60]);
    await page.waitForFunction((before) => scrollY !== before, scrolled);
    assert.deepEqual(await viewOf(page), view);
  });

  it("fits the sheet again when the phone is turned, unless the map has been moved", async () => {
    const upright = page.viewportSize();
    const turnTo = async (size) => {
      const { width } = await mapIn(page).boundingBox();
      await page.setViewportSize(size);
      await page.evaluate(() => new Promise((r) => requestAnimationFrame(() => setTimeout(r))));
      assert.notEqual((await mapIn(page).boundingBox()).width, width);
      return (await viewOf(page)).scale;
    };
    const showAll = async () => {
      await page.getByRole("button", { name: "Show all" }).click();
      return (await viewOf(page)).scale;
    };
    const fitted = await showAll();
    const turned = await turnTo({ width: upright.height, height: upright.width });
    assert.notEqual(turned, fitted);
    assert.equal(await showAll(), turned);
    await zoom(page, "Zoom in");
    const { scale } = await viewOf(page);
    assert.equal(await turnTo(upright), scale);
    assert.equal(await showAll(), fitted);
  });

  it("zooms by a pinch, follows a finger, and is as it was left on the orders page", async () => {
    await page.goto(`${path}/orders`);
    const [{ x, y }] = await showCells(page, [LODI]);
    const whole = await viewOf(page);
    await swipe(page, [x, y - 20, 0, -40], [x, y + 20, 0, 40]);
    const close = await viewOf(page);
    assert.ok(Math.abs(close.scale / whole.scale - 3) < 0.3, `${close.scale / whole.scale} times`);

    await swipe(page, [x, y, 0, -50]);
    const moved = await viewOf(page);
    assert.equal(Math.round((close.top - moved.top) * close.scale), 50);

    await page.reload();
    const kept = await viewOf(page);
    assert.equal(kept.scale, moved.scale);
    assert.ok(Math.hypot(kept.left - moved.left, kept.top - moved.top) < 0.1);
  });

  it("draws each cell where a tap finds it, by day and by night", async () => {
    await page.goto(path);
    await tapCell(page, LODI);
    await says("65525N 65527W · Lodi, 5 points");
    assert.match(await readCell(page, LAST), /^65535N 65535W · Water/);
    await zoom(page, "Zoom in");
    const [{ x, y }] = await showCells(page, [[65535, 65534]]);
    const { scale } = await viewOf(page);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await isInked(page, { x, y: y + 0.4 * scale }, "water");
      await isInked(page, { x, y: y + 0.6 * scale }, "paper");
    }
  });

  it("has a cursor that goes from cell to cell and to counters, and stays in view", async () => {
    await tapCell(page, [65534, 65535]);
    for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft"]) await mapIn(page).press(key);
    await says("65535N 65534W · Water");
    await mapIn(page).press("PageDown");
    await says(/^65520N 65519W · .*231/);
    const [[{ x, y }], box] = [await pixelsOf(page, [HUSSARS]), await mapIn(page).boundingBox()];
    assert.ok(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);
  });
});
