// Runs a map campaign through its pages, as its umpire. `home` is the campaign's address.
import { button, field, fill, link, sees } from "./browser.js";

/** Submits the open dialog, and waits until the server has taken it. */
export async function confirm(page, words) {
  await button(page.getByRole("dialog"), words).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Leaves the page at the umpire's checklist, and returns `home`. */
export async function createCampaign(page, club, name, game = "Field of Battle") {
  await page.goto(`/clubs/${club.id}`);
  await link(page, "Start a map campaign").click();
  await fill(page, { "Campaign name": name, Game: game });
  await button(page, "Create the campaign").click();
  await page.waitForURL("**/umpire");
  return new URL(page.url()).pathname.replace("/umpire", "");
}

/** `sides` gives each side's players, by name. A side that the campaign lacks is added. */
export async function seatPlayers(page, home, sides) {
  await page.goto(`${home}/sides`);
  await button(page, "Add a guest to the club").waitFor();
  for (const [side, players] of Object.entries(sides)) {
    const change = button(page, `Change ${side}`).or(button(page, `Add players to ${side}`));
    const known = await change.count();
    await (known ? change : button(page, "Add a side")).click();
    if (!known) await fill(page, { Name: side });
    for (const player of players) await field(page, player).check();
    await confirm(page, known ? "Save the side" : "Add the side");
  }
}

export async function startCampaign(page, home) {
  await page.goto(`${home}/umpire`);
  await button(page, "Start the campaign").click();
  await confirm(page, "Open turn 1");
  await sees(page, "Publish turn 1");
}

export async function publishTurn(page, home, turn) {
  await page.goto(`${home}/umpire`);
  await button(page, `Publish turn ${turn}`).click();
  await confirm(page, "Publish it");
}

export async function endCampaign(page, home) {
  await page.goto(`${home}/umpire`);
  await button(page, "End the campaign").click();
  await confirm(page, "End it, and lift the fog");
}
