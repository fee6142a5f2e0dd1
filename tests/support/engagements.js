// Takes an engagement from its sheet to a confirmed battle, in the browser.
import { button, field, heading, link, sees } from "./browser.js";

/** A side's card in the report form, by its name on the map. */
export const sideOf = (page, name) => page.getByRole("group", { name, exact: true });

/** From anywhere. With no `where`, it is the battle that has waited longest. */
export async function openSheet(page, campaign, where = "") {
  await page.goto(`/campaigns/${campaign}/engagements`);
  await page.getByRole("main").locator(".engagement-row", { hasText: where }).first().click();
  await heading(page, /^Battle at /);
}

/** Each unit, by name, loses a number or is "destroyed". */
export async function enterLosses(within, losses) {
  for (const [name, lost] of Object.entries(losses)) {
    const unit = within.getByRole("group", { name, exact: true });
    if (lost === "destroyed") await field(unit, "Destroyed").check();
    else await field(unit, "Lost").fill(String(lost));
  }
}

/**
 * From a sheet, to the battle's page. `losses` are by side and then unit, such as
 * `{ Austrian: { "45th Line": 2 } }`. Resolves to the battle's path.
 */
export async function reportFromSheet(page, winner, losses = {}) {
  await link(page, "Report the result").click();
  await field(sideOf(page, winner), "Won").check();
  for (const [name, units] of Object.entries(losses)) {
    for (const fold of await foldsOf(sideOf(page, name))) await fold.click();
    await enterLosses(sideOf(page, name), units);
  }
  await button(page, "Send the report").click();
  await page.waitForURL(/\/battles\/[^/]+$/);
  return new URL(page.url()).pathname;
}

async function foldsOf(side) {
  const folds = side.getByText("Losses and honours");
  await folds.first().waitFor();
  return folds.all();
}

/** From the opponent's sheet, to the battle's page. */
export async function confirmFromSheet(page) {
  await link(page, "Check and confirm it").click();
  await button(page, "Confirm the result").click();
  await sees(page, "kept the field.");
}

/** On a sheet or its battle's page. Percentages are by counter, such as `{ "Infantry 11": 30 }`. */
export async function enterPlainLosses(page, percentages) {
  await button(page, "Enter our losses").click();
  const dialog = page.getByRole("dialog");
  for (const [name, lost] of Object.entries(percentages))
    await field(dialog, name).fill(String(lost));
  await button(dialog, "Take the losses").click();
  await dialog.waitFor({ state: "detached" });
}
