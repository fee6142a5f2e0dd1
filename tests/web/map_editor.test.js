import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { button, field, fill, inspect, sees, useBrowser } from "../support/browser.js";
import { runMap, unit } from "../support/campaign.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { drawStroke, mapIn, readCell, tapCell } from "../support/map.js";
import { png } from "../support/photos.js";
import { addPlace, addSheet, answer, pick, saveMap } from "../support/placing.js";
import { useServer } from "../support/server.js";
import { holdUp } from "../support/wifi.js";

const FIELD = { name: "Field", corner: [1, 1], rows: 10, columns: 10 };

describe("the map editor", () => {
  const server = useServer();
  const [olga, anna] = useAccounts(server, "Olga", "Anna");
  const { openAs } = useBrowser(server);
  let club;
  before(async () => {
    club = await foundClub(olga, { members: [anna], guests: ["Gus"] });
  });

  async function begin(address, layout) {
    const map = await runMap(olga, club, { sides: { Blue: ["Anna"], Red: ["Gus"] }, layout });
    const saved = () => olga.get(`${map.path}/layout`);
    const meddle = async (more) => olga.put(`${map.path}/layout`, { ...(await saved()), ...more });
    const page = await openAs("Olga", map.path + address);
    await page.getByRole("heading", { level: 2 }).first().waitFor();
    return { map, page, saved, meddle };
  }

  it("draws a map, keeps it through a reload, and moves a sheet with its ground", async () => {
    const { page, saved } = await begin("/map");
    await sees(page, "Begin with a sheet");
    await button(page, "Add a sheet").click();
    await fill(page, { "First cell": "65530N 1W" });
    await button(page, "Add the sheet").click();
    await sees(page, "Cells end at 65535, so there is room for 6.");
    await answer(page, "Cancel");
    await addSheet(page, "Field", 8, 8);

    await pick(page, "Terrain");
    await pick(page, "Water impassable");
    // prettier-ignore
    await drawStroke(page, [[1, 3], [8, 3]]);
    await pick(page, "Wood");
    await pick(page, "Fill");
    await tapCell(page, [4, 1]);
    await pick(page, "Hills");
    await pick(page, "3 wide");
    await tapCell(page, [8, 8]);
    await tapCell(page, [4, 6]);
    await button(page, "Undo").click();
    await page.keyboard.press("Control+z");
    await button(page, "Redo").click();
    await inspect(page, "editor-terrain");

    await pick(page, "Roads");
    for (const west of [1, 4, 8]) await tapCell(page, [2, west]);
    await pick(page, "Erase");
    await tapCell(page, [2, 3]);
    await pick(page, "River");
    await pick(page, "Draw");
    // prettier-ignore
    await drawStroke(page, [[5, 4], [5, 6]]);
    await addPlace(page, "Ligny", [2, 6], 3, "Red");
    await page.reload();
    await sees(page, "Not saved yet");
    assert.match(await readCell(page, [2, 6]), /Ligny, 3 points · Road/);
    await inspect(page, "editor-places");
    await saveMap(page);

    const rows = (north, west) =>
      Array.from({ length: 8 }, (_, i) => ({
        at: [north + i, west],
        cells: i < 6 ? "wwl" : "wwl...hh",
      }));
    const road = (north, ...wests) => ({ kind: "road", cells: wests.map((west) => [north, west]) });
    const drawn = await saved();
    assert.deepEqual(drawn.terrain, rows(1, 1));
    const river = { ...road(5, 4, 5, 6), kind: "river" };
    assert.deepEqual(drawn.ways, [road(2, 1, 2), road(2, 4, 5, 6, 7, 8), river]);
    assert.deepEqual(drawn.places, [{ name: "Ligny", at: [2, 6], points: 3, holder: "Red" }]);

    await pick(page, "Sheets");
    await button(page, "Change: Field").click();
    await answer(page, "Done", { "First cell": "60001N 101W" });
    await saveMap(page);
    const moved = await saved();
    assert.deepEqual(moved.terrain, rows(60001, 101));
    assert.deepEqual(moved.ways[0], road(60002, 101, 102));
    assert.deepEqual(moved.places[0].at, [60002, 106]);

    await page.emulateMedia({ media: "print" });
    await page.waitForFunction(() => document.querySelector(".map-print").width > 0);
    assert.equal(await page.getByRole("radio").count(), 0);
    await page.emulateMedia({ media: null });
    await button(page, "Change: Field").click();
    await answer(page, /^Remove the sheet/);
    await saveMap(page);
    const { sheets, terrain, ways, places } = await saved();
    assert.deepEqual([sheets, terrain, ways, places.length], [[], [], [], 1]);
  });

  it("paints hexes by keyboard, and settles a clash or a refusal with nothing lost", async () => {
    const ligny = { name: "Ligny", at: [2, 2], points: 1 };
    const { map, page, saved, meddle } = await begin("/map", { grid: "hex", sheets: [FIELD] });
    await pick(page, "Terrain");
    await tapCell(page, [5, 5]);
    await mapIn(page).focus();
    for (const key of ["ArrowUp", "Shift+ArrowUp"]) await page.keyboard.press(key);
    await addPlace(page, "Wavre", [4, 5], 2, "Red");
    await meddle({ places: [ligny], pace: { turn_days: 3 } });
    await button(page, "Save the map").click();
    await sees(page, "You have both changed the places.");
    await inspect(page, "editor-clash");
    await answer(page, "Keep theirs");
    await sees(page, "All saved");
    const merged = await saved();
    assert.deepEqual(
      merged.terrain,
      [5, 6, 7].map((i) => ({ at: [i, i], cells: "w" })),
    );
    assert.deepEqual(
      [merged.places.map(({ name }) => name), merged.pace.turn_days],
      [["Ligny"], 3],
    );

    await addPlace(page, "Wavre", [4, 5], 2, "Red");
    await olga.expect(200, "DELETE", `${map.path}/sides/Red`);
    await button(page, "Save the map").click();
    await sees(page.getByRole("alert"), "Wavre: The campaign has no such side.");
    await sees(page.getByRole("list", { name: "Places" }), "The campaign has no such side.");
    await button(page, "Change: Wavre").click();
    await answer(page, "Done", {}, { "Held at the start by": "Blue" });

    // Between the page's read and its write, which is then refused with 412.
    const meddleOnce = async (route) => {
      if (route.request().method() === "PUT") {
        await meddle({ victory: { target: 9 } });
        await route.continue();
        await page.unroute("**/layout");
      } else await route.continue();
    };
    await page.route("**/layout", meddleOnce);
    await saveMap(page);
    const { places, victory } = await saved();
    assert.deepEqual([places[1].holder, victory.target], ["Blue", 9]);
  });

  it("scales a picture down, lines it up, and deletes it once no sheet shows it", async () => {
    const { map, page, saved } = await begin("/map?tool=picture");
    const images = () => olga.list(`${map.path}/images`);
    const choose = (buffer) =>
      page
        .getByLabel("Choose a picture")
        .setInputFiles({ name: "map.png", mimeType: "image/png", buffer });
    await choose(Buffer.from("No picture at all."));
    await sees(page, "It is not a JPEG or PNG that can be read.");
    await choose(png(5120, 2560));
    await field(page, "Cells across it").fill("");
    await field(page, "Cells across it").pressSequentially("12");
    await button(page, "Right").click();
    await button(page, "Fit the sheet to the picture").click();
    await inspect(page, "editor-picture");
    await saveMap(page);

    const [image] = await images();
    assert.deepEqual([image.width, image.height], [4096, 2048]);
    const picture = { image: image.id, left: 0.7, bottom: 0.5, width: 12, height: 6 };
    const sheet = { name: "The map", corner: [1, 1], rows: 6, columns: 12, picture };
    assert.deepEqual((await saved()).sheets, [sheet]);

    await pick(page, "Sheets");
    await pick(page, "Hexes");
    await pick(page, "Picture");
    await field(page, "Cells across it").fill("10");
    await button(page, "Fit the sheet to the picture").click();
    await saveMap(page);
    const [{ corner, rows, columns, picture: laid }] = (await saved()).sheets;
    const pitch = Math.sqrt(3) / 2;
    assert.ok(Math.abs(laid.width - 10 * pitch) < 1e-5);
    const covered = [];
    for (let north = 0; north < 30; north++)
      for (let west = 0; west < 30; west++) {
        const [x, y] = [(west - north) * pitch - laid.left, (west + north) / 2 - laid.bottom];
        if (x > 0 && x < laid.width && y > 0 && y < laid.height) covered.push([north, west]);
      }
    const isOff = ([north, west]) =>
      north < corner[0] ||
      north >= corner[0] + rows ||
      west < corner[1] ||
      west >= corner[1] + columns;
    assert.ok(covered.length >= 40, "ten columns of four or five hexes");
    assert.deepEqual(covered.filter(isOff), []);

    await button(page, "Remove the picture").click();
    await saveMap(page);
    assert.deepEqual(await images(), []);
  });

  it("keeps what is done to the sheets while a picture is on its way", async () => {
    const { page, saved } = await begin("/map?tool=picture", { sheets: [FIELD] });
    const { held } = await holdUp(page, "POST", "**/images");
    await page
      .getByLabel("Choose a picture")
      .setInputFiles({ name: "map.png", mimeType: "image/png", buffer: png(40, 20) });
    const release = await held;
    await pick(page, "Sheets");
    await button(page, "Change: Field").click();
    await answer(page, "Done", { "Cells west": "12" });
    await addSheet(page, "Annex", 4, 4);
    await release();
    await pick(page, "Picture");
    await button(page, "Remove the picture").waitFor();
    await saveMap(page);
    assert.deepEqual(
      (await saved()).sheets.map(({ name, columns, picture }) => [name, columns, picture?.width]),
      [
        ["Field", 12, 12],
        ["Annex", 4, undefined],
      ],
    );
  });

  it("sets the terms without disturbing the map, and only for those who run it", async () => {
    const { map, page, saved, meddle } = await begin("/terms");
    await map.rule(anna, { units: [unit("Blue", 11, "armored", [2, 2])] });
    await field(page, "Period").selectOption("horse_and_musket");
    await button(page, "Change: Vedettes").click();
    await answer(page, "Done", { Name: "Cossacks", Speed: "6" });
    await button(page, "Change: Sappers").click();
    await answer(page, "Remove the type");
    await button(page, "Add a type").click();
    await page.getByLabel("It flies").check();
    await inspect(page, "terms-type");
    await answer(page, "Add the type", { Name: "Balloon" }, { "It can carry": "Light loads" });
    await pick(page, "Places held");
    await fill(page, { "Places to win": "4", "Last turn": "2000", Mines: "5" });
    await sees(page, "No side can reach 4 on this map.");
    await page.getByLabel("Resolve a turn at its deadline").uncheck();
    await page.reload();
    await button(page, "Save the terms").click();
    await field(page, "Last turn").and(page.locator("[aria-invalid=true]")).waitFor();
    await fill(page, { "Last turn": "12" });
    await button(page, "Save the terms").click();
    await sees(page, "That would not suit a counter that is on the map");
    await sees(page, "Unit 11 of Blue: There is no type called “armored”.");
    await inspect(page, "terms");

    await map.rule(anna, { remove: [{ side: "Blue", number: 11 }] });
    await meddle({ sheets: [FIELD] });
    await button(page, "Save the terms").click();
    await page.waitForURL("**/rules");
    const { sheets, period, types, victory, limits, pace } = await saved();
    const named = (name) => types.find((type) => type.name === name);
    assert.deepEqual([sheets, period], [[FIELD], "horse_and_musket"]);
    assert.deepEqual(victory, { by: "places", target: 4, last_turn: 12 });
    assert.deepEqual([limits.mines, limits.units, pace.at_deadline], [5, 200, false]);
    assert.deepEqual([named("vedettes").title, named("vedettes").speed], ["Cossacks", 6]);
    assert.deepEqual([named("Balloon").air, named("Balloon").lift], [true, "light"]);
    assert.equal(named("sappers"), undefined);

    await sees(await openAs("Anna", `${map.path}/map`), "Only the umpire or an organiser");
  });
});
