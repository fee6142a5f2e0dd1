// One club in which every free-text field, and every name in every kind of file, is awkward.
// The words written here are only handles: the typist puts awkward text in their place.
import { plainArmy } from "./armies.js";
import { move, runMap, unit } from "./campaign.js";
import { contractOf, PASSWORD } from "./client.js";
import { credentials, fileReport, foundClub, inDays, legalArmy, victory } from "./fixtures.js";
import { corps } from "./forces.js";
import { runLeague } from "./leagues.js";
import { openBattle } from "./logs.js";
import { army, foot, openMacDuff } from "./macduff.js";
import { png } from "./photos.js";
import { asJson, asXml, fenLevy } from "./rosters.js";
import { Typist } from "./typist.js";

const GAME = "field-of-battle";
const csvOf = (rows) =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")).join("\r\n");

async function gather(server, typist) {
  const stranger = typist.client(server);
  const people = {};
  for (const username of ["ann", "bob", "cat", "dan", "eve"]) {
    const user = await stranger.create("/users", credentials(username));
    const { token } = await stranger.create("/tokens", credentials(username));
    const client = typist.client(server, { authorization: `Bearer ${token}` });
    people[username] = Object.assign(client, { user, username });
  }
  await stranger.act("/session", { username: "ann", password: PASSWORD });
  const { ann, bob, cat, dan, eve } = people;
  const guests = ["Gus", "Hal", "Ivy", "Jon", "Kit"];
  const club = await foundClub(ann, {
    members: [bob, cat, dan, eve],
    guests,
    visibility: "public",
  });
  const is = club.players;
  await ann.put(club.path, { name: "Tin Soldiers", visibility: "public" });
  await ann.put(`/players/${is.Gus}`, { name: "Gus" });
  await ann.create(`${club.path}/tokens`);
  const invite = await ann.create(`${club.path}/invites`);
  const post = await ann.create(`${club.path}/posts`);
  await ann.put(`${club.path}/posts/${post.id}`, {});
  for (const name of ["ann", "bob", "cat", "Gus"])
    await ann.put(`${club.path}/tonight/players/${is[name]}`);

  const claim = async (member, guest) =>
    `${club.path}/claims/${(await member.create(`${club.path}/claims`, { guest })).id}`;
  await ann.act(`${await claim(dan, is.Ivy)}/refuse`);
  await ann.act(`${await claim(dan, is.Ivy)}/grant`);
  await claim(eve, is.Kit);
  await ann.act(`/players/${is.Jon}/merge`, { into: is.Hal });
  await ann.act(`/players/${is.Jon}/unmerge`);
  return { ...people, club, is, invite, post };
}

/** A list of each form, with a part of each kind. */
function listsOfEveryForm() {
  const part = (id, more) => ({ id, entry: "pikes", ...more });
  const pikes = part("u", { type: "foot", will: 3, models: 20, base_mm: 20, files: 5 });
  const commander = part("l", { leadership: "d10" });
  return {
    "book-of-war": { groups: [{ id: "g", general: part("l", { will: 4 }), units: [pikes] }] },
    [GAME]: { commander, divisions: [{ id: "g", units: [part("u", { dice: "10/4" })] }] },
    macduff: { formations: [{ id: "g", units: [part("u", { figures: 12 })] }] },
    tcs: {
      brigades: [{ id: "g", battalions: [{ id: "l", units: [part("u", { type: "foot" })] }] }],
    },
  };
}

