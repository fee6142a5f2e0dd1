import { remembered, type CellMap } from "../chunks";
import { blockOver, cellKey, centreOf, meet, sameCell, type Box } from "../geometry";
import type { Cell, Place } from "../scene";
import { flagShapes, placeShapes } from "../signs";
import { counterSize } from "./counters";
import type { Easel } from "./easel";

/** Below this scale, places are dots and only some are named. */
const AFAR = 6;

/** Of a cell, on the page. */
export type Flank = "above" | "below";

/** Where on the plane a name can go without meeting another. */
interface Berths {
  place: Place;
  below: Box;
  above?: Box;
}

function lettering(scale: number): number {
  return Math.max(11, Math.min(17, 9.5 + scale / 7));
}

/** The pixels from a cell's centre to a name that is clear of a counter there. */
const clearance = (easel: Easel): number => Math.max(7, counterSize(easel) / 2);

function berthFor(easel: Easel, { at, name }: Place, flank: Flank): Box {
  const { grid, scale } = easel;
  const [x, y] = centreOf(grid, at);
  const [size, gap] = [lettering(scale) / scale, clearance(easel) / scale];
  const half = size * 0.28 * name.length;
  const bottom = flank === "above" ? y + gap : y - gap - size;
  return { left: x - half, right: x + half, bottom, top: bottom + size };
}

function grown({ left, right, bottom, top }: Box, by: number): Box {
  return { left: left - by, right: right + by, bottom: bottom - by, top: top + by };
}

const knownBerths = remembered<readonly Place[], Map<string, Map<number, Berths>>>(() => new Map());

/** The places whose names have room at this scale, by cell. The most valuable are served first. */
function named(easel: Easel, places: readonly Place[]): Map<number, Berths> {
  const { grid, scale } = easel;
  const known = knownBerths(places).get(`${grid} ${scale}`);
  if (known) return known;
  // From afar, fewer names leave room for the counters.
  const elbow = ((scale < AFAR ? 3 : 0.4) * lettering(scale)) / scale;
  const taken: [Place, Box][] = [];
  function claim(place: Place, flank: Flank): Box | undefined {
    const box = berthFor(easel, place, flank);
    const room = grown(box, elbow);
    if (taken.some(([owner, other]) => owner !== place && meet(room, other))) return undefined;
    taken.push([place, box]);
    return box;
  }

  const chosen = new Map<number, Berths>();
  for (const place of [...places].sort((a, b) => (b.points ?? 0) - (a.points ?? 0))) {
    const below = claim(place, "below");
    if (below) chosen.set(cellKey(place.at), { place, below });
  }
  for (const berths of chosen.values()) berths.above = claim(berths.place, "above");
  knownBerths(places).set(`${grid} ${scale}`, chosen);
  return chosen;
}

/** Where the name of the place in a cell is written: below, unless fewer counters are above. */
export function nameFlank(
  easel: Easel,
  places: readonly Place[],
  occupied: CellMap<unknown>,
  cell: Cell,
): Flank | undefined {
  const berths = named(easel, places).get(cellKey(cell));
  if (!berths) return undefined;
  function crowd(box: Box): number {
    const reach = grown(box, counterSize(easel) / easel.scale / 2);
    return occupied.cellsIn(blockOver(easel.grid, reach)).filter((at) => {
      const [x, y] = centreOf(easel.grid, at);
      return !sameCell(at, cell) && meet(reach, { left: x, right: x, bottom: y, top: y });
    }).length;
  }
  return berths.above && crowd(berths.above) < crowd(berths.below) ? "above" : "below";
}

/** What counters may stand on. */
export function drawPlaceSpots(easel: Easel, places: readonly Place[]): void {
  const size = Math.max(easel.scale < AFAR ? 8 : 13, Math.min(28, easel.scale * 0.58));
  for (const { at, points } of places) {
    const centre = easel.centre(at);
    if (easel.sees(centre, size))
      easel.stamp(placeShapes(easel.scale < AFAR ? 0 : points), centre, size);
  }
}

/** Each has its holder's flag before it. */
export function drawPlaceNames(
  easel: Easel,
  places: readonly Place[],
  occupied: CellMap<unknown>,
): void {
  const [size, gap] = [lettering(easel.scale), clearance(easel)];
  for (const { place } of named(easel, places).values()) {
    const [x, y] = easel.centre(place.at);
    if (!easel.sees([x, y], gap + size * (3 + place.name.length))) continue;
    const above = nameFlank(easel, places, occupied, place.at) === "above";
    const baseline = above ? y - gap - size * 0.3 : y + gap + size * 0.95;
    easel.write(place.name, [x, baseline], size, "names");
    if (place.holder === null || place.holder === undefined) continue;
    easel.context.font = `600 ${size}px ${easel.palette("names")}`;
    const start = x - easel.context.measureText(place.name).width / 2;
    easel.stamp(
      flagShapes(place.holder),
      [start - size * 0.75, baseline - size * 0.3],
      size * 1.25,
    );
  }
}
