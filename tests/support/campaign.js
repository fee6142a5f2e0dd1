// A map campaign for a test to run, by its players' names.
import { before } from "node:test";
import { fileReport, foundClub, reportOf, side, startLeague, useAccounts } from "./fixtures.js";
import { useServer } from "./server.js";

export const unit = (side, number, type, at, more) => ({ side, number, type, at, ...more });
export const move = (unit, ...path) => ({ order: "move", unit, path });

/**
 * Starts one in a club from `foundClub`. `sides` gives each side's players, by name. `layout` is put
 * first. With a TCS `state`, turn 1 is then open; with none, it is still being set up.
 */
export async function runMap(umpire, club, { sides = {}, layout, state, ...body } = {}) {
  const input = { name: "The Danube", game: "field-of-battle", kind: "map", ...body };
  const campaign = await startLeague(umpire, club, input);
  const path = `/campaigns/${campaign.id}`;
  const is = club.players;
  const briefing = (client = umpire) => client.get(`${path}/briefing`);
  const openTurn = async () => `${path}/turns/${(await briefing()).turn}`;
  const named = (player) => is[player] ?? player;

  const map = {
    ...campaign,
    path,
    briefing,
    seat: (name, ...players) =>
      umpire.put(`${path}/sides/${encodeURIComponent(name)}`, { players: players.map(named) }),
    /** The id of a player's command. */
    commandOf: async (player) =>
      (await briefing()).sides
        .flatMap(({ commands }) => commands)
        .find((command) => command.player === named(player)).id,
    /** Saves an army as the client's, and submits it as their list. */
    async submit(client, army) {
      const { id } = await client.create("/armies", army);
      return client.put(`${path}/lists/${is[client.username]}`, { army: id });
    },
    rule: async (client, ruling) =>
      client.expect(204, "POST", `${await openTurn()}/rulings`, ruling),
    start: () => umpire.act(`${path}/start`),

    order: async (client, name, ...orders) =>
      client.put(`${await openTurn()}/orders/${encodeURIComponent(name)}`, { orders }),
    resolve: async () => umpire.act(`${await openTurn()}/resolve`),
    view: (client, query = "") => client.get(`${path}/view?${query}`),
    /** The units of a view, each as "blue 1 at 5,5", and "engaged" after that if it is. */
    positions: async (client = umpire, query = "") =>
      (await map.view(client, query)).units.map(
        ({ side, number, at, engaged }) => `${side} ${number} at ${at}${engaged ? " engaged" : ""}`,
      ),
    /** Its entries in the club's log, newest first. */
    log: () => umpire.list(`${club.path}/log?campaign=${campaign.id}`),
    /** Oldest first, as sentences. */
    diary: async (client, query = "") =>
      (await client.list(`${path}/notices?limit=200&${query}`)).map(({ says }) => says).reverse(),
    /** Newest first, each with its `path`. */
    engagements: async (client, query = "") =>
      (await client.list(`${path}/engagements?${query}`)).map((engagement) => ({
        ...engagement,
        path: `${path}/engagements/${engagement.id}`,
      })),

    /** Each player is a name, or a participant in full. */
    report: (winner, loser, more) =>
      reportOf([side("win", named(winner)), side("loss", named(loser))], {
        game: campaign.game,
        campaign: campaign.id,
        ...more,
      }),
    /** The umpire's report. */
    fight: (winner, loser, more) => fileReport(umpire, club, map.report(winner, loser, more)),
  };
  for (const [name, players] of Object.entries(sides)) await map.seat(name, ...players);
  if (layout) await umpire.put(`${path}/layout`, layout);
  if (state) await umpire.put(`${path}/map`, state);
  return map;
}

/**
 * Inside a `describe`: a server, and a public club of ann, its organiser, bob, cat and dan. By default
 * `run` gives bob the side `blue` and cat `red`, with ann as an umpire who has no side.
 */
export function useMapClub() {
  const server = useServer();
  const [ann, bob, cat, dan] = useAccounts(server, "ann", "bob", "cat", "dan");
  const club = {};
  before(async () => {
    const settings = { members: [bob, cat, dan], guests: ["Gus"], visibility: "public" };
    Object.assign(club, await foundClub(ann, settings));
  });
  const run = (units, more) =>
    runMap(ann, club, {
      sides: { blue: ["bob"], red: ["cat"] },
      state: units && { grid: "square", units },
      ...more,
    });
  return { server, club, ann, bob, cat, dan, run };
}
