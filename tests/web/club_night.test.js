import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { button, field, inspect, link, sees, useBrowser } from "../support/browser.js";
import { Client } from "../support/client.js";
import { fileReport, foundClub, useAccounts, victory } from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { useServer } from "../support/server.js";

describe("keeping a club moving", () => {
  const server = useServer();
  const [ann, bob, cy] = useAccounts(server, "Anna", "Boris", "Clara");
  const { openAs } = useBrowser(server, { keepPages: true });
  let club, league, late, anna, boris;
  const tab = (page, name) => link(page.getByRole("navigation", { name: "Club" }), name).click();
  const tables = async (page) =>
    (await page.locator(".opponents").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));

  before(async () => {
    const guests = ["Dmitri", "Eve", "Field Marshal Gebhard Leberecht von Blücher"];
    club = await foundClub(ann, { members: [bob, cy], guests });
    const is = club.players;
    league = await runLeague(ann, club, { players: ["Boris", "Clara", "Dmitri"] });
    const challenge = (opponent, due_on) =>
      ann.create(`${league.path}/fixtures`, { player: is.Boris, opponent, due_on });
    late = await challenge(is.Dmitri, "2020-03-01");
    await challenge(is.Clara, "2099-03-01");
    await fileReport(cy, club, victory(is.Clara, is.Boris, { title: "Lodi" }));
    const wrong = await fileReport(ann, club, victory(is.Eve, is.Dmitri));
    await ann.put(wrong.path, victory(is.Dmitri, is.Eve, { reason: "The wrong way round" }));
    anna = await openAs("Anna", club.path);
    boris = await openAs("Boris");
  });

  it("the home page lists what waits, most urgent first, each with its button", async () => {
    const waiting = boris.getByRole("region", { name: "Waiting for you" });
    await sees(waiting, "Play Dmitri");
    assert.deepEqual(await waiting.locator("strong").allInnerTexts(), [
      "Play Dmitri",
      "Confirm that Clara beat you",
      "Play Clara",
    ]);
    assert.equal(
      await link(waiting, /Report: Play Dmitri/).getAttribute("href"),
      `${club.path}/report?fixture=${late.id}`,
    );
    await inspect(boris, "night-home");
  });

  it("a phone leaves room between the club's tabs", async () => {
    await link(anna, "Settings").waitFor();
    const words = await anna
      .getByRole("navigation", { name: "Club" })
      .getByRole("link")
      .evaluateAll((tabs) =>
        tabs.map((each) => {
          const range = document.createRange();
          range.selectNodeContents(each);
          return range.getBoundingClientRect().toJSON();
        }),
      );
    const gaps = words.flatMap(({ top, left }, i) =>
      top === words[i - 1]?.top ? Math.round(left - words[i - 1].right) : [],
    );
    assert.equal(gaps.length, 7, "ten tabs stand in three rows");
    assert.ok(Math.min(...gaps) >= 20, `gaps of ${gaps} px`);
  });

  it("the organiser sees who is late, and copies a reminder", async () => {
    await tab(anna, "Waiting");
    await button(anna, "Remind Boris").waitFor();
    assert.deepEqual(await anna.locator("h3").allInnerTexts(), ["Boris", "Dmitri", "Clara"]);
    await inspect(anna, "night-waiting");
    await button(anna, "Remind Dmitri").click();
    assert.match(
      await field(anna, "Paste this into your chat").inputValue(),
      /^A reminder from Tin Soldiers.\n\nDmitri:\n- Play Boris \(Winter League; was due .*2020.*23:59\)\n\nIt is/,
    );
    await button(anna, "Copy").click();
    await button(anna, "Copied").waitFor();
    await inspect(anna, "night-reminder");
    await button(anna, "Close").click();
  });

  it("those who come are given tables, which the organiser changes", async () => {
    await boris.clock.install();
    await boris.goto(`${club.path}/tonight`);
    await button(boris, "I am here").click();
    await sees(boris, "You are ticked in.");

    await tab(anna, "Tonight");
    for (const name of ["Clara", "Dmitri", "Field Marshal Gebhard Leberecht von Blücher"]) {
      await field(anna, name).check();
      await anna.locator(".register [aria-busy=true]").waitFor({ state: "detached" });
    }
    await field(anna, "Find a player, or name a new guest").fill("Gus");
    await button(anna, "Add Gus as a guest").click();
    await sees(anna, "Gus is waiting for an opponent.");
    assert.equal((await tables(anna))[0], "Boris against Dmitri");
    await inspect(anna, "night-tonight");

    await button(anna, "Change table 2").click();
    await field(anna, "Player").selectOption({ label: "Clara" });
    await field(anna, "Opponent").selectOption({ label: "Gus" });
    await inspect(anna, "night-change-table");
    await button(anna, "Seat them").click();
    await sees(anna, "Blücher is waiting for an opponent.");

    await boris.clock.fastForward(10_000);
    await sees(boris, "Clara against Gus");
    assert.equal(
      await link(boris, /^Report, table/).getAttribute("href"),
      `${club.path}/report?fixture=${late.id}`,
    );
    await inspect(boris, "night-tonight-member");

    await link(anna, "Show on a wall").click();
    await sees(anna, "Tonight's tables");
    await inspect(anna, "night-wall");
    assert.deepEqual(await tables(anna), ["Boris against Dmitri", "Clara against Gus"]);
    await link(anna, "Tonight").click();
  });

  it("a post is written, reworded and taken down", async () => {
    await tab(anna, "News");
    await button(anna, "Write a post").click();
    await field(anna, "Your news").fill("Finals on <b>Saturday</b>");
    await button(anna, "Post it").click();
    await button(anna, "Reword").click();
    await field(anna, "Your news").fill("Finals on <b>Sunday</b>");
    await button(anna, "Save").click();
    await sees(anna.getByRole("listitem"), "Finals on <b>Sunday</b>");
    await sees(anna, "Dmitri beat Eve");
    await inspect(anna, "night-news");

    await tab(boris, "Overview");
    await sees(boris, "Finals on <b>Sunday</b>");
    await inspect(boris, "night-overview");

    await button(anna, "Take down").click();
    await button(anna.getByRole("dialog"), "Take down").click();
    await anna.getByText("Finals on").waitFor({ state: "detached" });
    assert.equal((await ann.list(`${club.path}/news`))[0].kind, "result");
  });

  it("a member reads the log, for the club and for one league", async () => {
    await tab(boris, "Log");
    await sees(boris, "Anna corrected Dmitri against Eve.");
    await sees(boris, "The wrong way round");
    await inspect(boris, "night-log");
    await field(boris, "Show").selectOption({ label: "Winter League" });
    await boris.waitForURL(`**/log?league=${league.id}`);
    await boris.reload();
    await sees(boris, "Anna entered Clara in the league.");
    assert.equal(await boris.getByText("Anna corrected").count(), 0);
  });

  it("a member downloads his calendar, subscribes to it, and revokes the link", async () => {
    await tab(boris, "Calendar");
    const download = boris.waitForEvent("download");
    await link(boris, "Download it as it stands").click();
    assert.equal((await download).suggestedFilename(), "Boris at Tin Soldiers.ics");

    await button(boris, "Make a secret link").click();
    const { pathname } = new URL(await field(boris, "Calendar address").inputValue());
    await inspect(boris, "night-calendar-link");
    const app = new Client(server);
    assert.match(await app.get(pathname), /SUMMARY:Due: Boris against Clara/);
    await button(boris, "Close").click();
    await inspect(boris, "night-calendar");
    await button(boris, "Revoke").click();
    await button(boris.getByRole("dialog"), "Revoke").click();
    await boris.getByText("Link made").waitFor({ state: "detached" });
    await app.expect(404, "GET", pathname);
  });

  it("the organiser sets how long silence takes", async () => {
    const days = field(anna, "Days before silence confirms a report");
    await tab(anna, "Settings");
    await days.fill("0");
    await button(anna, "Save").click();
    await sees(anna, "Saved.");
    await inspect(anna, "night-settings");
    assert.equal((await ann.get(club.path)).confirm_after_days, 0);
  });
});