async function keepArmies({ ann, club, say }) {
  const armies = [await ann.create("/armies", corps())];
  for (const [ruleset, list] of Object.entries(listsOfEveryForm())) {
    await ann.act(`/rulesets/${ruleset}/check`, { list });
    if (ruleset !== GAME) armies.push(await ann.create("/armies", { ruleset, list }));
  }

  const option = { name: "Veterans", choice: "Drill", points: 1 };
  const entry = { key: "pikes", category: "Foot", profile: { stats: say() }, options: [option] };
  const limits = [{ category: "Foot", limit: { least: 2 } }];
  const contents = { ruleset: "plain", entries: [entry], limits };
  const catalogue = await ann.create(`${club.path}/catalogues`, contents);
  const sheet = csvOf([
    ["Kind", "Name", "Category", "Points", "Stats"],
    ["Catalogue", say(), "", "", ""],
    ["Unit", say(), say(), "10", say()],
    ["Option", say(), "", "1", ""],
  ]);
  const read = await ann.act(`${club.path}/catalogues/read?ruleset=plain`, sheet);

  const groups = [{ id: "g", units: [{ id: "u", entry: "pikes", options: ["Veterans"] }] }];
  const input = { ...plainArmy({ groups }), catalogue: catalogue.id };
  await ann.act("/armies/check", input);
  const plain = await ann.create("/armies", input);
  await ann.put(`/armies/${plain.id}`, input);
  const entries = [entry, ...read.catalogue.entries];
  await ann.put(`/catalogues/${catalogue.id}`, { ...contents, entries });
  const shared = await ann.put(`/armies/${plain.id}/sharing`, { visibility: "link" });
  await ann.put(`/armies/${armies[0].id}/sharing`, { visibility: "club", club: club.id });

  const roster = JSON.parse(JSON.stringify(fenLevy(120)), (key, value) =>
    typeof value === "string" && key !== "type" ? say(value, `roster ${key}`) : value,
  );
  await ann.create("/armies/import", asJson(roster));
  const { id, ruleset, list } = await ann.create("/armies/import", asXml(roster));
  const unread = JSON.parse(JSON.stringify(list), (_, value) => value ?? undefined);
  await ann.put(`/armies/${id}`, { ruleset, list: unread });
  return { armies: [...armies, plain, { id }], catalogue, shared };
}

async function fight({ ann, bob, cat, club, is, say }) {
  const report = victory(is.bob, is.cat, { game: "Chess" });
  await bob.act(`${club.path}/battles/check`, report);
  const battle = await fileReport(bob, club, report);
  await cat.act(`${battle.path}/dispute`);
  await ann.act(`${battle.path}/preview`, { action: "correct", battle: report });
  await bob.put(battle.path, report);
  await cat.act(`${battle.path}/confirm`);
  await ann.act(`${battle.path}/void`);
  await ann.act(`${battle.path}/restore`);
  const photo = await bob.create(`${battle.path}/photos`, png(2, 2));
  const waiting = await fileReport(bob, club, victory(is.bob, is.ann, { game: "Chess" }));

  const [winner, loser] = ["Lee", "Max"].map((name) => say(name, "GuestInput.name"));
  const texts = ["game", "title", "scenario", "faction1", "faction2"];
  const sheet = csvOf([
    [...texts, "story", "player1", "player2", "winner", say()],
    [...texts.map((text) => say("", text)), say("", "story", 1000), winner, loser, winner, say()],
  ]);
  const named = new URLSearchParams({ file_name: say(), game: say("Chess") });
  const imported = await ann.create(`${club.path}/imports?${named}`, sheet);
  return { battles: [battle, waiting], photo, sheet, imported };
}

