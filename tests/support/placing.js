// Sets up a map campaign as its organiser and players would, on /campaigns/:id/map and /place.
import { button, field, fill, sees } from "./browser.js";
import { tapCell } from "./map.js";

export const cellName = ([north, west]) => `${north}N ${west}W`;

/** A tool, a panel, a terrain or any other of a row of choices. */
export const pick = (page, name) =>
  page.getByRole("radio", { name, exact: typeof name === "string" }).check();

/** Fills the open dialog, by its fields' labels, and closes it with one of its buttons. */
export async function answer(page, submit, typed = {}, chosen = {}) {
  const dialog = page.getByRole("dialog");
  await fill(dialog, typed);
  for (const [name, label] of Object.entries(chosen))
    await field(dialog, name).selectOption({ label });
  await button(dialog, submit).click();
  await dialog.waitFor({ state: "detached" });
}

export async function addSheet(page, name, rows, columns, corner = [1, 1]) {
  await pick(page, "Sheets");
  await button(page, "Add a sheet").click();
  await answer(page, "Add the sheet", {
    Name: name,
    "Cells north": String(rows),
    "Cells west": String(columns),
    "First cell": cellName(corner),
  });
}

export async function addPlace(page, name, cell, points, holder = "Nobody") {
  await pick(page, "Places");
  await tapCell(page, cell);
  const typed = { Name: name, Points: String(points) };
  await answer(page, "Add the place", typed, { "Held at the start by": holder });
}

async function saveBy(page, name) {
  await button(page, name).click();
  await sees(page, "All saved");
  await page.locator(".save-bar [aria-busy=false]").waitFor();
}
export const saveMap = (page) => saveBy(page, "Save the map");
export const savePlacing = (page) => saveBy(page, "Save");

/** Puts down what is in hand, by typing its cell. */
export async function putAt(page, cell) {
  await fill(page, { "Or type a cell": cellName(cell) });
  await button(page, "There").click();
}

/** A group of a list, as one counter, or one of its units or leaders. */
export async function placeFormation(page, name, cell) {
  await pick(page, "To place");
  await button(page, `As one: ${name}`)
    .or(button(page, `Place: ${name}`))
    .click();
  await tapCell(page, cell);
}

/** A counter from no list. `type` is its title, such as "Light transport". */
export async function placeCounter(page, type, number, cell) {
  await pick(page, "To place");
  await button(page, "Add a counter from no list").click();
  await field(page, "Type").selectOption({ label: type });
  await fill(page, { Number: String(number) });
  await putAt(page, cell);
}

/** Once play has begun, sends the page's changes. */
export async function makeRuling(page, reason) {
  await button(page, "Rule…").click();
  await answer(page, "Make the ruling", { Reason: reason });
  await sees(page, "The ruling is made");
}
