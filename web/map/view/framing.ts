// What the view should frame, and where it was left.
import { recall, store } from "../../lib/storage";
import { memoKey } from "../../lib/useDraft";
import {
  blockCorners,
  boxAround,
  centreOf,
  meet,
  sheetBlock,
  type Box,
  type Point,
} from "./geometry";
import type { Cell, Ground, Scene, Sheet } from "./scene";

export interface Viewpoint {
  centre: Point;
  zoom: number;
}

export function sheetCorners(sheet: Sheet): Cell[] {
  return blockCorners(sheetBlock(sheet));
}

/** The sheet under a point, or else the closest. */
export function sheetNear({ grid, sheets = [] }: Ground, [x, y]: Point): Sheet | undefined {
  const remoteness = (sheet: Sheet): number => {
    const box = boxAround(grid, sheetCorners(sheet));
    if (!box) return Infinity;
    const outside = Math.hypot(
      Math.max(box.left - x, 0, x - box.right),
      Math.max(box.bottom - y, 0, y - box.top),
    );
    // Of several that hold the point, the one whose middle is nearest.
    const [midX, midY] = middleOf(box);
    return outside + Math.hypot(midX - x, midY - y) / 1e6;
  };
  return [...sheets].sort((a, b) => remoteness(a) - remoteness(b))[0];
}

export function middleOf({ left, right, bottom, top }: Box): Point {
  return [(left + right) / 2, (bottom + top) / 2];
}

/** The middle of a view of this size that shows all of `box`, and as little as it can beyond the sheet. */
export function middleOnSheet(ground: Ground, box: Box, [width, height]: Point): Point {
  const [x, y] = middleOf(box);
  const sheet = sheetNear(ground, [x, y]);
  const paper = sheet && boxAround(ground.grid, sheetCorners(sheet));
  if (!paper || !meet(paper, box)) return [x, y];
  const within = (middle: number, span: number, least: number, most: number): number =>
    span >= most - least
      ? (least + most) / 2
      : Math.max(least + span / 2, Math.min(most - span / 2, middle));
  return [
    within(x, width, Math.min(paper.left, box.left), Math.max(paper.right, box.right)),
    within(y, height, Math.min(paper.bottom, box.bottom), Math.max(paper.top, box.top)),
  ];
}

/** Cells that reach to the edge of everything in a scene. */
export function extentOf(scene: Scene): Cell[] {
  const { sheets = [], places = [], terrain = [], impassable = [], ways = [] } = scene.ground;
  const {
    counters = [],
    markers = [],
    mines = [],
    obstructions = [],
    routes = [],
    zones = [],
    missions = [],
  } = scene;
  const printed = sheets.length
    ? sheets.flatMap(sheetCorners)
    : [
        ...terrain.flatMap(({ at, cells }): Cell[] => [at, [at[0], at[1] + cells.length - 1]]),
        ...impassable,
        ...ways.flatMap(({ cells }) => cells),
      ];
  return [
    ...printed,
    ...[...places, ...counters, ...markers, ...mines].map(({ at }) => at),
    ...obstructions,
    ...routes.flatMap(({ cells }) => cells),
    ...missions.map(({ target }) => target),
    ...zones.flatMap((zone) => (zone.shape === "area" ? [zone.base, zone.spot] : zone.cells)),
  ];
}

/** Each account has its own, since where a player last looked is where their forces are. */
const viewpointKey = (key: string): string => memoKey(`map-view:${key}`);

export function keepViewpoint(key: string, { grid }: Ground, { centre, zoom }: Viewpoint): void {
  store(viewpointKey(key), [grid, ...centre, zoom]);
}

export function keptViewpoint(key: string, { grid }: Ground): Viewpoint | null {
  const kept = recall(viewpointKey(key));
  if (!Array.isArray(kept) || kept[0] !== grid) return null;
  const [x = NaN, y = NaN, zoom = NaN] = kept.slice(1).map(Number);
  return [x, y, zoom].every(Number.isFinite) ? { centre: [x, y], zoom } : null;
}

/** Whether a cell's centre is at least `inset` inside a box. */
export function holds(box: Box, { grid }: Ground, cell: Cell, inset: number): boolean {
  const [x, y] = centreOf(grid, cell);
  return (
    x >= box.left + inset &&
    x <= box.right - inset &&
    y >= box.bottom + inset &&
    y <= box.top - inset
  );
}
