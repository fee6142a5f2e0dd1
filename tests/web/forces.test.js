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
import { foundClub, useAccounts } from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { useServer } from "../support/server.js";

describe("lists and forces in the browser", () => {
  const server = useServer();
  const [olga, anna] = useAccounts(server, "Olga", "Anna");
  const { openAs } = useBrowser(server);

  async function start(settings) {
    const club = await foundClub(olga, { members: [anna], guests: ["Gus"] });
    const league = await forceLeague(olga, club, settings);
    return { club, league, is: club.players, home: `/leagues/${league.id}` };
  }
  const row = (page, name) => page.getByRole("listitem", { name, exact: true });
  const closed = (page) => page.getByRole("dialog").waitFor({ state: "detached" });

  it("are submitted in secret, revealed, waived and unfrozen", async () => {
    const { league, is, home } = await start({ lists: "hidden", points_limit: 90 });
    await olga.put(`${league.path}/entrants/${is.Gus}`, {});
    await anna.create("/armies", corps());
    const hers = await openAs("Anna", `${home}/lists`);
    await button(hers, "Submit my list").click();
    await field(hers, "Army").selectOption({ index: 1 });
    await inspect(hers, "list-submit");
    await button(hers, "Submit the list").click();
    await sees(hers, "over the limit of 90");
    await sees(hers, "Waiting for Gus.");

    const organiser = await openAs("Olga", `${home}/forces/${is.Anna}`);
    await sees(organiser, "Lists are hidden");
    await organiser.goto(`${home}/lists`);
    await sees(row(organiser, "Anna"), "Sealed");
    await inspect(organiser, "lists-hidden");
    await button(organiser, "Reveal the lists").click();
    await button(organiser.getByRole("dialog"), "Reveal the lists").click();
    await button(organiser, "Waive").click();
    await fill(organiser, { Reason: "Only ten over." });
    await button(organiser, "Waive it").click();
    await closed(organiser);
    await sees(row(organiser, "Anna"), "Waived: Only ten over.");
    await inspect(organiser, "lists");

    await button(organiser, "Unfreeze").click();
    await button(organiser, "Unfreeze it").click();
    await sees(row(organiser, "Anna"), "Accepted");
    await link(organiser, "I Corps").click();
    await sees(organiser, "As submitted for Anna");
  });

  it("take downgrades and reinforcements, and show each unit's career", async () => {
    const { league, is, home } = await start();
    await league.submit(anna, is.Anna);
    const losses = [
      { unit: "guard", lost: 2, honour: "Held the bridge" },
      { unit: "guns", lost: 3 },
    ];
    await league.beats(is.Gus, { player: is.Anna, losses }, { title: "Lodi" });

    const hers = await openAs("Anna", `${home}/lists`);
    await link(hers, "See the force").click();
    await sees(hers, "This force owes 2 downgrades.");
    await button(row(hers, "45th Line"), "Downgrade to 8/4").click();
    await button(hers, "Undo").click();
    await button(row(hers, "Old Guard"), "Downgrade to 10/8").click();
    await sees(row(hers, "Old Guard"), "was 12/10");
    assert.equal(await button(row(hers, "45th Line"), /Downgrade/).count(), 0);
    await inspect(hers, "force");

    const organiser = await openAs("Olga", `${home}/forces/${is.Anna}`);
    await button(row(organiser, "Old Guard"), "Reinforce").click();
    await button(organiser, "Lower Replacements").click();
    await inspect(organiser, "reinforce");
    await button(organiser, "Send them").click();
    await sees(row(organiser, "Old Guard"), "4 of 5 stands");
    await button(organiser, "Raise again").click();
    await button(organiser, "Raise it").click();
    await sees(row(organiser, "Foot Battery"), "3 of 3 stands");

    await link(organiser, "Old Guard").click();
    await heading(organiser, "Old Guard");
    assert.deepEqual(await organiser.locator(".career strong").allInnerTexts(), [
      "Lost against Gus",
      "Downgraded to 10/8",
      "Took 1 replacement",
    ]);
    await inspect(organiser, "career");
  });
});
