import { lazy, type Row } from "../shell/rows";

const playing = () => import("./pages");
const organising = () => import("./organise/pages");

export const leagueRows: Row[] = [
  ["/clubs/:id/leagues/new", lazy(organising, "NewLeaguePage"), "login"],
  ["/leagues/:id", lazy(playing, "LeaguePage")],
  ["/leagues/:id/fixtures", lazy(playing, "FixturesPage")],
  ["/leagues/:id/players", lazy(playing, "EntrantsPage")],
  ["/leagues/:id/rules", lazy(playing, "RulesPage")],
  ["/leagues/:id/organise", lazy(organising, "OrganisePage"), "login"],
  ["/leagues/:id/plan", lazy(organising, "PlanPage"), "login"],
  ["/leagues/:id/edit", lazy(organising, "EditLeaguePage"), "login"],
  ["/fixtures/:id", lazy(playing, "FixturePage")],
];
