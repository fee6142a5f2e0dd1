// The one ruling that turns the map as it is into the map as the page shows it, and its words.
import type { Schemas } from "../../lib/types";
import { cellOf, isSafeZone, unitName, type Atlas } from "../atlas";
import { alike } from "../editor/alike";
import type { Unit, View } from "../types";
import { cellName } from "../view/geometry";
import { isBuilt, keyOf, sameAt, sameZone, type Outcome } from "./deeds";

type Lists = Omit<Schemas["MapRuling"], "reason">;
export type Ruling = { [List in keyof Lists]-?: NonNullable<Lists[List]> };

export interface Line {
  says: string;
  /** Of its part of the ruling, as a fault would give it. */
  pointer: string;
}

export const whereWords = (at: Unit["at"]): string =>
  isSafeZone(at) ? "the safe zone" : cellName(cellOf(at));

export function rulingFor(view: View, outcome: Outcome): Ruling {
  const before = new Map(view.units.map((unit) => [keyOf(unit), unit]));
  const after = new Set(outcome.units.map(keyOf));
  const loaded = (unit?: Unit): boolean => typeof unit?.carrying === "number";
  // Cargo may have the number 0, which `alike` takes for none.
  const differs = (unit: Unit, old = before.get(keyOf(unit))): boolean =>
    unit !== old && (!alike(unit, old) || loaded(unit) !== loaded(old));

  const gone = view.works.filter((work) => !isBuilt(outcome.works, work)).map(({ at }) => at);
  const clear = gone.filter((at, i) => gone.findIndex((other) => sameAt(at, other)) === i);
  const spared = view.works.filter((work) => !clear.some((at) => sameAt(at, work.at)));
  return {
    remove: view.units
      .filter((unit) => !after.has(keyOf(unit)))
      .map(({ side, number }) => ({ side, number })),
    remove_zones: view.zones
      .filter((zone) => !outcome.zones.some((other) => sameZone(zone, other)))
      .map(({ side, name }) => ({ side, name })),
    clear,
    units: outcome.units.filter((unit) => differs(unit)),
    zones: outcome.zones.filter(
      (zone) => !view.zones.some((old) => sameZone(old, zone) && alike(old, zone)),
    ),
    works: outcome.works.filter((work) => !spared.includes(work) && !isBuilt(spared, work)),
    places: outcome.places
      .filter(({ holder }, i) => (holder ?? null) !== (view.places[i]?.holder ?? null))
      .map(({ at, holder }) => ({ at, holder: holder ?? null })),
  };
}

export function linesOf(atlas: Atlas, view: View, ruling: Ruling): Line[] {
  const before = new Map(view.units.map((unit) => [keyOf(unit), unit]));
  const whose = (side: string | null | undefined): string =>
    view.everything && side ? `${side}: ` : "";

  function unitWords(unit: Unit): string {
    const [old, name, where] = [
      before.get(keyOf(unit)),
      unitName(atlas, unit),
      whereWords(unit.at),
    ];
    if (view.fallen.some((lost) => keyOf(lost) === keyOf(unit)))
      return `Bring back ${name} in ${where}`;
    if (!old) return `Place ${name} in ${where}`;
    return sameAt(old.at, unit.at) ? `Change ${name}` : `Move ${name} to ${where}`;
  }

  const words: Record<keyof Ruling, string[]> = {
    remove: ruling.remove.map((name) => {
      const unit = before.get(keyOf(name));
      return `${whose(name.side)}Remove ${unit ? unitName(atlas, unit) : name.number}`;
    }),
    remove_zones: ruling.remove_zones.map(
      ({ side, name }) => `${whose(side)}Remove the zone “${name}”`,
    ),
    clear: ruling.clear.map((at) => `Clear the works in ${whereWords(at)}`),
    units: ruling.units.map((unit) => whose(unit.side) + unitWords(unit)),
    zones: ruling.zones.map(
      ({ side, name, base }) => `${whose(side)}Set up the zone “${name}” at ${whereWords(base)}`,
    ),
    works: ruling.works.map(
      ({ side, kind, at }) =>
        `${whose(side)}${kind === "mine" ? "Mine" : "Obstruct"} ${whereWords(at)}`,
    ),
    places: ruling.places.map(({ at, holder }) => {
      const place = view.places.find((other) => sameAt(other.at, at));
      return `Give ${place?.name ?? whereWords(at)} to ${holder ?? "nobody"}`;
    }),
  };
  return Object.entries(words).flatMap(([list, all]) =>
    all.map((says, i) => ({ says, pointer: `/${list}/${i}` })),
  );
}

/** The sides whose diaries a ruling goes in, with its reason. */
export function readersOf(view: View, ruling: Ruling): string[] {
  const { remove, remove_zones, units, zones, works, clear, places } = ruling;
  const cleared = view.works.filter((work) => clear.some((at) => sameAt(at, work.at)));
  const lost = view.places.filter((place) => places.some(({ at }) => sameAt(at, place.at)));
  const sides = [
    ...[remove, remove_zones, units, zones, works, cleared].flat().map(({ side }) => side),
    ...[...lost, ...places].map(({ holder }) => holder),
  ];
  return [...new Set(sides.flatMap((side) => side ?? []))].sort();
}
