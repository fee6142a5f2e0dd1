import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { heading, logIn, sees, useBrowser } from "../support/browser.js";
import { Client, signUp } from "../support/client.js";
import { foundClub, times } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { streamingServer, takeDown, useNginx } from "../support/nginx.js";
import { logOf } from "../support/table.js";

describe("a phone, with two servers behind nginx", () => {
  const site = useNginx();
  const { open } = useBrowser(site);

  it("follows a battle while each in turn is stopped or killed", async () => {
    const admin = await signUp(site.servers[0], "Anna");
    const anna = Object.assign(new Client(site, admin.headers), { username: "Anna" });
    const club = await foundClub(anna, { members: [await signUp(site, "Boris")] });
    const battle = await openBattle(anna, club, "Chess", Object.values(club.players));
    const page = await open(`/login?next=${battle.path}/table`, { ignoreHTTPSErrors: true });
    await logIn(page, "Boris");

    let notes = 0;
    const note = () => battle.send(anna, "note", undefined, { text: `Dispatch ${++notes}` });
    const arrives = () => sees(logOf(page), `Dispatch ${notes}`);
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      const doomed = await streamingServer(site.servers, anna);
      await note().then(arrives);
      await takeDown(doomed, signal);
      await note().then(note).then(arrives);
      await streamingServer(
        site.servers.filter((server) => server !== doomed),
        anna,
      );
      await doomed.rejoin();
      await note().then(arrives);
    }
    assert.deepEqual(
      (await logOf(page).innerText()).match(/Dispatch \d+/g),
      times(8, (index) => `Dispatch ${8 - index}`),
    );
  });

  it("is told in words when both are stopped, and carries on when one is back", async () => {
    await Promise.all(site.servers.map((server) => server.stop()));
    const page = await open("/login", { ignoreHTTPSErrors: true });
    await heading(page, "Adjutant is not answering");
    await Promise.all(site.servers.map((server) => server.rejoin()));
    await heading(page, "Log in");
  });
});
