import type { SystemPages } from "../systems";
import { Breaking } from "./Breaking";
import { Initiative } from "./Initiative";
import { Orders } from "./Orders";
import { Sheet } from "./Sheet";

export const pages: SystemPages = {
  Sheet,
  tools: [
    ["orders", "Orders", Orders],
    ["initiative", "Initiative", Initiative],
    ["break", "Break", Breaking],
  ],
};
