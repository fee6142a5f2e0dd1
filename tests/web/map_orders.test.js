import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { button, field, inspect, link, logIn, sees, useBrowser } from "../support/browser.js";
import { move, runMap, unit } from "../support/campaign.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { drawStroke, readCell, tapCell } from "../support/map.js";
import {
  chooseUnit,
  explains,
  giveMove,
  giveOrder,
  panel,
  saved,
  sayReady,
  tray,
  typeOrder,
} from "../support/orders.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";
import { loseReply } from "../support/wifi.js";

const layout = {
  sheets: [{ name: "The Rhine", corner: [1, 1], rows: 14, columns: 14 }],
  terrain: [{ at: [9, 2], cells: "wwwh" }],
  places: [{ name: "Arnhem", at: [10, 8], points: 5 }],
};
const blue = (...rest) => unit("Blue", ...rest);
const state = {
  impassable: [[3, 9]],
  units: [
    blue(1, "armored", [3, 3]),
    blue(2, "infantry", [6, 3]),
    blue(3, "engineer", [5, 6], { path: [[5, 14]] }),
    blue(4, "light_transport", [2, 6], { carrying: 5 }),
    blue(5, "mortar", [2, 6]),
    blue(6, "air_transport", [0, 0]),
    blue(7, "airborne", [0, 0]),
    blue(8, "heavy_artillery", [0, 0], { name: "HMS Rodney" }),
    unit("Red", 11, "infantry", [5, 9]),
  ],
};

