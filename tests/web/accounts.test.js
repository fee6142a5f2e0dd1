import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  logIn,
  sees,
  useBrowser,
} from "../support/browser.js";
import { bearer, PASSWORD } from "../support/client.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("accounts and clubs in the browser", () => {
  const server = useServer();
  const [admin, anna, boris] = useAccounts(server, "Admin", "Anna", "Boris", "Carl", "Dora");
  const { open, openAs } = useBrowser(server);

  it("logs in by keyboard alone, after saying that a password was wrong", async () => {
    const page = await open("/armies");
    await heading(page, "Log in");
    for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("Anna");
    await page.keyboard.press("Tab");
    await page.keyboard.type(`${PASSWORD}x\n`);
    await sees(page, "That username and password do not match.");
    await inspect(page, "log-in");
    for (const key of ["Backspace", "Enter"]) await page.keyboard.press(key);
    await heading(page, "Your armies");
  });

  it("does not follow a login to another site", async () => {
    const page = await openAs("Anna", "//elsewhere.test/");
    await heading(page, "Hello, Anna");
  });

  it("leads back to a half-written report from the question at a log out", async () => {
    const club = await foundClub(anna, { members: [boris] });
    const page = await openAs("Boris", `${club.path}/report`);
    await field(page, "Faction").first().fill("Fen Clans");
    await link(page, "Account").click();
    await button(page, "Log out").click();
    await sees(page.getByRole("dialog"), "Report a battle");
    await link(page, "A form that you began").click();
    await heading(page, "Report a battle");
    assert.equal(await field(page, "Faction").first().inputValue(), "Fen Clans");
  });

  it("changes a password, and logs out", async () => {
    const page = await openAs("Carl", "/account");
    await fill(page, { "Current password": PASSWORD, "New password": "a better password" });
    await button(page, "Change password").click();
    await sees(page, "Your password is changed");
    await button(page, "Log out").click();
    await link(page, "Sign up").waitFor();
    await link(page.getByRole("navigation"), "Log in").click();
    await logIn(page, "Carl", "a better password");
  });

  it("makes a token, and revokes it", async () => {
    const page = await openAs("Anna", "/account");
    await button(page, "Make a token").click();
    await fill(page, { "What it is for": "Scripts", "Your password": PASSWORD });
    await button(page, "Make it").click();
    const program = bearer(server, await field(page, "Your token").inputValue());
    await program.get("/armies");
    await button(page, "Close").click();
    await button(page, "Revoke Scripts").waitFor();
    await inspect(page, "account");
    await button(page, "Revoke Scripts").click();
    await button(page.getByRole("dialog"), "Revoke").click();
    await button(page, "Revoke Scripts").waitFor({ state: "detached" });
    await program.expect(401, "GET", "/armies");
  });

  it("resets a password by the admin's link, once", async () => {
    const page = await openAs("Admin", "/admin");
    await inspect(page, "admin");
    await button(page, "Reset link for Dora").click();
    const url = await field(page, "Reset link").inputValue();
    for (const outcome of ["Hello, Dora", "This link has been used or has expired."]) {
      const hers = await open(url);
      await fill(hers, { "New password": "remembered this time" });
      await button(hers, "Set it and log in").click();
      await sees(hers, outcome);
    }
  });

  it("closes sign-up to all but invitees", async () => {
    const page = await openAs("Admin", "/admin");
    await button(page, "Close it to all but invitees").click();
    await sees(page, "Only someone with a club's invitation");
    await sees(await open("/signup"), "Sign-up here is by invitation.");

    const club = await foundClub(admin);
    const invitee = await open(`/join#${(await admin.create(`${club.path}/invites`)).code}`);
    await fill(invitee, { Username: "Edith", Password: PASSWORD });
    await button(invitee, "Sign up and join").click();
    await heading(invitee, club.name);
    await heading(await open("/join#wrong"), "This invitation does not work");
  });

  it("adds a guest, makes a deputy, and lets the founder leave", async () => {
    const club = await foundClub(anna, { members: [boris] });
    const page = await openAs("Anna", `${club.path}/players`);
    await button(page, "Add a guest").click();
    await fill(page, { Name: "boris" });
    await button(page, "Add the guest").click();
    await sees(page, "The club has a player of that name.");
    await fill(page, { Name: "Boris K" });
    await button(page, "Add the guest").click();
    await button(page, "Edit Boris").click();
    await field(page, "Organiser").check();
    await button(page, "Save").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await inspect(page, "players");

    await button(page, "Edit Anna").click();
    await button(page, "Leave the club").click();
    await button(page.getByRole("dialog", { name: /^Leave/ }), "Leave the club").click();
    await heading(page, "Hello, Anna");
    assert.deepEqual(
      (await boris.list(`${club.path}/players`)).map(({ name, role, active }) => [
        name,
        role,
        active,
      ]),
      [
        ["Anna", "member", false],
        ["Boris", "organiser", true],
        ["Boris K", "guest", true],
      ],
    );
  });

  it("changes a club's settings, but not over someone else's change unasked", async () => {
    const club = await foundClub(anna);
    const page = await openAs("Anna", `${club.path}/settings`);
    await fill(page, { "Club name": "Mine" });
    await inspect(page, "club-settings");
    await anna.put(club.path, { name: "Theirs" });
    await button(page, "Save").click();
    await sees(page, "Someone has changed this since you began");
    assert.equal((await anna.get(club.path)).name, "Theirs");
    await button(page, "Save").click();
    await heading(page, "Mine");
  });

  it("hands the site over to another admin", async () => {
    const page = await openAs("Admin", "/admin");
    const dialog = page.getByRole("dialog");
    async function change(verb, username) {
      await button(page, `${verb}: ${username}`).click();
      await fill(dialog, { "Your password": PASSWORD });
      await inspect(page, "admin-change");
      await button(dialog, verb).click();
    }
    await change("Step down", "Admin");
    await sees(dialog, "The site would have no admin.");
    await button(dialog, "Cancel").click();

    await change("Make admin", "Boris");
    await button(page, "Remove admin: Boris").waitFor();
    await change("Step down", "Admin");
    await heading(page, "Your account");
    await link(page, "delete your account").waitFor();
    assert.equal(await link(page, "Site admin").count(), 0);
    await heading(await openAs("Boris", "/admin"), "Site admin");
  });

  it("keeps a question open while admins change, and closes the page to one who is removed", async () => {
    const appoint = (by, { user }, admin) =>
      by.put(`/users/${user.id}/admin`, { admin, password: PASSWORD });
    const page = await openAs("Boris", "/admin");
    const dialog = page.getByRole("dialog", { name: "Make Anna an admin?" });
    await button(page, "Make admin: Anna").click();
    await appoint(boris, anna, true);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.getByLabel("Remove admin: Anna").waitFor();
    await button(dialog, "Cancel").click();

    await appoint(anna, boris, false);
    await button(page, "Reset link for Anna").click();
    await heading(page, "Off the map");
  });
});
