// The pages that only an organiser uses, which are fetched together.
export { EditLeaguePage, NewLeaguePage } from "./LeagueForm";
export { OrganisePage } from "./OrganisePage";
export { PlanPage } from "./PlanPage";
