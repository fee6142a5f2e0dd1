// What trips up organisers and players in the middle of a season.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  sees,
  useBrowser,
} from "../support/browser.js";
import { fileReport, foundClub, useAccounts } from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { runLeague } from "../support/leagues.js";
import { useServer } from "../support/server.js";

describe("a season's snags", () => {
  const server = useServer();
  const [olga, anna, boris] = useAccounts(server, "Olga", "Anna", "Boris");
  const { openAs } = useBrowser(server);
  const sideOf = (page, number) => page.getByRole("group", { name: `Side ${number}` });
  const newClub = () => foundClub(olga, { members: [anna, boris], guests: ["Gus", "Hilda"] });

  async function swiss(settings, more) {
    const club = await newClub();
    const players = ["Anna", "Boris", "Gus", "Hilda"];
    const league = await runLeague(olga, club, {
      players,
      settings: { format: "swiss", ...settings },
      ...more,
    });
    return { club, league, home: `/leagues/${league.id}` };
  }

  it("an organiser goes from one result to the next", async () => {
    const { club, league } = await swiss();
    const fixtures = await league.start(1);
    const page = await openAs("Olga", `${club.path}/report`);
    for (const [index, { names }] of fixtures.entries()) {
      if (index) await link(page, "Report another").click();
      await link(page, new RegExp(names.join(" against "))).waitFor();
      await inspect(page, "report-for-others");
      await link(page, new RegExp(names.join(" against "))).click();
      await sees(page, /^Winter League · Round 1 · Table \d$/);
      await button(page, "Other players or league").waitFor();
      await field(sideOf(page, 1), "Won").check();
      await button(page, "Send the report").click();
      await sees(page, "This result stands.");
    }
    assert.equal((await league.fixtures("status=played")).length, 2);
  });

  it("a report outlives a change of its pairing, and a reload", async () => {
    const { club, league } = await swiss();
    const { id, names } = (await league.start(1)).find((one) => one.names.includes("Anna"));
    const other = ["Gus", "Hilda"].find((name) => !names.includes(name));
    const page = await openAs("Anna", `${club.path}/report?fixture=${id}`);
    await field(sideOf(page, 1), "Won").check();
    await fill(sideOf(page, 1), { Score: "12" });
    const pairing = { player: club.players.Anna, opponent: club.players[other] };
    await olga.act(`${league.path}/rounds/1/pair`, pairing);

    await page.reload();
    await sees(page, "that fixture has gone");
    await button(page, "Send the report").click();
    await sees(page, "Check who played, and send it again.");
    await field(sideOf(page, 2), "Player").selectOption(pairing.opponent);
    await button(page, "Send the report").click();
    await link(page, "Its fixture").waitFor();
    const [battle] = await olga.list(`/battles?club=${club.id}`);
    assert.equal(battle.sides[0].score, 12);
  });

  it("a player finds the enemy's force from home, and an honour is not dropped", async () => {
    const club = await newClub();
    const league = await forceLeague(olga, club);
    await league.submit(anna, club.players.Anna);
    await league.submit(boris, club.players.Boris, corps({}, "Reserve"));
    const { id } = await anna.create(`${league.path}/fixtures`, { opponent: club.players.Boris });
    const page = await openAs("Anna");
    await page.locator(`main a[href="/leagues/${league.id}"]`).waitFor();
    await inspect(page, "home-leagues");
    await page.locator(`a[href="/fixtures/${id}"]`).click();
    await link(page, "Reserve").click();
    await heading(page, "Reserve");
    await page.goBack();
    await link(page, "Reserve").waitFor();
    await inspect(page, "fixture-armies");

    await link(page, "Report the result").click();
    await field(sideOf(page, 1), "Won").check();
    await sideOf(page, 1).getByText("Losses and honours").click();
    await field(sideOf(page, 1).getByRole("group", { name: "Old Guard" }), "Won an honour").check();
    await button(page, "Send the report").click();
    await sees(page, "Say what the honour was for.");
    await fill(page, { Honour: "Held the farm" });
    await button(page, "Send the report").click();
    await sees(page.getByRole("region", { name: "Losses and honours" }), "Held the farm");
  });

  it("a dispute's reason stands beside the ruling", async () => {
    const { club, league } = await swiss();
    const { path } = await fileReport(anna, club, league.report("Anna", "Boris"));
    await boris.act(`${path}/dispute`, { reason: "It was a draw." });
    const page = await openAs("Olga", path);
    await sees(page.locator(".verdict"), "Boris says: It was a draw.");
  });

  it("the organiser is led to the first round, and told what is outstanding", async () => {
    const { league, home } = await swiss({ lists: "hidden" });
    const page = await openAs("Olga", home);
    await link(page, "Get it ready").click();
    await sees(page, "4 lists are still to come.");

    await league.start(1);
    const [{ names }] = await league.start(2, { anyway: true });
    await page.reload();
    await sees(page, "Round 1 still has 2 undecided games.");
    await inspect(page, "organise-loose-ends");
    await button(page, "Change a pairing").click();
    await field(page, "Player").selectOption({ label: names[0] });
    await sees(page, `As it stands: ${names.join(" against ")}.`);
    await button(page, "Cancel").click();
    await button(page, "Close the league").click();
    await sees(page, "Its rounds still have 4 undecided games.");
  });

  it("a closed league names who came top, and asks for no more games", async () => {
    const { league, home } = await swiss();
    const [{ names }] = await league.start(1);
    await league.play(...names);
    await olga.act(`${league.path}/close`);
    const page = await openAs("Anna", home);
    await sees(page, `${names[0]} finished top.`);
    await inspect(page, "league-closed-top");
    await link(page, "Fixtures").click();
    await sees(page, "Not played");
  });

  it("a round robin says how long it takes", async () => {
    const { league, home } = await swiss({ format: "round_robin" });
    const page = await openAs("Olga", `${home}/organise`);
    await sees(page, "It takes 3 rounds for 4 players");
    await league.enter("Olga");
    await page.reload();
    await sees(page, "It takes 5 rounds for 5 players");
  });

  it("a page that the wifi cut off comes back with it", async () => {
    const { home } = await swiss();
    const page = await openAs("Anna", `${home}/players`);
    await sees(page, "4 players");
    await page.context().setOffline(true);
    await link(page, "Fixtures").click();
    await sees(page, "Adjutant cannot be reached.");
    await page.context().setOffline(false);
    await sees(page, "The pairings appear here");
  });

  it("a league's tabs stay in one place on a phone", async () => {
    const { home } = await swiss({ lists: "open" });
    const page = await openAs("Olga", home);
    const tabs = page.getByRole("navigation", { name: "League" });
    const tops = new Set();
    for (const name of ["Fixtures", "Lists", "Organise", "Table"]) {
      await link(tabs, name).click();
      await tabs.locator("[aria-current]", { hasText: name }).waitFor();
      await inspect(page, `league-tab-${name}`);
      tops.add((await tabs.boundingBox()).y);
    }
    assert.equal(tops.size, 1);
  });
});
