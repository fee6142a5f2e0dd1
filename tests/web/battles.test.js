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
import { fileReport, foundClub, legalArmy, useAccounts, victory } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("battles in the browser", () => {
  const server = useServer();
  const [olga, anna, boris] = useAccounts(server, "Olga", "Anna", "Boris");
  const { open, openAs } = useBrowser(server);

  async function annaBeatsBoris(more) {
    const club = await foundClub(olga, { members: [anna, boris] });
    return fileReport(anna, club, victory(club.players.Anna, club.players.Boris, more));
  }

  async function rule(page, verb, reason) {
    await button(page, verb).click();
    await page.getByRole("dialog").getByRole("textbox").fill(reason);
    await button(page, `${verb} it`).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }

  it("are disputed, corrected, confirmed, voided and restored, with a history", async () => {
    const { path } = await annaBeatsBoris();
    const his = await openAs("Boris", path);
    await rule(his, "Dispute", "It was a draw.");
    await sees(his, /^Disputed$/);

    const hers = await openAs("Anna", path);
    await sees(hers, "It was a draw.");
    await link(hers, "Correct it").click();
    await field(hers.getByRole("group", { name: "Side 1" }), "Drew").check();
    await button(hers, "Preview the correction").click();
    await sees(hers, "Give a reason");
    await fill(hers, { "What changed, and why": "So it was." });
    await inspect(hers, "correct");
    await button(hers, "Preview the correction").click();
    await sees(hers, "It will not count until it is confirmed.");
    await button(hers, "Save the correction").click();
    await sees(hers, "Unconfirmed");

    await his.reload();
    await sees(his, "Anna corrected this. It used to say: Anna won; Boris lost.");
    await button(his, "Confirm the result").click();
    await sees(his, "This result stands.");
    assert.equal(await button(his, "Void").count(), 0);

    const organisers = await openAs("Olga", path);
    await rule(organisers, "Void", "A duplicate.");
    await sees(organisers, "It counts for nothing.");
    await rule(organisers, "Restore", "It was not.");
    await sees(organisers, "This result stands.");
    assert.deepEqual(await organisers.locator(".history p").allInnerTexts(), [
      "Anna reported it",
      "Boris disputed it",
      "Anna corrected it",
      "Boris confirmed it",
      "Olga voided it",
      "Olga restored it",
    ]);
    await inspect(organisers, "battle-history");
  });

  it("stay confirmed through a correction that changes nothing, or is dated ahead", async () => {
    const { path } = await annaBeatsBoris({ played_on: "2020-03-14" });
    await boris.act(`${path}/confirm`);
    const page = await openAs("Anna", `${path}/correct`);
    await fill(page, { "Played on": "2920-03-14" });
    await button(page, "Preview the correction").click();
    await sees(page, "That day is still to come");
    await fill(page, { "Played on": "2020-03-14" });
    await button(page, "Preview the correction").click();
    await sees(page, "This result stands.");
    assert.equal((await anna.get(path)).version, 2);
  });

  it("are not confirmed by someone who read an older report", async () => {
    const { path, sides } = await annaBeatsBoris();
    const page = await openAs("Boris", path);
    await button(page, "Confirm the result").waitFor();
    await anna.put(
      path,
      victory(...sides.map((side) => side.participants[0].player), { title: "A massacre" }),
    );
    await button(page, "Confirm the result").click();
    await sees(page, "This battle has just changed.");
    await heading(page, "A massacre");
    assert.equal((await anna.get(path)).status, "reported");
  });

  it("take the army of whoever confirms them", async () => {
    const { path } = await annaBeatsBoris();
    await boris.create("/armies", legalArmy());
    const page = await openAs("Boris", path);
    await field(page, "Your army").selectOption({ label: "The Bridge Guard · 370 points" });
    await button(page, "Confirm the result").click();
    await link(page, "The Bridge Guard, 370 points").waitFor();
  });

  it("have three sides, allies and a guest who has just walked in", async () => {
    const club = await foundClub(olga, { members: [anna, boris] });
    const page = await openAs("Anna", `${club.path}/report`);
    const side = (number) => page.getByRole("group", { name: `Side ${number}` });
    await fill(page, { Game: "Kingmaker" });
    await button(side(1), "Add an ally").click();
    await field(side(1), "Player").last().selectOption({ label: "Olga" });
    await field(side(2), "Player").selectOption({ label: "Olga" });
    await button(page, "Add a side").click();
    await field(side(3), "Player").selectOption({ label: "A new guest…" });
    await fill(page.getByRole("dialog"), { Name: "Gus" });
    await button(page, "Add the guest").click();
    await field(side(3), "Won").check();
    await button(page, "Send the report").click();
    await sees(side(2), "This player is in the battle already.");
    await inspect(page, "report-three-sides");
    await field(side(2), "Player").selectOption({ label: "Boris" });
    await button(page, "Send the report").click();
    await heading(page, "A battle of 3 sides");

    const [{ game, sides }] = await anna.list(`/battles?club=${club.id}`);
    assert.deepEqual(
      [game, ...sides.map(({ result }) => result)],
      ["Kingmaker", "loss", "loss", "win"],
    );
  });

  it("show markup as text, and wrap a long word", async () => {
    const title = `<img src=x onerror=alert(1)> ${"W".repeat(150)}`;
    const { path } = await annaBeatsBoris({ title, story: "<script>alert(1)</script>" });
    const page = await openAs("Anna", path);
    await heading(page, title);
    await sees(page, "<script>alert(1)</script>");
    await inspect(page, "battle-long-title");
  });

  it("of a private club are off the map until you log in", async () => {
    const page = await open((await annaBeatsBoris()).path);
    await heading(page, "Off the map");
    await inspect(page, "not-found");
    await link(page, "Log in to see it").waitFor();
  });
});
