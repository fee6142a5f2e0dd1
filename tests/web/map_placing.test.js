import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { button, field, fill, inspect, logIn, sees, useBrowser } from "../support/browser.js";
import { runMap, unit } from "../support/campaign.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { drawStroke, tapCell, viewOf, zoom } from "../support/map.js";
import {
  answer,
  makeRuling,
  pick,
  placeCounter,
  placeFormation,
  putAt,
  savePlacing,
} from "../support/placing.js";
import { useServer } from "../support/server.js";
import { holdUp, loseReply } from "../support/wifi.js";

const GROUND = {
  sheets: [{ name: "Field", corner: [1, 1], rows: 8, columns: 8 }],
  terrain: [{ at: [8, 1], cells: "l" }],
  places: [{ name: "Ligny", at: [4, 4], points: 3 }],
};

const company = (name, type) => ({ name, type, points: 1 });
const BRIGADE = {
  name: "Airlanding Brigade",
  ruleset: "tcs",
  list: {
    brigades: [
      {
        name: "23rd",
        number: 23,
        battalions: [
          {
            name: "1st Battalion",
            units: [
              company("A Company", "mobile_infantry"),
              company("Guns", "light_artillery"),
              company("Lorries", "light_transport"),
            ],
          },
        ],
      },
    ],
  },
};

const brief = ({ number, type, at }) => `${number} ${type} ${at}`;

