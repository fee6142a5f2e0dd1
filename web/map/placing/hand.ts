// Putting down what is in hand.
import { faultAt } from "../../lib/api";
import { randomId } from "../../lib/random";
import { isSafeZone, unitName } from "../atlas";
import type { Unit } from "../types";
import { isBuilt, sameAt, type At, type Deed } from "./deeds";
import { freeNumber } from "./suggestions";
import { typedNumber, type Hand, type Table } from "./table";

/** Those `ahead`, and then each that is `wanted` with the nearest number to its own that is free. */
function numbered({ outcome }: Table, ahead: Unit[], wanted: Unit[]): Unit[] {
  const units = [...ahead];
  for (const unit of wanted) {
    const others = [...outcome.units, ...outcome.fallen, ...units];
    units.push({ ...unit, number: freeNumber(others, unit.side, unit.number) });
  }
  return units;
}

export function countersInHand(table: Table, wanted: Unit[]): Hand {
  return { holds: "counters", units: numbered(table, [], wanted) };
}

export function promptFor({ atlas, outcome }: Table, hand: Hand): string {
  const named = (unit: Unit | undefined): string => (unit ? unitName(atlas, unit) : "the counter");
  switch (hand.holds) {
    case "counters":
      return `Tap a cell for ${named(hand.units[0])}.`;
    case "move":
      return `Tap a cell to move ${named(outcome.counters.get(hand.key))} there.`;
    case "mine":
      return "Tap each cell to be mined.";
    case "obstruction":
      return "Tap each cell to be obstructed.";
    case "clearing":
      return "Tap each cell to be cleared.";
    case "zone":
      if (!hand.base) return `Tap the base of “${hand.zone.name}”.`;
      return hand.zone.shape === "line" ? "Tap its far end." : "Tap its opposite corner.";
  }
}

interface Result {
  deeds: Deed[];
  /** What is still in hand. */
  left?: Hand;
}

function putCounters(table: Table, [first, ...others]: Unit[], at: At, count: number): Result {
  if (!first) return { deeds: [] };
  typedNumber(table, first.side, first.number);
  // The number that was typed may be one that was meant for another.
  const units = numbered(table, [first], others);
  const deeds = units
    .slice(0, count)
    .map((unit): Deed => ({ do: "put", key: randomId(), unit: { ...unit, at } }));
  const rest = units.slice(count);
  return { deeds, left: rest.length ? { holds: "counters", units: rest } : undefined };
}

function clearing({ outcome, side }: Table, at: At): Deed {
  const works = outcome.works.filter((work) => sameAt(work.at, at));
  if (!works.length) throw faultAt("/cell", "There is no mine or obstruction there.");
  if (!outcome.everything && !works.some((work) => work.side === side?.name))
    throw faultAt("/cell", "You can clear only where your own side has built.");
  return { do: "clear", at };
}

/** Of several counters, `count` go down. It throws a fault if nothing can go there. */
export function putDown(table: Table, hand: Hand, at: At, count: number): Result {
  if (hand.holds === "counters") return putCounters(table, hand.units, at, count);
  if (hand.holds === "move") return { deeds: [{ do: "move", key: hand.key, to: at }] };
  if (isSafeZone(at)) throw faultAt("/cell", "Only counters can go in the safe zone.");
  if (hand.holds === "zone")
    return hand.base
      ? { deeds: [{ do: "zone", zone: { ...hand.zone, base: hand.base, spot: at } }] }
      : { deeds: [], left: { ...hand, base: at } };
  if (hand.holds === "clearing") return { deeds: [clearing(table, at)], left: hand };
  const work = { kind: hand.holds, at, side: table.side?.name };
  return { deeds: isBuilt(table.outcome.works, work) ? [] : [{ do: "build", work }], left: hand };
}
