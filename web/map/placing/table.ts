// What the parts of the placing page share.
import { faultAt } from "../../lib/api";
import { unitName, type Atlas } from "../atlas";
import { typedCount } from "../editor/typed";
import type { Briefing, MapSide, Unit } from "../types";
import type { At, Deed, Outcome, Zone } from "./deeds";
import { DESTROYED_NUMBER, LAST_NUMBER } from "./suggestions";

/** What the next tap on the map will do. */
export type Hand =
  | { holds: "counters"; units: Unit[] }
  | { holds: "move"; key: string }
  | { holds: "mine" | "obstruction" | "clearing" }
  | { holds: "zone"; zone: Zone; base?: At };

export interface Table {
  campaign: string;
  briefing: Briefing;
  atlas: Atlas;
  /** The map as it will be once the changes are saved. */
  outcome: Outcome;
  /** That new things are placed for. An organiser may have none. */
  side?: MapSide;
  hand?: Hand;
  take: (hand: Hand) => void;
  /** They are undone together. */
  act: (...deeds: Deed[]) => void;
  /** Shows a counter's particulars, to be changed. */
  open: (key: string) => void;
}

/** Throws a fault for the field "number" unless a counter of the side, `own` if it is on the map
 * already, can have this one. */
export function typedNumber(
  { atlas, outcome }: Table,
  side: string,
  typed: number | undefined,
  own?: Unit,
): number {
  const number = typedCount("number", typed, 0, LAST_NUMBER);
  const rival = outcome.units.find((unit) => unit.side === side && unit.number === number);
  if (rival && rival !== own)
    throw faultAt("/number", `${unitName(atlas, rival)} has this number.`);
  if (number === DESTROYED_NUMBER) throw faultAt("/number", "999 stands for a destroyed unit.");
  return number;
}

export function typeOptions({ layout }: Atlas): [string, string][] {
  return (layout.types ?? []).map(({ name, title }) => [name, title ?? name]);
}
