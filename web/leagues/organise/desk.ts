import type { Tagged } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import type { LeagueInClub } from "../LeagueFrame";
import type { Entrant, Misfit, Schedule } from "../types";

/** All that the organiser's page knows of a league. */
export interface Desk extends LeagueInClub {
  /** The league's, in the API. */
  path: string;
  schedule: Tagged<Schedule>;
  /** Those who are still in. */
  players: Entrant[];
  misfits: Misfit[];
  /** Of those who are still in. */
  lists: Schemas["CampaignList"][];
  reload: () => Promise<void>;
}
