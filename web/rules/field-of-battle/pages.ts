import type { SystemPages } from "../systems";
import { Deployment } from "./Deployment";
import { Grid } from "./Grid";
import { Melee } from "./Melee";
import { Morale } from "./Morale";
import { Sheet } from "./Sheet";

export const pages: SystemPages = {
  Sheet,
  tools: [
    ["melee", "Melee", Melee],
    ["grid", "Grid", Grid],
    ["deployment", "Deploy", Deployment],
    ["morale", "Morale", Morale],
  ],
};
