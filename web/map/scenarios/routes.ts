import { lazy, type Row } from "../../shell/rows";

export const scenarioRows: Row[] = [
  ["/campaigns/:id/scenario", lazy(() => import("./ScenarioPage"), "ScenarioPage"), "login"],
];
