import { isGame } from "../../lib/session";
import type { Layout } from "../types";

const PERIODS: Record<string, Layout["period"]> = {
  "book-of-war": "ancient",
  "field-of-battle": "horse_and_musket",
  macduff: "horse_and_musket",
};

/** The period that a game is set in, if that is known. It takes the game's name or its id. */
export function periodOf(game: string): Layout["period"] {
  return Object.entries(PERIODS).find(([id]) => isGame(game, id))?.[1];
}
