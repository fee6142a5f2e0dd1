// From the club, a fixture, tonight's tables and the home page to a battle's table.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, fill, inspect, link, sees, useBrowser } from "../support/browser.js";
import { foundClub, legalArmy, pluck, startLeague, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";
import { reply, send, take, takeFromMore, pick } from "../support/table.js";

describe("ways to the table", () => {
  const server = useServer();
  const [anna, boris] = useAccounts(server, "Anna", "Boris");
  const { openAs } = useBrowser(server);
  const battlesOf = (club) => anna.list(`/battles?club=${club.id}`);
  const atTable = (page) => page.waitForURL("**/table");

  async function challenge() {
    const club = await foundClub(anna, { members: [boris] });
    const league = await startLeague(anna, club, { game: "Chess" });
    const fixture = await anna.create(`/campaigns/${league.id}/fixtures`, {
      opponent: club.players.Boris,
    });
    return { club, path: `/fixtures/${fixture.id}` };
  }

  it("opens one friendly game for two players who both ask for it", async () => {
    const club = await foundClub(anna, { members: [boris] });
    for (const who of [anna, boris]) await who.create("/armies", legalArmy());
    const pages = [await openAs("Anna", club.path), await openAs("Boris", club.path)];
    await inspect(pages[0], "play-club");
    for (const [at, page] of pages.entries()) {
      await link(page, "Play with the referee").click();
      await button(page, "Open the table").click();
      await sees(page, "Choose an opponent.");
      await field(page, "Opponent").selectOption({ label: at ? "Anna" : "Boris" });
      await fill(page, { Game: "Book of War" });
      await field(page, "Your list").selectOption({ index: 1 });
      if (at) await inspect(page, "play-form");
      await button(page, "Open the table").click();
      await atTable(page);
    }
    const [battle, ...others] = await battlesOf(club);
    assert.deepEqual(others, []);
    assert.deepEqual(pluck((await anna.get(`/battles/${battle.id}/table`)).sides, "listed"), [
      true,
      true,
    ]);
    await pages[0].goto(`/battles/${battle.id}`);
    await link(pages[0], "Go to the table").click();
    await take(pages[0], "Start with the referee");
    await inspect(pages[0], "table-terms");
  });

  it("plays a fixture, which the home page leads back to", async () => {
    const { club, path } = await challenge();
    const pages = [await openAs("Anna", path), await openAs("Boris", path)];
    const [hers, his] = pages;
    for (const page of pages) await link(page, "Play with the referee").click();
    await inspect(his, "play-fixture");
    for (const page of pages) {
      await button(page, "Open the table").click();
      await atTable(page);
    }
    assert.equal(hers.url(), his.url());
    await take(hers, "Start the battle");

    await link(his, "Home").click();
    await link(his, /^Play: Your battle against Anna is on the table · Winter League/).waitFor();
    const tasks = (await boris.list("/tasks")).filter((task) => task.club === club.id);
    assert.deepEqual(pluck(tasks, "kind"), ["play_battle"]);
    await link(his, /^Play: Your battle against Anna is on the table · Winter League/).click();
    await reply(his, "Start the battle");
    await takeFromMore(his, "End the battle");
    await pick(his, "Who won?", "A draw");
    await send(his);
    await sees(his, "Unconfirmed");
    assert.equal((await anna.get(path)).status, "reported");
  });

  it("gives an ordinary report to the battle that tonight's table opened", async () => {
    const { club, path } = await challenge();
    for (const player of Object.values(club.players))
      await anna.put(`${club.path}/tonight/players/${player}`, {});
    const page = await openAs("Boris", `${club.path}/tonight`);
    await link(page, "Play with the referee, table 1").waitFor();
    await inspect(page, "play-tonight");
    await link(page, "Play with the referee, table 1").click();
    await button(page, "Open the table").click();
    await take(page, "Start the battle");
    await page.goBack();
    await link(page, "Play with the referee, table 1").click();
    await atTable(page);

    await page.goto(`${club.path}/tonight`);
    await link(page, "Report, table 1").click();
    await field(page, "Won").first().check();
    await button(page, "Send the report").click();
    await button(page, "That's the same game").click();
    await sees(page, "Unconfirmed");
    assert.deepEqual(pluck(await battlesOf(club), "id"), [(await anna.get(path)).battle]);
  });
});
