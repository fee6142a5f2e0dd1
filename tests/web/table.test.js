// A battle of any other game, played on the table's page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, inspect, link, sees, useBrowser } from "../support/browser.js";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";
import {
  actFor,
  armiesOf,
  atHand,
  latest,
  logOf,
  offerButton,
  offersOf,
  pick,
  reply,
  requestOf,
  restart,
  scoreboard,
  send,
  sheetOf,
  take,
  takeFromMore,
} from "../support/table.js";
import { loseReply } from "../support/wifi.js";

const GAME = "Lion Rampant";

const retinue = (name, ...units) => ({
  name,
  ruleset: "plain",
  list: {
    game: GAME,
    groups: [{ name: "Vanguard", units: units.map((unit) => ({ name: unit, count: 12 })) }],
  },
});

describe("the table", () => {
  const server = useServer();
  const [anna, boris, clara] = useAccounts(server, "Anna", "Boris", "Clara");
  const { open, openAs } = useBrowser(server);

  async function meet(opponent, settings) {
    const club = await foundClub(anna, { members: [boris, clara], guests: ["Gus"], ...settings });
    const battle = await openBattle(anna, club, GAME, [club.players.Anna, club.players[opponent]]);
    return { club, battle, address: `${battle.path}/table` };
  }

  it("plays a game on two phones, through a reload and a restart", async () => {
    const { battle, address } = await meet("Boris");
    await anna.create("/armies", retinue("The Red Company", "Archers", "Yeomen"));
    await boris.create("/armies", retinue("The Sheriff's Men", "Serjeants"));
    const [hers, his] = [await openAs("Anna", address), await openAs("Boris", address)];
    await field(hers, "List for Anna").selectOption({ index: 1 });
    await sees(hers, "List in");
    await inspect(hers, "table-muster");
    await field(his, "List for Boris").selectOption({ index: 1 });
    await hers.getByText("No list yet").waitFor({ state: "detached" });

    await take(hers, "Start the battle");
    await sees(requestOf(his), "Anna asks to start");
    await inspect(his, "table-request");
    await reply(his, "Start the battle");
    await sees(scoreboard(hers), "Turn 1");

    await atHand(hers, "Dice");
    await fill(hers, { "How many": "3", "Score needed": "5" });
    await sees(sheetOf(hers), "8/27");
    await field(hers, "My own dice").check();
    await inspect(hers, "table-dice");
    await send(hers, [6, 2, 5]);
    await sees(latest(his), "Anna rolled 3d6, needing 5: 2 hits.");
    await latest(his).getByRole("img", { name: "Dice showing 6, 2, 5" }).waitFor();
    await sees(latest(his), "Real dice");
    await inspect(his, "table-playing");

    await take(his, "Take losses", "Serjeants");
    await button(his, "Raise Lost").click();
    await take(hers, "Begin turn 2");
    await sees(scoreboard(his), "Turn 2");
    await his.reload();
    assert.equal(await field(his, "Lost").inputValue(), "2");
    await send(his);
    await sees(armiesOf(hers), "10 of 12 units");

    await restart(server, () => sees(hers, "Out of touch"));
    await take(his, "Score points");
    await fill(his, { Points: "4" });
    await send(his);
    await sees(latest(hers), "Boris scored 4 points");
    await sees(scoreboard(hers), "Live");

    await takeFromMore(hers, "Put a unit right");
    await button(sheetOf(hers), "Put a unit right").click();
    await sees(sheetOf(hers), "This needs an answer.");
    await pick(hers, "Unit", "Archers");
    await fill(hers, { "Change in strength": "1", "Why?": "They stood in the ford." });
    await sees(sheetOf(hers), "Archers began with 12 units, and has 12.");
    await inspect(hers, "table-overrule");
    await fill(hers, { "Change in strength": "-1" });
    await send(hers);
    await sees(latest(his), "Overruled");
    await atHand(hers, "Undo");
    await sees(logOf(his).locator("s"), "They stood in the ford.");
    await inspect(his, "table-log");

    await atHand(hers, "More");
    await inspect(hers, "table-more");
    await offerButton(hers, "End the battle").click();
    await sees(sheetOf(hers), "It cannot be undone");
    await send(hers);
    await hers.waitForURL(`**${battle.path}`);
    await sees(his, "The battle is over. Boris won.");
    await link(his, "See the report").click();
    await button(his, "Confirm the result").click();
    await sees(his, "This result stands.");
    assert.deepEqual(pluck((await anna.get(battle.path)).sides, "score"), [0, 4]);
  });

  it("acts for a guest on one phone", async () => {
    const { battle, address } = await meet("Gus");
    await anna.create("/armies", retinue("Borrowed Men", "Bidowers"));
    const page = await openAs("Anna", address);
    await field(page, "List for Gus").selectOption({ index: 1 });
    await sees(page, "List in");
    await take(page, "Start the battle");
    assert.equal(await offersOf(page).getByText("Bidowers").count(), 0);
    await actFor(page, "Gus");
    await sees(offersOf(page), "Bidowers");

    await atHand(page, "Dice");
    await fill(page, { "How many": "12" });
    await field(page, "My own dice").check();
    for (const key of ["5 ×", "6", "3", "Rest", "1"]) await button(sheetOf(page), key).click();
    await inspect(page, "table-many-dice");
    await send(page, []);
    await sees(latest(page), "Gus rolled 12d6: 39.");
    await sees(latest(page), "Anna, for Gus");

    await atHand(page, "Undo");
    await sees(requestOf(page), "This is for Anna to answer.");
    await inspect(page, "table-one-phone");
    await reply(page, "Let it be taken back");
    await atHand(page, "Dice");
    assert.equal(await field(page, "Or write them").inputValue(), "12d6");
    assert.ok(await field(page, "My own dice").isChecked());
    await send(page);
    await sees(latest(page), "Adjutant's dice");
    assert.deepEqual(pluck(await anna.list(battle.events), "side"), [0, 1, 1, 0, 1]);
  });

  it("has one phone handed over before it shows a side's secrets", async () => {
    const club = await foundClub(anna, { guests: ["Gus"] });
    const players = [club.players.Anna, club.players.Gus];
    const battle = await openBattle(anna, club, "macduff", players);
    const formations = [{ name: "Line", units: [{ name: "Foot", figures: 12, weapon: "musket" }] }];
    for (const player of players)
      await battle.bring(anna, player, { name: "Army", ruleset: "macduff", list: { formations } });
    await battle.send(anna, "start");
    const page = await openAs("Anna", `${battle.path}/table`);
    const order = (side, place) =>
      battle.send(
        anna,
        "orders",
        { orders: [{ group: side, steps: [{ kind: "assault", place_name: place }] }] },
        { side },
      );
    const secrets = async () => [...new Set((await page.content()).match(/the mill|the ford/g))];

    await sees(page, "Over to you");
    await order(0, "the mill");
    await sees(latest(page), "Anna gave");
    assert.ok(await page.getByRole("radio", { name: "Gus" }).isChecked());
    assert.deepEqual(await secrets(), []);
    await order(1, "the ford");
    await sees(page, "the ford");
    assert.deepEqual(await secrets(), ["the ford"]);

    await battle.send(anna, "card", { colour: "red" });
    await sees(page, "Hand the phone to Anna");
    await page.reload();
    await sees(page, "Hand the phone to Anna");
    assert.deepEqual(await secrets(), []);
    await inspect(page, "table-hand-over");
    await button(page, "Anna has it").click();
    await sees(page, "the mill");
    assert.deepEqual(await secrets(), ["the mill"]);
  });

  /** A started battle, on Anna's phone. If it is `deaf`, it hears of no event until it sends one. */
  async function underWay({ deaf } = {}) {
    const { battle, address } = await meet("Boris");
    await battle.start(anna, boris);
    const page = await openAs("Anna", "/");
    if (deaf)
      await page.addInitScript(() => {
        window.EventSource = class extends EventTarget {
          close() {}
        };
        window.setInterval = () => 0;
      });
    await page.goto(address);
    const types = async () => pluck(await anna.list(battle.events), "type").slice(2);
    return { battle, page, types };
  }

  it("stores a roll once, though its reply is lost and the page reloaded", async () => {
    const { page, types } = await underWay();
    await page.route("**/events", (route) => route.abort());
    await loseReply(server, page, "POST", "**/events");
    await atHand(page, "Dice");
    await button(sheetOf(page), "Roll").click();
    await sees(page, "No answer yet.");
    await page.reload();
    await sees(page, "No answer yet.");
    await inspect(page, "table-unanswered");
    await page.unrouteAll();
    await sheetOf(page).waitFor({ state: "detached" });
    await sees(latest(page), "Anna rolled 1d6");
    assert.deepEqual(await types(), ["roll"]);
  });

  it("sends an overtaken event again only where its meaning cannot have changed", async () => {
    const { battle, page, types } = await underWay({ deaf: true });
    await take(page, "Score points");
    await battle.send(boris, "note", undefined, { text: "Tea?" });
    await send(page);

    await atHand(page, "Note");
    await fill(page, { Note: "Milk, no sugar." });
    await battle.send(boris, "score", { points: 1 });
    await send(page);

    await take(page, "Score points");
    await fill(page, { Points: "7" });
    await battle.send(boris, "next_turn");
    await button(sheetOf(page), "Score points").click();
    await sees(sheetOf(page), "Something else happened first");
    await sees(sheetOf(page), "Turn 2 began.");
    await inspect(page, "table-overtaken");
    assert.deepEqual(await types(), ["note", "score", "score", "note", "next_turn"]);
    await send(page);
    await sees(latest(page), "Anna scored 7 points, making 8.");
  });

  it("catches up after lost wifi, and streams again after an error status", async () => {
    const { battle, page } = await underWay();
    await sees(scoreboard(page), "Live");
    await page.context().setOffline(true);
    await sees(page, "Out of touch");
    await battle.send(boris, "score", { points: 3 });
    const isStream = (request) => request.resourceType() === "eventsource";
    let refused = false;
    await page.route("**/events?*", (route) => {
      if (refused || !isStream(route.request())) return route.fallback();
      refused = true;
      return route.fulfill({ status: 503 });
    });
    const streaming = page.waitForResponse((reply) => isStream(reply.request()) && reply.ok());
    await page.context().setOffline(false);
    await sees(latest(page), "Boris scored 3 points");
    await streaming;
    assert.ok(refused);
  });

  it("lets a spectator watch, and read back through a long log", async () => {
    const { battle, address } = await meet("Boris", { visibility: "public" });
    await battle.start(anna, boris);
    for (let after = 2; after < 70; after++)
      await anna.create(battle.events, { after, type: "note", text: `Remark ${after}` });
    const page = await open(address);
    await sees(page, "You are watching.");
    await battle.send(boris, "score", { points: 2 });
    await sees(latest(page), "Boris scored 2 points");
    assert.equal(await page.getByRole("button", { name: /Score|Dice|Note|More/ }).count(), 0);
    await inspect(page, "table-spectator");

    const entries = logOf(page).getByRole("listitem");
    assert.equal(await entries.count(), 10);
    await button(page, "Show earlier").click();
    await entries.nth(49).waitFor();
    await button(page, "Show earlier").click();
    await sees(logOf(page), "Before the battle");
    assert.equal(await entries.count(), 71);
  });
});
