// Every page, in a club where every text is awkward. A new page is visited without being named here.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, describe, it } from "node:test";
import { buildAwkwardClub } from "../support/awkward_club.js";
import { hostileText, inheritedNames } from "../support/awkward_text.js";
import { logIn, useBrowser } from "../support/browser.js";
import { pluck } from "../support/fixtures.js";
import { readCell } from "../support/map.js";
import { watchPage } from "../support/page_watch.js";
import { useServer } from "../support/server.js";

/** Every page's address, as the router has it. The API's page is long, and has no user's text. */
function routes() {
  const web = new URL("../../web", import.meta.url).pathname;
  const tables = ["--include=routes.ts", "--include=Routes.tsx", "--exclude-dir=node_modules"];
  const rows = execFileSync("grep", ["-rhoE", '\\["/[^"]*"', ...tables, web], { encoding: "utf8" });
  return rows.match(/\/[^"]*/g).filter((route) => route !== "/developers");
}

function addressesOf(route, world) {
  const { is, club, map, league } = world;
  const ids = (...things) => pluck(things, "id");
  const things = {
    clubs: [club.id],
    leagues: [league.id],
    campaigns: /(place|map|scenario|umpire)$/.test(route) ? ids(map, world.draft) : [map.id],
    fixtures: ids(world.fixtures[0]),
    armies: ids(...world.armies),
    catalogues: [world.catalogue.id],
    players: [is.cat],
    rules: ["tcs"],
    battles: /table|replay/.test(route)
      ? ids(...world.tables)
      : ids(world.fought, ...(route.includes("lists") ? [] : [world.battles[0], world.contact])),
  };
  const [army] = world.armies.slice(-2);
  const more = {
    "/join": [`/join#${world.invite.code}`],
    "/shared": [`/shared#${world.shared.code}`],
    "/armies/:id/:part?": ["sheet", "history", "share"].map((tab) => `/armies/${army.id}/${tab}`),
    "/battles/:id": [world.tables[2].path, world.battles[1].path],
    "/battles": [
      ...["player", "faction", "scenario", "game", "unit", "matchup"].map((by) => ({ by })),
      { q: world.say("Chess"), game: world.say("Chess"), faction: world.say("French") },
      { result: "constructor", status: "__proto__" },
    ].map((query) => `/battles?${new URLSearchParams({ club: club.id, ...query })}`),
  };
  const filled = route
    .replace("/:part?", "")
    .replace(":part", route.includes("engagements") ? world.engagements[1].id : is.cat)
    .replace(":item", encodeURIComponent(world.say("line")));
  const each = route.includes(":id") ? (things[route.split("/")[1]] ?? assert.fail(route)) : [""];
  return [...each.map((id) => filled.replace(":id", id)), ...(more[route] ?? [])];
}

const report = (page) =>
  page.evaluate(async () => {
    await window.watch.settle();
    window.watch.look();
    return window.watch.report();
  });

function useAwkwardClub(vocabulary) {
  const server = useServer("--rate-limit", "off");
  const { open } = useBrowser(server);
  const world = {};
  before(async () => Object.assign(world, await buildAwkwardClub(server, vocabulary)));

  async function phoneOf({ user }, path) {
    const page = await open("/login");
    await logIn(page, user.username);
    await page.addInitScript(watchPage, [...world.typist.texts]);
    await page.goto(path);
    await page.locator("h1").waitFor();
    return page;
  }

  /** Looks at each page, and if `thorough` on paper and in its dialogs. Gives the places where hostile text was. */
  async function tour(person, wanted, { thorough }) {
    const page = await phoneOf(person, "/rules");
    const [faults, shown] = [[], new Set()];
    for (const route of routes().filter((each) => wanted.test(each)))
      for (const address of addressesOf(route, world)) {
        await page.evaluate((to) => window.watch.visit(to), address);
        if (thorough) {
          await page.emulateMedia({ media: "print" });
          await page.evaluate(() => window.watch.look());
          await page.emulateMedia({ media: null });
          await page.evaluate(() => window.watch.press());
        }
        const seen = await page.evaluate(() => window.watch.report());
        faults.push(...seen.faults.map((fault) => `${route}: ${fault}`));
        for (const place of seen.shown) shown.add(place);
      }
    assert.deepEqual(faults, []);
    return shown;
  }
  return { world, phoneOf, tour };
}

const PLAYERS_OWN = /^\/$|\/(orders|intelligence|tonight|claim)$|^\/campaigns\/:id(\/forces)?$/;

describe("hostile text", () => {
  const { world, phoneOf, tour } = useAwkwardClub(hostileText());

  it("would be noticed if it became markup, was changed or turned its neighbours round", async () => {
    const page = await phoneOf(world.ann, "/rules");
    await report(page);
    await page.evaluate((text) => {
      document.querySelector("h1").innerHTML = text.replace("onerror", "data-harmless");
      document.title = text;
    }, world.say("Blue"));
    assert.deepEqual(
      (await report(page)).faults.map((fault) => fault.replace(/ Zq.*/, "")).sort(),
      [
        "text is turned round in h1",
        "text made img",
        "the page has changed",
        "the title has an override",
      ],
    );
  });

  it("stays text on every page and in its dialogs, for the organiser", async () => {
    const shown = await tour(world.ann, /./, { thorough: true });
    for (const place of ["the page", "the title", "the map", "a aria-label", "a dialog"])
      assert.ok(shown.has(place), place);
  });

  it("stays text on a player's own pages, and under the pointer on a map", async () => {
    await tour(world.bob, PLAYERS_OWN, { thorough: true });
    const page = await phoneOf(world.bob, `${world.map.path}/orders`);
    assert.match(await readCell(page, [5, 8]), /<img src=x/);
    assert.deepEqual((await report(page)).faults, []);
  });

  it("stays text in the preview of a spreadsheet", async () => {
    const page = await phoneOf(world.ann, `${world.club.path}/import`);
    const file = { name: world.say("Chess"), mimeType: "text/csv" };
    await page.locator("[type=file]").setInputFiles({ ...file, buffer: Buffer.from(world.sheet) });
    await page.getByRole("heading", { name: "Columns" }).waitFor();
    assert.deepEqual((await report(page)).faults, []);
  });
});

describe("names that every object has, such as __proto__", () => {
  const { world, tour } = useAwkwardClub(inheritedNames());

  it("are names like any other, on every page", async () => {
    await tour(world.ann, /./, { thorough: false });
    await tour(world.bob, PLAYERS_OWN, { thorough: false });
  });
});
