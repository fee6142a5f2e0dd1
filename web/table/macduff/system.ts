import type { TableSystem } from "../widget";
import { Deck } from "./Deck";
import { Steps } from "./Steps";

export const macduff: TableSystem = { widgets: { steps: Steps }, Panel: Deck };
