import type { SystemPages } from "../systems";
import { Clock } from "./Clock";
import { Moving } from "./Moving";
import { Sheet } from "./Sheet";
import { Shooting } from "./Shooting";

export const pages: SystemPages = {
  Sheet,
  tools: [
    ["shooting", "Shoot", Shooting],
    ["move", "Move", Moving],
    ["clock", "Clock", Clock],
  ],
};
