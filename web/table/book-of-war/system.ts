import type { TableSystem } from "../widget";
import { OrderDice } from "./OrderDice";

export const bookOfWar: TableSystem = {
  widgets: { orders: OrderDice },
  armiesHint:
    "A group that breaks counts as wholly lost, so one loss can bring an army several steps nearer to breaking.",
};
