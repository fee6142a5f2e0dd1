import { bookOfWar } from "./book-of-war/system";
import { macduff } from "./macduff/system";
import { fieldOfBattle } from "./field-of-battle/system";
import type { TableSystem } from "./widget";

/** By the id of the rule system. */
export const tableSystems: Record<string, TableSystem> = {
  "book-of-war": bookOfWar,
  macduff,
  "field-of-battle": fieldOfBattle,
};
