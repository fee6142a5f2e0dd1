// Dragging a campaign's map about, on its own page, in a slowed Chromium.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, logIn } from "../../support/browser.js";
import { mapIn, viewOf, zoom } from "../../support/map.js";
import { Campaign } from "./campaigns.js";
import { inMs, quantile, report, under } from "./figures.js";
import { LOGIN } from "./server.js";

const SLOWDOWN = 4;
const SCREENS = {
  "a phone": { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true },
  "a desktop": { viewport: { width: 1280, height: 800 }, hasTouch: true },
};

/** Pixels to a cell: the whole sheet, the most cells that get terrain signs, and close up. */
const SCALES = [0, 14, 40];
/** Each drag's way. Going on in one direction brings new tiles into view. */
const [TO_AND_FRO, THERE_AND_BACK] = [
  [1, -1, -1, 1, 1, -1, -1, 1],
  [1, 1, -1, -1, -1, -1, 1, 1],
];
const DRAG = { x: 240, y: 160, steps: 40, stepMs: 8 };

/** In the page: notes the length of each frame in which the map moved. */
function recordFrames(surface) {
  const { style } = surface.querySelector(".leaflet-map-pane");
  let last;
  surface.frames = [];
  requestAnimationFrame(function frame(time) {
    if (last && last.place !== style.transform) surface.frames.push(time - last.time);
    last = { time, place: style.transform };
    requestAnimationFrame(frame);
  });
}

/** A finger does not wait for the page, and the map glides on when it is lifted. */
async function flick(devtools, box, way) {
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (step) => ({
    x: box.x + box.width / 2 + way * DRAG.x * (step / DRAG.steps - 0.5),
    y: box.y + box.height / 2 + way * DRAG.y * (step / DRAG.steps - 0.5),
  });
  const sent = [touch("touchStart", at(0))];
  for (let step = 1; step <= DRAG.steps; step++) {
    await sleep(DRAG.stepMs);
    sent.push(touch("touchMove", at(step)));
  }
  await Promise.all([...sent, touch("touchEnd")]);
}

async function framesOfDrags(page, devtools, ways) {
  const map = mapIn(page);
  await map.evaluate((surface) => surface.scrollIntoView({ block: "center" }));
  const box = await map.boundingBox();
  await map.evaluate((surface) => (surface.frames.length = 0));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (const way of ways) {
    await flick(devtools, box, way);
    await viewOf(page);
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return map.evaluate((surface) => surface.frames);
}

/** The p95 at each scale. */
async function panOn(page, path) {
  await page.goto(`/login?next=${path}`);
  await logIn(page, LOGIN.username, LOGIN.password);
  await page.getByRole("application", { name: "with every side" }).waitFor();
  await page.getByRole("button", { name: "Show all" }).click();
  await mapIn(page).evaluate(recordFrames);
  const devtools = await page.context().newCDPSession(page);
  const figures = [];
  for (const scale of SCALES) {
    while ((await viewOf(page)).scale < scale) await zoom(page, "Zoom in");
    const ways = scale ? THERE_AND_BACK : TO_AND_FRO;
    const frames = await framesOfDrags(page, devtools, ways);
    assert.ok(frames.length > 5 * ways.length, "The map hardly moved.");
    figures.push(quantile(frames, 0.95));
  }
  return figures;
}

export async function pan({ server }) {
  const browser = await launchChromium();
  const baseURL = new URL(server.api).origin.replace("127.0.0.1", "hall.test");
  for (const grid of ["square", "hex"]) {
    const campaign = await new Campaign().start(server, { grid, sides: 2, units: 200, width: 200 });
    await campaign.orderEveryUnit();
    await campaign.resolve();
    for (const [screen, options] of Object.entries(SCREENS)) {
      const page = await browser.newPage({ baseURL, ...options });
      const figures = await panOn(page, campaign.path);
      await page.close();
      const worst = Math.max(...figures);
      const beside = `by scale: ${figures.map((ms) => ms.toFixed(0)).join(", ")} ms`;
      report(`p95 frame, panning ${grid} on ${screen}`, inMs(worst), beside, worst, under(50));
    }
  }
  await browser.close();
}
