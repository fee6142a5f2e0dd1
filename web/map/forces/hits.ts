// The counters that met mines or were shelled in the turn just resolved.
import type { Schemas } from "../../lib/types";
import { unitName, type Atlas } from "../atlas";
import { cellWords } from "../orders/words";
import type { Unit, View } from "../types";
import { isPlain } from "./counters";

const CAUSES: Partial<Record<string, string>> = { mine: "Mines", shelled: "Shellfire" };

export interface Hit {
  unit: Unit;
  /** Such as "Shellfire at 10N 1W". */
  cause: string;
  says?: string;
  /** The diary has damage to it from this cause, which has not been taken back. */
  entered: boolean;
}

/** `diary` is of the open turn. A notice names its unit only in words. */
export function hitsOf(atlas: Atlas, view: View, diary: Schemas["MapNotice"][]): Hit[] {
  return view.reports.flatMap(({ kind, unit: number, at }, index) => {
    const unit = view.units.find((each) => each.number === number);
    const what = CAUSES[kind];
    if (!unit || !what) return [];
    const cause = `${what} at ${cellWords(atlas, at)}`;
    const name = `${unitName(atlas, unit)} `;
    const stands = !isPlain(unit) || !!unit.damage;
    const entered =
      stands && diary.some(({ reason, says }) => reason === cause && says.startsWith(name));
    return { unit, cause, says: view.dispatches[index], entered };
  });
}
