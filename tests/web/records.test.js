import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, describe, it } from "node:test";
import {
  button,
  choose,
  field,
  fill,
  heading,
  inspect,
  link,
  sees,
  useBrowser,
} from "../support/browser.js";
import { Client } from "../support/client.js";
import { fileReport, foundClub, times, useAccounts, victory } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const section = (page, name) => page.getByRole("region", { name, exact: true });

async function showsBattles(page, count) {
  await page.waitForFunction((n) => document.querySelectorAll(".battle-row").length === n, count);
}

describe("the sample club's records", () => {
  const server = useServer("--demo");
  const { open } = useBrowser(server);
  const stranger = new Client(server);
  let club;
  before(async () => (club = (await stranger.get("/site")).demo_club));

  it("lead from the dashboard to a player, and on to the battles with a rival", async () => {
    const page = await open(`/clubs/${club}`);
    await sees(page, "The busiest month was");
    await field(page, "Ratings and factions for").selectOption("book-of-war");
    await page.reload();
    await sees(section(page, "Faction win rates"), "Fen Clans");
    await inspect(page, "records-dashboard");

    await link(section(page, "Rating ladder"), /Marian Holt/).click();
    await heading(page, "Marian Holt");
    await sees(section(page, "Ratings"), /Ranked \d of \d/);
    await inspect(page, "records-player");

    await link(section(page, "Against rivals"), /Devesh Rao/).click();
    await link(page, "Remove Against Devesh Rao").waitFor();
    await showsBattles(page, (await stranger.list(`/battles${new URL(page.url()).search}`)).length);
    await inspect(page, "records-battles");
  });

  it("tell a battle with its story, both lists and the players' record", async () => {
    const [{ id }] = await stranger.list(`/battles?club=${club}&q=withy+ford`);
    const page = await open(`/battles/${id}`);
    await page.getByRole("heading", { level: 3, name: "How it turned" }).waitFor();
    await sees(section(page, "The lists as played"), "Bog trolls");
    await sees(section(page, "Head to head"), "won by Marian Holt");
    await inspect(page, "records-battle");
    await link(page, "River crossing").click();
    await link(page, "Remove Scenario River crossing").waitFor();
  });

  it("are counted in each way, and a row leads to the battles that it counts", async () => {
    const page = await open(`/battles?club=${club}`);
    await link(page, "Statistics").click();
    await sees(page, "The dot is the share of games won");
    await inspect(page, "records-by-player");
    await link(page, "Unit").click();
    await sees(page, "Bog trolls");
    await link(page, "Month").click();
    await sees(page, "Choose a player or a faction to see win rates.");
    await inspect(page, "records-by-month");

    const [{ battles }] = await stranger.list(`/stats?by=month&club=${club}`);
    await page.locator(".rows a").first().click();
    await showsBattles(page, battles);
    await page.goBack();
    await sees(page, "The busiest month was");

    await link(page, "Match-ups").click();
    await link(page, /\. French against Austrian/).waitFor();
    await inspect(page, "records-matchups");
    await link(page, /\. French against Austrian/).click();
    await link(page, "Remove Against faction Austrian").waitFor();
  });

  it("are filtered by keyboard, a step of history at a time", async () => {
    const page = await open(`/battles?club=${club}`);
    await field(page, "Faction").fill("russ");
    await page.getByRole("option", { name: "Prussian" }).waitFor();
    await inspect(page, "records-suggestions");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await link(page, /^Remove Faction (P?r|R)ussian/).click();
    assert.equal(await field(page, "Faction").inputValue(), "");
    await page.goBack();
    await link(page, /^Remove Faction/).waitFor();
    await page.getByText("More filters").click();
    await inspect(page, "records-filters");
  });

  it("can be taken away as a file, or as a command that a shell reads rightly", async () => {
    const page = await open(`/battles?club=${club}&q=lodi`);
    const downloading = page.waitForEvent("download");
    await link(page, "Download CSV").click();
    assert.match((await downloading).suggestedFilename(), /\.csv$/);
    assert.doesNotMatch(await page.locator("main").innerText(), /NDJSON|API/);
    await page.getByText("For programs").click();
    assert.match(await link(page, "Download NDJSON").getAttribute("href"), /q=lodi.*format=ndjson/);
    await inspect(page, "records-for-programs");

    const scenario = `it's "$(late)" & \`dark\``;
    await page.goto(`/battles?by=faction&scenario=${encodeURIComponent(scenario)}`);
    await page.getByText("For programs").click();
    await button(page, "Copy as API call").click();
    await button(page, "Copy").click();
    await button(page, "Copied").waitFor();
    await inspect(page, "records-api-call");
    const command = await field(page, "Command").inputValue();
    const url = new URL(execFileSync("sh", ["-c", command.replace("curl", "printf %s")]));
    assert.equal(url.pathname, "/api/v1/stats");
    assert.deepEqual(Object.fromEntries(url.searchParams), { by: "faction", scenario });
  });
});

describe("a club's own records", () => {
  const server = useServer();
  const [olga] = useAccounts(server, "Olga");
  const { openAs } = useBrowser(server);

  it("start empty, say what to do, and take a scenario and Markdown", async () => {
    const club = await foundClub(olga, { guests: ["Gus"] });
    const page = await openAs("Olga", club.path);
    await sees(page, "start with the first confirmed battle");
    await link(page, "Import past battles").waitFor();
    await inspect(page, "records-new-club");
    await link(page, "Players").click();
    await link(page, "Gus").click();
    await sees(page, "Their record starts with the first");
    await inspect(page, "records-new-player");

    const { path } = await fileReport(olga, club, victory(club.players.Olga, club.players.Gus));
    await page.goto(`${path}/correct`);
    await page.getByText("Give it a title").click();
    await fill(page, { Scenario: "Ambush", Story: "A **rout** ![map](http://maps.test/1.png)" });
    await fill(page, { "What changed, and why": "The story was missing." });
    await button(page, "Preview the correction").click();
    await button(page, "Save the correction").click();
    await link(page, "Ambush").waitFor();
    assert.equal(await link(page, "map").getAttribute("rel"), "nofollow noopener");
    assert.equal(await page.locator(".battle-story strong").innerText(), "rout");
    await link(page, "Gus").click();
    await sees(page, "Provisional");
    await inspect(page, "records-first-game");
  });

  it("stay legible with centuries of battles, many players and sixty factions", async () => {
    const guests = times(220, (index) => `General Number ${index}`);
    const club = await foundClub(olga, { name: "Historians", guests });
    const general = (index, faction) => ({
      player: club.players[guests[index]],
      faction: `Grand Duchy of Somewhere ${faction}`,
    });
    for (let index = 0; index < 120; index++) {
      const pair = [general(index % 9, index % 7), general(219 - index, 7 + (index % 53))];
      const played_on = `${1600 + 5 * Math.floor((index * index) / 187)}-07-02`;
      await fileReport(olga, club, victory(...(index % 4 ? pair : pair.reverse()), { played_on }));
    }

    const page = await openAs("Olga", club.path);
    await sees(page, "Jul 1600");
    await inspect(page, "records-large-club");
    await link(page, "Match-ups").click();
    await button(page, "Show all 60 factions").click();
    await inspect(page, "records-large-matchups");

    await link(page, "Battles").last().click();
    await choose(page, "Player", "number 219", "General Number 219");
    await page.getByText("More filters").click();
    await fill(page, { To: "1600-12-31" });
    await link(page, "Remove To 31 Dec 1600").waitFor();
    await showsBattles(page, 1);
  });
});
