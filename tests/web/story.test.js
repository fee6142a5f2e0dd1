// A club's first evening, from an empty data directory to a restart. Each step needs the last.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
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
import { addUnits, openPart, tallyOf } from "../support/builder.js";
import { Client, PASSWORD } from "../support/client.js";
import { Server } from "../support/server.js";

describe("the first evening", () => {
  const dataDir = mkdtempSync(join(tmpdir(), "adjutant-story-"));
  const flags = ["--demo", "--data-dir", dataDir];
  const server = new Server();
  before(() => server.start(flags));
  const { open } = useBrowser(server, { keepPages: true });
  after(() => server.stop().finally(() => rmSync(dataDir, { recursive: true })));

  let anna, boris, leagueUrl;
  const tally = () => tallyOf(anna);
  const standings = ["1 Anna 1 1 0 0 3", "2 Boris 1 0 0 1 0"];

  it("a newcomer signs up, over plain http", async () => {
    anna = await open("/");
    assert.equal(await anna.evaluate(() => isSecureContext), false);
    await sees(anna, "None yet");
    await inspect(anna, "welcome");
    await link(anna, "Sign up").click();
    await fill(anna, { Username: "Anna", Password: "short" });
    await button(anna, "Sign up").click();
    await sees(anna, "Use at least 8 characters.");
    await inspect(anna, "sign-up");
    await fill(anna, { Password: PASSWORD });
    await button(anna, "Sign up").click();
    await heading(anna, "Hello, Anna");
    await inspect(anna, "home-empty");
  });

  it("she makes a club", async () => {
    await link(anna, "Start a club").click();
    await fill(anna, { "Club name": "Lodi Irregulars" });
    await field(anna, "Anyone").check();
    await inspect(anna, "new-club");
    await button(anna, "Start the club").click();
    await heading(anna, "Lodi Irregulars");
    await inspect(anna, "club-empty");
  });

  it("she invites a second player, who joins by the link", async () => {
    await button(anna, "Invite players").click();
    await anna.locator(".qr path[d]").waitFor();
    await inspect(anna, "invite");
    await button(anna, "Copy").click();
    await button(anna, "Copied").waitFor();
    boris = await open(await field(anna, "Invitation link").inputValue());
    await button(anna, "Close").click();

    await heading(boris, "Join Lodi Irregulars");
    await inspect(boris, "join");
    await fill(boris, { Username: "Boris", Password: PASSWORD });
    await button(boris, "Sign up and join").click();
    await sees(boris, "You are a member");
  });

  it("she builds an army, and it is checked as she types", async () => {
    await link(anna, "Armies").click();
    await link(anna, "New army").click();
    await fill(anna, { "Army name": "The Bridge Guard", "Points limit": "500" });
    await field(anna, "Faction").selectOption("Free Cities");
    await inspect(anna, "new-army");
    await button(anna, "Start building").click();
    await button(anna, "Add a unit").click();
    await inspect(anna, "unit-picker");
    await anna.keyboard.press("Escape");
    await addUnits(anna, "Group 1", "Guild pikemen", "Foresters", "Outriders");
    await sees(tally(), "325 of 500 points");
    await sees(tally(), /^Legal$/);

    const pikes = await openPart(anna, "Guild pikemen");
    await fill(pikes, { "In front": "4" });
    await sees(anna, "Guild pikemen: a front of 80 mm is under 100 mm. Put at least 5 in front.");
    await fill(anna, { "Points limit": "300" });
    await sees(anna, "The army is 25 points over its limit of 300.");
    await sees(tally(), "2 faults");
    await inspect(anna, "army-faults");

    await fill(anna, { "In front": "5", "Points limit": "500" });
    await sees(tally(), /^Legal$/);
    await sees(anna, /^Saved$/);
  });

  it("she starts a league", async () => {
    await link(anna, "Clubs").click();
    await link(anna, /Lodi Irregulars/).click();
    await link(anna, "Start a league").click();
    await fill(anna, { "League name": "Winter League" });
    await inspect(anna, "new-league");
    await button(anna, "Start the league").click();
    await heading(anna, "Winter League");
    await inspect(anna, "league-empty");
    leagueUrl = anna.url();
  });

  it("she reports a battle with that army, which does not count yet", async () => {
    await link(anna, "Report a battle").click();
    const [hers, his] = [1, 2].map((side) => anna.getByRole("group", { name: `Side ${side}` }));
    await field(hers, "Army").selectOption({ label: "The Bridge Guard · 325 points" });
    await button(anna, "Send the report").click();
    await sees(his, "Choose a player.");
    await field(his, "Player").selectOption({ label: "Boris" });
    await field(hers, "Won").check();
    assert.ok(await field(his, "Lost").isChecked());
    await fill(hers, { Score: "12" });
    await fill(his, { Score: "4,5", Faction: "Fen Clans" });
    await anna.getByText("Give it a title, a scenario and a story").click();
    await fill(anna, { Title: "The bridge at Lodi" });
    await inspect(anna, "report");
    await button(anna, "Send the report").click();

    await sees(anna, "Unconfirmed");
    await sees(anna, "It is best left for your opponent to confirm");
    await link(anna, "Winter League").click();
    await sees(anna, "The table starts with the first confirmed result.");
  });

  it("her opponent finds it waiting, and confirms it", async () => {
    await link(boris, "Home").click();
    const waiting = link(
      boris.getByRole("region", { name: "Waiting for you" }),
      /The bridge at Lodi/,
    );
    await waiting.waitFor();
    await inspect(boris, "home-waiting");
    await waiting.click();
    await sees(boris, "Anna reported this. Is it right?");
    await inspect(boris, "battle-to-confirm");
    await button(boris, "Confirm the result").click();
    await sees(boris, "This result stands.");

    await link(boris, "The Bridge Guard, 325 points").click();
    await sees(boris, "Foresters");
    await inspect(boris, "list-as-played");
  });

  it("the table changes", async () => {
    await anna.reload();
    assert.deepEqual(await tableOf(anna), standings);
    await inspect(anna, "league");
  });

  async function findsTheBattle() {
    const [battle, ...others] = await new Client(server).list("/battles");
    assert.deepEqual(others, []);
    assert.deepEqual(
      [battle.title, battle.status, battle.game],
      ["The bridge at Lodi", "confirmed", "book-of-war"],
    );
    assert.deepEqual(
      battle.sides.map(({ result, score, participants: [who] }) => [
        who.name,
        who.faction,
        who.army_name,
        result,
        score,
      ]),
      [
        ["Anna", "Free Cities", "The Bridge Guard", "win", 12],
        ["Boris", "Fen Clans", null, "loss", 4.5],
      ],
    );
  }

  it("a program finds the battle, and none of the sample club's", findsTheBattle);

  it("after a restart it is all still there, and she is still logged in", async () => {
    const address = new URL(server.url).host;
    await server.stop();
    await server.start([...flags, "--listen", address]);
    await findsTheBattle();
    await anna.goto(leagueUrl);
    assert.deepEqual(await tableOf(anna), standings);
    await link(anna, "Armies").click();
    await link(anna, /The Bridge Guard/).click();
    await sees(tally(), "325 of 500 points");
  });
});