describe("giving orders in a map campaign", () => {
  const server = useServer();
  const { openAs } = useBrowser(server);
  const [ann, bob, cat, dan] = useAccounts(server, "ann", "bob", "cat", "dan");
  let club;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat, dan] });
  });

  const begin = (more) =>
    runMap(ann, club, { sides: { Blue: ["bob"], Red: ["cat"] }, layout, state, ...more });
  const filed = async (map, turn = 1, side = "Blue") =>
    (await ann.get(`${map.path}/turns/${turn}/orders/${side}`)).orders;
  const lookAgain = (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

  it("has a control for every order, by pointer, over two turns", async () => {
    const map = await begin();
    const page = await openAs("bob", `${map.path}/orders`);
    await chooseUnit(page, [3, 3]);
    await drawStroke(page, [
      [3, 3],
      [3, 6],
    ]);
    await sees(panel(page), "2 turns");
    await tapCell(page, [3, 10]);
    await sees(panel(page), "It will be stopped by impassable ground at 3N 9W");
    await inspect(page, "orders-route");
    await button(page, "Done").click();
    const warning = await panel(page).locator(".desk-order").boundingBox();
    const room = await panel(page).boundingBox();
    assert.ok(warning.y + warning.height <= room.y + room.height, "a warning is not cut off");
    await button(page, "Move").click();
    await button(page, "Undo a step").click();
    await drawStroke(page, [
      [3, 6],
      [4, 7],
    ]);
    await button(page, "Done").click();

    await chooseUnit(page, [6, 3]);
    await giveOrder(page, "Deploy", [6, 4], [7, 3], [7, 3], [6, 5]);
    await giveOrder(page, "Rally point", [8, 8]);
    await explains(page, "Choose one of the unit's deployed cells.");
    await sees(page, "Saved, 1 refused");
    await inspect(page, "orders-refused");
    await giveOrder(page, "Rally point", [6, 5]);
    await giveOrder(page, "Area zone", [9, 5]);
    await button(page, "Line zone").click();
    await tapCell(page, [10, 8]);
    await field(page, "Name of the zone").fill("The road");
    await button(page, "Done").click();
    await giveOrder(page, "Mine");
    await button(panel(page), "Obstruct").dblclick();
    await giveOrder(page, "Obstruct");

    await chooseUnit(page, [5, 6]);
    await sees(panel(page), /Standing Move to 5N 14W · 3 turns/);
    await giveOrder(page, "Hold");
    await button(page, "Withdraw: Hold").click();
    await giveOrder(page, "Clear", [5, 7]);
    await chooseUnit(page, [2, 6], "Mortars 5 Aboard");
    await giveOrder(page, "Drop here");
    await giveOrder(page, "Fire", [5, 10]);

    await button(tray(page), "Airborne infantry 7").click();
    await giveOrder(page, "Board Air transport 6");
    await giveOrder(page, "Move", [10, 8]);
    await button(tray(page), "HMS Rodney (8)").click();
    await giveOrder(page, "Fire", [5, 9]);
    await button(page, "Close").click();
    await saved(page);
    await inspect(page, "orders-given");
    assert.deepEqual(await filed(map), [
      move(1, [3, 6], [4, 7]),
      {
        order: "deploy",
        unit: 2,
        cells: [
          [6, 3],
          [6, 4],
          [6, 5],
        ],
      },
      { order: "rally", unit: 2, at: [6, 5] },
      { order: "zone", name: "Zone 1", shape: "area", base: [6, 3], spot: [9, 5] },
      { order: "zone", name: "The road", shape: "line", base: [6, 3], spot: [10, 8] },
      { order: "mine", unit: 2 },
      { order: "obstruct", unit: 2 },
      { order: "clear", unit: 3, at: [5, 7] },
      { order: "drop", unit: 4 },
      { order: "fire", unit: 5, target: [5, 10] },
      { order: "pick_up", unit: 6, cargo: 7 },
      move(6, [10, 8]),
      { order: "fire", unit: 8, target: [5, 9] },
    ]);

    await cat.put(`${map.path}/turns/1/orders/Red/ready`, {});
    await lookAgain(page);
    await button(page, "Ready").click();
    await sees(page, "Once this one is too, the turn is resolved at once");
    await inspect(page, "orders-ready");
    await button(page, "I am ready").click();
    await sees(page, "Turn 1 has been resolved. This is turn 2.");
    await button(page, "Understood").click();
    assert.match(await readCell(page, [5, 9]), /Red: Infantry 11, seen in turn 1/);
    const [engagement] = await map.engagements(bob);
    await tapCell(page, engagement.at);
    assert.equal(await link(page, /^The battle at/).getAttribute("href"), engagement.path);
    await page.goto(`${map.path}/orders?unit=3`);
    await sees(page, "It is engaged, and cannot move until its battle is settled.");
    assert.equal(await button(page, "Move").count(), 0);
    await inspect(page, "orders-engaged");

    await chooseUnit(page, [10, 8], "Air transport 6 Arnhem");
    await giveOrder(page, "Drop Airborne infantry 7 here");
    await chooseUnit(page, [2, 6], "Light transport 4");
    await giveOrder(page, "Pick up Mortars 5");
    await button(tray(page), "HMS Rodney (8)").click();
    await giveOrder(page, "Cease fire");
    await chooseUnit(page, [6, 4]);
    await button(page, "Remove the zone “Zone 1”").click();
    await giveOrder(page, "Assemble");
    await button(page, "Move").click();
    await button(page, "To safe zone").click();
    await saved(page);
    assert.deepEqual(await filed(map, 2), [
      { order: "drop", unit: 6 },
      { order: "pick_up", unit: 4, cargo: 5 },
      { order: "fire", unit: 8, target: [0, 0] },
      { order: "remove_zone", name: "Zone 1" },
      { order: "assemble", unit: 2 },
      move(2, [0, 0]),
    ]);
  });

  it("takes typed orders from the keyboard alone, among 2,000 units, and prints", async () => {
    const host = Array.from({ length: 2000 }, (_, i) =>
      blue(1000 + i, "armored", [1 + (i % 50), 1 + Math.floor(i / 50)]),
    );
    const map = await begin({ state: { units: [...host, unit("Red", 1, "scout", [90, 90])] } });
    const page = await openAs("bob", `${map.path}/orders`);
    const { keyboard } = page;
    async function press(name) {
      const target = button(page, name).and(page.locator(":focus"));
      for (let tabs = 0; !(await target.count()); tabs++) {
        assert.ok(tabs < 20, `${name} is within reach`);
        await keyboard.press("Tab");
      }
      await keyboard.press("Enter");
    }
    const enter = (text) => keyboard.type(`${text}\n`);
    await panel(page).waitFor();
    await press("List");
    await sees(page, "Show more (1,950)");
    await keyboard.press("Tab");
    await keyboard.press("Tab");
    await keyboard.type("2999");
    await sees(page, "1 of 2,000 units");
    await press(/^Armour 2999/);
    await press("Move");
    await enter("12N 5W, Arnem");
    await sees(page, "“Arnem” is not a cell or a place.");
    await inspect(page, "orders-list");
    await page.reload();
    await button(page, "Move").focus();
    await press("Move");
    assert.equal(await field(page, "Waypoints").inputValue(), "12N 5W, Arnem");
    await keyboard.press("Control+A");
    await enter("12N 5W, arnhem");
    await sees(page, "Move to Arnhem (10N 8W) by 12N 5W · 21 turns");
    await press("Line zone");
    await enter("50N 60W");
    await sees(page, "The spot must be within 10 of the base.");
    await press(/^Withdraw: Watch “Zone 1”/);
    await press("Mine");
    await sees(page, "Orders saved");
    assert.deepEqual(await filed(map), [
      move(2999, [12, 5], [10, 8]),
      { order: "mine", unit: 2999 },
    ]);

    await page.emulateMedia({ media: "print" });
    await sees(page.locator("tr", { hasText: "Armour 2999" }), "Lay a mine");
    assert.equal(await page.locator("tbody tr").count(), 2000);
  });

  it("takes the cells of every other order from the list", async () => {
    const map = await begin();
    const page = await openAs("bob", `${map.path}/orders?as=list`);
    await typeOrder(page, 2, "Deploy", "6N 4W 6N 5W");
    await typeOrder(page, 2, "Rally point", "6n5w");
    await typeOrder(page, "Engineers", "Clear", "5N 7W");
    await typeOrder(page, "Armour", "Area zone", "Arnhem");
    await typeOrder(page, "Rodney", "Fire", "5N 9W");
    const [deployment, ...others] = await filed(map);
    assert.equal(deployment.cells.join(" "), "6,3 6,4 6,5");
    assert.deepEqual(others, [
      { order: "rally", unit: 2, at: [6, 5] },
      { order: "clear", unit: 3, at: [5, 7] },
      { order: "zone", name: "Zone 1", shape: "area", base: [3, 3], spot: [10, 8] },
      { order: "fire", unit: 8, target: [5, 9] },
    ]);
  });

  it("keeps orders through lost wifi, a lost reply, another tab and an expired login", async () => {
    const map = await begin();
    const page = await openAs("bob", `${map.path}/orders?as=list`);
    await loseReply(server, page, "PUT", "**/orders/Blue");
    await typeOrder(page, 1, "Move", "4N 4W");
    await button(page, "Map").click();

    await page.route("**/orders/Blue/check", (route) => route.abort());
    await chooseUnit(page, [6, 3]);
    await giveOrder(page, "Move", [7, 3]);
    await sees(page, "Your orders are kept on this device");
    await inspect(page, "orders-offline");
    await map.order(bob, "Blue", move(1, [4, 4]), move(2, [6, 2]), { order: "hold", unit: 3 });
    await page.context().clearCookies();
    await page.unroute("**/orders/Blue/check");
    await page.reload();
    await logIn(page, "bob");
    await sees(page, "Infantry 2: Move to 6N 2W");
    await saved(page);
    const others = [move(1, [4, 4]), { order: "hold", unit: 3 }];
    assert.deepEqual(await filed(map), [...others, move(2, [7, 3])]);
    await button(page, "Use those instead").click();
    await saved(page);
    assert.deepEqual(await filed(map), [...others, move(2, [6, 2])]);

    await map.resolve();
    await giveOrder(page, "Mine");
    await sees(page, "Turn 1 closed without these orders:");
    await inspect(page, "orders-missed");
    await button(page, "Give them now").click();
    await sees(page, "Orders saved");
    assert.deepEqual(await filed(map, 2), [{ order: "mine", unit: 2 }]);
  });

  it("remembers the orders that missed a turn, and not one withdrawn since", async () => {
    const map = await begin();
    const page = await openAs("bob", `${map.path}/orders`);
    await chooseUnit(page, [6, 3]);
    await map.resolve();
    await giveOrder(page, "Mine");
    await sees(page, "Turn 1 closed without these orders:");

    await chooseUnit(page, [6, 3]);
    await page.route("**/orders/Blue/check", (route) => route.abort());
    await giveOrder(page, "Obstruct");
    await button(page, "Withdraw: Build an obstruction").click();
    await page.unroute("**/orders/Blue/check");
    await page.reload();
    await sees(page, "No new orders");
    await sees(page, "Infantry 2: Lay a mine");
    await button(page, "Dismiss").click();
    assert.deepEqual(
      await page.evaluate(() =>
        Object.keys(localStorage).filter((key) => /^draft:[^:]+:orders:/.test(key)),
      ),
      [],
    );
  });

  it("asks at a log out before it keeps or forgets unsent orders, and leaves nothing else", async () => {
    const map = await begin();
    const page = await openAs("bob", `${map.path}/orders`);
    const kept = () =>
      page.evaluate(() => Object.keys(localStorage).map((key) => key.split(":")[2]));
    async function logOut(answer) {
      await page.goto("/account");
      await button(page, "Log out").click();
      const back = link(page, "Orders for a map campaign");
      assert.equal(await back.getAttribute("href"), `${map.path}/orders`);
      await inspect(page, "log-out");
      await button(page, answer).click();
      await link(page, "Sign up").waitFor();
    }
    await chooseUnit(page, [6, 3]);
    await page.route("**/orders/Blue/check", (route) => route.abort());
    await giveOrder(page, "Mine");
    await logOut("Keep it and log out");
    assert.deepEqual(await kept(), ["orders"]);

    await page.goto("/login");
    await logIn(page, "bob");
    await logOut("Discard it and log out");
    assert.deepEqual([await kept(), await filed(map)], [[], []]);
  });

  it("shares a side with a teammate, and shows an order that has become illegal", async () => {
    const map = await begin({ sides: { Blue: ["bob", "dan"], Red: ["cat"] } });
    const command = await map.commandOf("dan");
    await ann.send("POST", `${map.path}/sides/Blue/assignments`, { command, units: [1] });
    await map.order(bob, "Blue", { order: "mine", unit: 3 });
    await map.rule(ann, { units: [blue(3, "engineer", [0, 0])], reason: "Recalled." });
    const page = await openAs("bob", `${map.path}/orders`);
    await sees(page, "This takes a ground unit outside the safe zone.");
    await map.order(dan, "Blue", move(1, [4, 4]));
    await giveMove(page, [6, 3], [7, 3]);
    assert.deepEqual(await filed(map), [move(1, [4, 4]), move(2, [7, 3])]);
    await chooseUnit(page, [3, 3]);
    await sees(panel(page), "dan gives this unit its orders.");
    await sees(panel(page), "Move to 4N 4W");
    assert.equal(await button(panel(page), /^(Move|Withdraw)/).count(), 0);

    const blueIsReady = async () => (await map.briefing()).sides[0].ready;
    await sayReady(page);
    assert.equal(await blueIsReady(), false);
    await button(page, "You are ready").click();
    await button(page, "The whole side is ready").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal(await blueIsReady(), true);
    await chooseUnit(page, [6, 3]);
    await giveOrder(page, "Mine");
    await button(page, "Ready").waitFor();
  });

  it("lets the umpire pick a side, and closes to players at the deadline", async () => {
    const map = await begin({ layout: { ...layout, pace: { at_deadline: false } } });
    await map.order(bob, "Blue", move(1, [4, 4]));
    sql(
      server.database,
      `UPDATE map_turns SET due_on = '2020-01-01' WHERE campaign_id = '${map.id}'`,
    );
    const page = await openAs("bob", `${map.path}/orders?unit=1`);
    await sees(page, "The deadline has passed.");
    await sees(panel(page), "Move to 4N 4W");
    assert.equal(await button(page, /^(Move|Ready|Withdraw)/).count(), 0);
    await inspect(page, "orders-closed");

    const umpire = await openAs("ann", `${map.path}/orders`);
    await link(umpire, "Red").click();
    await giveMove(umpire, [5, 9], [6, 9]);
    assert.deepEqual(await filed(map, 1, "Red"), [move(11, [6, 9])]);
  });
});
