// A club's season, as its organiser and players would go through it. Each step needs the last.
// What a step is about happens in the browser. Armies, and games that only fill the calendar, go
// in through the API.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  sees,
  tableOf,
  useBrowser,
} from "../support/browser.js";
import { bearer, Client, logIn, PASSWORD, signUp } from "../support/client.js";
import { fileReport, pluck, victory } from "../support/fixtures.js";
import { corps } from "../support/forces.js";
import { sql } from "../support/postgres.js";
import { eventually } from "../support/processes.js";
import { useServer } from "../support/server.js";

const LAST_YEAR = `Date,Game,Player 1,Faction 1,Player 2,Faction 2,Winner
2025-03-14,Field of Battle,Gus,French,Hilda,Austrian,Hilda
2025-03-21,Field of Battle,Hilda,Austrian,Gus,French,draw
`;
const OTHER_MEMBERS = ["Dmitri", "Edith", "Fritz", "Ivo", "Jana", "Karl"];

const region = (page, name) => page.getByRole("region", { name, exact: true });
const row = (page, name) => page.getByRole("listitem", { name, exact: true });
const sideOf = (page, number) => page.getByRole("group", { name: `Side ${number}` });
const pick = (within, label, name) => field(within, label).selectOption({ label: name });
const pathOf = (page) => new URL(page.url()).pathname;

/** Presses a button, answers its dialog, and waits for that to close. */
async function through(page, opener, submit, answer = () => {}) {
  await button(page, opener).click();
  const dialog = page.getByRole("dialog");
  await answer(dialog);
  await button(dialog, submit).click();
  await dialog.waitFor({ state: "detached" });
}

