import type { TableSystem } from "../widget";
import { OrderDice } from "./OrderDice";

export const bookOfWar: TableSystem = { widgets: { orders: OrderDice } };
