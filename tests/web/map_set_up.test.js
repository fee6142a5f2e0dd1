// What keeps the setting up of a map fair, and warns of slips in it.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { button, field, inspect, sees, useBrowser } from "../support/browser.js";
import { runMap, unit } from "../support/campaign.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { drawStroke } from "../support/map.js";
import { addPlace, answer, pick, placeCounter, saveMap, savePlacing } from "../support/placing.js";
import { useServer } from "../support/server.js";
import { createCampaign } from "../support/umpire.js";

const sheets = [{ name: "Field", corner: [1, 1], rows: 8, columns: 8 }];

describe("setting up a map", () => {
  const server = useServer();
  const [olga, anna] = useAccounts(server, "Olga", "Anna");
  const { openAs } = useBrowser(server);
  let club;
  before(async () => {
    club = await foundClub(olga, { members: [anna] });
  });
  const begin = (layout) => runMap(olga, club, { sides: { Blue: ["Anna"], Red: [] }, layout });

  it("begins in the game's period", async () => {
    const page = await openAs("Olga", "/");
    for (const [game, period, type] of [
      ["Book of War", "ancient", "heavy_foot"],
      ["macduff", "horse_and_musket", "vedettes"],
      ["Field of Battle", "horse_and_musket", "vedettes"],
      ["Chess", "modern", "helicopter"],
    ]) {
      const layout = await olga.get(`${await createCampaign(page, club, game, game)}/layout`);
      assert.equal(layout.period, period);
      assert.ok(layout.types.some(({ name }) => name === type));
    }
  });

  it("fills the vacant command that the umpire chooses", async () => {
    const larger = await foundClub(olga, { guests: ["Gus", "Hal", "Ivy"] });
    const units = [unit("Blue", 1, "infantry", [2, 2]), unit("Red", 1, "infantry", [7, 7])];
    const map = await runMap(olga, larger, { sides: { Blue: ["Gus", "Hal"] }, state: { units } });
    const wanted = await map.commandOf("Hal");
    await map.seat("Blue");
    const page = await openAs("Olga", `${map.path}/sides`);
    await inspect(page, "campaign-vacancies");
    await button(page, "Fill the command that Hal left").click();
    await field(page, "Who takes over").selectOption({ label: "Ivy" });
    await button(page, "Hand over the command").click();
    await button(page, "Replace Ivy").waitFor();
    await sees(page, "A vacant command (once Gus's)");
    assert.equal(await map.commandOf("Ivy"), wanted);
  });

  it("draws set-up areas, and keeps a player to them", async () => {
    const map = await begin({ sheets });
    const editor = await openAs("Olga", `${map.path}/map`);
    await pick(editor, "Areas");
    // prettier-ignore
    for (const stroke of [[[3, 6], [1, 1]], [[5, 5], [5, 6]]]) await drawStroke(editor, stroke);
    await button(editor, "Remove: 5N 5W to 5N 6W").click();
    await field(editor, "Set-up area of").selectOption("Red");
    await button(editor, "Type an area’s corners").click();
    await answer(editor, "Add the area", { "One corner": "7N 1W", "The opposite corner": "8N 8W" });
    await saveMap(editor);
    await inspect(editor, "editor-areas");
    assert.deepEqual((await olga.get(`${map.path}/layout`)).set_up, [
      { side: "Blue", corner: [1, 1], rows: 3, columns: 6 },
      { side: "Red", corner: [7, 1], rows: 2, columns: 8 },
    ]);

    const page = await openAs("Anna", `${map.path}/place`);
    await sees(page, "shaded in your colour: 1N 1W to 3N 6W.");
    await placeCounter(page, "Infantry", 1, [4, 6]);
    await button(page, "Save").click();
    await sees(page, "4N 6W is outside your side's set-up area.");
    await inspect(page, "place-outside-area");
    // prettier-ignore
    await drawStroke(page, [[4, 6], [3, 6]]);
    await savePlacing(page);
    assert.deepEqual(await map.positions(anna), ["Blue 1 at 3,6"]);
  });

  it("warns of a place or a counter on impassable ground, and again at the start", async () => {
    const map = await begin({ sheets, terrain: [{ at: [4, 1], cells: "ll" }] });
    await map.rule(anna, { units: [unit("Blue", 1, "infantry", [4, 1])] });
    const page = await openAs("Olga", `${map.path}/map`);
    await addPlace(page, "Avalon", [4, 2], 3);
    await sees(page, "no troops can march in: Avalon.");
    await saveMap(page);
    await page.goto(`${map.path}/umpire`);
    await button(page, "Start the campaign").click();
    await sees(page, "no troops can march in: Avalon and Infantry 1.");
  });

  it("says that scouts take no places, and does not offer one unasked", async () => {
    const map = await begin({ sheets, places: [{ name: "Ligny", at: [4, 4] }] });
    await map.rule(anna, { units: [unit("Blue", 1, "scout", [4, 4])] });
    const page = await openAs("Anna", `${map.path}/place`);
    await sees(page, "Scouts and aircraft take no places: Scouts 1 in 4N 4W.");
    await button(page, "Add a counter from no list").click();
    assert.equal(await field(page, "Type").inputValue(), "infantry");
  });

  it("tells the umpire to take a side first, and the players if they did not", async () => {
    const map = await begin({ sheets });
    await sees(await openAs("Olga", `${map.path}/umpire`), "If you mean to play, take your side");
    await map.rule(anna, { units: [unit("Blue", 1, "infantry", [4, 4])] });
    await map.seat("Red", "Olga");
    for (const address of ["", "/place"]) {
      const page = await openAs("Anna", map.path + address);
      await sees(page, "Before taking a side, Olga could see everything");
    }
  });
});
