import type { TableSystem } from "../widget";
import { Deployments } from "./Deployments";
import { DeploymentWidget } from "./DeploymentWidget";

export const fieldOfBattle: TableSystem = {
  widgets: { deployment: DeploymentWidget },
  Panel: Deployments,
  shortcut: { type: "melee", pointer: "/details/attacker/unit", label: "Charge" },
};
