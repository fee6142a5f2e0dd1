// Routes and fire missions.
import { remembered, type CellMap } from "../chunks";
import { sameCell, type Point } from "../geometry";
import { onSideInk, sideInk } from "../palette";
import type { Cell, FireMission, Route } from "../scene";
import { circle } from "../shapes";
import { targetShapes } from "../signs";
import { counterSize } from "./counters";
import type { Easel } from "./easel";
import { between, distance, strokeRuns, visibleRuns } from "./lines";
import type { Flank } from "./berths";

const DISC = circle(20, 20, 18);
const WORDS_FROM = 14;

function drawArrowhead(easel: Easel, from: Point, end: Point, size: number, ink: string): void {
  const [dx, dy] = [end[0] - from[0], end[1] - from[1]];
  const unit = size / distance(from, end);
  const corner = (along: number, across: number): Point => [
    end[0] + (dx * along - dy * across) * unit,
    end[1] + (dy * along + dx * across) * unit,
  ];
  if (!easel.sees(end, 2 * size)) return;
  easel.context.beginPath();
  easel.polygon([corner(0.8, 0), corner(-0.6, 0.7), corner(-0.3, 0), corner(-0.6, -0.7)]);
  easel.stroke("rim", Math.min(2, size / 4));
  easel.fill(ink);
}

function widthOf({ scale }: Easel, { draft }: Route): number {
  return Math.max(1, Math.min(3.5, 0.6 + scale / 14)) * (draft ? 1.4 : 1);
}

function headOf(easel: Easel, route: Route): number {
  return 1 + 2.8 * widthOf(easel, route);
}

/** The pixels of a route's last step. */
function lastStep(easel: Easel, { cells }: Route): [from: Point, end: Point] | undefined {
  const end = cells[cells.length - 1];
  const before = [...cells.slice(-8)].reverse().find((cell) => !sameCell(cell, end));
  return end && before && [easel.centre(before), easel.centre(end)];
}

export function drawRoute(easel: Easel, route: Route): void {
  const { colour, cells, draft } = route;
  const runs = visibleRuns(easel, cells);
  if (runs.length === 0) return;
  const ink = sideInk(colour);
  const width = widthOf(easel, route);
  strokeRuns(easel, runs, { ink: "rim", width: width + Math.min(2, 0.6 * width) });
  if (draft) strokeRuns(easel, runs, { ink: "paper", width });
  strokeRuns(easel, runs, { ink, width, dash: draft ? [2.6 * width, 1.4 * width] : undefined });
  const last = lastStep(easel, route);
  if (last) drawArrowhead(easel, ...last, headOf(easel, route), ink);
}

/** Numbers where each turn ends. One that falls on a counter takes its corner. */
export function markTurns(easel: Easel, route: Route, occupied: CellMap<unknown>): void {
  if (easel.scale < WORDS_FROM) return;
  const { colour, cells, turns = [] } = route;
  const size = Math.max(13, Math.min(22, easel.scale * 0.45));
  const corner = counterSize(easel) / 2;
  turns.forEach((cell, i) => {
    let centre = easel.centre(cell);
    if (!easel.sees(centre, 3 * size)) return;
    const last = sameCell(cell, cells[cells.length - 1]) && lastStep(easel, route);
    if (occupied.get(cell)) centre = [centre[0] - corner, centre[1] + corner];
    else if (last) {
      const behindHead = size / 2 + headOf(easel, route) / 2;
      centre = between(centre, last[0], behindHead / distance(...last));
    }
    const number = {
      text: String(i + 1),
      x: 20,
      y: 28,
      size: i < 99 ? 23 : 16,
      fill: onSideInk(colour),
    };
    const disc = { path: DISC, fill: sideInk(colour), stroke: "rim", width: 2.5 };
    easel.stamp([disc, number], centre, size);
  });
}

/** It keeps clear of a place's name at its end, or else of the route itself. */
export function labelRoute(
  easel: Easel,
  { cells, label, draft }: Route,
  nameFlank: (cell: Cell) => Flank | undefined,
): void {
  const [before, end] = [cells[cells.length - 2], cells[cells.length - 1]];
  if (!label || !end || (easel.scale < WORDS_FROM && !draft)) return;
  const [x, y] = easel.centre(end);
  const taken = nameFlank(end) ?? (before && easel.centre(before)[1] < y ? "above" : "below");
  easel.write(label, [x, y + (taken === "above" ? 26 : -17)], 12);
}

const lineOfFire = remembered(({ from, target }: FireMission): Cell[] =>
  from ? [from, target] : [],
);

export function drawLineOfFire(easel: Easel, mission: FireMission): void {
  const runs = visibleRuns(easel, lineOfFire(mission));
  strokeRuns(easel, runs, { ink: `${sideInk(mission.colour)}-line`, width: 2, dash: [3, 4] });
}

export function drawTarget(easel: Easel, { colour, target }: FireMission): void {
  easel.stamp(targetShapes(colour), easel.centre(target), Math.max(18, counterSize(easel) * 1.45));
}
