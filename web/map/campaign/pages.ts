// The pages that anyone who follows a map campaign reads, which are fetched together.
export { IntelligencePage } from "../intelligence/IntelligencePage";
export { ReplayPage } from "../intelligence/ReplayPage";
export { BriefingPage } from "./BriefingPage";
export { RulesPage } from "./RulesPage";
