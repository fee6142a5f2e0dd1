// The requests that are measured, in the form that wrk.js describes. `main` names the statement
// that does a request's real work.
import { BASE, battleId, clubId, clubsFor, playerId } from "./records.js";

export const GAME = "game=Bolt+Action";

const side = (seat, faction, result, score) => ({
  result,
  score,
  participants: [{ player: playerId(seat, "#"), faction }],
});

export function workloadsFor(battles) {
  const inAnyClub = { numbers: [BASE + 1, BASE + clubsFor(battles) - 1] };
  const club = clubId("#");
  return {
    battle: {
      numbers: [BASE + 1, BASE + battles],
      path: `/battles/${battleId("#")}`,
      main: "battle_get",
    },
    page: { ...inAnyClub, path: `/battles?club=${club}&${GAME}`, main: "battle_page" },
    stats: (by) => ({
      ...inAnyClub,
      path: `/stats?by=${by}&club=${club}&${GAME}`,
      main: "stats_page",
    }),
    report: {
      ...inAnyClub,
      path: `/clubs/${club}/battles`,
      main: "battle_add",
      body: JSON.stringify({
        game: "Bolt Action",
        played_on: "2026-01-10",
        title: "Clash at Millbridge",
        scenario: "River Crossing",
        sides: [side(1, "Britain", "win", 7), side(2, "Germany", "loss", 4)],
      }),
    },
  };
}
