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
import { PASSWORD } from "../support/client.js";
import { fileReport, foundClub, pluck, useAccounts, victory } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("people, in the browser", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  const { openAs } = useBrowser(server);
  const dialog = (page) => page.getByRole("dialog");
  const namesIn = async (club) => pluck(await ann.list(`${club.path}/players`), "name");

  it("offers a newcomer the guests' records, and an organiser grants one", async () => {
    const club = await foundClub(ann, { guests: ["Rob Roy", "Kay"] });
    await fileReport(ann, club, victory(club.players["Rob Roy"], club.players.Kay));
    const { code } = await ann.create(`${club.path}/invites`);
    const phone = await openAs("bob");
    await phone.goto(`/join#${code}`);
    await button(phone, "Join as bob").click();
    await heading(phone, "Is one of these you?");
    await button(phone, "This is me: Kay").click();
    await button(phone, "Withdraw: Kay").click();
    await button(phone, "This is me: Kay").waitFor();
    await button(phone, "This is me: Rob Roy").click();
    await sees(phone, "The organisers have been asked");
    await inspect(phone, "claim");

    const desk = await openAs("ann", `${club.path}/players`);
    await sees(desk, "bob says they are Rob Roy");
    await inspect(desk, "claims");
    await button(desk, "Grant bob's claim to be Rob Roy").click();
    await button(dialog(desk), "Grant").click();
    await desk.getByText("Rob Roy").first().waitFor({ state: "detached" });
    await phone.goto(`/players/${club.players["Rob Roy"]}`);
    await heading(phone, "bob");
    await sees(phone, "Rob Roy's record is now part of bob's");
    await link(phone, "1 Won").waitFor();
  });

  it("merges two spellings, says why two who met cannot be, and unmerges", async () => {
    const club = await foundClub(ann, { guests: ["Jon", "John", "Kay"] });
    const is = club.players;
    await fileReport(ann, club, victory(is.Jon, is.Kay));
    const page = await openAs("ann", `/players/${is.Jon}`);
    await link(page, "Merge or unmerge").click();
    const other = field(page, "Jon is the same person as");
    await other.selectOption({ label: "Kay (guest)" });
    await button(page, "Merge them").click();
    await sees(page, "Jon and Kay were in the same battle");
    await other.selectOption({ label: "John (guest)" });
    await inspect(page, "merge");
    await button(page, "Merge them").click();
    await heading(page, "John");
    await link(page, "1 Won").waitFor();
    await inspect(page, "merged-player");

    await link(page, "Merge or unmerge").click();
    await button(page, "Unmerge Jon").click();
    await inspect(page, "unmerge");
    await button(dialog(page), "Unmerge").click();
    await button(page, "Unmerge Jon").waitFor({ state: "detached" });
    assert.deepEqual(await namesIn(club), ["ann", "John", "Jon", "Kay"]);
  });

  it("lets a member be forgotten", async () => {
    const club = await foundClub(ann, { members: [bob] });
    const page = await openAs("bob", `${club.path}/players`);
    await button(page, "Edit bob").click();
    await inspect(page, "player-dialog");
    await link(page, "Be forgotten").click();
    await heading(page, "Be forgotten by Tin Soldiers");
    await inspect(page, "forget");
    await button(page, "Forget me").click();
    await button(dialog(page), "Forget me").click();
    await page.waitForURL("/");
    assert.deepEqual(await namesIn(club), ["ann", "Former player 1"]);
  });

  it("lets someone delete their account, with their password", async () => {
    const club = await foundClub(ann, { members: [cat] });
    const page = await openAs("cat", "/account");
    await link(page, "delete your account").click();
    await field(page, "Also take my name and photos out of every club").check();
    await fill(page, { "Your password": "not the password" });
    await button(page, "Delete my account for good").click();
    await sees(page, "That is not your password.");
    await inspect(page, "delete-account");
    await fill(page, { "Your password": PASSWORD });
    await button(page, "Delete my account for good").click();
    await link(page, "Log in").first().waitFor();
    assert.deepEqual(await namesIn(club), ["ann", "Former player 1"]);
  });
});
