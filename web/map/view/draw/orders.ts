// Routes and fire missions.
import { remembered } from "../chunks";
import { sameCell, type Point } from "../geometry";
import { onSideInk, sideInk } from "../palette";
import type { Cell, FireMission, Route } from "../scene";
import { circle } from "../shapes";
import { targetShapes } from "../signs";
import { counterSize } from "./counters";
import type { Easel } from "./easel";
import { between, distance, strokeRuns, visibleRuns } from "./lines";

const DISC = circle(20, 20, 18);
const WORDS_FROM = 10;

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
  easel.stroke("rim", 2);
  easel.fill(ink);
}

export function drawRoute(easel: Easel, { colour, cells, turns = [], draft }: Route): void {
  const ink = sideInk(colour);
  const width = Math.max(1.5, Math.min(4, easel.scale / 11)) * (draft ? 1.4 : 1);
  const runs = visibleRuns(easel, cells);
  strokeRuns(easel, runs, { ink: "rim", width: width + 2 });
  if (draft) strokeRuns(easel, runs, { ink: "paper", width });
  strokeRuns(easel, runs, { ink, width, dash: draft ? [2.6 * width, 1.4 * width] : undefined });

  const end = cells[cells.length - 1];
  const before = [...cells.slice(-8)].reverse().find((cell) => !sameCell(cell, end));
  if (!end || !before) return;
  const head = 3 + 2.2 * width;
  drawArrowhead(easel, easel.centre(before), easel.centre(end), head, ink);

  if (easel.scale < WORDS_FROM) return;
  const size = Math.max(13, Math.min(22, easel.scale * 0.45));
  turns.forEach((cell, i) => {
    let centre = easel.centre(cell);
    if (!easel.sees(centre, 3 * size)) return;
    // The last stands back from the arrowhead.
    if (sameCell(cell, end)) {
      const back = easel.centre(before);
      centre = between(centre, back, (size / 2 + 0.5 * head) / distance(centre, back));
    }
    const number = {
      text: String(i + 1),
      x: 20,
      y: 28,
      size: i < 99 ? 23 : 16,
      fill: onSideInk(colour),
    };
    easel.stamp([{ path: DISC, fill: ink, stroke: "rim", width: 2.5 }, number], centre, size);
  });
}

export function labelRoute(easel: Easel, { cells, label, draft }: Route): void {
  const [before, end] = [cells[cells.length - 2], cells[cells.length - 1]];
  if (!label || !end || (easel.scale < WORDS_FROM && !draft)) return;
  const [x, y] = easel.centre(end);
  const fromAbove = before && easel.centre(before)[1] < y;
  easel.write(label, [x, y + (fromAbove ? 26 : -17)], 12);
}

const lineOfFire = remembered(({ from, target }: FireMission): Cell[] =>
  from ? [from, target] : [],
);

export function drawLineOfFire(easel: Easel, mission: FireMission): void {
  const runs = visibleRuns(easel, lineOfFire(mission));
  strokeRuns(easel, runs, { ink: `${sideInk(mission.colour)}-line`, width: 2, dash: [3, 4] });
}

export function drawTarget(easel: Easel, { colour, target }: FireMission): void {
  easel.stamp(targetShapes(colour), easel.centre(target), Math.max(18, counterSize(easel) * 1.15));
}
