// Each scenario, from choosing it to the turn after its first battle. Only the club is made
// through the API.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  button,
  field,
  heading,
  inspect,
  link,
  sees,
  tableOf,
  useBrowser,
} from "../support/browser.js";
import { confirmFromSheet, openSheet, reportFromSheet } from "../support/engagements.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { mapIn, readCell, viewOf } from "../support/map.js";
import {
  chooseUnit,
  giveMove,
  giveOrder,
  panel,
  saved,
  sayReady,
  tray,
} from "../support/orders.js";
import { useServer } from "../support/server.js";
import { confirm, createCampaign, seatPlayers, startCampaign } from "../support/umpire.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const row = (page, name) => page.getByRole("listitem", { name });

describe("the scenarios, in the browser", () => {
  const server = useServer("--rate-limit", "off");
  const [olga, anna, boris] = useAccounts(server, "Olga", "Anna", "Boris");
  const { openAs } = useBrowser(server, { keepPages: true });
  let club, home;
  let umpire, hers, his; // their phones
  before(async () => {
    club = await foundClub(olga, { members: [anna, boris] });
    [umpire, hers, his] = [await openAs("Olga"), await openAs("Anna"), await openAs("Boris")];
  });

  async function chooseScenario(name, sides) {
    await button(umpire, `Play ${name}`).click();
    await field(umpire, "Will you play too?").selectOption("No, I will only umpire");
    await confirm(umpire, "Lay it out");
    await umpire.waitForURL("**/sides");
    await seatPlayers(umpire, home, sides);
    await startCampaign(umpire, home);
  }

  const toOrders = (page) => page.goto(`${home}/orders`);
  const toSheet = (page, where) => openSheet(page, home.split("/")[2], where);

  /** Nobody publishes: the last side to be ready resolves it. */
  async function endTurn(turn) {
    for (const page of [hers, his]) {
      await toOrders(page);
      await sayReady(page);
    }
    await sees(his, `Turn ${turn} has been resolved. This is turn ${turn + 1}.`);
  }

  it("asks the umpire for their side before any unit is seen, and changes the game", async () => {
    home = await createCampaign(umpire, club, "The Lech", "Black Powder");
    await seatPlayers(umpire, home, { Whites: ["Boris"] });
    await umpire.goto(`${home}/scenario`);
    await button(umpire, "Play The Road to Ehrenbruck").click();
    await sees(umpire, "game will change from Black Powder to Field of Battle");
    await button(umpire, "Lay it out").click();
    await sees(umpire, "Say whether you will play.");
    await inspect(umpire, "scenario-questions");
    await field(umpire, "Will you play too?").selectOption("Yes, for French");
    await confirm(umpire, "Lay it out");

    assert.equal((await olga.get(home)).game, "field-of-battle");
    const { sides } = await olga.get(`${home}/briefing`);
    assert.deepEqual(
      sides.flatMap(({ name, commands }) => commands.map((c) => [name, c.name, c.had_sight])),
      [
        ["Austrian", "Boris", false],
        ["French", "Olga", false],
      ],
    );
  });

  describe("The Road to Ehrenbruck", () => {
    const BRIDGE = [13, 15];

    it("is chosen, and deals each player a corps that the other cannot see", async () => {
      home = await createCampaign(umpire, club, "The Sarn");
      await link(umpire, "Pick a scenario").click();
      await sees(region(umpire, "The Road to Ehrenbruck"), "1 to 6 players a side");
      await inspect(umpire, "scenario-choice");
      await chooseScenario("The Road to Ehrenbruck", { French: ["Anna"], Austrian: ["Boris"] });

      await hers.goto(home);
      await sees(hers, "The armistice ran out at midnight.");
      assert.deepEqual(await tableOf(hers), ["Austrian 4 9", "French 4 9"]);
      await inspect(hers, "scenario-ehrenbruck-briefing");
      assert.match(await readCell(hers, [17, 11]), /Light Horse/);
      assert.doesNotMatch(await readCell(hers, [9, 19]), /Hussar|24/);
    });

    it("brings the light horse together at the bridge, by two turns of one order", async () => {
      await link(hers, "Give orders").click();
      await giveMove(hers, [17, 11], BRIDGE);
      await sees(panel(hers), "Move to Ehrenbruck (13N 15W) · 2 turns");
      await inspect(hers, "scenario-ehrenbruck-orders");
      await toOrders(his);
      await giveMove(his, [9, 19], BRIDGE);
      await endTurn(1);
      await his.goto(`${home}/engagements`);
      await sees(his, "No battles yet.");

      await endTurn(2);
      await hers.goto(home);
      await link(hers, "Battle sheet").click();
      await heading(hers, /^Battle at .*Ehrenbruck/);
      await sees(region(hers, "French"), "8th Hussars");
      await sees(region(hers, "Austrian"), "2nd Uhlans");
      assert.equal(await hers.getByText(/Cuirassiers/).count(), 0);
      await inspect(hers, "scenario-ehrenbruck-sheet");
    });

    it("returns the battle's losses and downgrade to the hussars, who fall back", async () => {
      await reportFromSheet(hers, "French", { Austrian: { "3rd Hussars": 2 } });
      await toSheet(his);
      await confirmFromSheet(his);
      await sees(his, "Austrian: Hussar Division (24) fell back to 12N 16W.");
      await link(his, "The Road to Ehrenbruck: French").waitFor();
      const lists = region(his, "The lists as played");
      await sees(lists, "Only the formations that fought are shown: 220 points.");
      assert.doesNotMatch(await lists.innerText(), /Commander|\b0 points|not checked/);
      await link(his, "Pick the downgrades").click();
      await button(row(his, "2nd Uhlans").last(), /^Downgrade/).click();
      await sees(his, "Downgraded");
      await his.goto(`${home}/forces`);
      await sees(row(his, "Hussar Division"), "87% strength · 1 downgrade · At 12N 16W");
    });

    it("plays on: the French hold the bridge, and the hussars march again", async () => {
      await toOrders(his);
      await giveMove(his, [12, 16], [10, 19]);
      await endTurn(3);
      assert.match(await readCell(his, [10, 19]), /Hussar Division|24/);
      await hers.goto(home);
      await sees(hers, "Give your orders for turn 4");
      assert.deepEqual(await tableOf(hers), ["French 5 14", "Austrian 4 9"]);
    });
  });

  describe("Operation Curlew", () => {
    const FERRY = [6, 17];
    const CROSSROADS = [13, 11];

    it("is chosen for a game that has no rules built in", async () => {
      home = await createCampaign(umpire, club, "The Orle", "Cold War Commander");
      await link(umpire, "Pick a scenario").click();
      await chooseScenario("Operation Curlew", { Blue: ["Anna"], Red: ["Boris"] });
      await his.goto(home);
      assert.deepEqual(await tableOf(his), ["Red 9 23", "Blue 1 2"]);
      await inspect(his, "scenario-curlew-briefing");
    });

    it("opens Blue's orders on the sheet, though its units stand at the edge", async () => {
      const phone = hers.viewportSize();
      await hers.setViewportSize({ width: 1280, height: 800 });
      await toOrders(hers);
      const { left, top, scale } = await viewOf(hers);
      const { width, height } = await mapIn(hers).boundingBox();
      const bare = [0.5 - left, top - 25.5].map((cells) => Math.round(cells * scale));
      assert.ok(Math.max(...bare) <= 25, `${bare} px are off the sheet, beside the numbers`);
      assert.ok(left + width / scale > 6.5 && top > 17.5 && top - height / scale < 9.5);
      await inspect(hers, "scenario-curlew-opening");
      await hers.setViewportSize(phone);
    });

    it("flies paratroops to the ferry, and shells the crossroads", async () => {
      await toOrders(hers);
      await button(tray(hers), "A Company, Paras (1111)").click();
      await giveOrder(hers, "Board First airlift (1191)");
      await giveOrder(hers, "Move", FERRY);
      await button(tray(hers), "Cruiser Halcyon (1291)").click();
      await giveOrder(hers, "Fire", CROSSROADS);
      await saved(hers);
      await inspect(hers, "scenario-curlew-orders");
      await toOrders(his);
      await giveMove(his, [8, 24], [6, 22], [6, 18]);
      await endTurn(1);

      await his.goto(`${home}/intelligence`);
      const dispatches = region(his, "Dispatches");
      await sees(dispatches, "Crossroads company (4112) came under shellfire at Harrow Cross");
      await sees(dispatches, "Enemy aircraft seen over Eel Ferry (6N 17W).");
      assert.doesNotMatch(await his.locator("main").innerText(), /Paras|1111/);
    });

    it("drops them to take the ferry, where Red's tanks find them", async () => {
      await toOrders(hers);
      await chooseUnit(hers, FERRY, "A Company, Paras (1111)");
      await giveOrder(hers, "Drop here");
      await saved(hers);
      await endTurn(2);
      await hers.goto(home);
      assert.deepEqual(await tableOf(hers), ["Red 8 21", "Blue 2 4"]);

      await endTurn(3);
      await toSheet(his, "Eel Ferry");
      await sees(his, "Red attacking Blue.");
      await sees(region(his, "Blue"), "A Company, Paras");
      await button(his, "Call 2nd Rocket Battery (4302)").click();
      await sees(region(his, "Red"), "Called");
      await inspect(his, "scenario-curlew-sheet");
    });

    it("takes the destroyed off the map, and the tanks cross in the next turn", async () => {
      await reportFromSheet(his, "Red", { Blue: { "A Company, Paras": "destroyed" } });
      await toSheet(hers);
      await sees(region(hers, "Red"), "Heavy artillery 4302");
      await confirmFromSheet(hers);
      await sees(hers, "Blue: A Company, Paras (1111) was destroyed.");

      await toOrders(his);
      await giveMove(his, [6, 18], [6, 16]);
      await endTurn(4);
      assert.match(await readCell(his, [6, 16]), /1st Guards Tanks/);
      await hers.goto(home);
      await sees(hers, "Give your orders for turn 5");
      assert.deepEqual(await tableOf(hers), ["Red 9 23", "Blue 1 2"]);
    });
  });
});
