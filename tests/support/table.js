// Plays at a battle's table, in the browser.
import { button, field } from "./browser.js";

const pageOf = (within) => within.page?.() ?? within;
const region = (page, name) => page.getByRole("region", { name, exact: true });

export const scoreboard = (page) => region(page, "The state of the battle");
export const latest = (page) => region(page, "What just happened");
export const logOf = (page) => region(page, "Log");
export const armiesOf = (page) => region(page, "Armies");
export const offersOf = (page) => region(page, "What you can do");
export const requestOf = (page) => region(page, "Request");
export const sheetOf = (page) => page.getByRole("dialog");

/** Resolves once nothing is on its way to the server. The page then shows what came of it. */
export const settled = (page) => page.locator(".table-play[aria-busy=false]").waitFor();

/** An offer's button, whose name goes on to any hint. */
export const offerButton = (within, label) =>
  within.locator("button.offer").filter({ has: pageOf(within).getByText(label, { exact: true }) });

/** Taps a main offer, which is the first `unit`'s of that name if one is given. */
export async function take(page, label, unit) {
  const offers = offersOf(page);
  const within = unit ? offers.getByRole("group", { name: unit, exact: true }) : offers;
  await offerButton(within, label).first().click();
  await settled(page);
}

/** Taps "Dice", "Note", "Undo" or "More". */
export async function atHand(page, label) {
  await button(page.getByRole("group", { name: "At hand" }), label).click();
  await settled(page);
}

export async function takeFromMore(page, label) {
  await atHand(page, "More");
  const offer = offerButton(sheetOf(page), label).first();
  await offer.waitFor({ state: "attached" });
  if (await offer.isHidden()) await sheetOf(page).getByText("Overrule the referee").click();
  await offer.click();
  await settled(page);
}

/** Answers a request, such as "Start the battle" or "Refuse". */
export async function reply(page, label) {
  await button(requestOf(page), label).click();
  await settled(page);
}

/** Picks a chip of a question, in the open sheet or in a part of it. */
export async function pick(within, question, choice) {
  const named = { name: question, exact: true };
  const chips = within.getByRole("radiogroup", named).or(within.getByRole("group", named));
  await field(chips, choice).first().check();
}

/** Sends the open sheet. Any roll is the server's, unless there are real `faces` to tap in. */
export async function send(page, faces) {
  const sheet = sheetOf(page);
  if (faces) await field(sheet, "My own dice").check();
  else if (await field(sheet, "Roll for me").count()) await field(sheet, "Roll for me").check();
  for (const face of faces ?? [])
    await button(sheet.getByRole("group", { name: "Faces" }), String(face)).click();
  await sheet.locator("[type=submit]").click();
  await sheet.waitFor({ state: "detached" });
}

/** On a phone that acts for several sides. */
export const actFor = (page, name) => pick(page, "Acting for", name);

/** Stops the server, and starts it again at the same address. */
export async function restart(server, meanwhile = () => {}) {
  const { host } = new URL(server.url);
  await server.stop();
  await meanwhile();
  await server.launch(["serve", "--listen", host, "--database-url", server.database]);
}
