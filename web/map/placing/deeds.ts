// What has been done on the page and not yet saved. Deeds are played over the newest view, so a
// draft still holds after a teammate has saved, or a turn has been resolved.
import type { Schemas } from "../../lib/types";
import { cellOf } from "../atlas";
import { alike } from "../editor/alike";
import type { Unit, View } from "../types";
import { cellsToward, sameCell } from "../view/geometry";
import type { Grid } from "../view/scene";
import { freeNumber } from "./suggestions";

export type At = Schemas["MapWork"]["at"];
export type Work = Schemas["MapWork"];
export type Zone = Schemas["TcsZone"];

/** Null takes a member away, since a stored draft cannot keep undefined. */
export type Particulars = Partial<
  Pick<Unit, "name" | "number" | "type" | "command" | "preplanned" | "strength">
>;

/** A `key` stays with its counter when the number changes. */
export type Deed =
  | { do: "put"; key: string; unit: Unit }
  | { do: "move"; key: string; to: At }
  | { do: "alter"; key: string; particulars: Particulars }
  | { do: "load"; key: string; cargo: string | null }
  | { do: "remove"; key: string }
  | { do: "zone"; zone: Zone }
  | { do: "remove_zone"; zone: Zone }
  | { do: "build"; work: Work }
  | { do: "clear"; at: At }
  | { do: "give"; at: At; holder: string | null };

export interface Outcome extends View {
  counters: ReadonlyMap<string, Unit>;
}

type Counters = Map<string, Unit>;

export const keyOf = ({ side, number }: Pick<Unit, "side" | "number">): string =>
  `${number} ${side}`;
export const sameAt = (a: Unit["at"], b: Unit["at"]): boolean => sameCell(cellOf(a), cellOf(b));
export const sameZone = (a: Zone, b: Zone): boolean => a.side === b.side && a.name === b.name;
export const carries = (carrier: Unit, cargo: Unit): boolean =>
  carrier.side === cargo.side && carrier.carrying === cargo.number;

function changeWhere(counters: Counters, which: (unit: Unit) => boolean, to: Partial<Unit>): void {
  for (const [key, unit] of counters) if (which(unit)) counters.set(key, { ...unit, ...to });
}

/** Gathered in that cell, with no march in hand. */
const standing = (at: Unit["at"]): Partial<Unit> => ({ at, path: [], deployed: null, rally: null });

function handle(counters: Counters, deed: Extract<Deed, { key: string }>): void {
  if (deed.do === "put") counters.set(deed.key, deed.unit);
  const unit = counters.get(deed.key);
  if (!unit) return;
  const become = (changes: Partial<Unit>): unknown =>
    counters.set(deed.key, { ...unit, ...changes });
  const itsCarrier = (other: Unit): boolean => carries(other, unit);

  if (deed.do === "move") {
    become({ ...standing(deed.to), engaged: unit.engaged && sameAt(unit.at, deed.to) });
    changeWhere(counters, itsCarrier, { carrying: null });
    changeWhere(counters, (other) => carries(unit, other), { at: deed.to });
  } else if (deed.do === "alter") {
    const { type = unit.type, number = unit.number } = deed.particulars;
    become({ ...deed.particulars, target: type === unit.type ? unit.target : null });
    changeWhere(counters, itsCarrier, { carrying: number });
  } else if (deed.do === "load") {
    const cargo = counters.get(deed.cargo ?? "");
    if (cargo) changeWhere(counters, (other) => carries(other, cargo), { carrying: null });
    changeWhere(counters, (other) => other === cargo, { ...standing(unit.at), target: null });
    become({ carrying: cargo?.number ?? null });
  } else if (deed.do === "remove") {
    counters.delete(deed.key);
    changeWhere(counters, itsCarrier, { carrying: null });
  }
}

function isTwin(a: Unit, b: Unit): boolean {
  if (a.parts?.length) return a.command === b.command && alike(a.parts, b.parts);
  return a.type === b.type && (a.name ?? "") === (b.name ?? "") && sameAt(a.at, b.at);
}

function renumbered(deed: Deed, key: string, number: number): Deed {
  if (!("key" in deed) || deed.key !== key) return deed;
  if (deed.do === "put") return { ...deed, unit: { ...deed.unit, number } };
  return deed.do === "alter" ? { ...deed, particulars: { ...deed.particulars, number } } : deed;
}

/** A counter's number may have been saved since it was chosen: with this same counter, if a reply
 * was lost, or with a teammate's, which must not be disturbed. Transports know their cargo by its
 * number, so the deeds are then played again with a free one. */
function countersAfter(view: View, deeds: Deed[]): Counters {
  const counters: Counters = new Map(view.units.map((unit) => [keyOf(unit), unit]));
  for (const deed of deeds) if ("key" in deed) handle(counters, deed);
  for (const [key, unit] of [...counters]) {
    const rival = key === keyOf(unit) ? undefined : counters.get(keyOf(unit));
    if (rival?.number !== unit.number) continue;
    if (!isTwin(unit, rival)) {
      const number = freeNumber([...counters.values(), ...view.fallen], unit.side, unit.number);
      return countersAfter(
        view,
        deeds.map((deed) => renumbered(deed, key, number)),
      );
    }
    counters.delete(keyOf(unit));
  }
  return counters;
}

/** Deeds that followed those which were `saved`, with the keys that their counters now have. */
export function afterSaving(saved: Outcome, deeds: Deed[]): Deed[] {
  function keyNow(key: string): string {
    const unit = saved.counters.get(key);
    return unit ? keyOf(unit) : key;
  }
  return deeds.map((deed) => {
    if (!("key" in deed)) return deed;
    const key = keyNow(deed.key);
    return deed.do === "load"
      ? { ...deed, key, cargo: deed.cargo && keyNow(deed.cargo) }
      : { ...deed, key };
  });
}

export function outcomeOf(grid: Grid, view: View, deeds: Deed[]): Outcome {
  const counters = countersAfter(view, deeds);
  let { zones, works, places } = view;
  for (const deed of deeds) {
    if ("key" in deed) continue;
    if ("zone" in deed) {
      zones = zones.filter((zone) => !sameZone(zone, deed.zone));
      if (deed.do === "zone") zones.push(deed.zone);
    } else if (deed.do === "build") {
      if (!isBuilt(works, deed.work)) works = [...works, deed.work];
    } else if (deed.do === "clear") works = works.filter(({ at }) => !sameAt(at, deed.at));
    else
      places = places.map((place) =>
        sameAt(place.at, deed.at) ? { ...place, holder: deed.holder } : place,
      );
  }

  const units = [...counters.values()];
  const standingKeys = new Set(units.map(keyOf));
  const fallen = view.fallen.filter((unit) => !standingKeys.has(keyOf(unit)));
  // The server gives a line zone its cells once it is saved. Until then it is sketched.
  const lines = zones.flatMap((zone) => {
    const { side, name, shape, base, spot } = zone;
    if (view.zones.includes(zone)) return view.overlay.lines.filter((line) => sameZone(line, zone));
    if (shape !== "line") return [];
    const cells = [cellOf(base), ...cellsToward(grid, cellOf(base), cellOf(spot))];
    return { side, name, cells: cells.map((cell): At => [...cell]) };
  });
  return {
    ...view,
    counters,
    units,
    fallen,
    zones,
    works,
    places,
    overlay: { ...view.overlay, lines },
  };
}

export function isBuilt(works: Work[], { kind, at, side }: Work): boolean {
  return works.some(
    (work) => work.kind === kind && sameAt(work.at, at) && (kind !== "mine" || work.side === side),
  );
}
