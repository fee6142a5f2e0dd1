// Reporting from a fixture, meeting the opponent's report, and correcting with a preview.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, inspect, link, sees, useBrowser } from "../support/browser.js";
import {
  fileReport,
  foundClub,
  pluck,
  reportOf,
  side,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { runLeague } from "../support/leagues.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("reporting", () => {
  const server = useServer();
  const [olga, anna, boris] = useAccounts(server, "Olga", "Anna", "Boris");
  const { openAs } = useBrowser(server);

  const sideOf = (page, number) => page.getByRole("group", { name: `Side ${number}` });

  async function pairThem(more) {
    const club = await foundClub(olga, { members: [anna, boris], guests: ["Gus"] });
    const league = await runLeague(olga, club, { players: ["Anna", "Boris"], ...more });
    const fixture = await anna.create(`${league.path}/fixtures`, { opponent: club.players.Boris });
    const battles = () => olga.list(`/battles?club=${club.id}`);
    return { club, league, fixture, battles, form: `${club.path}/report?fixture=${fixture.id}` };
  }

  async function borisReports(form, result) {
    const page = await openAs("Boris", form);
    await field(sideOf(page, 1), result).check();
    await button(page, "Send the report").click();
    return page;
  }

  it("takes three taps from a waiting fixture", async () => {
    const { club, league, fixture, battles } = await pairThem();
    const his = { player: club.players.Boris, faction: "Fen Clans" };
    await league.play(his, "Gus");
    const page = await openAs("Boris", `${club.path}/report`);
    await link(page, /Anna against Boris/).waitFor();
    await inspect(page, "report-fixtures");
    await link(page, /Anna against Boris/).click();
    await sees(page, /^Winter League · Challenge$/);
    await field(sideOf(page, 1), "Won").check();
    await inspect(page, "report-fixture");
    await button(page, "Send the report").click();
    await sees(page, "silence confirms it.");
    assert.equal(await link(page, "Its fixture").getAttribute("href"), `/fixtures/${fixture.id}`);
    const [{ result, participants }] = (await battles())[0].sides;
    assert.deepEqual(
      [result, participants[0].name, participants[0].faction],
      ["win", "Boris", "Fen Clans"],
    );
  });

  it("takes a stand-in and a retreat, and a correction keeps them", async () => {
    const { league, form } = await pairThem({ game: "field-of-battle" });
    const page = await openAs("Olga", form);
    await sideOf(page, 2).locator("summary").click();
    await field(sideOf(page, 2), "Stand-in").selectOption({ label: "Gus (guest)" });
    await field(sideOf(page, 1), "Lost").check();
    await field(sideOf(page, 2), "Quit the field by choice").check();
    await inspect(page, "report-stand-in");
    await button(page, "Send the report").click();
    await sees(page, "This result stands.");
    assert.deepEqual(await league.table(), ["1 Boris 3", "2 Anna 0"]);

    await link(page, "Correct it").click();
    await fill(sideOf(page, 1), { Score: "4" });
    await fill(page, { "What changed, and why": "The score was left out." });
    await button(page, "Preview the correction").click();
    await button(page, "Save the correction").click();
    await sees(page, "Olga corrected it");
    await sees(page, "Standing in for Boris");
    await sees(page, "Quit the field by choice");
  });

  it("names each frozen list, and takes losses that a correction keeps", async () => {
    const club = await foundClub(olga, { members: [anna, boris] });
    const league = await forceLeague(olga, club);
    await league.submit(anna, club.players.Anna);
    await league.submit(boris, club.players.Boris, corps({ faction: "Austrian" }, "Reserve"));
    const { id } = await anna.create(`${league.path}/fixtures`, { opponent: club.players.Boris });
    const page = await openAs("Olga", `${club.path}/report?fixture=${id}`);
    await sees(sideOf(page, 1), "French · I Corps · 100 points");
    await sees(sideOf(page, 2), "Austrian · Reserve · 100 points");
    await field(sideOf(page, 1), "Won").check();
    await sideOf(page, 2).getByText("Losses and honours").click();
    await field(sideOf(page, 2).getByRole("group", { name: "7th Hussars" }), "Destroyed").check();
    await inspect(page, "report-losses");
    await button(page, "Send the report").click();
    const losses = page.getByRole("region", { name: "Losses and honours" });
    await sees(losses, "7th Hussars");

    await link(page, "Correct it").click();
    await field(sideOf(page, 2), "Won").check();
    await fill(page, { "What changed, and why": "Wrong way round." });
    await button(page, "Preview the correction").click();
    await sees(page.getByRole("dialog"), "Owes 1 downgrade");
    await inspect(page, "correct-preview-forces");
    await button(page, "Save the correction").click();
    await sees(page, "Olga corrected it");
    await sees(losses, "7th Hussars");
    await page.getByText("Read this version").click();
    await sees(page.locator(".history"), "7th Hussars");
    await inspect(page, "battle-losses");
  });

  it("says so when a list's units cannot be loaded, and does not just leave out losses", async () => {
    const club = await foundClub(olga, { members: [anna, boris] });
    const league = await forceLeague(olga, club);
    await league.submit(boris, club.players.Boris);
    const { id } = await anna.create(`${league.path}/fixtures`, { opponent: club.players.Boris });
    const page = await openAs("Olga", "/");
    const force = /\/(lists|forces)\/[^/?]+$/;
    await page.route(force, (route) => route.abort());
    await page.goto(`${club.path}/report?fixture=${id}`);
    await sees(sideOf(page, 2), "The units for losses and honours could not be loaded.");
    await inspect(page, "report-losses-failed");
    await page.unroute(force);
    await button(sideOf(page, 2), "Load them").click();
    await sideOf(page, 2).getByText("Losses and honours", { exact: true }).click();
    await sees(sideOf(page, 2), "7th Hussars");
  });

  it("fills in the players of a friendly from tonight's tables", async () => {
    const { club, battles } = await pairThem();
    const page = await openAs("Olga", `${club.path}/tonight`);
    for (const name of ["Boris", "Gus"])
      await olga.put(`${club.path}/tonight/players/${club.players[name]}`, {});
    await page.reload();
    await link(page, /^Report, table/).click();
    await field(sideOf(page, 1), "Won").check();
    await button(page, "Send the report").click();
    await sees(page, "This result stands.");
    const [{ campaign, sides }] = await battles();
    assert.deepEqual(
      [campaign, sides.map(({ participants }) => participants[0].name).sort()],
      [null, ["Boris", "Gus"]],
    );
  });

  it("does not offer a closed league", async () => {
    const { club, league } = await pairThem();
    await runLeague(olga, club, { name: "Spring League" });
    await olga.act(`${league.path}/close`);
    const page = await openAs("Anna", `${club.path}/report?league=${league.id}`);
    await field(page, "League").waitFor();
    assert.deepEqual(await field(page, "League").locator("option").allInnerTexts(), [
      "None: a friendly game",
      "Spring League",
    ]);
    assert.equal(await link(page, /Anna against Boris/).count(), 0);
  });

  it("confirms the opponent's report of the same game, and keeps the story for later", async () => {
    const { club, league, form, battles } = await pairThem();
    const page = await openAs("Boris", form);
    await field(sideOf(page, 1), "Lost").check();
    await page.getByText("Give it a title").click();
    await fill(page, { Story: "The dice were cold." });
    await fileReport(anna, club, league.report("Anna", "Boris", { story: "The pikes held." }));
    await button(page, "Send the report").click();
    await sees(page, "Your results agree, so this confirms it.");
    await inspect(page, "report-match");
    await button(page, "That's the same game").click();
    await sees(page, "This result stands.");
    assert.deepEqual(pluck(await battles(), "status"), ["confirmed"]);
    await link(page, "Open it").click();
    assert.equal(await field(page, "Story").inputValue(), "The pikes held.\n\nThe dice were cold.");
  });

  it("disputes it if the results differ, however long ago it was played", async () => {
    const { club, league, form, battles } = await pairThem();
    await fileReport(anna, club, league.report("Anna", "Boris", { played_on: "2020-03-14" }));
    const page = await borisReports(form, "Won");
    await button(page, "That's the same game").click();
    await sees(page, "Boris disputed it");
    await sees(page, "My report says: Boris won; Anna lost.");
    assert.deepEqual(pluck(await battles(), "status"), ["disputed"]);
  });

  it("gives its result to a battle that had none", async () => {
    const { club, league, form, battles } = await pairThem();
    const sides = [side(null, club.players.Anna), side(null, club.players.Boris)];
    await fileReport(anna, club, reportOf(sides, { campaign: league.id, title: "Lodi" }));
    const page = await borisReports(form, "Won");
    await button(page, "That's the same game").click();
    await sees(page, "Boris reported its result");
    assert.deepEqual(
      (await battles()).map(({ title, status }) => `${title} ${status}`),
      ["Lodi reported"],
    );
  });

  it("stores another game beside one's own report of the fixture", async () => {
    const { club, league, fixture, form, battles } = await pairThem();
    await fileReport(boris, club, league.report("Anna", "Boris"));
    const page = await borisReports(form, "Won");
    await button(page, "No, mine is another game").click();
    await sees(page, "Boris reported it");
    assert.deepEqual(pluck(await battles(), "fixture"), [null, fixture.id]);
  });

  it("previews a correction and a voiding, and keeps the old version readable", async () => {
    const { league } = await pairThem();
    const { path } = await league.play("Anna", "Boris", {
      title: "Lodi",
      story: "The pikes held.",
    });
    const page = await openAs("Olga", `${path}/correct`);
    await field(sideOf(page, 2), "Won").check();
    await fill(page, { Story: "The pikes ran.", "What changed, and why": "Wrong way round." });
    await button(page, "Preview the correction").click();
    await sees(page.getByRole("group", { name: "Ratings" }), "Now: 1516 After: 1484");
    await sees(page.getByRole("group", { name: "Table" }), "Winter League");
    await inspect(page, "correct-preview");
    assert.deepEqual(await league.table(), ["1 Anna 3", "2 Boris 0"]);
    await button(page, "Save the correction").click();
    await page.getByText("Read this version").click();
    await sees(page.locator(".history"), "The pikes held.");
    await inspect(page, "battle-old-version");
    assert.deepEqual(await league.table(), ["1 Boris 3", "2 Anna 0"]);

    await button(page, "Void").click();
    await sees(page.getByRole("group", { name: "Ratings" }), "Now: 1516");
    await button(page, "Void it").click();
    await sees(page, "Give a reason");
    await inspect(page, "void-preview");
    assert.equal((await olga.get(path)).status, "confirmed");
  });

  it("lists what would no longer fit before restoring, and folds a long list", async () => {
    const club = await foundClub(olga, { members: [anna, boris] });
    const league = await forceLeague(olga, club);
    await league.submit(boris, club.players.Boris);
    const losses = ["ney", "guard", "line", "hussars", "guns"].map((unit) => ({
      unit,
      destroyed: true,
    }));
    const rout = (lost) =>
      league.beats(club.players.Anna, { player: club.players.Boris, losses: lost });
    const { path } = await rout(losses);
    await olga.act(`${path}/void`);
    await rout(losses.slice(-1));
    const page = await openAs("Olga", path);
    await button(page, "Restore").click();
    await sees(page.getByRole("group", { name: "No longer fits" }), "Foot Battery");
    const force = page.getByRole("group", { name: "Force" });
    assert.equal(await force.getByRole("listitem").count(), 4);
    await force.getByText(/^\d+ more$/).click();
    await sees(force, "7th Hussars");
    await inspect(page, "restore-preview");
  });

  it("puts a step that nobody took down to silence", async () => {
    const { club } = await pairThem();
    const { id, path } = await fileReport(
      anna,
      club,
      victory(club.players.Anna, club.players.Boris),
    );
    await boris.act(`${path}/confirm`);
    sql(
      server.database,
      `UPDATE battle_history SET player_id = NULL WHERE (battle_id, version) = ('${id}', 2)`,
    );
    await sees(await openAs("Anna", path), "Silence confirmed it");
  });
});
