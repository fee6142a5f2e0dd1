// Steps in the army builder's pages.
import { button, field, fill, sees } from "./browser.js";

export const tallyOf = (page) => page.getByRole("status", { name: "Points and faults" });
export const groupOf = (page, name) => page.getByRole("region", { name, exact: true });
export const isSaved = (page) => sees(page, /^Saved$/);

/** The part whose line has this text, opened to show its fields. */
export async function openPart(within, text, place = 0) {
  const summary = within.locator(".entry > summary", { hasText: text }).nth(place);
  const part = summary.locator("..");
  if ((await part.getAttribute("open")) === null) await summary.click();
  return part;
}

export async function pick(page, name) {
  await button(page.getByRole("dialog"), new RegExp(`^${name} `))
    .first()
    .click();
}

export async function addUnits(page, group, ...names) {
  await button(groupOf(page, group), "Add a unit").click();
  for (const name of names) await pick(page, name);
  await button(page, "Done").click();
}

/** From the page for a new army. */
export async function startArmy(page, name, { game, faction, limit }) {
  if (game) await field(page, "Game").selectOption({ label: game });
  if (faction) await field(page, "Faction").selectOption({ label: faction });
  await fill(page, { "Army name": name, "Points limit": String(limit) });
  await button(page, "Start building").click();
  await isSaved(page);
}
