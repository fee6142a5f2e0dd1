// A league for a test to run, by its players' names.
import { fileReport, reportOf, side, startLeague } from "./fixtures.js";

/** Starts a league in a club from `foundClub`, and enters `players`. The rest is its body. */
export async function runLeague(organiser, club, { players = [], ...body } = {}) {
  const campaign = await startLeague(organiser, club, body);
  const path = `/campaigns/${campaign.id}`;
  const is = club.players;
  const entrant = (name) => `${path}/entrants/${is[name]}`;
  const names = (fixture) => fixture.players.map(({ name }) => name);

  const league = {
    ...campaign,
    path,
    entrant,
    enter: (name, team) => organiser.put(entrant(name), { team }),
    drop: (name, more = {}) => organiser.act(`${entrant(name)}/drop`, more),

    /** Each with its `path` and its players' `names`. */
    async fixtures(query = "") {
      const items = await organiser.list(`${path}/fixtures?limit=200&${query}`);
      return items.map((item) => ({ ...item, path: `/fixtures/${item.id}`, names: names(item) }));
    },

    /** Returns the round's fixtures. */
    async start(round, more = {}) {
      await organiser.act(`${path}/rounds/${round}/start`, more);
      return league.fixtures(`round=${round}`);
    },

    /** A report in this league. Each player is a name, or a participant in full. */
    report: (winner, loser, more) =>
      reportOf([side("win", is[winner] ?? winner), side("loss", is[loser] ?? loser)], {
        game: campaign.game,
        campaign: campaign.id,
        ...more,
      }),
    play: (winner, loser, more) => fileReport(organiser, club, league.report(winner, loser, more)),

    /** Lines such as "1 bob 3". */
    async table(query = "") {
      const rows = await organiser.list(`${path}/standings?${query}`);
      return rows.map(({ place, name, points }) => `${place} ${name} ${points}`);
    },
    misfits: () => organiser.list(`${path}/misfits`),
  };
  for (const name of players) await league.enter(name);
  return league;
}
