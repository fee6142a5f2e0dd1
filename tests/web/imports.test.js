import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { button, field, inspect, link, sees, useBrowser } from "../support/browser.js";
import { foundClub, pluck, startLeague, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const SEASON = `Tin Soldiers, 2025

Date;Player 1;Army 1;Player 2;Army 2;Ours;Theirs;Weather
03/04/2025;Anna;French;Robert Smtih;Austrian;12,5;4;Rain
10/04/2025;Robert Smith;Austrian;Żaneta;Polish;7;7;Fog
01/05/2025;Żaneta;Polish;Anna;French;9;3;Fair
`;

describe("importing battles", () => {
  const server = useServer();
  const [anna, ben] = useAccounts(server, "Anna", "Ben");
  const { openAs } = useBrowser(server);

  const choose = (page, text) =>
    page
      .getByLabel("Choose a spreadsheet")
      .setInputFiles({ name: "season.csv", mimeType: "", buffer: Buffer.from(text) });

  it("takes a sheet that needs answers, adds nothing the second time, and is undone", async () => {
    const club = await foundClub(anna, { guests: ["Robert Smith"] });
    await startLeague(anna, club);
    const page = await openAs("Anna", `${club.path}/settings`);
    await link(page, "Import battles").click();
    await choose(page, SEASON);
    await field(page, "Ours").selectOption("score1");
    await field(page, "Theirs").selectOption("score2");
    await page.getByRole("combobox", { name: "Game", exact: true }).fill("Field of Battle");
    await sees(page, "Say which way round the dates are.");
    assert.ok(await button(page, "Import").isDisabled());
    await page.getByRole("radio", { name: "3 April" }).check();
    await sees(page, "3 new battles · 2 new guests");
    await inspect(page, "imports-review");

    await button(page, /^Same person/).click();
    await sees(page, /^3 new battles · 1 new guest$/);
    await button(page, "Import").click();
    await sees(page, "3 battles imported.");
    await inspect(page, "imports-done");
    const address = await link(page, "See the battles").getAttribute("href");
    const days = pluck(await anna.list(address), "played_on");
    assert.deepEqual(days, ["2025-05-01", "2025-04-10", "2025-04-03"]);

    await choose(page, SEASON);
    await sees(page, "Every battle in this sheet is already here.");
    await button(page, "Choose another file").click();
    await button(page, "Undo season.csv").click();
    await sees(page, "This erases its 3 battles");
    await button(page.getByRole("dialog"), "Undo").click();
    await sees(page, "Undone: 3 battles erased.");
    assert.deepEqual(await anna.list(`/battles?club=${club.id}`), []);
  });

  it("lists faults by line, and asks which of two players is meant", async () => {
    const club = await foundClub(anna, { members: [ben], guests: ["ben"] });
    const page = await openAs("Anna", `${club.path}/import`);
    const sheet = (day) =>
      `Date,Game,Player 1,Player 2,Winner\n2025-02-01,Go,Anna,Ben,Ben\n${day},Go,Anna,Cy,Cy\n`;
    await choose(page, sheet("2025-02-30"));
    await sees(page.getByRole("alert"), "Line 3");
    await inspect(page, "imports-faults");
    await button(page, /^Ben · member/).click();

    await button(page, "Choose another file").click();
    await choose(page, sheet("2025-02-28"));
    await sees(page, "2 new battles");
    await button(page, "Import").click();
    await sees(page, "2 battles imported.");
    assert.equal((await anna.list(`/battles?player=${club.players.Ben}`)).length, 1);
  });

  it("imports once when the first reply is lost", async () => {
    const club = await foundClub(anna);
    const page = await openAs("Anna", `${club.path}/import`);
    const sheet = "Game,Player 1,Player 2,Winner\nGo,Anna,Cy,Cy\n";
    await choose(page, sheet);
    await page.route(
      /\/imports\?/,
      async (route) => {
        const request = route.request();
        const { pathname, search } = new URL(request.url());
        const key = { "idempotency-key": request.headers()["idempotency-key"] };
        await anna.with(key).create(pathname + search, sheet);
        await route.abort();
      },
      { times: 1 },
    );
    await button(page, "Import").click();
    await sees(page, "Adjutant cannot be reached");
    await button(page, "Import").click();
    await sees(page, "1 battle imported.");
    assert.equal((await anna.list(`${club.path}/imports`)).length, 1);
  });
});
