// Gives orders as a player would, at a campaign's desk or the sandbox's. A cell is [north, west].
import assert from "node:assert/strict";
import { button, field, sees } from "./browser.js";
import { tapCell } from "./map.js";

export const panel = (page) => page.getByRole("region", { name: "Order desk" });
export const tray = (page) => page.getByRole("region", { name: "Safe zone" });

/** Waits until the server has every order. */
export const saved = (page) => sees(page, /^(Orders saved|No new orders|Saved, \d+ refused)$/);

/** Waits for an order's refusal, and fails unless all of it can be read without scrolling. */
export async function explains(page, why) {
  const refusal = await panel(page).getByRole("alert").filter({ hasText: why }).boundingBox();
  const { y, height } = await panel(page).boundingBox();
  assert.ok(refusal.y >= y && refusal.y + refusal.height <= y + height, `“${why}” is in sight`);
}

/** Taps a counter. In a stack, `name` says which, such as "Infantry 231". */
export async function chooseUnit(page, cell, name) {
  await tapCell(page, cell);
  if (name) await panel(page).getByRole("button", { name }).first().click();
}

/** Presses one of the chosen unit's controls, and taps any cells that it needs. */
export async function giveOrder(page, control, ...cells) {
  await button(panel(page), control).click();
  for (const cell of cells) await tapCell(page, cell);
  if (/^(Move|Deploy|Area zone|Line zone)$/.test(control)) await button(page, "Done").click();
}

/** On the map, for a unit that is alone in its cell. */
export async function giveMove(page, from, ...waypoints) {
  await chooseUnit(page, from);
  await giveOrder(page, "Move", ...waypoints);
  await saved(page);
}

/** From the list, for any unit by its name or number. `cells` are typed, as "12N 5W, Lodi". */
export async function typeOrder(page, unit, control, cells) {
  const units = page.getByRole("region", { name: "Units" });
  await button(page, /^(List|Map)$/).waitFor();
  if (await button(page, "List").count()) await button(page, "List").click();
  await field(page, "Find a unit").fill(String(unit));
  const name = new RegExp(`^[^·]*?\\b${unit}\\b(?![NW])`);
  await units.getByRole("button", { name, expanded: false }).first().click();
  await button(units, control).click();
  if (cells) {
    await units.locator("form input").first().fill(cells);
    await button(units, "Give the order").click();
    await units.locator("form").waitFor({ state: "detached" });
  }
  await saved(page);
}

/** `how` may be "The whole side is ready". */
export async function sayReady(page, how = "I am ready") {
  await button(page, "Ready").click();
  await button(page.getByRole("dialog"), how).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}
