// The pages that a league's players use, which are fetched together.
export { EntrantsPage } from "./EntrantsPage";
export { FixturePage } from "./FixturePage";
export { FixturesPage } from "./FixturesPage";
export { LeaguePage } from "./LeaguePage";
export { RulesPage } from "./RulesPage";
