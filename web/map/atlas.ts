// Turns the API's records into what the map draws.
import { API } from "../lib/api";
import type { Schemas } from "../lib/types";
import type { Layout, Overlay, Unit, UnitType, View } from "./types";
import { terrainOf } from "./view/chunks";
import { cellKey, shifted, toCell } from "./view/geometry";
import type {
  Cell,
  Colour,
  Counter,
  CounterFace,
  Ground,
  Marker,
  Scene,
  Shade,
  Zone,
} from "./view/scene";
import { IMPASSABLE } from "./view/signs";

/** What is needed to draw any of a campaign's records. */
export interface Atlas {
  layout: Layout;
  sides: readonly { name: string; colour: Colour }[];
  /** For the address of its images. */
  campaign?: string;
}

export const GRIDS = [
  ["square", "Squares"],
  ["hex", "Hexes"],
] as const;

export const cellOf = (at: readonly number[] | null | undefined): Cell => toCell(at ?? []);
export const isSafeZone = (at: readonly number[] | null | undefined): boolean => !at?.some(Boolean);

export function colourOf(atlas: Atlas, side: string | null | undefined): Colour | null {
  return atlas.sides.find(({ name }) => name === side)?.colour ?? null;
}

/** A type that the layout no longer has is known by its name alone. */
export function typeOf(atlas: Atlas, name: string): UnitType {
  return atlas.layout.types?.find((type) => type.name === name) ?? { name };
}

export const worthOf = (places: readonly { points?: number | null }[]): number =>
  places.reduce((sum, { points }) => sum + (points ?? 0), 0);

/** Scouts and aircraft take no place. */
export const holdsGround = ({ air, scout }: UnitType): boolean => !air && !scout;

export const typeTitle = (atlas: Atlas, name: string): string => typeOf(atlas, name).title ?? name;

/** "Old Guard (231)", or with no name "Infantry 231". */
export function unitName(atlas: Atlas, unit: Pick<Unit, "name" | "number" | "type">): string {
  return unit.name
    ? `${unit.name} (${unit.number})`
    : `${typeTitle(atlas, unit.type)} ${unit.number}`;
}

export function faceOf(atlas: Atlas, unit: Unit): CounterFace {
  return {
    colour: colourOf(atlas, unit.side),
    symbol: typeOf(atlas, unit.type).symbol ?? undefined,
    number: unit.number,
    strength: unit.full_strength ? (unit.strength ?? 0) / unit.full_strength : undefined,
    engaged: !!unit.engaged,
    carrying: typeof unit.carrying === "number",
    firing: !isSafeZone(unit.target),
  };
}

/** `places` are a view's, which have their present holders. */
export function groundOf(atlas: Atlas, places = atlas.layout.places): Ground {
  const { grid, sheets, terrain, impassable, ways } = atlas.layout;
  return {
    grid: grid ?? "square",
    sheets: sheets?.map((sheet) => ({ ...sheet, corner: cellOf(sheet.corner) })),
    terrain: terrain?.map(({ at, cells }) => ({ at: cellOf(at), cells })),
    impassable: impassable?.map(cellOf),
    ways: ways?.map(({ kind, cells }) => ({ kind, cells: cells.map(cellOf) })),
    places: places?.map(({ name, at, points, holder }) => ({
      name,
      at: cellOf(at),
      points: points ?? 0,
      holder: colourOf(atlas, holder),
    })),
    pictures: sheets?.flatMap(({ picture }) =>
      picture
        ? {
            ...picture,
            url: `${API}/campaigns/${atlas.campaign}/images/${picture.image}?format=image`,
          }
        : [],
    ),
  };
}

export function isImpassable(ground: Ground, at: Unit["at"]): boolean {
  return IMPASSABLE.includes(String.fromCharCode(terrainOf(ground).at(...cellOf(at))));
}

/** The ground units that stand in water or mountains. */
export function stranded(atlas: Atlas, ground: Ground, units: readonly Unit[]): Unit[] {
  return inTheField(units).filter(
    ({ type, at }) => !typeOf(atlas, type).air && isImpassable(ground, at),
  );
}

