import { centreOf, type Point } from "../geometry";
import type { Place } from "../scene";
import { flagShapes, placeShapes } from "../signs";
import { AFAR, lettering, type Berth } from "./berths";
import type { Easel } from "./easel";

/** What counters may stand on. */
export function drawPlaceSpots(easel: Easel, places: readonly Place[]): void {
  const size = Math.max(easel.scale < AFAR ? 8 : 13, Math.min(28, easel.scale * 0.58));
  for (const { at, points } of places) {
    const centre = easel.centre(at);
    if (easel.sees(centre, size))
      easel.stamp(placeShapes(easel.scale < AFAR ? 0 : points), centre, size);
  }
}

/** The middle of a name's baseline, in pixels. */
function footOf(easel: Easel, { place, box, flank }: Berth): Point {
  const { grid, scale } = easel;
  const [[x, y], [planeX, planeY]] = [easel.centre(place.at), centreOf(grid, place.at)];
  const lift = lettering(scale) * (flank === "above" ? 0.3 : 0.05);
  return [
    x + ((box.left + box.right) / 2 - planeX) * scale,
    y + (planeY - box.bottom) * scale - lift,
  ];
}

/** A line from each place to a name that has had to stand off from it. */
export function drawLeaders(easel: Easel, berths: Iterable<Berth>): void {
  const { context } = easel;
  const size = lettering(easel.scale);
  for (const berth of berths) {
    if (!berth.lines) continue;
    const [from, [x, y]] = [easel.centre(berth.place.at), footOf(easel, berth)];
    if (!easel.sees(from, Math.hypot(x - from[0], y - from[1]))) continue;
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(x, berth.flank === "above" ? y + size * 0.25 : y - size * 0.85);
    easel.stroke("ink", 1.25);
  }
}

/** Each has its holder's flag before it. */
export function drawPlaceNames(easel: Easel, berths: Iterable<Berth>): void {
  const size = lettering(easel.scale);
  for (const berth of berths) {
    const { name, holder } = berth.place;
    const [x, baseline] = footOf(easel, berth);
    if (!easel.sees([x, baseline], size * (3 + name.length))) continue;
    easel.write(name, [x, baseline], size, "names");
    if (holder === null || holder === undefined) continue;
    easel.context.font = `600 ${size}px ${easel.palette("names")}`;
    const start = x - easel.context.measureText(name).width / 2;
    easel.stamp(flagShapes(holder), [start - size * 0.75, baseline - size * 0.3], size * 1.25);
  }
}
