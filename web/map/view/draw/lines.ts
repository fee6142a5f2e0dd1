// Lines through cells, which may be far longer than the screen.
import { remembered } from "../chunks";
import { centreOf, sameCell, type Point } from "../geometry";
import type { Cell, Grid } from "../scene";
import type { Pen } from "../signs";
import { boxOf, type Easel } from "./easel";

interface Segment {
  from: Point;
  to: Point;
  length: number;
  /** How far along the line it starts, so that dashes meet across tiles. */
  start: number;
}

/** The part of a line that an easel sees, as unbroken runs of pixels. */
export type Runs = { start: number; points: Point[] }[];

const BEND = 0.42;
/** In pixels. */
const MARGIN = 16;
const FINEST = 2;

export function between(from: Point, to: Point, part: number): Point {
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** Rounds each corner, without leaving the corner's cell. */
function rounded(points: Point[]): Point[] {
  return points.flatMap((corner, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    if (!before || !after) return [corner];
    const enter = between(corner, before, BEND / distance(corner, before));
    const leave = between(corner, after, BEND / distance(corner, after));
    if (distance(enter, leave) > 1.999 * BEND) return [corner];
    return [0, 0.25, 0.5, 0.75, 1].map((part) =>
      between(between(enter, corner, part), between(corner, leave, part), part),
    );
  });
}

function segmentsOf(grid: Grid, cells: readonly Cell[]): Segment[] {
  const distinct = cells.filter((cell, i) => !sameCell(cell, cells[i - 1]));
  const points = rounded(distinct.map((cell) => centreOf(grid, cell)));
  let start = 0;
  return points.slice(1).map((to, i) => {
    const from = points[i] ?? to;
    const segment = { from, to, length: distance(from, to), start };
    start += segment.length;
    return segment;
  });
}

const SEGMENTS = {
  square: remembered((cells: readonly Cell[]) => segmentsOf("square", cells)),
  hex: remembered((cells: readonly Cell[]) => segmentsOf("hex", cells)),
};

/** The parts of the way from `from` to `to` at which it enters and leaves a range. */
function crossing(from: number, to: number, least: number, most: number): [number, number] {
  if (from === to) return [0, 1];
  const [a, b] = [(least - from) / (to - from), (most - from) / (to - from)];
  return a < b ? [a, b] : [b, a];
}

export function visibleRuns(easel: Easel, cells: readonly Cell[]): Runs {
  const { frame, scale } = easel;
  const { left, right, bottom, top } = boxOf(frame, MARGIN);
  const runs: Runs = [];
  let reached: Point | undefined;
  for (const { from, to, length, start } of SEGMENTS[easel.grid](cells)) {
    if (Math.max(from[0], to[0]) < left || Math.min(from[0], to[0]) > right) continue;
    if (Math.max(from[1], to[1]) < bottom || Math.min(from[1], to[1]) > top) continue;
    const across = crossing(from[0], to[0], left, right);
    const up = crossing(from[1], to[1], bottom, top);
    const [enter, leave] = [Math.max(0, across[0], up[0]), Math.min(1, across[1], up[1])];
    if (enter >= leave) continue;
    if (reached !== from)
      runs.push({
        start: (start + enter * length) * scale,
        points: [easel.pixel(between(from, to, enter))],
      });
    runs[runs.length - 1]?.points.push(easel.pixel(between(from, to, leave)));
    reached = leave === 1 ? to : undefined;
  }
  return runs;
}

/** Without the points that are too close together to be told apart, which are dear to join. */
function thinned(points: Point[]): Point[] {
  let last: Point | undefined;
  return points.filter((point, i) => {
    if (last && i < points.length - 1 && distance(last, point) < FINEST) return false;
    last = point;
    return true;
  });
}

/** `unit` is the pixels in one unit of the pen. */
export function strokeRuns(easel: Easel, runs: Runs, { ink, width, dash }: Pen, unit = 1): void {
  const { context } = easel;
  const dashes = dash?.map((length) => length * unit) ?? [];
  const period = dashes.reduce((sum, length) => sum + length, 0);
  context.save();
  context.setLineDash(dashes);
  if (dash) context.lineCap = "butt";
  for (const { start, points } of runs) {
    if (dash) context.lineDashOffset = start % period;
    context.beginPath();
    for (const [x, y] of thinned(points)) context.lineTo(x, y);
    easel.stroke(ink, width * unit);
  }
  context.restore();
}