/** Those that stand on the map: not in the safe zone, and not being carried. */
export function inTheField<T extends Unit>(units: readonly T[]): T[] {
  const cargo = new Set(units.map(({ side, carrying }) => `${carrying} ${side}`));
  return units.filter(({ side, number, at }) => !isSafeZone(at) && !cargo.has(`${number} ${side}`));
}

export function counterOf(atlas: Atlas, unit: Unit): Counter {
  return {
    ...faceOf(atlas, unit),
    at: cellOf(unit.at),
    name: `${unit.side}: ${unitName(atlas, unit)}`,
    deployed: unit.deployed?.map(cellOf),
    rally: unit.rally ? cellOf(unit.rally) : undefined,
  };
}

export function sightingOf(atlas: Atlas, seen: Schemas["MapSighting"]): Counter {
  const counter = counterOf(atlas, seen);
  return { ...counter, age: seen.age, name: `${counter.name}, seen in turn ${seen.turn}` };
}

/** One for each side that has any of these units in the field. */
function controlZonesOf(atlas: Atlas, units: readonly Unit[], overlay: Overlay): Shade[] {
  const field = inTheField(units);
  return atlas.sides.flatMap(({ name, colour }) => {
    const cells = new Map<number, Cell>();
    for (const unit of field.filter(({ side }) => side === name))
      for (const at of unit.deployed?.length ? unit.deployed : [unit.at])
        for (const offset of typeOf(atlas, unit.type).sees_far ? overlay.far : overlay.near) {
          const cell = shifted(cellOf(at), cellOf(offset));
          cells.set(cellKey(cell), cell);
        }
    return cells.size ? { kind: "control", colour, cells: [...cells.values()] } : [];
  });
}

function zoneOf(atlas: Atlas, zone: Schemas["TcsZone"], overlay: Overlay): Zone {
  const common = {
    colour: colourOf(atlas, zone.side) ?? 0,
    name: zone.name,
    base: cellOf(zone.base),
  };
  const line = overlay.lines.find(({ side, name }) => side === zone.side && name === zone.name);
  return line
    ? { ...common, shape: "line", cells: line.cells.map(cellOf), offsets: overlay.near.map(cellOf) }
    : { ...common, shape: "area", spot: cellOf(zone.spot) };
}

const MARKERS: Partial<Record<Schemas["TcsReport"]["kind"], Marker["kind"]>> = {
  zone: "sighting",
  spotter: "spotter",
  shelled: "shelled",
  air: "aircraft",
};

function markersOf(atlas: Atlas, reports: View["reports"]): Marker[] {
  return reports.flatMap(({ kind, at, type }) => {
    const marker = MARKERS[kind];
    return marker && at
      ? { kind: marker, at: cellOf(at), label: type ? typeTitle(atlas, type) : undefined }
      : [];
  });
}

/** All of a view but its ground, which is dear to redraw and so is made apart. */
export function piecesOf(atlas: Atlas, view: View): Omit<Scene, "ground"> {
  const field = inTheField(view.units);
  const colour = ({ side }: Unit): Colour => colourOf(atlas, side) ?? 0;
  const works = (kind: string): View["works"] => view.works.filter((work) => work.kind === kind);
  return {
    counters: [
      ...field.map((unit) => counterOf(atlas, unit)),
      ...view.sightings.map((seen) => sightingOf(atlas, seen)),
    ],
    routes: field.flatMap((unit) =>
      unit.path?.length ? { colour: colour(unit), cells: [unit.at, ...unit.path].map(cellOf) } : [],
    ),
    missions: view.units
      .filter(({ target }) => !isSafeZone(target))
      .map((gun) => ({
        colour: colour(gun),
        from: isSafeZone(gun.at) ? undefined : cellOf(gun.at),
        target: cellOf(gun.target),
      })),
    shades: controlZonesOf(atlas, view.units, view.overlay),
    zones: view.zones.map((zone) => zoneOf(atlas, zone, view.overlay)),
    mines: works("mine").map(({ at, side }) => ({ at: cellOf(at), colour: colourOf(atlas, side) })),
    obstructions: works("obstruction").map(({ at }) => cellOf(at)),
    markers: markersOf(atlas, view.reports),
  };
}
