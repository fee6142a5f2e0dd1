// In each game, a legal list is built, shared by link and printed, on a phone and on a desk.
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
import {
  addUnits,
  groupOf,
  isSaved,
  openPart,
  pick,
  startArmy,
  tallyOf,
} from "../support/builder.js";
import { useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

const games = {
  "book-of-war": {
    game: "Book of War",
    faction: "Free Cities",
    async build(page) {
      await addUnits(page, "Group 1", "Guild pikemen", "Guild pikemen", "Foresters");
      await button(page, "Add a group").click();
      await pick(page, "Captain");
      await addUnits(page, "Group 2", "Outriders", "Outriders", "Mortar");
      const pikes = await openPart(page, "Guild pikemen");
      await fill(pikes, { Name: "The Old Firm", Models: "24", "In front": "6" });
    },
    points: 645,
    shown: [
      "Blunders 12.5% (1/8)",
      "1.50 orders expected",
      "6 wide, 4 deep",
      "120 mm front",
      "The army starts 3 units from breaking, but a broken group counts whole, so losing 2 can do it",
    ],
  },
  "field-of-battle": {
    game: "Field of Battle",
    faction: "French",
    async build(page) {
      await addUnits(page, "Division 1", "Line infantry", "Old Guard");
      for (const [place, unit] of ["Hussars", "Foot battery", "Dragoons"].entries()) {
        await button(page, "Add a division").click();
        await addUnits(page, `Division ${place + 2}`, unit);
      }
      await openPart(page, "Old Guard");
    },
    points: 330,
    shown: ["5 Army Morale Points", "1 of 4 divisions may start off table", /Infantry.\d+\/\d+/],
  },
  macduff: {
    game: "MacDuff",
    faction: "Crown Field Force",
    async build(page) {
      await addUnits(page, "Formation 1", "Line battalion", "Lancers", "Field battery");
      await openPart(page, "Line battalion");
    },
    points: 168,
    shown: ["5 dice", "Shaken at 10 figures", "4 with canister"],
  },
  tcs: {
    game: "Tactical Combat Simulator",
    faction: "Blue Force",
    async build(page) {
      await fill(await openPart(page, "Brigade"), { Number: "23" });
      await addUnits(page, "231 Battalion", "Rifle company", "Mortar platoon");
      await sees(page, "Mortar platoon: it cannot move by itself");
      await addUnits(page, "231 Battalion", "Lorry platoon");
      await button(page, "Add a battalion").click();
      const second = await openPart(groupOf(page, "232 Battalion"), "Battalion");
      await field(second, "Duty").selectOption("Brigade support");
      await addUnits(page, "230 Brigade support", "Brigade headquarters");
    },
    points: 75,
    shown: [
      "2311 Rifle company",
      "2312 Mortar platoon",
      "2310 Lorry platoon",
      "2301 Brigade headquarters",
    ],
  },
  plain: {
    game: "Any other game",
    async build(page) {
      await button(page, "Add a unit").click();
      await fill(page, {
        Name: "Rifle squad",
        "How many": "3",
        "Cost each": "62,5",
        Notes: "Regulars",
      });
    },
    points: 187.5,
    verdict: "Not checked",
    shown: ["3 at 62.5 each", "Regulars"],
  },
};

describe("an army of each game", () => {
  const server = useServer();
  useAccounts(server, "Anna");
  const { open, openAs } = useBrowser(server);

  for (const [id, { build, points, shown, verdict = "Legal", ...choices }] of Object.entries(games))
    for (const width of [360, 1280])
      it(`is built, shared and printed: ${id} at ${width} px`, async () => {
        const look = (page, name) => width === 360 && inspect(page, `army-${id}-${name}`);
        const page = await openAs("Anna", "/armies/new");
        await page.setViewportSize({ width, height: 800 });
        await startArmy(page, "The Vanguard", { ...choices, limit: 1000 });
        await build(page);
        await sees(tallyOf(page), `${points} of 1,000 points`);
        await sees(tallyOf(page), new RegExp(`^${verdict}$`));
        await isSaved(page);
        for (const text of shown) await sees(page, text);
        await look(page, "edit");

        await link(page, "Share").click();
        await field(page, "By link").click();
        await page.getByRole("img", { name: "The link as a QR code" }).waitFor();
        const address = await field(page, "Link").inputValue();
        assert.match(await field(page, "The list as text").inputValue(), /^The Vanguard\nLegal/);
        await look(page, "share");

        const reader = await open(address, { viewport: { width, height: 800 } });
        await heading(reader, "The Vanguard");
        await look(reader, "shared");
        await reader.emulateMedia({ media: "print" });
        for (const text of [...shown, new RegExp(`^${verdict}$`)]) await sees(reader, text);
        assert.equal(await reader.locator(":is(textarea, button, nav):visible").count(), 0);
        if (id === "field-of-battle") {
          const widthOf = async (selector) =>
            (await reader.locator(selector).first().boundingBox()).width;
          assert.equal(
            await widthOf(".sheet-cards > *"),
            await widthOf(".sheet-cards"),
            "commander",
          );
        }
        if (process.env.SCREENSHOTS)
          await reader.pdf({ path: `${process.env.SCREENSHOTS}/army-${id}.pdf` });
        const pdf = await reader.pdf();
        assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, "pages");
      });
});
