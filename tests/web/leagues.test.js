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
  tableOf,
  useBrowser,
} from "../support/browser.js";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { useServer } from "../support/server.js";

describe("leagues in the browser", () => {
  const server = useServer();
  const [olga, anna] = useAccounts(server, "Olga", "Anna");
  const { open, openAs } = useBrowser(server);
  const guests = ["Boris", "Clara", "Dmitri", "Edith"];

  async function leagueOf(players, settings, more) {
    const club = await foundClub(olga, { members: [anna], guests, ...more });
    const league = await runLeague(olga, club, { players, settings });
    return { ...league, is: club.players, home: `/leagues/${league.id}` };
  }

  const region = (page, name) => page.getByRole("region", { name, exact: true });
  const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
  const pick = (page, label, name) => field(page, label).selectOption({ label: name });

  async function send(page, submit) {
    await button(page.getByRole("dialog"), submit).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }

  it("are set up in plain words, which the rules page then states", async () => {
    const club = await foundClub(olga, { time_zone: "Europe/London" });
    const page = await openAs("Olga", `${club.path}/leagues/new`);
    await fill(page, { "League name": "The Danube" });
    await inspect(page, "league-form-folded");
    for (const title of [/^Format/, /^Dates/, /^Scoring/, /^Tie-breaks/, /^Armies/, /^Your own/])
      await unfold(page, title);
    await field(page, "Swiss").check();
    await fill(page, {
      Game: "Chess",
      "First day": "2031-03-01",
      "Last day": "2031-05-31",
      "Deadline hour": "19:30",
      "Points for a win": "5",
      "Points for a draw": "6",
      "Most games that count": "4",
      "Points limit": "1,000",
      "House rules": "No **rerolls** <b>ever</b>.",
      "Victory conditions": "Hold the bridge.",
    });
    await field(page, "Their best").check();
    await button(page, "Add head to head").click();
    await button(page, "Add score difference").click();
    await button(page, "Move score difference up").click();
    await button(page, "Remove wins").click();
    await pick(page, "Army lists", "Submitted, hidden until all are in");
    await field(page, "Losses and honours carry to the next battle").check();
    assert.equal(await field(page, "After a loss").count(), 0);
    await fill(page, { Game: "Field of Battle", "After a loss": "2" });
    await inspect(page, "league-form");

    await unfold(page, /^Scoring/);
    await button(page, "Start the league").click();
    await sees(page, "A draw cannot be worth more than a win.");
    await fill(page, { "Points for a draw": "2" });
    await button(page, "Start the league").click();
    await link(page, "Rules").and(page.locator(".tabs a")).click();
    for (const sentence of [
      "Each round pairs players who are close in the table",
      "The league runs from 1 Mar 2031 to 31 May 2031.",
      "due by 19:30 on its last day, in the club's time zone (Europe/London)",
      "A win is worth 5 points, a draw 2 and a loss 0.",
      "Only each player's best 4 games count",
      "An army may have up to 1,000 points.",
      "Lists stay hidden until everyone's is in.",
      "0 after a draw and 2 after a loss",
      "Hold the bridge.",
    ])
      await sees(page, sentence);
    const chain = await region(page, "Scoring").locator("li strong").allInnerTexts();
    assert.deepEqual(chain, ["Score difference", "Head to head"]);
    assert.equal(await region(page, "House rules").locator("strong").innerText(), "rerolls");
    assert.equal(await region(page, "House rules").locator("b").count(), 0);
    await inspect(page, "league-rules");

    const [before] = await olga.list(`${club.path}/campaigns`);
    await link(page, "Change the settings").click();
    await fill(page, { "League name": "The Rhine" });
    await button(page, "Save").click();
    await heading(page, "The Rhine");
    assert.deepEqual((await olga.get(`/campaigns/${before.id}`)).settings, before.settings);
  });

  it("explain each place in the table, on any day, to anyone", async () => {
    const settings = { tie_breaks: ["head_to_head"], counted_games: 2 };
    const league = await leagueOf([], settings, { visibility: "public" });
    await league.enter("Boris", "Reds");
    await league.enter("Clara", "Blues");
    await league.play("Clara", "Boris", { played_on: "2020-01-01" });
    await league.play("Boris", "Dmitri", { played_on: "2020-01-08" });
    await league.play("Boris", "Edith", { played_on: "2020-01-15" });
    await league.drop("Edith");

    const page = await open(league.home);
    assert.deepEqual(await tableOf(page), [
      "1 Clara Blues · Placed on head to head 1 1 0 0 3",
      "2 Boris Reds · Placed on head to head · 1 game not counted 2 1 0 1 3",
      "3 Dmitri 1 0 0 1 0",
      "3 Edith Dropped out 1 0 0 1 0",
    ]);
    await sees(page, "Only each player's first 2 games count");
    await sees(region(page, "Teams"), "Blues");
    await inspect(page, "league-table");

    await unfold(page, "See it on another day");
    await fill(page, { "As of": "2020-01-01" });
    await page.waitForURL(/as_of=2020-01-01/);
    await page.reload();
    await sees(page, "As it stood at the end of 1 Jan 2020.");
    assert.deepEqual(await tableOf(page), ["1 Clara Blues 1 1 0 0 3", "2 Boris Reds 1 0 0 1 0"]);
  });

  it("let a member join, challenge, call off, concede and drop out", async () => {
    const league = await leagueOf(["Boris"]);
    const page = await openAs("Anna", league.home);
    await button(page, "Join the league").click();
    await sees(page.getByRole("table"), "Anna");
    assert.equal(await link(page, "Organise").count(), 0);

    await link(page, "Fixtures").click();
    await sees(page, "No challenges yet.");
    for (const opponent of ["Boris", "Clara"]) {
      await button(page, "Challenge someone").click();
      await pick(page, "Opponent", opponent);
      await fill(page, { "Play it by": "2031-04-01" });
      await send(page, "Make the challenge");
    }
    await inspect(page, "league-challenges");
    await link(page, /Clara/).click();
    await button(page, "Call off").click();
    await send(page, "Call it off");
    await sees(page, "It counts for nothing.");

    await page.goto(league.home);
    const [fixture] = await league.fixtures("status=waiting");
    const report = await link(page, "Report the result").getAttribute("href");
    assert.equal(report, `/clubs/${league.club}/report?fixture=${fixture.id}`);
    await inspect(page, "league-next-game");
    await link(page, "Anna against Boris").click();
    await button(page, "Concede").click();
    assert.equal(await button(page, "Award").count(), 0);
    await send(page, "Concede it");
    assert.deepEqual(await league.table(), ["1 Boris 3", "2 Anna 0"]);

    await page.goto(`${league.home}/players`);
    await button(page, "Drop out").click();
    await send(page, "Leave the league");
    await sees(region(page, "No longer playing"), "Anna");
  });

  it("let the organiser enter many, set teams, drop, re-enter and hand over", async () => {
    const league = await leagueOf([], { format: "round_robin" });
    const page = await openAs("Olga", `${league.home}/organise`);
    await link(page, "Enter the players").click();
    await button(page, "Enter players").click();
    await field(page, "Anna").check();
    await field(page, "Boris").check();
    await fill(page, { "New guests": "Fritz\n\nclara\nFritz", Team: "Reds" });
    await inspect(page, "league-enter");
    await send(page, "Enter them");
    const entrants = () => olga.list(`${league.path}/entrants`);
    assert.deepEqual(pluck(await entrants(), "name"), ["Anna", "Boris", "Clara", "Fritz"]);
    await league.start(1);

    await button(page, "Team of Boris").click();
    await fill(page, { Team: "Blues" });
    await send(page, "Save the team");
    await button(page, "Drop Boris").click();
    await field(page, "Void").check();
    await send(page, "Drop them");
    assert.deepEqual(pluck(await league.fixtures(`player=${league.is.Boris}`), "status"), ["void"]);
    await button(page, "Hand over the place of Clara").click();
    await pick(page, "Who takes it", "Edith");
    await send(page, "Hand it over");
    await sees(page, "Edith has their place");
    await inspect(page, "league-players");

    await button(page, "Re-enter Boris").click();
    await sees(page, "4 players");
    const active = (await entrants()).filter((entrant) => entrant.active);
    assert.deepEqual(
      active.map(({ name, team }) => `${name} ${team}`),
      ["Anna Reds", "Boris Blues", "Edith Reds", "Fritz Reds"],
    );
  });

  it("have their rounds planned, started, changed, shifted and taken back", async () => {
    const league = await leagueOf(["Anna", ...guests], { format: "swiss" });
    const organise = `${league.home}/organise`;
    const page = await openAs("Olga", organise);
    await link(page, "Plan the rounds").click();
    await fill(page, { Rounds: "3", "Weeks for each": "2", "Starting on": "2031-03-01" });
    await button(page, "Fill in the dates").click();
    const second = page.getByRole("group", { name: "Round 2" });
    await fill(second, { Title: "The crossing", "Points limit": "750" });
    await button(page, "Add a round").click();
    await inspect(page, "league-plan");
    await button(page, "Save the plan").click();
    await sees(page, "From 15 Mar 2031 · Due by 28 Mar 2031 at 23:59 · Armies of 750 points");
    await sees(page, "No dates");

    await button(page, "Start round 1").click();
    await button(page, "Change a pairing").click();
    await pick(page, "Player", "Anna");
    await pick(page, "New opponent", "Nobody: give them the bye");
    await send(page, "Pair them");
    assert.deepEqual(pluck(await league.fixtures("status=bye"), "names"), [["Anna"]]);

    await button(page, "Start round 2").click();
    await sees(page, "which the pairings would not allow for");
    await inspect(page, "league-organise");
    await button(page, "Start anyway").click();
    await button(page, "Start round 3").waitFor();
    await link(page, "Fixtures").click();
    await sees(region(page, "Round 2: The crossing"), "Table 2");
    await inspect(page, "league-fixtures");
    await pick(page, "Show", "Round 1");
    await region(page, "Round 2: The crossing").waitFor({ state: "detached" });
    await page.emulateMedia({ media: "print" });
    assert.equal(await field(page, "Show").count(), 0);
    await inspect(page, "league-fixtures-printed");
    await page.emulateMedia({ media: null });
    await link(page, "Put them in your calendar").click();
    const calendar = await link(page, "Download it as it stands").getAttribute("href");
    assert.equal(calendar, `/api/v1${league.path}/calendar`);

    await page.goto(organise);
    await button(page, "Take back round 2").click();
    await send(page, "Take it back");
    assert.deepEqual(await league.fixtures("round=2"), []);

    await button(page, "Shift the deadlines").click();
    await olga.act(`${league.path}/schedule/shift`, { days: 1 });
    await button(page, "Shift them").click();
    await sees(page, "The rounds have just changed");
    await send(page, "Shift them");
    await sees(page, "Due by 22 Mar 2031");
  });

  it("start one round for a double click, however slow", async () => {
    const league = await leagueOf(guests, { format: "round_robin" });
    const page = await openAs("Olga", `${league.home}/organise`);
    await button(page, "Start round 1").click();
    await button(page, "Start round 2").dispatchEvent("click", { detail: 2 });
    await inspect(page, "league-started");
    assert.equal((await olga.get(league.path)).round, 1);
  });

  it("have a fixture postponed, settled in each way, and reopened", async () => {
    const league = await leagueOf(["Boris", "Clara"], { format: "round_robin" });
    const [fixture] = await league.start(1);
    const page = await openAs("Olga", fixture.path);
    await button(page, "Postpone").click();
    await fill(page, { "New last day": "2020-04-01", "Why?": "Snow." });
    await send(page, "Postpone it");
    await sees(page, "Due by 1 Apr 2020");
    await sees(page, "Overdue");
    await inspect(page, "fixture");

    for (const [words, submit, status, points, question, answer] of [
      ["Forfeit", "Record the forfeit", "forfeit", [3, 0], "Who wins", "Clara"],
      ["Award", "Award it", "award", [1, 1], "Who wins", "Nobody: it is a draw"],
      [
        "Dice for it",
        "Settle it by dice",
        "diced",
        [3, 0],
        "Who won the roll",
        "Let Adjutant roll now",
      ],
      ["Void", "Void it", "void", [0, 0]],
    ]) {
      await button(page, words).click();
      if (question) {
        await button(page, submit).click();
        await sees(page, "Choose one.");
        await pick(page, question, answer);
      }
      await send(page, submit);
      assert.equal((await olga.get(fixture.path)).status, status);
      assert.deepEqual(pluck(await olga.list(`${league.path}/standings`), "points"), points);
      await button(page, "Reopen").click();
      await send(page, "Reopen it");
    }
  });

  it("list what no longer fits, then close, reopen and are copied", async () => {
    const league = await leagueOf(["Boris", "Clara"], { format: "swiss" });
    const [fixture] = await league.start(1);
    const battle = await league.play("Boris", "Clara", { fixture: fixture.id });
    await league.start(2);
    await olga.act(`${battle.path}/void`, { reason: "It was a friendly." });

    const page = await openAs("Olga", `${league.home}/organise`);
    assert.equal(await link(page, "Open the battle").getAttribute("href"), battle.path);
    await inspect(page, "league-misfits");
    await button(page, "Let it stand").click();
    await fill(page, { "Why?": "There was nobody else to play." });
    await send(page, "Record the ruling");
    assert.deepEqual(await league.misfits(), []);

    await button(page, "Close the league").click();
    await send(page, "Close it");
    await sees(page.locator(".stamp"), "Closed");
    assert.equal(await button(page, /^Start round/).count(), 0);
    await button(page, "Reopen the league").click();
    await send(page, "Reopen it");
    await link(page, "Read the log").click();
    await sees(page, "There was nobody else to play.");
    await page.goBack();
    await button(page, "Start round 3").waitFor();

    await button(page, "Copy for next season").click();
    await fill(page, { "League name": "Spring League" });
    await send(page, "Start the new league");
    await heading(page, "Spring League");
    await sees(page, "2 players are in.");
  });
});
