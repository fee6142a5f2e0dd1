// A club's season on the map, for twelve players on three sides. Each step needs the last, and what
// it is about happens in the browser. Accounts, armies, and the other players' counters and orders
// go in through the API. season.test.js has the steps that need no map.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  logIn,
  sees,
  tableOf,
  useBrowser,
} from "../support/browser.js";
import { move, unit } from "../support/campaign.js";
import { logIn as logInClient, PASSWORD, signUp } from "../support/client.js";
import {
  confirmFromSheet,
  enterLosses,
  openSheet,
  reportFromSheet,
  sideOf,
} from "../support/engagements.js";
import { foundClub, pluck } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { readCell } from "../support/map.js";
import { chooseUnit, giveMove, panel, sayReady, typeOrder } from "../support/orders.js";
import {
  addPlace,
  addSheet,
  answer,
  makeRuling,
  pick,
  placeFormation,
  saveMap,
  savePlacing,
} from "../support/placing.js";
import { sql } from "../support/postgres.js";
import { eventually } from "../support/processes.js";
import { useServer } from "../support/server.js";
import {
  createCampaign,
  endCampaign,
  publishTurn,
  seatPlayers,
  startCampaign,
} from "../support/umpire.js";
import { loseReply } from "../support/wifi.js";

const SIDES = {
  French: ["Anna", "Clara", "Dee", "Edith", "Gus"],
  Austrian: ["Boris", "Dmitri", "Fritz", "Hilda", "Ivo"],
  Piedmontese: ["Jana", "Karl"],
};
const GUESTS = ["Gus", "Hilda"];
const LODI = [2, 10];

/** Ten points over the limit. Her units' names tell them from her allies'. */
const ANNAS_CORPS = corps({
  divisions: [
    {
      name: "Advance Guard",
      units: [{ name: "Carabiniers", type: "infantry", dice: "12/8", points: 60 }],
    },
    {
      name: "Reserve",
      units: [{ name: "Grand Battery", type: "artillery", dice: "10/6", points: 30 }],
    },
  ],
});

/** Who commands each counter, which division of their corps it is, and where it starts. Those on
 * one row are to meet. Anna places her own. */
const COUNTERS = {
  21: ["Boris", "first", LODI],
  12: ["Dee", "first", [5, 7]],
  22: ["Dmitri", "first", [5, 10]],
  13: ["Clara", "first", [8, 7]],
  14: ["Edith", "first", [8, 7]],
  15: ["Gus", "first", [8, 7]],
  23: ["Fritz", "first", [8, 10]],
  24: ["Hilda", "first", [8, 10]],
  16: ["Clara", "second", [11, 7]],
  25: ["Ivo", "first", [11, 10]],
  31: ["Jana", "first", [11, 15]],
  17: ["Dee", "second", [14, 7]],
  32: ["Karl", "first", [14, 10]],
  33: ["Jana", "second", [17, 7]],
  26: ["Ivo", "second", [17, 10]],
  18: ["Gus", "second", [20, 7]],
  27: ["Boris", "second", [20, 10]],
  19: ["Edith", "second", [23, 7]],
  28: ["Fritz", "second", [23, 10]],
};

const sideCommandedBy = (name) => Object.keys(SIDES).find((side) => SIDES[side].includes(name));
const region = (page, name) => page.getByRole("region", { name, exact: true });
const row = (page, name) => page.getByRole("listitem", { name, exact: true });
const textOf = (page) => page.locator("main").innerText();

/** Presses a button, and answers its dialog as `answer` does. */
async function through(page, opener, ...answers) {
  await button(page, opener).click();
  await answer(page, ...answers);
}

