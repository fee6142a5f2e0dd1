import type { Schemas } from "../../lib/types";

export type Account = Schemas["BattleAccount"];
export type Figures = Schemas["AccountFigures"];
export type Fortune = Schemas["Fortune"];

export const namesIn = (account: Account): string[] => account.sides.map(({ name }) => name);
