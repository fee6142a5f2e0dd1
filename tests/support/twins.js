// Two servers whose campaigns differ only in what Blue cannot see.
import { move, runMap, unit } from "./campaign.js";
import { Client, signUp } from "./client.js";
import { fileReport, foundClub } from "./fixtures.js";
import { corps } from "./forces.js";
import { openBattle } from "./logs.js";
import { png } from "./photos.js";

const GAME = "field-of-battle";
const lancers = { id: "lancers", name: "Lancers", type: "cavalry", dice: "12/12", points: 400 };

/** Its first division is that of `corps`. All else differs, and it is over the points limit. */
function otherCorps(name) {
  const [first] = corps().list.divisions;
  const second = { id: "second", name: "Reserve", units: [lancers] };
  const commander = { id: "charles", name: "Charles", leadership: "d6", points: 5 };
  const list = { faction: "Austrian", notes: "Go left.", commander, divisions: [first, second] };
  return corps(list, name);
}

async function muster(server) {
  const users = {};
  for (const name of ["ann", "uma", "bob", "cat", "dan", "gus"])
    users[name] = await signUp(server, name);
  const { ann, uma, bob, cat, dan, gus } = users;
  const members = [ann, bob, cat, dan, gus];
  const club = await foundClub(uma, { members, guests: ["Rex"], visibility: "public" });
  await uma.put(`/players/${club.players.ann}`, { name: "ann", role: "organiser" });
  for (const player of Object.values(club.players))
    await uma.put(`${club.path}/tonight/players/${player}`);
  const map = await runMap(uma, club, {
    sides: { Blue: ["ann", "bob"], Red: ["cat", "dan"], Gold: ["gus", "Rex"] },
    settings: { points_limit: 200 },
    layout: {
      period: "horse_and_musket",
      sheets: [{ name: "Lombardy", corner: [1, 1], rows: 40, columns: 40 }],
      places: [
        { name: "Lodi", at: [10, 10], points: 5, holder: "Red" },
        { name: "Mantua", at: [30, 30], points: 5 },
      ],
    },
  });
  return { ...users, stranger: new Client(server), club, is: club.players, map };
}

async function takeTheField(world, other) {
  const { map, uma, is } = world;
  const far = other ? [30, 30] : [25, 20];
  const forces = [
    ["ann", "Blue", corps(), { first: [2, 2] }],
    ["bob", "Blue", corps(), { first: [10, 8], second: [3, 3] }],
    [
      "cat",
      "Red",
      other ? otherCorps() : corps(),
      { first: [10, 10], second: other ? [38, 2] : [2, 38] },
    ],
    ["dan", "Red", other ? otherCorps("Vanguard") : corps(), { first: far, second: [20, 35] }],
    [
      "gus",
      "Gold",
      corps({}, other ? "Guards" : "Militia"),
      { first: [far[0], far[1] + 1], second: other ? [20, 36] : [39, 39] },
    ],
  ];
  let number = 0;
  for (const [name, side, army, cells] of forces) {
    const { faults } = await map.submit(world[name], army);
    for (const { key } of faults)
      await uma.act(`${map.path}/lists/${is[name]}/waive`, { fault: key, reason: "Veterans." });
    const command = await map.commandOf(name);
    const units = Object.entries(cells).map(([part, at]) =>
      unit(side, ++number, "infantry", at, { command, parts: [part] }),
    );
    await map.rule(world[name], { units });
  }
  await map.start();
  await uma.put(`${map.path}/turns/1`, { due_on: "2999-01-01" });
  await map.order(world.bob, "Blue", move(2, [10, 12]));
  if (other) await map.order(world.cat, "Red", move(5, [39, 3]));
  await map.resolve();
}

/** Blue is at the table with Red, and everyone knows that Red has beaten Gold somewhere. */
async function fight(world, other) {
  const { map, club, is, bob, cat, dan, gus } = world;
  const own = await openBattle(bob, club, GAME, [is.bob, is.cat], { campaign: map.id });
  await own.start(bob, cat);
  const [engagement] = (await map.engagements(dan)).filter(({ battle }) => !battle).slice(-1);
  const lost = [{ unit: other ? "guard" : "line", lost: other ? 3 : 1 }];
  const report = map.report("dan", { player: is.gus, losses: lost }, { engagement: engagement.id });
  const theirs = await fileReport(dan, club, report);
  await gus.act(`${theirs.path}/confirm`);
  return { own, theirs, theirEngagement: engagement };
}

/** Everything else that Red, Gold and the umpire can do unseen. Returns what that made. */
async function scheme({ map, club, is, uma, cat, dan, gus, theirs }) {
  const force = (name) => `${map.path}/forces/${is[name]}`;
  const table = await openBattle(dan, club, GAME, [is.dan, is.gus], {
    campaign: map.id,
    story: "Dawn.",
  });
  await table.send(dan, "note", undefined, { text: "We hold the ridge." });
  const photo = await dan.create(`${table.path}/photos`, png(2, 2));
  const [reported, disputed, withdrawn] = [
    await fileReport(cat, club, map.report("cat", "Rex")),
    await fileReport(cat, club, map.report("gus", "cat")),
    await fileReport(gus, club, map.report("gus", "dan")),
  ];
  await gus.act(`${disputed.path}/dispute`, { reason: "We never met." });
  await uma.act(`${withdrawn.path}/void`, { reason: "Sent twice." });

  await gus.create(`${theirs.path}/events`, { after: 0, type: "note", text: "Ouch." });
  const losses = [{ unit: "line", destroyed: true, honour: "Died hard" }];
  await uma.put(
    theirs.path,
    map.report("dan", { player: is.gus, losses }, { reason: "Recounted." }),
  );
  await uma.act(`${force("gus")}/downgrades`, { unit: "guard" });
  const damage = { unit: 6, losses: [{ unit: "line", lost: 1 }] };
  const notice = await dan.create(`${map.path}/sides/Red/damage`, damage);
  const { orders } = await uma.act(`${force("dan")}/reinforcements`, {
    unit: "line",
    amount: 1,
    reason: "Drafts.",
  });
  await uma.act(`${map.path}/lists/${is.dan}/unfreeze`, { reason: "A slip." });
  await map.order(cat, "Red", move(5, [30, 3]));
  return { table, photo, reported, disputed, withdrawn, notice, order: orders[0] };
}

/** Changes one secret of each kind, in the twin that has them. */
export async function schemeFurther({ map, club, is, uma, cat, dan, gus, theirs, secrets }) {
  await secrets.table.send(gus, "note", undefined, { text: "Not for long." });
  await fileReport(dan, club, map.report("dan", "Rex"));
  await uma.act(`${secrets.reported.path}/void`);
  await uma.put(theirs.path, map.report("dan", { player: is.gus, losses: [] }));
  await uma.act(`${map.path}/forces/${is.dan}/orders/${secrets.order.id}/undo`);
  await map.submit(dan, corps({}, "Rearguard"));
  await map.order(cat, "Red", move(5, [31, 4]));
}

/** Ann is the site's admin, an organiser and Blue; Bob is Blue; Uma is the umpire, with no side. */
export async function buildTwin(server, other) {
  const world = await muster(server);
  await takeTheField(world, other);
  Object.assign(world, await fight(world, other));
  return Object.assign(world, { secrets: other ? await scheme(world) : {} });
}
