import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, heading, inspect, link, sees, useBrowser } from "../support/browser.js";
import { Client } from "../support/client.js";
import { fileReport, foundClub, legalArmy, useAccounts, victory } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });

describe("the account of a battle", () => {
  const server = useServer("--demo");
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const { open, openAs } = useBrowser(server);

  async function fight() {
    const club = await foundClub(ann, { members: [bob] });
    const { players } = club;
    const battle = await openBattle(ann, club, "book-of-war", [players.ann, players.bob]);
    await battle.bring(ann, players.ann, legalArmy());
    await battle.bring(bob, players.bob, legalArmy());
    await battle.start(ann, bob, { simple: true });
    const unit = (await battle.table(ann)).units.findIndex(({ name }) => name === "Pikes (1)");
    await battle.send(ann, "losses", { unit, lost: 9 });
    await battle.send(ann, "undo");
    await battle.send(bob, "roll", { needs: 4 }, { dice: "4d6", faces: [4, 5, 6, 6] });
    await battle.send(ann, "losses", { unit, lost: 4 });
    await battle.send(ann, "next_turn");
    await battle.send(bob, "note", undefined, { text: "<b>Rain</b> set in" });
    await battle.send(ann, "end", { winner: 1 });
    return battle;
  }

  it("is on its page, with a first result that reads as one", async () => {
    const page = await openAs("bob", (await fight()).path);
    await sees(page, "ann reported this. Is it right?");
    assert.deepEqual(await region(page, "History").locator("li > p").allInnerTexts(), [
      "ann set it up",
      "ann brought a list",
      "bob brought a list",
      "ann reported its result",
    ]);
    await page.getByRole("img", { name: "ann: 57 of 61; bob: 61 of 61" }).waitFor();
    await sees(region(page, "Luck"), "hits: 4 against 2 expected, in 1 roll");
    await sees(region(page, "Luck"), "Too few rolls to call it luck.");

    const account = region(page, "Account");
    await sees(account, "<b>Rain</b> set in");
    await sees(account, "Strength lost: ann 4");
    assert.equal(await account.getByText(/Pikes \(1\) lost/).count(), 0);
    await button(account, "Show all 9 events").click();
    await sees(account.locator("s"), /Pikes \(1\) lost 9/);
    await inspect(page, "account-whole");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      link(account, "Download").click(),
    ]);
    assert.equal(download.suggestedFilename(), "ann against bob.txt");
  });

  it("is replayed step by step, at an address that survives a reload", async () => {
    const page = await openAs("bob", (await fight()).path);
    const strengths = (ann) => page.getByRole("img", { name: `ann: ${ann} of 61` }).waitFor();
    const armies = () => region(page, "Armies").innerText();
    await link(page, "Replay it").click();
    await sees(page, "Turn 1 · Step 1 of 6");
    const fresh = await armies();
    await button(page, "Next").click();
    await sees(region(page, "What happened"), "bob rolled 4d6");
    await strengths(61);
    assert.equal(await armies(), fresh);

    await page.getByRole("slider").press("ArrowRight");
    await page.waitForURL(/step=3$/);
    await page.reload();
    await sees(region(page, "What happened"), /Pikes \(1\) lost 4/);
    await strengths(57);
    assert.match(await armies(), /16/);
    await button(page, "Previous").click();
    await strengths(61);
    assert.equal(await armies(), fresh);

    await page.getByRole("slider").fill("5");
    await button(page, "Play").click();
    await sees(region(page, "What happened"), "bob won the battle");
    await page.goBack();
    await heading(page, "ann against bob");
  });

  it("charts the score where there are no lists", async () => {
    const club = await foundClub(ann, { guests: ["Gus"], visibility: "public" });
    const battle = await openBattle(ann, club, "Chess", [club.player, club.players.Gus]);
    await battle.send(ann, "start");
    await battle.send(ann, "score", { points: 5 });
    const page = await open(battle.path);
    await region(page, "Score").getByRole("img", { name: "ann: 5; Gus: 0" }).waitFor();
  });

  it("is not fetched for a battle with no log", async () => {
    const club = await foundClub(ann, { guests: ["Gus"], visibility: "public" });
    const battle = await fileReport(ann, club, victory(club.player, club.players.Gus));
    const page = await open(battle.path);
    await sees(page, "This result stands.");
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.doesNotMatch(fetched.join(" "), /BattleAccount|\/account\b/);
  });

  it("shows the sample club's refereed battle to anyone, with its terms", async () => {
    const stranger = new Client(server);
    const { demo_club } = await stranger.get("/site");
    const [{ id }] = await stranger.list(`/battles?club=${demo_club}&q=return`);
    const page = await open(`/battles/${id}`);
    await page.getByText(/Refereed under Book of War, rules version \d/).click();
    await sees(page, /break by: units/i);
    await inspect(page, "account-sample");
    await page.goto(`/battles/${id}/replay?step=50`);
    await sees(page, /Step 50 of/);
    await inspect(page, "account-replay");
  });
});
