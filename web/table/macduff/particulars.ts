import type { Schemas } from "../../lib/types";

interface Particulars {
  /** By side. Empty while the deck is not in use. */
  cards: { colour: "red" | "black"; left: number; up: boolean }[];
  /** When this turn begins, and each of those after it. Empty for a spectator. */
  times: string[];
}

export const particularsOf = (briefing?: Schemas["Briefing"] | null): Particulars =>
  (briefing?.particulars as Particulars | null | undefined) ?? { cards: [], times: [] };
