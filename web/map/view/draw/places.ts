import { remembered } from "../chunks";
import { centreOf, meet, type Box } from "../geometry";
import type { Place } from "../scene";
import { flagShapes, placeShapes } from "../signs";
import { counterSize } from "./counters";
import type { Easel } from "./easel";

/** Below this scale, places are dots and only some are named. */
const AFAR = 6;

function lettering(scale: number): number {
  return Math.max(11, Math.min(17, 9.5 + scale / 7));
}

const chosenNames = remembered<readonly Place[], Map<string, Set<Place>>>(() => new Map());

/** The places whose names have room at this scale. The most valuable are served first. */
function named({ grid, scale }: Easel, places: readonly Place[]): Set<Place> {
  const known = chosenNames(places).get(`${grid} ${scale}`);
  if (known) return known;
  const chosen = new Set<Place>();
  const taken: Box[] = [];
  const size = lettering(scale) / scale;
  // From afar, fewer names leave room for the counters.
  const elbow = scale < AFAR ? 1.5 : 0.2;
  for (const place of [...places].sort((a, b) => (b.points ?? 0) - (a.points ?? 0))) {
    const [x, y] = centreOf(grid, place.at);
    const half = size * (0.28 * place.name.length + elbow);
    const box = { left: x - half, right: x + half, bottom: y, top: y + size * (1 + 2 * elbow) };
    if (taken.some((other) => meet(box, other))) continue;
    taken.push(box);
    chosen.add(place);
  }
  chosenNames(places).set(`${grid} ${scale}`, chosen);
  return chosen;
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

/** Each name goes beneath its cell with the holder's flag before it, clear of a counter there. */
export function drawPlaceNames(easel: Easel, places: readonly Place[]): void {
  const size = lettering(easel.scale);
  const drop = Math.max(7, counterSize(easel) / 2) + size * 0.95;
  for (const place of named(easel, places)) {
    const [x, y] = easel.centre(place.at);
    if (!easel.sees([x, y + drop], size * (2 + place.name.length))) continue;
    easel.write(place.name, [x, y + drop], size, "names");
    if (place.holder === null || place.holder === undefined) continue;
    easel.context.font = `600 ${size}px ${easel.palette("names")}`;
    const start = x - easel.context.measureText(place.name).width / 2;
    easel.stamp(
      flagShapes(place.holder),
      [start - size * 0.75, y + drop - size * 0.3],
      size * 1.25,
    );
  }
}
