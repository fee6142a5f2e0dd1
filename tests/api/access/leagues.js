import { SPECTATOR_READ } from "../../support/access.js";

export async function fixturesFor() {
  return {
    getStandings: [SPECTATOR_READ],
    getTeamStandings: [SPECTATOR_READ],
  };
}
