// From a contact on the map to its battle, and back to the counters.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { button, field, heading, inspect, link, sees, useBrowser } from "../support/browser.js";
import { move, runMap, unit } from "../support/campaign.js";
import {
  confirmFromSheet,
  enterLosses,
  enterPlainLosses,
  openSheet,
  reportFromSheet,
  sideOf,
} from "../support/engagements.js";
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { useServer } from "../support/server.js";
import {
  armiesOf,
  latest,
  pick,
  reply,
  send,
  sheetOf,
  take,
  takeFromMore,
} from "../support/table.js";

const SHEETS = [{ name: "Lombardy", corner: [1, 1], rows: 20, columns: 20 }];
const region = (page, name) => page.getByRole("region", { name, exact: true });
const row = (page, name) => page.getByRole("listitem", { name, exact: true });

/** Opens a deed's dialog, lets `fillIn` at it, and sends it. */
async function deed(within, name, fillIn) {
  await button(within, name).click();
  const dialog = (within.page?.() ?? within).getByRole("dialog");
  await fillIn?.(dialog);
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

describe("a map campaign's battles and forces", () => {
  const server = useServer();
  const [ann, bob, cat, dan] = useAccounts(server, "Ann", "Bob", "Cat", "Dan");
  const { openAs } = useBrowser(server, { keepPages: true });
  let club, umpire, french, austrian;

  before(async () => {
    club = await foundClub(ann, { members: [bob, cat, dan] });
    [umpire, french, austrian] = [await openAs("Ann"), await openAs("Bob"), await openAs("Cat")];
  });

  const counterOf = async (map, client, number) =>
    (await map.view(client)).units.find((each) => each.number === number);

  /** The First Divisions meet at Lodi, and the Second Divisions stay out of it. */
  async function meetAtLodi(name) {
    const map = await runMap(ann, club, {
      name,
      sides: { French: ["Bob"], Austrian: ["Cat"] },
      layout: {
        period: "horse_and_musket",
        sheets: SHEETS,
        places: [{ name: "Lodi", at: [10, 10], points: 5, holder: "Austrian" }],
      },
    });
    for (const [client, side, first, second] of [
      [bob, "French", [10, 7], [2, 2]],
      [cat, "Austrian", [10, 10], [18, 18]],
    ]) {
      await map.submit(client, corps({ faction: side }, `${side} Corps`));
      const command = await map.commandOf(client.username);
      const units = [
        unit(side, 1, "infantry", first, { command, parts: ["ney", "first"] }),
        unit(side, 2, "infantry", second, { command, parts: ["second"] }),
      ];
      await map.rule(client, { units });
    }
    await map.start();
    await map.order(bob, "French", move(1, [10, 12]));
    await map.resolve();
    return map;
  }

  describe("with formations", () => {
    let map, battle;
    before(async () => {
      map = await meetAtLodi("The Danube");
    });

    it("gives both engaged forces and their zones on a sheet that prints on one page", async () => {
      await french.goto(`${map.path}/engagements`);
      await sees(french, "French attacking Austrian");
      await inspect(french, "map-engagements");
      await openSheet(french, map.id, "Lodi");
      await sees(region(french, "Austrian"), "Defender");
      await sees(region(french, "Austrian"), "45th Line");
      assert.equal(await french.getByText("7th Hussars").count(), 0);
      await sees(french, "Austrian: 24″ deep, and 18″ from each flank");
      await inspect(french, "map-sheet");
      await field(french, "Table length").selectOption("8 feet");
      await french.reload();
      await sees(french, "Austrian: 24″ deep, and 12″ from each flank");
      const printed = (await french.pdf({ format: "A4" })).toString("latin1");
      assert.equal(printed.match(/\/Type \/Page\b/g).length, 1);
    });

    it("offers the engagement in the ordinary form, with losses for its units alone", async () => {
      await french.goto(`/clubs/${club.id}/report`);
      await field(french, "League or campaign").selectOption("The Danube");
      await link(french, /^Battle at Lodi/).click();
      const enemy = sideOf(french, "Austrian");
      await enemy.getByText("Losses and honours").click();
      await sees(enemy, "45th Line");
      const offered = await enemy.locator(".unit-loss strong").allInnerTexts();
      assert.deepEqual(offered, ["Ney", "Old Guard", "45th Line"]);
      await inspect(french, "map-report");
      const { colour } = (await map.briefing()).sides.find(({ name }) => name === "Austrian");
      assert.match(await enemy.getAttribute("style"), new RegExp(`--map-side-${colour}-line`));
    });

    it("returns a report's losses to the counters once it is confirmed", async () => {
      const { full_strength } = await counterOf(map, cat, 1);
      await openSheet(french, map.id);
      battle = await reportFromSheet(french, "French", {
        French: { "Old Guard": 1 },
        Austrian: { "45th Line": 2 },
      });
      await heading(french, "The battle of Lodi");
      await sees(french, "Its counters wait until the result is confirmed.");
      await openSheet(austrian, map.id);
      await sees(austrian, "Result pending");
      await confirmFromSheet(austrian);
      await sees(austrian, "Austrian: Infantry 1 fell back to 10N 11W.");
      await link(austrian, "Pick the downgrades").waitFor();
      await link(austrian, "French Corps").waitFor();
      await sees(austrian, "Only the formations that fought are shown");
      await inspect(austrian, "map-battle");
      assert.equal((await counterOf(map, cat, 1)).strength, full_strength - 2);

      await french.reload();
      await link(french, /^Battle at Lodi/).click();
      await sees(french, "French kept the field. You did not see where the enemy went.");
      assert.equal(await french.getByText("10N 11W").count(), 0);
      await inspect(french, "map-sheet-settled");
    });

    it("shows someone with no side only the result", async () => {
      const onlooker = await openAs("Dan", battle);
      await sees(onlooker, "only the sides that fought see more than the result");
      await inspect(onlooker, "map-battle-veiled");
      assert.doesNotMatch(await onlooker.getByRole("main").innerText(), /45th Line|Try again/);
      await onlooker.goto(`${map.path}/engagements`);
      await sees(onlooker, "only for the sides that fight it");
      await onlooker.close();
    });

    it("corrects one side's losses, and keeps the other's", async () => {
      await french.goto(`${battle}/correct`);
      const ours = sideOf(french, "French");
      await ours.getByText("Losses and honours").click();
      await enterLosses(ours, { "Old Guard": 3 });
      await field(french, "What changed, and why").fill("Miscounted.");
      await deed(french, "Preview the correction", (dialog) => dialog.waitFor());
      await cat.act(`${battle}/confirm`);
      const losses = await ann.list(`${battle}/losses`);
      assert.deepEqual(pluck(losses, "lost"), [3, 2]);
    });

    it("leads from the order of battle to downgrades and a career, and back", async () => {
      await austrian.goto(`${map.path}/forces`);
      await sees(row(austrian, "Infantry 1"), "At 10N 11W");
      await inspect(austrian, "map-forces");
      await link(austrian, "Pick the downgrades").click();
      await button(row(austrian, "Old Guard"), /^Downgrade/).click();
      await sees(austrian, "Downgraded");
      await link(austrian, "The Danube").click();
      await sees(row(austrian, "Infantry 1"), "1 downgrade");
      await link(austrian, "45th Line").click();
      await link(austrian, "Lost against Bob").waitFor();
      assert.match(austrian.url(), /\/campaigns\//);

      await french.goto(`${map.path}/forces/${club.players.Cat}`);
      await sees(french, "Another side's forces are secret");
    });

    it("takes damage off a formation's units, and the destroyed off the map", async () => {
      await umpire.goto(`${map.path}/forces`);
      await field(umpire, "Side").selectOption("Austrian");
      await sees(umpire, "Cat's command");
      await deed(umpire, "Damage to Infantry 2", async (dialog) => {
        await enterLosses(dialog, { "7th Hussars": "destroyed", "Foot Battery": "destroyed" });
        await inspect(umpire, "map-damage");
      });
      await sees(region(umpire, "The fallen"), "Destroyed in turn 2, at 18N 18W");
      assert.equal(await counterOf(map, cat, 2), undefined);
    });
  });

  it("plays an engagement with the referee, to its end", async () => {
    const map = await meetAtLodi("The Po");
    for (const page of [austrian, french]) {
      await openSheet(page, map.id);
      await link(page, "Play with the referee").click();
      await sees(sideOf(page, "French"), "Attacker");
    }
    await inspect(austrian, "map-play");
    for (const page of [austrian, french]) await button(page, "Open the table").click();
    await take(french, "Start with the referee");
    assert.equal(french.url().split("?")[0], austrian.url());
    await inspect(french, "map-table");
    await send(french);
    await reply(austrian, "Start the battle");
    for (const page of [french, austrian]) {
      await take(page, "Deploy");
      await send(page);
    }
    await sees(latest(french), "Cat deployed to defend.");
    await sees(armiesOf(french), "45th Line");
    assert.equal(await french.getByText("7th Hussars").count(), 0);

    await take(french, "Melee");
    await pick(sheetOf(french), "Your unit", /^Old Guard/);
    await pick(sheetOf(french), "Charges", /^45th Line/);
    await send(french, [7, 3]);
    await take(austrian, "Other losses");
    await pick(sheetOf(austrian), "Stands lost", "2");
    await send(austrian);
    await takeFromMore(french, "End the battle");
    await pick(sheetOf(french), "Who won?", "Bob");
    await send(french);

    await openSheet(austrian, map.id);
    await confirmFromSheet(austrian);
    const beaten = await counterOf(map, cat, 1);
    assert.deepEqual([beaten.at, beaten.full_strength - beaten.strength], [[10, 11], 2]);
  });

  describe("with counters that stand for no list", () => {
    let map;
    before(async () => {
      const blue = (number, type, at) => unit("Blue", number, type, at);
      const red = (number, type, at, more) => unit("Red", number, type, at, more);
      map = await runMap(ann, club, {
        name: "The Gap",
        game: "Cold War Commander",
        sides: { Blue: ["Bob", "Dan"], Red: ["Cat"] },
        layout: { sheets: SHEETS },
        state: {
          grid: "square",
          units: [
            blue(11, "infantry", [5, 3]),
            blue(12, "infantry", [15, 3]),
            blue(13, "mortar", [10, 1]),
            red(21, "infantry", [5, 5]),
            red(22, "infantry", [15, 5]),
            red(23, "heavy_artillery", [10, 19], { target: [10, 1] }),
          ],
        },
      });
      await map.order(bob, "Blue", move(11, [5, 4]), move(12, [15, 4]));
      await map.resolve();
    });

    it("calls on guns, takes a stand-in's report, and each side's own losses", async () => {
      await openSheet(french, map.id, "15N");
      await button(french, "Call Mortars 13").click();
      await sees(french, "Called");
      await link(french, "Report the result").click();
      await sideOf(french, "Blue").getByText("Players and stand-in").click();
      await field(sideOf(french, "Blue"), "Commander").selectOption("Dan");
      await field(sideOf(french, "Blue"), "Stand-in").selectOption("Bob (you)");
      await field(sideOf(french, "Blue"), "Won").check();
      await button(french, "Send the report").click();
      await sees(french, "Standing in for Dan");
      await enterPlainLosses(french, { "Infantry 12": 30 });
      await sees(french, "Infantry 12 has 70% left.");

      await openSheet(austrian, map.id, "15N");
      await sees(region(austrian, "Blue"), "Mortars 13");
      await confirmFromSheet(austrian);
      await button(austrian, "Enter our losses").click();
      await field(austrian, "Infantry 22").fill("101");
      await button(austrian, "Take the losses").click();
      await austrian.locator("[aria-invalid=true]").waitFor();
      await inspect(austrian, "map-plain-losses");
      await button(austrian, "Cancel").click();
      await enterPlainLosses(austrian, { "Infantry 22": 100 });
      assert.equal(await counterOf(map, cat, 22), undefined);
    });

    it("postpones a battle, dices for it by consent, takes that back and awards it", async () => {
      await openSheet(french, map.id);
      await deed(french, "Postpone", (form) => field(form, "To be fought by").fill("2099-03-04"));
      await sees(french, "It is to be fought by 4 Mar 2099.");
      await deed(french, "Postpone", (form) => field(form, "To be fought by").fill("2099-04-05"));
      await austrian.goto(french.url());
      await button(austrian, "Agree to that day").click();
      await sees(austrian, "It is to be fought by 5 Apr 2099.");
      await deed(french, "Propose dice");
      await button(french, "Withdraw the proposal").waitFor();
      await austrian.goto(french.url());
      await button(austrian, "Agree to dice").waitFor();
      await inspect(austrian, "map-proposal");
      await button(austrian, "Agree to dice").click();
      await sees(austrian, "Diced for");

      await umpire.goto(french.url());
      await deed(umpire, "Take it back");
      await deed(umpire, "Award it", (form) =>
        field(form, "Who keeps the field").selectOption("Red"),
      );
      await sees(umpire, "Red kept the field.");
      await sees(umpire, "Blue: Infantry 11 fell back to");
      await deed(umpire, "Take it back");
      await austrian.reload();
      await deed(austrian, "Concede");
      await sees(austrian, "Blue kept the field.");
    });

    it("prompts for shell damage, and shares counters among the commands", async () => {
      await french.goto(map.path);
      await sees(french, "1 unit met mines or shells");
      await link(french, "Enter damage").click();
      await deed(french, "Enter damage to Mortars 13", (form) =>
        field(form, "Percentage lost").fill("25"),
      );
      await sees(region(french, "Damage this turn"), "Shellfire at 10N 1W · Entered by Bob");
      assert.equal(await button(french, /^Enter damage/).count(), 0);
      await button(french, "Take back this turn's 25% loss").click();
      await deed(french, "Enter damage to Mortars 13", (form) =>
        field(form, "Percentage lost").fill("25"),
      );
      await deed(french, "Assign counters", async (form) => {
        await field(form, "Command").selectOption("Dan");
        await field(form, "Mortars 13").check();
      });
      await sees(region(french, "Dan's command"), "75% strength");
      assert.equal(await button(french, "Damage to Mortars 13").count(), 0);
      await inspect(french, "map-forces-plain");
      await umpire.goto(`${french.url().split("?")[0]}?side=${(await map.briefing(bob)).side}`);
      const undo = button(umpire, "Take back this turn's 25% loss");
      await undo.click();
      await undo.waitFor({ state: "detached" });
      assert.equal((await counterOf(map, bob, 13)).strength, 100);
    });
  });
});