describe("a season on the map", () => {
  const server = useServer("--rate-limit", "off");
  const { open, openAs } = useBrowser(server, { keepPages: true });
  const api = {}; // each person's client
  const is = {}; // their player
  let olga, anna, boris, dee; // their phones
  let club, invitation, home, lodi;
  before(async () => {
    api.Olga = await signUp(server, "Olga");
    club = await foundClub(api.Olga, {
      guests: [...GUESTS, "Vera"],
      time_zone: "Europe/London",
      visibility: "public",
    });
    olga = await open("/login", { timezoneId: "Europe/London" });
    await logIn(olga, "Olga");
  });

  async function learnPlayers() {
    for (const { id, name } of await api.Olga.list(`${club.path}/players`)) is[name] = id;
  }
  async function join(name) {
    const page = await open(invitation);
    await fill(page, { Username: name, Password: PASSWORD });
    await button(page, "Sign up and join").click();
    await heading(page, "Is one of these you?");
    api[name] = await logInClient(server, name);
    return page;
  }

  const briefing = () => api.Olga.get(`${home}/briefing`);
  const truth = () => api.Olga.get(`${home}/view`);
  const counter = async (wanted) => (await truth()).units.find(({ number }) => number === wanted);
  const holderOfLodi = async () => (await truth()).places[0].holder;
  const ratings = () => api.Olga.list(`${club.path}/ratings?game=field-of-battle`);
  const toSheet = (page, where) => openSheet(page, home.split("/")[2], where);
  const sheetsOf = async (query) => api.Olga.list(`${home}/engagements?${query}`);

  /** Adds to a side's orders: each counter marches along its row, to 10W. */
  async function advance(side, ...numbers) {
    const path = `${home}/turns/${(await briefing()).turn}/orders/${side}`;
    const marches = numbers.map((number) => move(number, [COUNTERS[number][2][0], 10]));
    await api.Olga.put(path, { orders: [...(await api.Olga.get(path)).orders, ...marches] });
  }
  async function pointsOf(name) {
    const standings = await api.Olga.list(`${home}/standings`);
    return standings.find((standing) => standing.name === name)?.points ?? 0;
  }
  async function sendReport(page) {
    await button(page, "Send the report").click();
    await page.waitForURL(/\/battles\/[^/]+$/);
    return new URL(page.url()).pathname;
  }

  describe("setting up", () => {
    it("3: ten join by one link, and take sides with two who never log in", async () => {
      await olga.goto(`${club.path}/players`);
      await button(olga, "Invite players").click();
      invitation = await field(olga, "Invitation link").inputValue();
      [anna, boris, dee] = [await join("Anna"), await join("Boris"), await join("Dee")];
      for (const name of Object.values(SIDES).flat()) {
        if (api[name] || GUESTS.includes(name)) continue;
        api[name] = await signUp(server, name);
        await api[name].act(`/invites/${invitation.split("#")[1]}/accept`);
      }
      await learnPlayers();
      await olga.reload();
      await button(olga, "Edit Dee").click();
      await field(olga, "Organiser").check();
      await answer(olga, "Save");

      home = await createCampaign(olga, club, "Italy, 1796");
      await seatPlayers(olga, home, SIDES);
      await anna.goto(home);
      await sees(row(anna, "French"), "Anna, Clara, Dee, Edith and Gus (guest)");
      await sees(row(anna, "Piedmontese"), "Jana and Karl");
    });

    it("4: one page states the dates, scoring, tie-breaks, house rules and victory", async () => {
      await olga.goto(`${home}/map`);
      await addSheet(olga, "Lombardy", 24, 16);
      await addPlace(olga, "Lodi", LODI, 5, "Austrian");
      await addPlace(olga, "Nice", [3, 2], 2, "French");
      await saveMap(olga);
      await olga.goto(`${home}/terms`);
      await field(olga, "Period").selectOption("horse_and_musket");
      await fill(olga, { "Last turn": "12" });
      await button(olga, "Save the terms").click();
      await olga.waitForURL("**/rules");

      await olga.goto(`${home}/edit`);
      for (const title of [/^Dates/, /^Armies/, /^Your own/])
        await olga.locator("summary", { hasText: title }).click();
      await fill(olga, {
        "First day": "2031-03-01",
        "Last day": "2031-05-23",
        "Deadline hour": "22:00",
        "Points limit": "100",
        "House rules": "No premeasuring.",
        "Victory conditions": "Hold the bridge at Lodi.",
      });
      await button(olga, "Save").click();
      await sees(olga, "Set the campaign up");

      await anna.goto(`${home}/rules`);
      for (const words of [
        "from 1 Mar 2031 to 23 May 2031",
        "Orders are due by 22:00",
        "A win is worth 3 points",
        "No premeasuring.",
        "once the battles of turn 12 are settled",
        "Hold the bridge at Lodi.",
        "5 points · First holder: Austrian",
      ])
        await sees(anna, words);
      await sees(region(anna, "The players' table"), "Wins");
    });

    it("5: lists are checked and copied in, and one fault is waived", async () => {
      const { id } = await api.Anna.create("/armies", ANNAS_CORPS);
      for (const name of Object.values(SIDES).flat()) {
        if (name === "Anna") continue;
        const owner = api[name] ?? api.Olga;
        const army = corps({ faction: sideCommandedBy(name) }, `${name}'s Corps`);
        const saved = await owner.create("/armies", army);
        if (name !== "Gus") await owner.put(`${home}/lists/${is[name]}`, { army: saved.id });
      }

      async function submit(page, name, opener, army) {
        await page.goto(`${home}/lists`);
        await button(row(page, name), opener).click();
        const label = await page.getByRole("option", { name: army }).textContent();
        await answer(page, "Submit the list", {}, { Army: label });
        await sees(row(page, name), "Submitted on");
      }
      await submit(anna, "Anna", "Submit my list", "I Corps");
      await sees(anna, "over the limit of 100");
      await submit(olga, "Gus", "Submit for them", "Gus's Corps");
      await through(olga, "Waive", "Waive it", { Reason: "Only ten over." });

      await api.Anna.put(`/armies/${id}`, corps());
      await anna.reload();
      await sees(row(anna, "Anna"), "Waived: Only ten over.");
      await sees(row(anna, "Anna"), "110 points");
      await anna.goto(`${club.path}/log`);
      await sees(anna, "Olga submitted Gus's list.");
    });

    it("6: counters are placed, and the deputy, who plays, sees none of the enemy's", async () => {
      await anna.goto(`${home}/place`);
      await placeFormation(anna, "Advance Guard", [2, 7]);
      await placeFormation(anna, "Grand Battery", [2, 5]);
      await savePlacing(anna);
      const commands = (await briefing()).sides.flatMap((side) => side.commands);
      const units = Object.entries(COUNTERS).map(([number, [name, division, at]]) =>
        unit(sideCommandedBy(name), Number(number), "infantry", at, {
          command: commands.find((command) => command.name === name).id,
          parts: [division],
        }),
      );
      await api.Olga.expect(204, "POST", `${home}/turns/1/rulings`, { units });
      await startCampaign(olga, home);

      await dee.goto(home);
      assert.match(await readCell(dee, [2, 7]), /Advance Guard/);
      assert.doesNotMatch(await readCell(dee, [5, 10]), /Austrian|22/);
      await dee.goto(`${home}/lists`);
      await sees(row(dee, "Boris"), "Sealed");
      await dee.goto(`${home}/preview`);
      await sees(dee, "Only an umpire who has no side can preview a turn");
    });
  });

  describe("turn 1", () => {
    it("7: players draw secret orders, and change them", async () => {
      await anna.goto(`${home}/orders`);
      await giveMove(anna, [2, 7], [4, 7]);
      await button(anna, /^Withdraw: Move to 4N 7W/).click();
      await giveMove(anna, [2, 7], LODI);
      await sayReady(anna);
      await anna.reload();
      await chooseUnit(anna, [2, 7]);
      await sees(panel(anna), "Move to Lodi (2N 10W)");
      const { orders } = await api.Anna.get(`${home}/turns/1/orders/French`);
      assert.deepEqual(pluck(orders, "path"), [[LODI]]);

      await boris.goto(`${home}/orders?side=French`);
      assert.doesNotMatch(await readCell(boris, [2, 7]), /French|Advance Guard/);
      assert.doesNotMatch(await textOf(boris), /Move to Lodi/);
      await advance("French", 12);
      await advance("Piedmontese", 31);
    });

    it("9: the umpire previews it and publishes, and a double click advances one turn", async () => {
      await olga.goto(`${home}/umpire`);
      await link(olga, "Preview the turn").click();
      await sees(region(olga, "Battles to fight"), "at Lodi (2N 10W)");
      assert.deepEqual(await sheetsOf(""), []);
      await button(olga, "Publish turn 1").click();
      await button(olga, "Publish it").dblclick();
      await button(olga, "Publish turn 2").waitFor();
      assert.equal((await briefing()).turn, 2);
      assert.equal((await sheetsOf("")).length, 2);
    });

    it("10: each side gets its own report and map", async () => {
      await anna.goto(`${home}/intelligence`);
      await sees(region(anna, "Dispatches"), "Infantry 21 (Austrian) seen at Lodi");
      await sees(button(region(anna, "The enemy"), /Infantry 21/), "Just seen");
      assert.doesNotMatch(await textOf(anna), /Infantry (23|31)/);
      await boris.goto(`${home}/intelligence`);
      await sees(region(boris, "Dispatches"), "Infantry 12 (French) seen at 5N 9W.");
      assert.match(await readCell(boris, [5, 9]), /French: Infantry 12/);
      assert.doesNotMatch(await readCell(boris, [2, 5]), /French/);
    });

    it("11: a contact has a sheet to print, with strengths, roles, zones and guns", async () => {
      await toSheet(anna, "Lodi");
      await sees(region(anna, "French"), "Attacker");
      await sees(region(anna, "Austrian"), "Defender");
      await sees(region(anna, "Austrian"), "5 of 5 stands, dice 10/4");
      await sees(anna, "Austrian: 24″ deep");
      await button(anna, /^Call Grand Battery/).click();
      await sees(region(anna, "French"), "Called");
      const printed = (await anna.pdf({ format: "A4" })).toString("latin1");
      assert.equal(printed.match(/\/Type \/Page\b/g).length, 1);
    });

    it("12: a report retried on bad wifi makes one battle, which the opponent's matches", async () => {
      await toSheet(boris, "Lodi");
      await link(boris, "Report the result").click();
      await field(sideOf(boris, "French"), "Won").check();

      await link(anna, "Report the result").click();
      await field(sideOf(anna, "French"), "Won").check();
      await sideOf(anna, "Austrian").getByText("Losses and honours").click();
      await enterLosses(sideOf(anna, "Austrian"), { "45th Line": 2 });
      await anna.getByText("tell its story").click();
      await fill(anna, { Story: "The bridge was carried." });
      await loseReply(server, anna, "POST", "**/clubs/*/battles");
      await button(anna, "Send the report").click();
      await sees(anna, /your report is kept on this device|silence confirms it/);
      await anna.goto("/rules");
      await anna
        .locator(".outbox")
        .getByText(/waiting/i)
        .waitFor({ state: "detached" });

      await button(boris, "Send the report").click();
      await button(boris, "That's the same game").click();
      await sees(boris, "This result stands.");
      assert.doesNotMatch(await textOf(boris), /You have typed more/);
      lodi = new URL(boris.url()).pathname;
      const stored = await api.Olga.list(`/battles?campaign=${home.split("/")[2]}`);
      assert.deepEqual(pluck(stored, "story"), ["The bridge was carried."]);
    });

    it("15: losses and a downgrade carry forward, the loser falls back, and Lodi falls", async () => {
      await sees(boris, "Austrian: Infantry 21 fell back to 2N 11W.");
      await link(boris, "Pick the downgrades").click();
      await button(row(boris, "45th Line"), "Downgrade to 8/4").click();
      await sees(row(boris, "45th Line"), "was 10/4");
      await boris.goto(`${home}/forces`);
      await sees(row(boris, "Infantry 21"), "80% strength · 1 downgrade · At 2N 11W");
      await anna.goto(home);
      assert.deepEqual(await tableOf(anna), ["French 2 7", "Austrian 0 0", "Piedmontese 0 0"]);
    });

    it("13: a dispute waits for the organiser, not for the deputy who played (6)", async () => {
      await toSheet(dee, "5N");
      const battle = await reportFromSheet(dee, "French");
      const dmitri = await openAs("Dmitri", battle);
      await through(dmitri, "Dispute", "Dispute it", {
        "What is wrong with it?": "It was a draw.",
      });
      await dmitri.context().close();
      await dee.reload();
      await sees(dee, "It was a draw.");
      assert.equal(await button(dee, /Rule that it stands|Drop the dispute/).count(), 0);
      assert.deepEqual([await pointsOf("Dee"), (await counter(22)).at], [0, [5, 10]]);

      await olga.goto(battle);
      await button(olga, "Rule that it stands").click();
      await sees(olga, "Austrian: Infantry 22 fell back to 5N 11W.");
      assert.equal(await pointsOf("Dee"), 3);
    });
  });

  describe("turn 2", () => {
    /** It must be this very moment: one that passed before the server started waits for the umpire. */
    const passDeadline = () =>
      sql(
        server.database,
        `WITH moment AS (SELECT now() AT TIME ZONE 'Europe/London' AS at),
              hour AS (UPDATE campaigns SET deadline_time = at::time FROM moment)
         UPDATE map_turns SET due_on = at::date FROM moment WHERE turn = 2`,
      );
    after(() => sql(server.database, "UPDATE campaigns SET deadline_time = '22:00'"));
    const resolveAtDeadline = async (wanted) => {
      await olga.goto(`${home}/terms`);
      await field(olga, "Resolve a turn at its deadline").setChecked(wanted);
      await button(olga, "Save the terms").click();
      await olga.waitForURL("**/rules");
    };

    it("3: the organiser gives a guest's orders", async () => {
      await olga.goto(`${home}/umpire`);
      await link(olga, "Orders of French").click();
      await typeOrder(olga, 15, "Move", "8N 10W");
      await anna.goto(`${home}/intelligence`);
      await sees(region(anna, "Diary"), "The umpire entered orders for us. By Olga");
    });

    it("8: the umpire sees who is late, and orders have closed (7)", async () => {
      await advance("French", 13, 14, 16);
      await api.Boris.put(`${home}/turns/2/orders/Austrian/ready`, { whole_side: true });
      await resolveAtDeadline(false);
      passDeadline();
      await olga.goto(`${home}/umpire`);
      await sees(row(olga, "French"), "Orders in");
      await sees(row(olga, "Austrian"), "Ready");
      await sees(row(olga, "Piedmontese"), "Late");
      await inspect(olga, "map-season-late");
      await anna.goto(`${home}/orders?unit=13`);
      await sees(anna, "The deadline has passed.");
      assert.equal(await button(anna, /^(Move|Ready|Withdraw)/).count(), 0);
    });

    it("9: left to itself the deadline publishes, and the late keep their orders (8)", async () => {
      await resolveAtDeadline(true);
      server.child.kill("SIGALRM");
      await eventually("turn 3 opens", async () => (await briefing()).turn === 3);
      await olga.goto(home);
      assert.match(await readCell(olga, [11, 11]), /Piedmontese: Infantry 31/);
    });

    it("10: a sighting shows its age", async () => {
      await anna.goto(`${home}/intelligence`);
      const enemy = region(anna, "The enemy");
      await sees(button(enemy, /Infantry 21/), "Seen in turn 1, 1 turn out of date");
      await sees(button(enemy, /Infantry 23/), "Just seen");
      assert.match(await readCell(anna, LODI), /Infantry 21, seen in turn 1/);
      await inspect(anna, "map-season-intelligence");
    });

    async function playersOf(battle) {
      const { sides } = await api.Olga.get(battle);
      return sides.map(({ participants }) => pluck(participants, "name").sort().join(" ")).sort();
    }

    it("14: three against two is one record, which the deputy can confirm (6)", async () => {
      const fritz = await openAs("Fritz");
      await toSheet(fritz, "8N");
      const battle = await reportFromSheet(fritz, "French");
      await fritz.context().close();
      await toSheet(dee, "8N");
      await confirmFromSheet(dee);
      assert.deepEqual(await playersOf(battle), ["Clara Edith Gus", "Fritz Hilda"]);
    });

    it("14: so is a three-way game, and both losers fall back", async () => {
      await toSheet(olga, "11N");
      await sees(olga, "French and Piedmontese attacking Austrian.");
      await inspect(olga, "map-season-three-way");
      const battle = await reportFromSheet(olga, "French");
      await sees(olga, "Austrian: Infantry 25 fell back to");
      await sees(olga, "Piedmontese: Infantry 31 fell back to");
      assert.deepEqual(await playersOf(battle), ["Clara", "Ivo", "Jana"]);
    });
  });

  describe("turn 3", () => {
    it("22: the deadlines shift a week, over a clock change, and the hour stays", async () => {
      await api.Olga.put(`${home}/turns/3`, { due_on: "2031-03-28" });
      await olga.goto(`${home}/umpire`);
      await sees(olga, /due by .*28 Mar.*22:00/);
      await button(olga, "Move the deadline").click();
      await through(olga, "A week later", "Save the deadline");
      await sees(olga, /due by .*4 Apr.*22:00/);
      assert.equal((await briefing()).deadline, "2031-04-04T21:00:00Z");

      await advance("French", 17, 18, 19);
      await advance("Piedmontese", 33);
      await publishTurn(olga, home, 3);
      await button(olga, "Publish turn 4").waitFor();
      await sees(olga, /due by Fri.*22:00/);
    });

    it("16: quitting the field is recorded apart from the result; silence confirms (13)", async () => {
      await toSheet(dee, "14N");
      await link(dee, "Report the result").click();
      const french = sideOf(dee, "French");
      await field(french, "Lost").first().check();
      await french.getByText("Players, stand-in and retreat").click();
      await field(french, "Quit the field by choice").check();
      const battle = await sendReport(dee);
      sql(
        server.database,
        `UPDATE battle_history SET created_at = now() - interval '7 days'
         WHERE battle_id = '${battle.split("/")[2]}'`,
      );
      server.child.kill("SIGALRM");
      const confirmed = async () => (await api.Olga.get(battle)).status === "confirmed";
      await eventually("it is confirmed", confirmed);

      await dee.reload();
      await sees(dee, "Silence confirmed it");
      await sees(dee, "Quit the field by choice");
      await sees(dee, "French: Infantry 17 fell back to");
      await sees(dee, "Dee has 2 downgrades to pick for this battle.");
    });

    it("17: a visitor commands for Ivo: the game is hers, and the losses his corps'", async () => {
      const jana = await openAs("Jana");
      await toSheet(jana, "17N");
      await link(jana, "Report the result").click();
      const austrian = sideOf(jana, "Austrian");
      await field(sideOf(jana, "Piedmontese"), "Won").check();
      await austrian.getByText("Players, stand-in and retreat").click();
      await field(austrian, "Stand-in").selectOption("Vera (guest)");
      await austrian.getByText("Losses and honours").click();
      await enterLosses(austrian, { "7th Hussars": "destroyed" });
      const battle = await sendReport(jana);
      await sees(jana, "Standing in for Ivo");
      await jana.context().close();
      await toSheet(olga, "17N");
      await confirmFromSheet(olga);

      const gamesOf = async (name) =>
        pluck(await api.Olga.list(`/battles?player=${is[name]}`), "id");
      assert.deepEqual(await gamesOf("Vera"), [battle.split("/")[2]]);
      assert.equal((await gamesOf("Ivo")).length, 1);
      await boris.goto(`${home}/forces/${is.Ivo}`);
      await sees(row(boris, "7th Hussars"), "Destroyed");
    });

    it("18: a battle is postponed and awarded, another diced for, and no rating moves", async () => {
      const was = await ratings();
      assert.ok(was.length);
      await toSheet(boris, "20N");
      await through(boris, "Postpone", "Postpone", { "To be fought by": "2031-04-18" });
      await sees(boris, "It is to be fought by 18 Apr 2031.");
      await toSheet(olga, "20N");
      await through(olga, "Award it", "Award it", {}, { "Who keeps the field": "Austrian" });
      await sees(olga, "French: Infantry 18 fell back to");
      await toSheet(olga, "23N");
      await through(olga, "Dice for it", "Dice for it");
      await sees(olga, /(French|Austrian) kept the field\./);
      assert.deepEqual(await sheetsOf("waiting=true"), []);
      assert.deepEqual(await ratings(), was);
    });
  });

  describe("things go wrong", () => {
    it("23: turn 1's winner is corrected, the turns stand, and Lodi is ruled on", async () => {
      const published = () => api.Olga.get(`${home}/view?turn=3&published=true`);
      const was = await published();
      await olga.goto(`${lodi}/correct`);
      await field(sideOf(olga, "Austrian"), "Won").check();
      await fill(olga, { "What changed, and why": "Entered the wrong way round." });
      await button(olga, "Preview the correction").click();
      await sees(olga.getByRole("dialog"), "Austrian would have had Lodi");
      await inspect(olga, "map-season-preview");
      await button(olga, "Save the correction").click();
      await olga.getByText("Read this version").first().click();
      await sees(olga.locator(".history"), "Anna won");
      assert.deepEqual([await pointsOf("Anna"), await pointsOf("Boris")], [0, 3]);
      assert.deepEqual(await published(), was);
      assert.equal(await holderOfLodi(), "French");

      await olga.goto(`${home}/umpire`);
      const rulings = region(olga, "Needs a ruling");
      await sees(rulings, "Austrian would have had Lodi");
      await sees(rulings, "45th Line was picked for a downgrade that is no longer owed.");
      await inspect(olga, "map-season-conflicts");
      await link(rulings, "Rule on the map").first().click();
      await pick(olga, "Places");
      await field(olga, "Lodi, 2N 10W").selectOption("Austrian");
      await makeRuling(olga, "Boris won there.");
      assert.equal(await holderOfLodi(), "Austrian");
      await olga.goto(`${home}/umpire`);
      await sees(olga, "Needs a ruling");
      assert.doesNotMatch(await rulings.innerText(), /would have had Lodi/);
    });

    it("25: Boris leaves and loses sight; the visitor joins and takes over his corps", async () => {
      await boris.goto(`${club.path}/players`);
      await button(boris, "Edit Boris").click();
      await button(boris, "Leave the club").click();
      await button(boris.getByRole("dialog").last(), "Leave the club").last().click();
      await boris.waitForURL("/");
      await boris.goto(home);
      await sees(boris, "You command no side");
      assert.doesNotMatch(await readCell(boris, [2, 11]), /Infantry/);

      const vera = await join("Veronica");
      await button(vera, "This is me: Vera").click();
      await sees(vera, "The organisers have been asked");
      await olga.goto(`${club.path}/players`);
      await through(olga, "Grant Veronica's claim to be Vera", "Grant");
      await learnPlayers();
      await seatPlayers(olga, home, { Austrian: ["Veronica"] });

      await vera.goto(`/players/${is.Veronica}`);
      await link(vera, "1 Lost").waitFor();
      await vera.goto(`${home}/forces`);
      await sees(row(vera, "Infantry 21"), "80% strength");
      await vera.goto(`${home}/orders`);
      await giveMove(vera, [2, 11], [2, 14]);
      await vera.context().close();
      await publishTurn(olga, home, 4);
      assert.deepEqual((await counter(21)).at, [2, 13]);
    });
  });

  it("30: closing the campaign lifts the fog, and anyone can replay it turn by turn", async () => {
    await endCampaign(olga, home);
    const stranger = await open(home);
    await sees(stranger, "Austrian won.");
    await inspect(stranger, "map-season-over");
    await link(stranger, "Watch the replay").click();
    assert.match(await readCell(stranger, [11, 15]), /Piedmontese: Infantry 31/);
    await button(stranger, "Next").click();
    await sees(region(stranger, "Battles"), "at Lodi");
    assert.match(await readCell(stranger, [11, 13]), /Piedmontese: Infantry 31/);
    await inspect(stranger, "map-season-replay");
    await stranger.goto(`${home}/forces/${is.Ivo}`);
    await sees(row(stranger, "7th Hussars"), "Destroyed");
  });
});