describe("a season", () => {
  const server = useServer("--rate-limit", "off");
  const { open, openAs } = useBrowser(server, { keepPages: true });
  const api = {}; // each person's client
  const is = {}; // their player
  let olga, dee, anna, boris, hilda; // their phones
  let club, invitation, italy, lodi, finals;
  before(async () => (api.Olga = await signUp(server, "Olga")));

  async function learnPlayers() {
    for (const { id, name } of await api.Olga.list(`${club}/players`)) is[name] = id;
  }
  const campaign = (league) => league.replace("leagues", "campaigns");
  const italianGame = (winner, loser, more) =>
    victory(is[winner], is[loser], {
      game: "field-of-battle",
      campaign: italy.split("/")[2],
      ...more,
    });
  const played = (...game) => fileReport(api.Olga, { path: club }, italianGame(...game));
  const ratings = () => api.Olga.list(`${club}/ratings?game=field-of-battle`);

  async function pointsOf(name) {
    await olga.goto(italy);
    return Number(
      (await tableOf(olga))
        .find((line) => line.includes(name))
        .split(" ")
        .at(-1),
    );
  }

  async function join(name) {
    const page = await open(invitation);
    await fill(page, { Username: name, Password: PASSWORD });
    await button(page, "Sign up and join").click();
    await heading(page, "Is one of these you?");
    api[name] = await logIn(server, name);
    return page;
  }

  async function report(page, query, answer) {
    await page.goto(`${club}/report?${query}`);
    await answer(sideOf(page, 1), sideOf(page, 2));
    await button(page, "Send the report").click();
    await page.waitForURL(/\/battles\//);
    return pathOf(page);
  }
  const reportWin = (page, loser, more = () => {}) =>
    report(page, `league=${italy.split("/")[2]}`, async (own, theirs) => {
      await pick(theirs, "Player", loser);
      await field(own, "Won").check();
      await more();
    });

  it("the organiser makes the club, and imports last year's results once", async () => {
    olga = await openAs("Olga", "/clubs/new");
    await fill(olga, { "Club name": "Lodi Irregulars" });
    await button(olga, "Start the club").click();
    await heading(olga, "Lodi Irregulars");
    club = pathOf(olga);
    await api.Olga.put(club, { name: "Lodi Irregulars", time_zone: "Europe/London" });

    await olga.goto(`${club}/import`);
    const sheet = { name: "2025.csv", mimeType: "text/csv", buffer: Buffer.from(LAST_YEAR) };
    await olga.getByLabel("Choose a spreadsheet").setInputFiles(sheet);
    await sees(olga, "2 new battles · 2 new guests");
    await button(olga, "Import").click();
    await sees(olga, "2 battles imported.");
    await olga.getByLabel("Choose a spreadsheet").setInputFiles(sheet);
    await sees(olga, "Every battle in this sheet is already here.");
  });

  it("ten join by one link, one is made deputy, and one has their password reset", async () => {
    await olga.goto(`${club}/players`);
    await button(olga, "Invite players").click();
    invitation = await field(olga, "Invitation link").inputValue();
    [dee, anna, boris] = [await join("Dee"), await join("Anna"), await join("Boris")];
    for (const name of ["Clara", ...OTHER_MEMBERS]) {
      api[name] = await signUp(server, name);
      await api[name].act(`/invites/${invitation.split("#")[1]}/accept`);
    }
    await learnPlayers();

    await olga.reload();
    await through(olga, "Edit Dee", "Save", (dialog) => field(dialog, "Organiser").check());
    assert.equal((await api.Dee.get(club)).role, "organiser");

    await olga.goto("/admin");
    await button(olga, "Reset link for Karl").click();
    const karl = await open(await field(olga, "Reset link").inputValue());
    await fill(karl, { "New password": "remembered this time" });
    await button(karl, "Set it and log in").click();
    await heading(karl, "Hello, Karl");
    await karl.context().close();
  });

  it("one page states the dates, scoring, tie-breaks, house rules and victory conditions", async () => {
    await olga.goto(`${club}/leagues/new`);
    await fill(olga, { "League name": "Italy 1796", Game: "Field of Battle" });
    for (const title of [/^Dates/, /^Scoring/, /^Armies/, /^Your own/])
      await olga.locator("summary", { hasText: title }).click();
    await fill(olga, {
      "First day": "2031-03-01",
      "Last day": "2031-05-23",
      "Deadline hour": "22:00",
      "Most games that count": "3",
      "Points limit": "100",
      "House rules": "No premeasuring.",
      "Victory conditions": "Take Mantua.",
    });
    await pick(olga, "Army lists", "Submitted, hidden until all are in");
    await field(olga, "Losses and honours carry to the next battle").check();
    await button(olga, "Start the league").click();
    await heading(olga, "Italy 1796");
    italy = pathOf(olga).split("/", 3).join("/");

    await olga.goto(`${italy}/plan`);
    await fill(olga, { Rounds: "3", "Weeks for each": "4", "Starting on": "2031-03-01" });
    await button(olga, "Fill in the dates").click();
    await fill(olga.getByRole("group", { name: "Round 2" }), { "Points limit": "150" });
    await button(olga, "Save the plan").click();
    await sees(olga, "Armies of 150 points");

    await anna.goto(`${italy}/rules`);
    for (const words of [
      "from 1 Mar 2031 to 23 May 2031",
      "A win is worth 3 points",
      "first 3 games count",
      "No premeasuring.",
      "Take Mantua.",
    ])
      await sees(anna, words);
    await sees(region(anna, "Scoring"), "Wins");
  });

  it("lists are checked and frozen, unseen by the deputy, and one fault is waived", async () => {
    await olga.goto(`${italy}/players`);
    await through(olga, "Enter players", "Enter them", async (dialog) => {
      for (const name of ["Anna", "Boris", "Dee", "Gus"]) await field(dialog, name).check();
    });
    const costly = { commander: { ...corps().list.commander, points: 30 } };
    await api.Anna.create("/armies", corps(costly));
    for (const name of ["Boris", "Dee", "Olga"])
      await api[name].create("/armies", corps({ faction: "Austrian" }, `${name}'s Corps`));

    async function submit(page, name, opener) {
      await page.goto(`${italy}/lists`);
      await button(row(page, name), opener).click();
      await field(page, "Army").selectOption({ index: 1 });
      await button(page, "Submit the list").click();
      await sees(row(page, name), "Submitted on");
    }
    await submit(anna, "Anna", "Submit my list");
    await sees(anna, "over the limit of 100");
    await submit(boris, "Boris", "Submit my list");
    await submit(dee, "Dee", "Submit my list");
    await sees(row(dee, "Anna"), "Sealed");
    await submit(olga, "Gus", "Submit for them");

    await through(olga, "Waive", "Waive it", (dialog) =>
      fill(dialog, { Reason: "Only ten over." }),
    );
    await dee.reload();
    await sees(row(dee, "Anna"), "Waived: Only ten over.");
    await olga.goto(`${italy}/organise`);
    await button(olga, "Start round 1").click();
    await button(olga, "Start round 2").waitFor();
  });

  it("a report sent twice on bad wifi makes one battle, which the opponent's own matches", async () => {
    await anna.goto(`${italy}/fixtures`);
    await through(anna, "Challenge someone", "Make the challenge", (dialog) =>
      pick(dialog, "Opponent", "Boris"),
    );
    await boris.goto("/");
    await link(boris, /Report: Play Anna/).click();
    await field(sideOf(boris, 1), "Lost").check();

    await anna.goto("/");
    await link(anna, /Report: Play Boris/).click();
    await field(sideOf(anna, 1), "Won").check();
    await sideOf(anna, 2).getByText("Losses and honours").click();
    await field(sideOf(anna, 2).getByRole("group", { name: "7th Hussars" }), "Destroyed").check();
    await anna.getByText("Give it a title").click();
    await fill(anna, { Title: "Lodi", Story: "The bridge was carried." });
    async function storeButLoseTheReply(route) {
      const key = { "idempotency-key": route.request().headers()["idempotency-key"] };
      await api.Anna.with(key).create(`${club}/battles`, route.request().postData());
      await route.abort();
    }
    await anna.route("**/clubs/*/battles", storeButLoseTheReply, { times: 1 });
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
    lodi = pathOf(boris);
    const stored = await api.Olga.list(`/battles?campaign=${italy.split("/")[2]}`);
    assert.deepEqual(pluck(stored, "title"), ["Lodi"]);

    await boris.goto(`${italy}/forces/${is.Boris}`);
    await sees(row(boris, "7th Hussars"), "Destroyed");
    await button(row(boris, "45th Line"), "Downgrade to 8/4").click();
    await sees(row(boris, "45th Line"), "was 10/4");
  });

  it("a disputed score waits for the organiser, not for the deputy who played", async () => {
    const battle = await reportWin(dee, "Anna");
    await anna.goto(battle);
    await through(anna, "Dispute", "Dispute it", (dialog) =>
      fill(dialog, { "What is wrong with it?": "It was a draw." }),
    );
    await dee.reload();
    await sees(dee, "It was a draw.");
    assert.equal(await button(dee, /Rule that it stands|Drop the dispute/).count(), 0);
    assert.equal(await pointsOf("Dee"), 0);

    await olga.goto(battle);
    await button(olga, "Rule that it stands").click();
    await sees(olga, "This result stands.");
    assert.equal(await pointsOf("Dee"), 3);
  });

  it("silence confirms a report after a week", async () => {
    const battle = await reportWin(boris, "Dee");
    sql(
      server.database,
      `UPDATE battle_history SET created_at = now() - interval '7 days'
       WHERE battle_id = '${battle.split("/")[2]}'`,
    );
    server.child.kill("SIGALRM");
    await eventually(
      "it is confirmed",
      async () => (await api.Olga.get(battle)).status === "confirmed",
    );
    await boris.reload();
    await sees(boris, "Silence confirmed it");
  });

  it("three against two is one record, and so is a three-way game", async () => {
    for (const sides of [
      [
        ["Dmitri", "Edith", "Fritz"],
        ["Ivo", "Jana"],
      ],
      [["Dmitri"], ["Edith"], ["Fritz"]],
    ]) {
      const battle = await report(olga, "", async (first) => {
        await pick(olga, "League", "None: a friendly game");
        if (sides.length > 2) await button(olga, "Add a side").click();
        for (const [index, names] of sides.entries())
          for (const [place, name] of names.entries()) {
            if (place) await button(sideOf(olga, index + 1), "Add an ally").click();
            await field(sideOf(olga, index + 1), "Player")
              .nth(place)
              .selectOption({ label: name });
          }
        await field(first, "Won").check();
      });
      const stored = await api.Olga.get(battle);
      assert.deepEqual(
        stored.sides.map(({ participants }) => pluck(participants, "name")),
        sides,
      );
    }
  });

  it("a game that cannot be played is postponed, then awarded, and no rating moves", async () => {
    const was = await ratings();
    const { id } = await api.Dee.create(`${campaign(italy)}/fixtures`, { opponent: is.Gus });
    await olga.goto(`/fixtures/${id}`);
    await through(olga, "Postpone", "Postpone it", (dialog) =>
      fill(dialog, { "New last day": "2031-04-01" }),
    );
    await sees(olga, "Due by 1 Apr 2031");
    await through(olga, "Award", "Award it", (dialog) => pick(dialog, "Who wins", "Gus"));
    assert.equal(await pointsOf("Gus"), 3);
    assert.deepEqual(await ratings(), was);
  });

  it("the deadlines shift over a clock change, and the hour stays", async () => {
    await olga.goto(`${italy}/organise`);
    await sees(olga, "Due by 28 Mar 2031 at 22:00");
    await through(olga, "Shift the deadlines", "Shift them");
    await sees(olga, "Due by 4 Apr 2031 at 22:00");
    const { rounds } = await api.Olga.get(`${campaign(italy)}/schedule`);
    assert.equal(rounds[0].deadline, "2031-04-04T21:00:00Z");
  });

  it("the points limit rises, and an earlier battle keeps its list", async () => {
    await button(olga, "Start round 2").click();
    await button(olga, "Start round 3").waitFor();
    const [{ id }] = await api.Anna.list("/armies");
    await api.Anna.put(
      `/armies/${id}`,
      corps({ commander: { ...corps().list.commander, points: 70 } }),
    );
    await anna.goto(`${italy}/lists`);
    await through(anna, "Submit again", "Submit the list", (dialog) =>
      field(dialog, "Army").selectOption({ index: 1 }),
    );
    await sees(row(anna, "Anna"), "150 points");
    await anna.goto(lodi);
    await link(anna, "I Corps, 110 points").waitFor();
  });

  it("only a set number of games count, and a late report takes its place by its date", async () => {
    const twoDaysAgo = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
    for (const loser of ["Clara", "Dmitri", "Edith"]) await played("Anna", loser);
    assert.equal(await pointsOf("Anna"), 9);
    await sees(olga, "2 games not counted");

    await report(olga, `league=${italy.split("/")[2]}`, async (first, second) => {
      await pick(first, "Player", "Gus (guest)");
      await pick(second, "Player", "Anna");
      await field(first, "Won").check();
      await olga.locator("input[type=date]").fill(twoDaysAgo);
    });
    assert.equal(await pointsOf("Anna"), 6);
    await olga.goto(`${italy}?as_of=${twoDaysAgo}`);
    assert.match((await tableOf(olga))[0], /^1 Gus .*3$/);
    const [{ history }] = await api.Olga.list(`/players/${is.Anna}/ratings`);
    assert.deepEqual([history[0].date, history[0].played], [twoDaysAgo, 1]);

    await anna.goto(`${club}/log`);
    await sees(anna, /Olga reported .*Gus.* on the players' behalf\./);
    await sees(anna, "Olga submitted Gus's list.");
  });

  it("the first winner was the wrong way round: it is previewed, corrected and ruled on", async () => {
    await olga.goto(`${lodi}/correct`);
    await field(sideOf(olga, 2), "Won").check();
    await fill(olga, { "What changed, and why": "Entered the wrong way round." });
    await button(olga, "Preview the correction").click();
    for (const part of ["Table", "Ratings", "Force"])
      await olga.getByRole("group", { name: part }).first().waitFor();
    await inspect(olga, "season-preview");
    await button(olga, "Save the correction").click();
    await olga.getByText("Read this version").first().click();
    await sees(olga.locator(".history"), "The bridge was carried.");
    assert.equal(await pointsOf("Boris"), 6);

    await olga.goto(`${italy}/organise`);
    await sees(olga, /45th Line/);
    await inspect(olga, "season-misfit");
    await through(olga, "Let it stand", "Record the ruling", (dialog) =>
      fill(dialog, { "Why?": "Noted." }),
    );
    assert.deepEqual(await api.Olga.list(`${campaign(italy)}/misfits`), []);
  });

  it("a duplicate is voided, and can be restored", async () => {
    const { path } = await played("Clara", "Edith");
    for (const [action, points] of [
      ["Void", 0],
      ["Restore", 3],
    ]) {
      await olga.goto(path);
      await through(olga, action, `${action} it`, (dialog) =>
        fill(dialog, { "Why?": "Entered twice?" }),
      );
      assert.equal(await pointsOf("Clara"), points);
    }
  });

  it("a player leaves; a guest joins, claims her games and takes over his corps", async () => {
    await boris.goto(`${club}/players`);
    await button(boris, "Edit Boris").click();
    await button(boris, "Leave the club").click();
    await button(boris.getByRole("dialog").last(), "Leave the club").last().click();
    await boris.waitForURL("/");
    await boris.goto(`${italy}/forces/${is.Boris}`);
    await heading(boris, "Off the map");
    await boris.context().close();

    hilda = await join("Hildegard");
    await button(hilda, "This is me: Hilda").click();
    await sees(hilda, "The organisers have been asked");
    await olga.goto(`${club}/players`);
    await through(olga, "Grant Hildegard's claim to be Hilda", "Grant");
    await learnPlayers();
    await olga.goto(`${italy}/players`);
    await through(olga, "Hand over the place of Boris", "Hand it over", (dialog) =>
      pick(dialog, "Who takes it", "Hildegard"),
    );

    await hilda.goto(`/players/${is.Hildegard}`);
    await link(hilda, "1 Won").waitFor();
    await hilda.goto(`${italy}/forces/${is.Hildegard}`);
    await sees(row(hilda, "7th Hussars"), "Destroyed");
  });

  it("two spellings are merged and unmerged, but not two who have met", async () => {
    is.Guss = (await api.Olga.create(`${club}/players`, { name: "Guss" })).id;
    await played("Guss", "Fritz");
    await olga.goto(`/players/${is.Guss}/merge`);
    await pick(olga, "Guss is the same person as", "Fritz (member)");
    await button(olga, "Merge them").click();
    await sees(olga, "Guss and Fritz were in the same battle");
    await pick(olga, "Guss is the same person as", "Gus (guest)");
    await button(olga, "Merge them").click();
    await heading(olga, "Gus");
    await olga.waitForURL(`/players/${is.Gus}`);
    assert.equal(await pointsOf("Gus"), 9);

    await olga.goto(`/players/${is.Gus}/merge`);
    await through(olga, "Unmerge Guss", "Unmerge");
    assert.equal(await pointsOf("Guss"), 3);
  });

  it("finals day has eleven players, no rematch and no second bye", async () => {
    const tie_breaks = ["head_to_head", "score_difference", "strength_of_schedule"];
    const body = { name: "Finals", game: "book-of-war", settings: { format: "swiss", tie_breaks } };
    const { id } = await api.Olga.create(`${club}/campaigns`, body);
    finals = `/leagues/${id}`;
    await olga.goto(`${finals}/players`);
    await through(olga, "Enter players", "Enter them", async (dialog) => {
      for (const name of ["Anna", "Clara", "Dee", "Gus", "Hildegard", ...OTHER_MEMBERS])
        await field(dialog, name).check();
    });

    const games = [];
    await olga.goto(`${finals}/organise`);
    for (const round of [1, 2, 3, 4]) {
      await olga.reload();
      await button(olga, `Start round ${round}`).click();
      await button(olga, `Take back round ${round}`).waitFor();
      for (const { players, table } of await api.Olga.list(
        `/campaigns/${id}/fixtures?round=${round}`,
      )) {
        games.push(pluck(players, "name").sort().join(" "));
        if (!table) continue;
        const game = victory(...pluck(players, "player"), { campaign: id });
        game.sides.forEach((side, index) => (side.score = index ? 0 : table));
        await fileReport(api.Olga, { path: club }, game);
      }
    }
    assert.deepEqual([games.length, new Set(games).size], [24, 24]);
    await anna.goto(`${finals}/fixtures`);
    await sees(region(anna, "Round 4"), "Table 5");
    await inspect(anna, "season-fixtures");
  });

  it("the table names the tie-break that decided a place", async () => {
    await olga.reload();
    await through(olga, "Close the league", "Close it");
    await anna.goto(finals);
    const rows = await api.Anna.list(`${campaign(finals)}/standings`);
    const lines = await tableOf(anna);
    assert.ok(rows.some(({ decided_by }) => decided_by));
    for (const [index, { decided_by }] of rows.entries())
      assert.equal(
        /Placed on ([a-z ]+[a-z])/.exec(lines[index])?.[1],
        decided_by?.replaceAll("_", " "),
      );
    await inspect(anna, "season-table");
  });

  it("members look up a head-to-head record, factions' win rates and a unit's career", async () => {
    await anna.goto(lodi);
    await sees(region(anna, "Head to head"), "Boris");
    await anna.goto(`/battles?club=${club.split("/")[2]}&by=faction`);
    await sees(link(anna, /Austrian/), /\d+% of \d+/);
    await anna.goto(`${italy}/forces/${is.Hildegard}`);
    await link(anna, "7th Hussars").click();
    await heading(anna, "7th Hussars");
    await sees(anna.locator(".career"), "Won against Anna");
  });

  it("the club's website reads the table with a token that can do no more", async () => {
    await olga.goto(`${club}/settings`);
    await button(olga, "Make a token").click();
    await button(olga, "Make it").click();
    const website = bearer(server, await field(olga, "Your token").inputValue());
    const table = `${campaign(finals)}/standings`;
    assert.equal((await website.list(table)).length, 11);
    await new Client(server).refused(404, "not_found", "GET", table);
    await website.refused(403, "read_only", "POST", `${campaign(finals)}/reopen`, {});
  });

  it("a member is forgotten: the name goes, and the opponents' records stay", async () => {
    const record = async () => (await ratings()).map(({ player, rating }) => [player, rating]);
    const was = await record();
    await anna.goto(`/players/${is.Anna}/forget`);
    await button(anna, "Forget me").click();
    await button(anna.getByRole("dialog"), "Forget me").click();
    await anna.waitForURL("/");

    for (const path of [lodi, italy, finals, `${club}/log`]) {
      await dee.goto(path);
      await sees(dee, "Former player 1");
      assert.doesNotMatch(await dee.locator("main").innerText(), /Anna/);
    }
    assert.deepEqual(await record(), was);
  });
});