describe("placing forces, and rulings", () => {
  const server = useServer();
  const [olga, anna, ben] = useAccounts(server, "Olga", "Anna", "Ben");
  const { openAs } = useBrowser(server);
  const sides = { Blue: ["Anna"], Red: ["Ben"] };
  let club;
  before(async () => {
    club = await foundClub(olga, { members: [anna, ben] });
  });

  it("lays out a list's formations in secret, around what was saved meanwhile", async () => {
    const layout = { ...GROUND, period: "horse_and_musket" };
    const map = await runMap(olga, club, { sides, layout });
    await map.submit(anna, corps());
    await map.rule(ben, { units: [unit("Red", 77, "infantry", [7, 7], { name: "Landwehr" })] });
    const page = await openAs("Anna", `${map.path}/place`);
    await placeFormation(page, "First Division", [2, 2]);
    await button(page, "Singly: Second Division").click();
    await sees(page, "Tap a cell for 7th Hussars (1131).");
    await inspect(page, "place-in-hand");
    await fill(page, { Number: "112" });
    await tapCell(page, [3, 3]);
    await sees(page, "First Division (112) has this number.");
    await fill(page, { Number: "1131" });
    await putAt(page, [3, 3]);
    await button(page, "Put it here").click();
    // prettier-ignore
    await drawStroke(page, [[2, 2], [2, 5]]);

    await pick(page, "Works");
    await button(page, "Lay mines").click();
    for (const west of [1, 2]) await tapCell(page, [5, west]);
    await button(page, "Undo").click();
    await button(page, "Add a zone").click();
    await pick(page, "A line");
    await answer(page, "Mark it on the map", { Name: "Pickets" });
    for (const west of [3, 7]) await tapCell(page, [6, west]);
    await page.reload();
    await sees(page, "5 changes not saved");
    await inspect(page, "place-works");
    await pick(page, "Counters");
    assert.doesNotMatch(await page.locator("main").innerText(), /Landwehr/);

    await map.rule(olga, { units: [unit("Blue", 112, "sappers", [1, 1])] });
    await savePlacing(page);
    const { units, works, zones } = await map.view(anna);
    assert.deepEqual(units.map(brief), [
      "112 sappers 1,1",
      "113 infantry 2,5",
      "1131 heavy_cavalry 3,3",
      "1132 foot_artillery 0,0",
    ]);
    assert.deepEqual(
      units.map(({ parts }) => parts),
      [undefined, ["first"], ["hussars"], ["guns"]],
    );
    assert.deepEqual(works, [{ kind: "mine", at: [5, 1], side: "Blue" }]);
    assert.deepEqual(zones, [
      { side: "Blue", name: "Pickets", shape: "line", base: [6, 3], spot: [6, 7] },
    ]);
    await pick(page, "To place");
    await button(page, "Place: Ney").waitFor();
    assert.equal(await button(page, /Division|Guard/).count(), 0);

    await map.start();
    await page.reload();
    await sees(page, "only the umpire can move things by hand");
  });

  it("keeps a TCS list's numbers and types, loads cargo, and survives a lost reply", async () => {
    const map = await runMap(olga, club, { sides, layout: GROUND, game: "tcs" });
    await map.submit(anna, BRIGADE);
    const page = await openAs("Anna", `${map.path}/place`);
    await button(page, "Singly: 23rd").click();
    await button(page, "Put all 3 here").click();
    await sees(page, "Placed in full: Airlanding Brigade.");
    await button(page, "Guns (2312)").click();
    await page.getByLabel("Preplanned fire only").check();
    await answer(page, "Done", { Name: "Naval guns" });
    await button(page, "Lorries (2310)").click();
    await inspect(page, "place-counter");
    await answer(page, "Done", {}, { Carrying: "A Company (2311)" });
    await button(page, "Save").click();
    await sees(page, "A unit of this type cannot carry one of that type.");
    await button(page, "Undo").click();
    await button(page, "Lorries (2310)").click();
    await answer(page, "Done", { Cell: "3N 4W" }, { Carrying: "Naval guns (2312)" });

    await loseReply(server, page, "POST", "**/rulings");
    await button(page, "Save").click();
    await sees(page, "cannot be reached");
    assert.equal((await map.view(anna)).units.length, 3);
    await savePlacing(page);
    const { units } = await map.view(anna);
    assert.deepEqual(units.map(brief), [
      "2310 light_transport 3,4",
      "2311 mobile_infantry 0,0",
      "2312 light_artillery 3,4",
    ]);
    assert.deepEqual([units[0].carrying, units[2].preplanned], [2312, true]);
  });

  it("keeps a new counter's move that is made while it is being saved", async () => {
    const map = await runMap(olga, club, { sides, layout: GROUND });
    const page = await openAs("Anna", `${map.path}/place`);
    await button(page, "Add a counter from no list").click();
    await putAt(page, [2, 2]);
    const { held } = await holdUp(page, "POST", "**/rulings");
    await button(page, "Save").click();
    const release = await held;
    // prettier-ignore
    await drawStroke(page, [[2, 2], [2, 5]]);
    await release();
    await button(page, "Save").and(page.locator("[aria-busy=false]")).waitFor();
    await sees(page, "1 change not saved");
    await savePlacing(page);
    assert.deepEqual(
      (await map.view(anna)).units.map(({ at }) => at),
      [[2, 5]],
    );
  });

  it("does not show the next player on a phone where the last was looking", async () => {
    const map = await runMap(olga, club, { sides, layout: GROUND });
    const page = await openAs("Anna", `${map.path}/place`);
    const whole = await viewOf(page);
    await zoom(page, "Zoom in");
    assert.ok((await viewOf(page)).scale > whole.scale);
    await page.context().clearCookies();
    await page.reload();
    await logIn(page, "Ben");
    assert.equal((await viewOf(page)).scale, whole.scale);
  });

  it("gathers the umpire's changes to both sides into one ruling", async () => {
    const state = {
      units: [
        unit("Blue", 11, "infantry", [2, 2]),
        unit("Blue", 12, "armored", [2, 3]),
        unit("Red", 21, "infantry", [7, 7]),
        unit("Red", 22, "scout", [7, 5]),
      ],
      mines: [{ side: "Red", at: [5, 5] }],
    };
    const map = await runMap(olga, club, { sides, layout: GROUND, state });
    await olga.create(`${map.path}/sides/Blue/damage`, { unit: 12, lost: 100 });
    const page = await openAs("Olga", `${map.path}/place`);
    await button(page, "Bring back: Armour 12").click();
    await tapCell(page, [1, 1]);
    await button(page, "Change: Infantry 11").click();
    await answer(page, "Done", { Number: "15" }, { Type: "Engineers", "Commanded by": "Anna" });
    await tapCell(page, [7, 7]);
    await inspect(page, "rule-counters");
    await button(page, "Move: Infantry 21").click();
    await tapCell(page, [6, 7]);
    await field(page, "Side").selectOption("Red");
    await button(page, "Change: Scouts 22").click();
    await answer(page, "Take it off the map");
    await placeCounter(page, "Mortars", 23, [80, 8]);
    await sees(page, "Off every sheet: Mortars 23 in 80N 8W.");
    await pick(page, "Counters");
    await button(page, "Move: Mortars 23").click();
    await putAt(page, [8, 1]);
    await sees(page, "On impassable ground: Mortars 23 in 8N 1W.");
    await pick(page, "Works");
    await button(page, "Clear: Mine in 5N 5W").click();
    await button(page, "Obstruct").click();
    await putAt(page, [3, 6]);
    await pick(page, "Places");
    await field(page, "Ligny, 4N 4W").selectOption("Red");

    await button(page, "Rule…").click();
    await sees(page, "Blue and Red will read all of it");
    await button(page, "Make the ruling").click();
    await sees(page, "A ruling needs a reason.");
    await sees(page, "Red: Move Infantry 21 to 6N 7W");
    await sees(page, "Blue: Bring back Armour 12 in 1N 1W");
    await inspect(page, "rule-reason");
    await answer(page, "Cancel");
    await makeRuling(page, "The orders were misread.");

    const { units, fallen, works, places } = await map.view(olga);
    assert.deepEqual(units.map(brief), [
      "12 armored 1,1",
      "15 engineer 2,2",
      "21 infantry 6,7",
      "23 mortar 8,1",
    ]);
    assert.equal(units[1].command, await map.commandOf("Anna"));
    assert.deepEqual([fallen, works], [[], [{ kind: "obstruction", at: [3, 6] }]]);
    assert.equal(places[0].holder, "Red");
    const [{ reason }] = await ben.list(`${map.path}/notices`);
    assert.equal(reason, "The orders were misread.");
  });

  it("gives an organiser who plays only their own side and the places, in the open", async () => {
    const map = await runMap(olga, club, {
      sides: { Blue: ["Olga"], Red: ["Ben"] },
      layout: GROUND,
    });
    await map.rule(ben, { units: [unit("Red", 77, "infantry", [7, 7])] });
    await map.start();
    const page = await openAs("Olga", `${map.path}/place?side=Red`);
    await sees(page, "go in the club’s log, for all to see");
    await sees(page, "This side has no counters.");
    await placeCounter(page, "Infantry", 11, [2, 2]);
    await pick(page, "Places");
    await field(page, "Ligny, 4N 4W").selectOption("Red");
    await makeRuling(page, "Agreed on club night.");
    assert.deepEqual((await map.view(olga)).units.map(brief), ["11 infantry 2,2"]);
    assert.equal((await map.view(ben)).places[0].holder, "Red");
    const [{ reason }] = await ben.list(`/clubs/${club.id}/log`);
    assert.equal(reason, "Agreed on club night.");
  });
});