async function play({ ann, bob, club, is }) {
  const brigade = (name) => army(name, [{ units: [foot(`${name} Foot`)] }]);
  const macduff = await openMacDuff(club, ann, bob, [brigade("Crown"), brigade("Rebels")]);
  await macduff.start(ann, bob);
  await macduff.send(ann, "orders", { orders: [{ group: 0, steps: [{ kind: "move" }] }] });
  await macduff.send(bob, "note");
  await ann.act(`${macduff.path}/odds`, await macduff.next({ type: "roll", dice: "2d6" }));

  const tables = [macduff];
  for (const [game, list] of Object.entries({ [GAME]: corps(), "book-of-war": legalArmy() })) {
    const table = await openBattle(ann, club, game, [is.ann, is.bob]);
    await table.bring(ann, is.ann, list);
    await table.bring(bob, is.bob, list);
    await table.start(ann, bob);
    await table.send(ann, "roll", undefined, { dice: "2d6" });
    tables.push(table);
  }
  await tables[2].send(ann, "end", { winner: 0 });

  const situation = { type: "foot", will: 3, ranks: 2 };
  await ann.act("/rulesets/book-of-war/command", { units: [situation] });
  const divisions = [{ units: [{ x: 1, y: 1 }] }];
  const deployment = { table: { length: 72 }, role: "attacker", divisions };
  await ann.act(`/rulesets/${GAME}/deployment`, deployment);
  const zone = { side: "Blue", name: "Hill", shape: "area", base: [1, 1], spot: [2, 2] };
  const turn = {
    state: { units: [unit("Blue", 1, "infantry", [1, 1])] },
    orders: [{ order: "zone", ...zone }],
    places: [{ at: [1, 1] }],
  };
  for (const tool of ["plan", "turn"]) await ann.act(`/rulesets/tcs/${tool}`, turn);
  return { tables };
}

async function runSeason({ ann, bob, cat, club, is }) {
  const settings = { format: "swiss", lists: "hidden", forces_persist: true, points_limit: 50 };
  const input = { name: "Winter League", game: GAME, settings };
  const league = await runLeague(ann, club, { ...input, players: ["bob", "cat", "dan", "Gus"] });
  const { path } = league;
  await ann.put(path, input);
  const rounds = [7, 14].map((days) => ({ ends_on: inDays(days) }));
  await ann.put(`${path}/schedule`, { rounds });
  await ann.act(`${path}/schedule/shift`, { days: 1 });
  for (const player of [bob, cat]) {
    const { id } = await player.create("/armies", corps());
    await player.put(`${path}/lists/${is[player.username]}`, { army: id });
  }
  await ann.act(`${path}/reveal-lists`);
  for (const list of [is.bob, is.cat].map((player) => `${path}/lists/${player}`))
    for (const { key } of (await ann.get(list)).faults)
      for (const deed of ["waive", "withdraw-waiver", "waive"])
        await ann.act(`${list}/${deed}`, { fault: key });

  await league.start(1, { anyway: true });
  await ann.act(`${path}/rounds/1/cancel`);
  await league.start(1, { anyway: true });
  await ann.act(`${path}/rounds/1/pair`, { player: is.bob, opponent: is.Gus });
  await ann.act(`${path}/rounds/1/pair`, { player: is.bob, opponent: is.cat });
  const fixtures = await league.fixtures("round=1");
  const other = fixtures.find(({ players }) => players.some(({ player }) => player === is.dan));
  await ann.act(`${other.path}/settle`, { outcome: "void" });
  await ann.act(`${other.path}/reopen`);
  await ann.act(`${other.path}/postpone`, { due_on: inDays(30) });
  const fought = await league.play("bob", { player: is.cat, losses: [{ unit: "line", lost: 2 }] });

  const force = `${path}/forces/${is.cat}`;
  await cat.act(`${force}/downgrades`, { unit: "guard" });
  const { orders } = await ann.act(`${force}/reinforcements`, { unit: "line", amount: 1 });
  await ann.act(`${force}/orders/${orders.find(({ amount }) => amount).id}/undo`);
  await ann.act(`${path}/lists/${is.bob}/unfreeze`);
  await ann.act(`${league.entrant("Gus")}/hand-over`, { to: is.Hal });
  await league.drop("Hal", { fixtures: "void" });
  const clone = await ann.create(`${path}/clone`);
  for (const deed of ["close", "reopen"]) await ann.act(`/campaigns/${clone.id}/${deed}`);
  const calendar = await bob.create(`${club.path}/calendar-links`, { campaign: league.id });
  return { league, fixtures, fought, calendar };
}

