// Where two scenes differ, so that a stroke of the brush or a route redraws only the tiles it is on.
import { terrainOf } from "./chunks";
import { blockCorners, boxAround, type Box } from "./geometry";
import type { Cell, Grid, Scene } from "./scene";

export interface Change {
  groundToo: boolean;
  /** With none, it may be anywhere. */
  boxes?: Box[];
}

export const EVERYTHING: Change = { groundToo: true };

/** How far, in pixels, what is drawn for a cell may reach beyond it. A route's label is the widest. */
export const OVERHANG = 128;

/** Whether two objects have the very same members, apart from some. */
export function same<T extends object>(a: T, b: T, apartFrom: (keyof T)[] = []): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof T)[];
  return keys.every((key) => a[key] === b[key] || apartFrom.includes(key));
}

/** About each thing that is in only one of two lists. */
function boxesOfOdd<T extends { cells: readonly Cell[] }>(
  grid: Grid,
  before: readonly T[] = [],
  after: readonly T[] = [],
): Box[] {
  const [old, present] = [new Set(before), new Set(after)];
  const odd = [...before.filter((it) => !present.has(it)), ...after.filter((it) => !old.has(it))];
  return odd.flatMap(({ cells }) => boxAround(grid, cells) ?? []);
}

function ofGround({ ground: before }: Scene, { ground: after }: Scene): Change {
  const { grid } = after;
  if (same(before, after)) return { groundToo: false, boxes: [] };
  if (!same(before, after, ["terrain", "impassable", "ways"])) return EVERYTHING;
  const painted = terrainOf(before)
    .differences(terrainOf(after))
    .flatMap((block) => boxAround(grid, blockCorners(block)) ?? []);
  return { groundToo: true, boxes: [...painted, ...boxesOfOdd(grid, before.ways, after.ways)] };
}

function ofPieces(before: Scene, after: Scene): Change {
  const { grid } = after.ground;
  if (!same(before, after, ["ground", "routes", "shades"])) return { groundToo: false };
  const boxes = [
    ...boxesOfOdd(grid, before.routes, after.routes),
    ...boxesOfOdd(grid, before.shades, after.shades),
  ];
  return { groundToo: false, boxes };
}

export function changesBetween(before: Scene, after: Scene): Change[] {
  const changes = [ofPieces(before, after), ofGround(before, after)];
  return changes.filter(({ boxes }) => boxes?.length !== 0);
}
