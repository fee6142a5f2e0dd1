import type { Row } from "../shell/rows";
import { EditLeaguePage, NewLeaguePage } from "./LeagueForm";
import { LeaguePage } from "./LeaguePage";

export const leagueRows: Row[] = [
  ["/clubs/:id/leagues/new", NewLeaguePage, "login"],
  ["/leagues/:id", LeaguePage],
  ["/leagues/:id/edit", EditLeaguePage, "login"],
];