async function campaign({ ann, bob, cat, club, say }) {
  const [blue, red] = ["Blue", "Red"].map((name) => say(name, "side"));
  const area = (side, corner) => ({ side, corner, rows: 10, columns: 20 });
  const zone = (side, name, base) => ({ side, name, shape: "area", base, spot: [6, 9] });
  const foot = (side, number, at, more) => unit(side, number, "Musketeers", at, more);
  const sides = { [blue]: ["bob"], [red]: ["cat"] };
  const layout = {
    sheets: [{ corner: [1, 1], rows: 20, columns: 20 }],
    places: [{ at: [5, 8], points: 5, holder: red }],
    set_up: [area(blue, [1, 1]), area(red, [1, 1])],
    types: [
      { name: "Musketeers", speed: 2 },
      { name: "Guns", speed: 1, artillery: true },
    ],
  };
  const units = [foot(blue, 1, [5, 7]), foot(red, 1, [5, 8]), unit(blue, 2, "Guns", [4, 5])];
  const state = { units, zones: [zone(blue, "Hill", [5, 7])], mines: [{ side: red, at: [9, 9] }] };
  const map = await runMap(ann, club, { sides, layout, state });
  const draft = await runMap(ann, club, { sides, layout, game: "Chess" });
  const started = await runMap(ann, club, { sides, layout });
  await started.rule(ann, { units });
  await started.start();

  await map.submit(cat, corps());
  const command = await map.commandOf("cat");
  await map.rule(ann, {
    units: [
      foot(red, 2, [15, 15], { command, parts: ["second"] }),
      ...[foot(blue, 3, [15, 14]), foot(blue, 4, [1, 1])],
    ],
    zones: [zone(red, "Road", [5, 8]), zone(red, "Ford", [5, 8])],
    works: [{ kind: "mine", at: [2, 9], side: blue }],
    places: [{ at: [5, 8], holder: red }],
  });
  const remove = [{ side: blue, number: 4 }];
  await map.rule(ann, { remove, remove_zones: [{ side: red, name: "Ford" }] });
  const losses = [{ unit: "hussars", lost: 1, honour: null }];
  await cat.create(`${map.path}/sides/${encodeURIComponent(red)}/damage`, { unit: 2, losses });
  await ann.put(`${map.path}/turns/1`, { due_on: inDays(7) });
  const orders = [{ order: "zone", name: "Mill", shape: "line", base: [5, 7], spot: [7, 7] }];
  await bob.act(`${map.path}/turns/1/orders/${encodeURIComponent(blue)}/check`, { orders });
  await map.order(bob, blue, ...orders);
  await ann.create(`${map.path}/engagements`, {
    units: [units[0], units[1]].map(({ side, number }) => ({ side, number })),
  });
  await map.resolve();

  const engagements = await map.engagements(ann);
  const [far, near] = engagements;
  await ann.act(`${near.path}/postpone`, { due_on: inDays(20) });
  await ann.act(`${near.path}/calls`, { unit: 2, side: blue });
  await ann.act(`${far.path}/settle`, { outcome: "award", winner: blue });
  await ann.act(`${far.path}/reopen`);
  const contact = await map.fight("bob", "cat", { engagement: far.id });
  await map.resolve();
  await ann.put(contact.path, map.report("cat", "bob", { engagement: far.id }));
  const [{ key }] = await ann.list(`${map.path}/misfits`);
  await ann.act(`${map.path}/misfits/accept`, { key });
  await map.order(bob, blue, move(2, [2, 2]));
  return { map, draft, engagements, contact, sides: [blue, red] };
}

/** Ann is the site's admin, the organiser and the umpire. Bob and Cat play everything. */
export async function buildAwkwardClub(server, vocabulary) {
  const typist = new Typist(await contractOf(server), vocabulary);
  const world = { typist, say: typist.say, ...(await gather(server, typist)) };
  for (const step of [keepArmies, fight, play, runSeason, campaign])
    Object.assign(world, await step(world));
  return world;
}
