// Where the names of places are written: clear of each other and, where they can be, of counters.
import { remembered, type CellMap } from "../chunks";
import { sheetCorners, sheetNear } from "../framing";
import { blockOver, boxAround, cellKey, centreOf, meet, sameCell, type Box } from "../geometry";
import type { Cell, Ground, Place } from "../scene";
import { counterSize } from "./counters";
import type { Easel } from "./easel";

/** Below this scale, places are dots and only some are named. */
export const AFAR = 6;
/** In lines of lettering: how far a name may stray from its place. */
const FURTHEST = 6;

/** Of a cell, on the page. */
export type Flank = "above" | "below";

interface Offset {
  flank: Flank;
  /** Of lettering, beyond the usual. */
  lines: number;
  /** To the right, in lengths of the name. */
  aside: number;
}

export interface Berth extends Offset {
  place: Place;
  /** On the plane. */
  box: Box;
}

const USUAL: Offset = { flank: "below", lines: 0, aside: 0 };

/** The nearest come first. */
const OFFSETS = Array.from({ length: FURTHEST + 1 }, (_, lines) =>
  [0, -0.1, 0.1, -0.25, 0.25, -0.4, 0.4].flatMap((aside) =>
    (["below", "above"] as const).map((flank): Offset => ({ flank, lines, aside })),
  ),
).flat();

export function lettering(scale: number): number {
  return Math.max(11, Math.min(17, 9.5 + scale / 7));
}

function berthAt(easel: Easel, place: Place, offset: Offset): Berth {
  const { grid, scale } = easel;
  const [x, y] = centreOf(grid, place.at);
  const size = lettering(scale) / scale;
  const gap = Math.max(7, counterSize(easel) / 2) / scale + offset.lines * size;
  const length = size * 0.56 * place.name.length;
  const left = x + (offset.aside - 0.5) * length;
  const bottom = offset.flank === "above" ? y + gap : y - gap - size;
  return { ...offset, place, box: { left, right: left + length, bottom, top: bottom + size } };
}

function grown({ left, right, bottom, top }: Box, by: number): Box {
  return { left: left - by, right: right + by, bottom: bottom - by, top: top + by };
}

function around({ grid }: Easel, cell: Cell, reach: number): Box {
  const [x, y] = centreOf(grid, cell);
  return grown({ left: x, right: x, bottom: y, top: y }, reach);
}

function crowdsAnother({ scale }: Easel, { place, box }: Berth, taken: Berth[]): boolean {
  // From afar, fewer names leave room for the counters.
  const room = grown(box, ((scale < AFAR ? 3 : 0.4) * lettering(scale)) / scale);
  return taken.some((other) => other.place !== place && meet(room, other.box));
}

const knownUsual = remembered<readonly Place[], Map<string, Berth[]>>(() => new Map());

/** Of the places whose names have room at this scale. The most valuable are served first. */
function usualBerths(easel: Easel, places: readonly Place[]): Berth[] {
  const key = `${easel.grid} ${easel.scale}`;
  const known = knownUsual(places).get(key);
  if (known) return known;
  const taken: Berth[] = [];
  for (const place of [...places].sort((a, b) => (b.points ?? 0) - (a.points ?? 0))) {
    const berth = berthAt(easel, place, USUAL);
    if (!crowdsAnother(easel, berth, taken)) taken.push(berth);
  }
  knownUsual(places).set(key, taken);
  return taken;
}

/** A name with the flag before it. */
function flagged({ place, box }: Berth): Box {
  const flag = typeof place.holder === "number" ? 1.2 * (box.top - box.bottom) : 0;
  return { ...box, left: box.left - flag };
}

/** The counters that touch a box, but for the one on the place itself. */
function countersOn(easel: Easel, box: Box, place: Place, occupied: CellMap<unknown>): Box[] {
  const half = counterSize(easel) / easel.scale / 2;
  return occupied
    .cellsIn(blockOver(easel.grid, grown(box, half)))
    .flatMap((at) => (sameCell(at, place.at) ? [] : around(easel, at, half)))
    .filter((counter) => meet(counter, box));
}

function liesWithin(box: Box, { left, right, bottom, top }: Box): boolean {
  return box.left >= left && box.right <= right && box.bottom >= bottom && box.top <= top;
}

/** The nearest berth with no counter on it. Failing that, the less crowded of above and below. */
function clearerBerth(
  easel: Easel,
  ground: Ground,
  occupied: CellMap<unknown>,
  usual: Berth,
  taken: Berth[],
): Berth {
  const { place } = usual;
  const crowdOn = (berth: Berth): number =>
    countersOn(easel, flagged(berth), place, occupied).length;
  const crowd = crowdOn(usual);
  if (!crowd) return usual;
  const sheet = sheetNear(ground, centreOf(easel.grid, place.at));
  const paper = sheet && boxAround(easel.grid, sheetCorners(sheet));
  const { left, right, bottom, top } = flagged(usual);
  const range = grown(
    usual.box,
    Math.max(right - left, (FURTHEST + 2) * (top - bottom)) + counterSize(easel) / easel.scale,
  );
  const near = taken.filter((other) => other.place !== place && meet(grown(range, 1), other.box));
  const obstacles = [
    ...countersOn(easel, range, place, occupied),
    ...near.map((other) => around(easel, other.place.at, 0.3)),
  ];
  function isClear(berth: Berth): boolean {
    const whole = flagged(berth);
    return (
      (!paper || liesWithin(berth.box, paper)) &&
      !obstacles.some((obstacle) => meet(obstacle, whole)) &&
      !crowdsAnother(easel, berth, near)
    );
  }
  const choices = easel.scale < AFAR ? [] : OFFSETS;
  const clear = choices.map((offset) => berthAt(easel, place, offset)).find(isClear);
  if (clear) return clear;
  const above = berthAt(easel, place, { ...USUAL, flank: "above" });
  const better = crowdOn(above) < crowd && !crowdsAnother(easel, above, taken);
  return better ? above : usual;
}

const knownBerths = remembered<CellMap<unknown>, WeakMap<Berth[], Map<number, Berth>>>(
  () => new WeakMap(),
);

/** By the key of each named place's cell. Every tile gets the same answer. */
export function berthsOf(
  easel: Easel,
  ground: Ground,
  occupied: CellMap<unknown>,
): Map<number, Berth> {
  if (!ground.places) return new Map();
  const usual = usualBerths(easel, ground.places);
  const known = knownBerths(occupied).get(usual);
  if (known) return known;
  const taken = [...usual];
  for (const [index, berth] of usual.entries())
    taken[index] = clearerBerth(easel, ground, occupied, berth, taken);
  const berths = new Map(taken.map((berth) => [cellKey(berth.place.at), berth]));
  knownBerths(occupied).set(usual, berths);
  return berths;
}
