import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { before, describe, it } from "node:test";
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
import { foundClub, pluck, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const ENTRIES = [
  { name: "Pikes", category: "Foot", points: 100, profile: { will: 3, models: 20 } },
  { name: "Bows", category: "Foot", points: 80 },
  { name: "Cannon", category: "Guns", points: 90 },
];

describe("catalogues", () => {
  const server = useServer();
  const [anna, bob] = useAccounts(server, "Anna", "Bob");
  const { open, openAs } = useBrowser(server);
  let club;
  before(async () => (club = await foundClub(anna, { members: [bob] })));

  const league = (entries) => ({ name: "River League", ruleset: "book-of-war", entries });
  const group = (within, name) => within.getByRole("group", { name, exact: true });

  async function openEditor() {
    const made = await anna.create(`${club.path}/catalogues`, league(ENTRIES));
    const path = `/catalogues/${made.id}`;
    return { page: await openAs("Anna", `${path}/edit`), path, entries: made.entries };
  }

  async function openUnit(page, name) {
    await button(page, new RegExp(`^${name} `)).click();
    return group(page, "Editing this unit");
  }

  async function save(page, version) {
    await button(page, "Save").click();
    await sees(page, `Saved as version ${version}. Existing lists stay on their own version`);
    return anna.get(new URL(page.url()).pathname);
  }

  const choose = (page, text) =>
    page
      .getByLabel("Choose a spreadsheet")
      .setInputFiles({ name: "ours.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

  it("can be read and printed by anyone", async () => {
    const page = await open("/catalogues");
    await link(page, /^Free Cities/).waitFor();
    await inspect(page, "catalogues");
    await link(page, /^Free Cities/).click();
    await sees(page, "10 to 24 models, ±5 points each");
    await sees(page, "At most 25% of the points");
    await inspect(page, "catalogue");
    assert.match(
      await link(page, "Build an army").getAttribute("href"),
      /^\/armies\/new\?catalogue=/,
    );
    assert.equal(await button(page, "Copy to my club").count(), 0);

    await page.emulateMedia({ media: "print" });
    assert.match(
      await page.locator("main").innerText(),
      /Weapon: one of\s+Poleaxes Hits on 3\s+\+1 each/,
    );
  });

  it("are copied to a club and edited, and a reload loses nothing", async () => {
    const page = await openAs("Anna", `${club.path}/catalogues`);
    await link(page, "Copy a starter").click();
    await link(page, /^Fen Clans/).click();
    await button(page, "Copy to my club").click();
    await button(page, "Copy and edit").click();
    await heading(page, "Edit Our Fen Clans");

    const unit = await openUnit(page, "Stilt walkers");
    await fill(unit, { Name: "Herons", Points: "60", Will: "4", "At most": "1" });
    await button(unit, "Add an option").click();
    await fill(group(unit, "New option"), { Cost: "2", Option: "Unarmed" });
    await field(unit, "For each model").check();
    await field(unit, "Taken off the price").check();
    await button(page, "Add a limit").click();
    await field(group(page, "Limit on Generals"), "Most % of points").fill("30");
    await inspect(page, "catalogue-editor");

    await page.reload();
    await sees(page, "This is what you typed last time.");
    const { entries, limits } = await save(page, 2);
    const { key, points, profile, limit, options } = entries.find(({ name }) => name === "Herons");
    assert.deepEqual([key, points, profile.will, limit], ["stilt-walkers", 60, 4, { most: 1 }]);
    assert.deepEqual(options, [{ name: "Unarmed", points: -2, each: true }]);
    assert.deepEqual(limits.at(-1), { category: "Generals", limit: { most_percent: 30 } });

    await link(page, /^Version 1/).click();
    await sees(page, "This is an older version.");
    await sees(page, "Stilt walkers");
  });

  it("start empty, for any other game", async () => {
    const page = await openAs("Anna", `${club.path}/catalogues`);
    await button(page, "New catalogue").click();
    await field(page, "Faction").fill("Martians");
    await field(page, "Game").selectOption("Any other game");
    await button(page, "Start it").click();
    await button(page, "Add a unit").click();
    await fill(page, { Name: "Tripod", Points: "250", Stats: "M12 A4" });
    await button(page, "Duplicate").click();
    await button(page, "Up").click();
    const { entries } = await save(page, 2);
    assert.deepEqual(pluck(entries, "name"), ["Tripod (copy)", "Tripod"]);
    await link(page, club.name).click();
    await link(page, /^Martians/).waitFor();
    await inspect(page, "club-catalogues");
  });

  it("open the unit that is at fault, with the fault beside its field", async () => {
    const { page } = await openEditor();
    await fill(await openUnit(page, "Pikes"), { Smallest: "30" });
    await fill(await openUnit(page, "Cannon"), { Will: "99" });
    await button(page, "Done").click();
    await button(page, "Save").click();
    await sees(page, "The smallest cannot be more than its usual size.");
    assert.equal(await page.locator(":focus").inputValue(), "30");
    await button(page, /^Cannon .*Check/i).click();
    await sees(page, "This must be a whole number from 1 to");
  });

  it("take back a removal", async () => {
    const { page } = await openEditor();
    await button(await openUnit(page, "Pikes"), "Remove").click();
    await button(page, "Undo").click();
    await button(await openUnit(page, "Bows"), "Remove").click();
    assert.deepEqual(pluck((await save(page, 2)).entries, "key"), ["pikes", "cannon"]);
  });

  it("join the work of two organisers", async () => {
    const { page, path, entries } = await openEditor();
    await fill(await openUnit(page, "Pikes"), { Points: "110", Will: "4" });
    await button(await openUnit(page, "Cannon"), "Remove").click();
    const longPikes = { ...entries[0], name: "Long pikes", profile: { will: 3, models: 24 } };
    const theirs = [longPikes, entries[2], { name: "Ogres" }];
    await anna.put(path, league(theirs));

    await button(page, "Save").click();
    await sees(page, "Pikes: renamed Long pikes");
    await inspect(page, "catalogue-overtaken");
    await button(page, "Save").click();
    await sees(page, "Bring in their changes, then save.");
    await button(page, "Bring in their changes").click();
    assert.deepEqual(
      (await save(page, 3)).entries.map(({ name, points, profile }) => [name, points, profile]),
      [
        ["Long pikes", 110, { will: 4, models: 24 }],
        ["Ogres", undefined, undefined],
      ],
    );
  });

  it("go out as a spreadsheet, and come back changed", async () => {
    const { page } = await openEditor();
    await button(page, "Import a spreadsheet").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      link(page, /^Download/).click(),
    ]);
    assert.equal(download.suggestedFilename(), "River League.csv");
    const csv = await readFile(await download.path(), "utf8");

    await choose(page, csv.replace("Foot,100", "Foot,lots").replace("Guns,90", "Guns,-1"));
    await sees(page, "Points: “lots” is not a number.");
    await sees(page, "Line 5");
    await inspect(page, "catalogue-import-faults");

    const edited = csv.replace("Pikes,Foot,100", "Spears,Foot,95").replace(/.*Bows.*\r\n/, "");
    await choose(page, `Our list\r\n${edited},Ogres,,130\r\n`);
    await sees(page, "the rows above were left out");
    assert.equal(
      (await page.locator("dl").innerText()).replace(/\s+/g, " "),
      "Added Ogres Changed Pikes: renamed Spears, 100 points become 95 Removed Bows",
    );
    await inspect(page, "catalogue-import");
    await button(page, "Use this spreadsheet").click();
    assert.deepEqual(pluck((await save(page, 2)).entries, "key"), ["pikes", "cannon", "ogres"]);
  });

  it("name the options that a spreadsheet would move, change or remove", async () => {
    const entries = [
      { name: "Pikes", points: 100, options: [{ name: "Armour", points: 5 }, { name: "Drum" }] },
      { name: "Bows", points: 80, options: [{ name: "Stakes" }, { name: "Fire" }] },
    ];
    const { id } = await anna.create(`${club.path}/catalogues`, league(entries));
    const page = await openAs("Anna", `/catalogues/${id}/edit`);
    await button(page, "Import a spreadsheet").click();
    await choose(
      page,
      "Kind,Name,Points\n,Pikes,100\nOption,Armour,6\nOption,Stakes,0\nOption,Fire,0",
    );
    await sees(
      page,
      "gains the options Stakes and Fire, loses the option Drum, changes the option Armour",
    );
    await sees(page, "have passed to the unit above");
    await sees(page, "becomes a fault in lists that took it");
    await inspect(page, "catalogue-import-options");
  });

  it("keep a renamed unit's identity through a spreadsheet that has no keys", async () => {
    const { page } = await openEditor();
    await fill(await openUnit(page, "Pikes"), { Name: "Spears" });
    await button(page, "Import a spreadsheet").click();
    await choose(page, "Name,Points\nspears,5");
    await button(page, "Use this spreadsheet").click();
    const { name, entries } = await save(page, 2);
    assert.deepEqual([name, pluck(entries, "key")], ["River League", ["pikes"]]);
  });

  it("are not for a member to edit", async () => {
    const { id } = await anna.create(`${club.path}/catalogues`, league(ENTRIES));
    const page = await openAs("Bob", `/catalogues/${id}/edit`);
    await sees(page, "Only a club's organisers can edit its catalogues.");
    await link(page, "Read it").click();
    await sees(page, "Cannon");
    assert.equal(await link(page, "Edit").count(), 0);
  });
});
