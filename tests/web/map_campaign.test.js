import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  sees,
  tableOf,
  useBrowser,
} from "../support/browser.js";
import { move, runMap, unit } from "../support/campaign.js";
import { foundClub, startLeague, useAccounts } from "../support/fixtures.js";
import { readCell } from "../support/map.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";
import {
  confirm,
  createCampaign,
  endCampaign,
  seatPlayers,
  startCampaign,
} from "../support/umpire.js";

const LOMBARDY = {
  period: "horse_and_musket",
  sheets: [{ name: "Lombardy", corner: [1, 1], rows: 14, columns: 16 }],
  terrain: [{ at: [11, 4], cells: "www..hh" }],
  places: [
    { name: "Lodi", at: [8, 10], points: 5, holder: "Austrian" },
    { name: "Pavia", at: [3, 3], points: 2, holder: "French" },
  ],
  pace: { at_deadline: false },
};

const region = (page, name) => page.getByRole("region", { name, exact: true });
const row = (page, name) => page.getByRole("listitem", { name, exact: true });
const textOf = (page) => page.locator("main").innerText();

describe("a map campaign in the browser", () => {
  const server = useServer();
  const [olga, anna, boris] = useAccounts(server, "Olga", "Anna", "Boris");
  const { open, openAs } = useBrowser(server);
  let club;
  before(async () => {
    club = await foundClub(olga, { members: [anna, boris], guests: ["Gus"], visibility: "public" });
  });

  it("is set up from a checklist, and its players are replaced", async () => {
    const page = await openAs("Olga");
    const home = await createCampaign(page, club, "The Danube");
    await inspect(page, "campaign-checklist");
    await button(page, "Start the campaign").click();
    await button(page, "Open turn 1").click();
    await sees(page, "A campaign needs at least two sides.");

    await seatPlayers(page, home, { French: ["Anna"], "Austria/Hungary": ["Boris"] });
    await button(page, "Add a side").click();
    await fill(page, { Name: "French" });
    await field(page, "Olga").check();
    await sees(page, "Olga is the umpire, and would then see only this side.");
    await button(page, "Add the side").click();
    await sees(page, "The campaign has that side already.");
    await inspect(page, "campaign-side");

    await page.goto(`${home}/edit`);
    await page.getByText("Your own rules").click();
    await fill(page, { "House rules": "No **night** marches." });
    assert.doesNotMatch(await page.locator("main").textContent(), /league|bye|round\b.s/i);
    await button(page, "Save").click();
    await sees(page, "Set the campaign up");
    await startCampaign(page, home);

    await link(page, /^Sides and players/).click();
    await button(page, "Replace Anna").click();
    await field(page, "Who takes over").selectOption({ label: "Gus" });
    await confirm(page, "Hand over the command");
    await inspect(page, "campaign-sides");
    assert.equal((await anna.get(`${home}/briefing`)).side, null);

    await link(page, "Umpire").click();
    await sees(page, "This turn has no deadline.");
    assert.doesNotMatch(await textOf(page), /at its deadline/);
    await button(page, "Set a deadline").click();
    await fill(page, { "Last day for orders": "2099-02-25" });
    await button(page, "A week later").click();
    await confirm(page, "Save the deadline");
    assert.equal((await olga.get(`${home}/briefing`)).due_on, "2099-03-04");
    await page.goto(`${home}/rules`);
    await sees(page, "No night marches.");

    await link(page, "Umpire").click();
    await button(page, "Copy to play again").click();
    await fill(page, { "Campaign name": "The Danube again" });
    await button(page, "Make the copy").click();
    await heading(page, "The Danube again");
    await sees(page, "Setting up");
  });

  it("is reached by a league's address, and leads a league's id back", async () => {
    const map = await runMap(olga, club, { name: "The Rhine" });
    const league = await startLeague(olga, club);
    const page = await openAs("Olga");
    const counterparts = { "": "", "/rules": "/rules", "/players": "", "/organise": "/umpire" };
    for (const [from, to] of Object.entries(counterparts)) {
      await page.goto(`/leagues/${map.id}${from}`);
      await page.waitForURL(`**${map.path}${to}`);
    }
    await page.goto(`/campaigns/${league.id}`);
    await page.waitForURL(`**/leagues/${league.id}`);
    await page.goto(`/clubs/${club.id}`);
    await sees(region(page, "Map campaigns"), "The Rhine");
    assert.doesNotMatch(await region(page, "Leagues").innerText(), /The Rhine/);
    await inspect(page, "campaign-card");
  });

  describe("in play", () => {
    let map;
    before(async () => {
      const units = [
        unit("French", 231, "infantry", [8, 8]),
        unit("French", 239, "vedettes", [3, 10]),
        unit("Austrian", 51, "infantry", [8, 10]),
        unit("Austrian", 5211, "infantry", [3, 13]),
        unit("Austrian", 77, "infantry", [13, 15]),
      ];
      const sides = { French: ["Anna"], Austrian: ["Boris"] };
      map = await runMap(olga, club, { name: "Italy, 1796", sides, layout: LOMBARDY });
      await map.rule(olga, { units });
      await map.start();
    });

    it("is previewed and published once, and a player's page notices", async () => {
      const hers = await openAs("Anna");
      await hers.clock.install();
      await hers.goto(map.path);
      await sees(hers, "Give your orders for turn 1");
      await sees(hers, "Olga is the umpire, has no side and sees everything.");
      await map.order(anna, "French", move(231, [8, 10]), move(239, [3, 12]));
      sql(server.database, "UPDATE map_turns SET due_on = '2020-01-01'");

      const page = await openAs("Olga", `${map.path}/umpire`);
      await sees(row(page, "Austrian"), "Late");
      await sees(row(page, "French"), "Orders in");
      await inspect(page, "campaign-umpire");
      await link(page, "Preview the turn").click();
      await sees(region(page, "Battles to fight"), "at Lodi (8N 10W)");
      await field(page, "As seen by").selectOption("Austrian");
      await sees(region(page, "News"), /231 \(French\) seen/);
      await inspect(page, "campaign-preview");
      await button(page, "Publish turn 1").click();
      await button(page, "Publish it").dblclick();
      await sees(page, "Scouts in contact");
      assert.equal((await map.briefing()).turn, 2);

      await hers.clock.fastForward(20_000);
      await sees(hers, "A battle is to be fought");
      await sees(hers, "Give your orders for turn 2");
      await inspect(hers, "campaign-briefing");
      const step = link(hers, "Battle sheet");
      await step.hover();
      const [hovered, plain] = await step.evaluate((primary) => {
        const outsideRows = document.body.appendChild(primary.cloneNode());
        return [primary, outsideRows].map((each) => getComputedStyle(each).backgroundColor);
      });
      assert.equal(hovered, plain, "a row's hover must not wash out its button");
    });

    it("has a scout's fight called, and a correction's conflicts listed", async () => {
      const battle = await map.fight("Anna", "Boris");
      const page = await openAs("Olga", `${map.path}/umpire`);
      await button(page, "Call a fight").click();
      await confirm(page, "Call it");
      const [skirmish] = await map.engagements(olga, "waiting=true");
      await olga.act(`${skirmish.path}/settle`, { outcome: "release", reason: "Dusk." });
      await map.order(anna, "French", move(239, [1, 4]));
      await map.resolve();
      await map.resolve();
      await olga.put(battle.path, map.report("Boris", "Anna", { reason: "Wrong way round." }));
      await page.reload();
      await link(region(page, "Needs a ruling"), "Rule on the map").first().click();
      await sees(page.getByRole("list", { name: "Needs a ruling" }), "Austrian kept the field");
      await inspect(page, "campaign-ruling");
      await page.goBack();
      await button(page, "Let it stand").first().waitFor();
      await inspect(page, "campaign-conflicts");
      await button(page, "Let it stand").first().click();
      await fill(page, { "Why?": "Too late to unpick." });
      await confirm(page, "Record the ruling");
      assert.equal(await button(page, "Let it stand").count(), 1);
    });

    it("gives a side its own intelligence, and the public none", async () => {
      const page = await openAs("Anna", `${map.path}/intelligence?side=Austrian`);
      const enemy = region(page, "The enemy");
      await sees(enemy, "Battalion 521");
      await sees(button(enemy, /5211/), /turns? out of date/);
      assert.doesNotMatch(await textOf(page), /\b77\b/);
      await button(enemy, /5211/).click();
      assert.match(await readCell(page, [3, 13]), /5211, seen in turn/);
      await inspect(page, "campaign-intelligence");
      await field(page, "Report for").selectOption("Turn 2");
      await sees(button(enemy, /5211/), "Just seen");
      await page.reload();
      await sees(region(page, "Diary"), "Lodi (8N 10W) is ours.");

      await link(page, "Rules").last().click();
      await sees(page, "First holder: Austrian");
      await inspect(page, "campaign-rules");

      const stranger = await open(map.path);
      await sees(stranger, "You command no side");
      assert.doesNotMatch(await readCell(stranger, [13, 15]), /77/);
      await stranger.goto(`${map.path}/replay`);
      await sees(stranger, "Each side sees only its own");
    });

    it("ends, and is replayed by anyone from any side's view", async () => {
      await endCampaign(await openAs("Olga"), map.path);
      const page = await open(map.path);
      await sees(page, "French won.");
      assert.deepEqual(await tableOf(page), ["French 2 7", "Austrian 0 0"]);
      await inspect(page, "campaign-over");
      await link(page, "Watch the replay").click();
      assert.match(await readCell(page, [13, 15]), /77/);
      await button(page, "Play").press("ArrowRight");
      await sees(region(page, "Battles"), "French kept the field.");
      const news = await region(page, "News").getByRole("listitem").allInnerTexts();
      assert.deepEqual(
        news.filter((line) => line.includes("Lodi")).map((line) => line.split(".")[0]),
        [
          "French attacked Austrian at Lodi (8N 10W)",
          "The battle at Lodi (8N 10W) has been fought",
          "French took Lodi (8N 10W) from Austrian",
        ],
      );
      await inspect(page, "campaign-replay");

      await field(page, "As seen by").selectOption("French");
      await page.reload();
      await page
        .getByRole("application", { name: "The map as one side knows it: French" })
        .waitFor();
      assert.equal(await field(page, "Turn").inputValue(), "2");
      assert.doesNotMatch(await readCell(page, [13, 15]), /77/);
      await button(page, "Play").click();
      await page.waitForURL(/turn=4&side=French/);
      await sees(page, "The end");
    });
  });

  it("runs to its last battle with a playing umpire, who sees one side", async () => {
    const sides = { French: ["Olga"], Austrian: ["Boris"] };
    const layout = { ...LOMBARDY, victory: { by: "places", target: 2, last_turn: 1 } };
    const state = {
      grid: "square",
      units: [unit("French", 1, "infantry", [8, 9]), unit("Austrian", 2, "infantry", [8, 10])],
    };
    const map = await runMap(olga, club, { name: "The Po", sides, layout, state });
    const page = await openAs("Olga", `${map.path}/umpire`);
    await sees(page, "Nobody sees everything.");
    await sees(page, "Turn 1 of 1");
    assert.equal(await link(page, /Preview|Orders of/).count(), 0);
    await button(page, "Publish turn 1").click();
    await confirm(page, "Publish it");
    await sees(page, "The campaign ends once its battles are settled, or when you end it below.");

    await olga.put(`/players/${club.players.Anna}`, { name: "Anna", role: "organiser" });
    await page.reload();
    await button(page, "Appoint an umpire").click();
    await field(page, "Umpire").selectOption({ label: "Anna" });
    await confirm(page, "Appoint them");
    await sees(page, "Anna is the umpire, has no side and sees everything.");

    await link(page, "French attacking Austrian, at Lodi (8N 10W)").click();
    await sees(page, "the campaign waits for this battle");
    await button(page, "Concede").click();
    await confirm(page, "Concede");
    await page.goto(map.path);
    await sees(page, "Austrian and French share the victory.");
    await sees(page, "The target is 2 places.");
  });
});
