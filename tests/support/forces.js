// Leagues that take lists, and a Field of Battle corps to follow through one.
import { fileReport, side, startLeague } from "./fixtures.js";

const unit = (id, name, type, dice) => ({ id, name, type, dice, points: 20 });

/** A legal army of 100 points, whose parts have ids that a test can name. */
export const corps = (list, name = "I Corps") => ({
  name,
  ruleset: "field-of-battle",
  list: {
    faction: "French",
    commander: { id: "ney", name: "Ney", leadership: "d10", points: 20 },
    divisions: [
      {
        id: "first",
        name: "First Division",
        units: [
          unit("guard", "Old Guard", "infantry", "12/10"),
          unit("line", "45th Line", "infantry", "10/4"),
        ],
      },
      {
        id: "second",
        name: "Second Division",
        units: [
          unit("hussars", "7th Hussars", "cavalry", "8/6"),
          unit("guns", "Foot Battery", "artillery", "10/6"),
        ],
      },
    ],
    ...list,
  },
});

/** By default a Field of Battle league with open lists, whose forces persist. */
export async function forceLeague(organiser, club, settings, game = "field-of-battle") {
  const input = { game, settings: { lists: "open", forces_persist: true, ...settings } };
  const league = await startLeague(organiser, club, input);
  const path = `/campaigns/${league.id}`;
  const report = (sides, more) => ({ game, campaign: league.id, sides, ...more });
  return {
    ...league,
    path,
    report,
    list: (player) => `${path}/lists/${player}`,
    force: (player) => `${path}/forces/${player}`,
    change: (more) =>
      organiser.put(path, { name: league.name, game, settings: { ...input.settings, ...more } }),
    /** Saves an army as the client's, and submits it for the player. */
    async submit(client, player, army = corps()) {
      const saved = await client.create("/armies", army);
      return { ...(await client.put(`${path}/lists/${player}`, { army: saved.id })), army: saved };
    },
    /** The organiser's report, in which each of the two is an id or a participant. */
    beats: (winner, loser, more) =>
      fileReport(organiser, club, report([side("win", winner), side("loss", loser)], more)),
  };
}
