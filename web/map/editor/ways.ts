// Drawing and erasing roads, rivers and railways.
import { runsOf } from "../../lib/lists";
import { cellOf } from "../atlas";
import type { Layout } from "../types";
import { cellsToward, sameCell } from "../view/geometry";
import type { Cell, Grid } from "../view/scene";

export type Way = NonNullable<Layout["ways"]>[number];

/** As the server has it. */
const LONGEST_WAY = 2000;

/** None for a single cell, and several for a line that is too long to be one. */
function waysAlong(kind: Way["kind"], cells: readonly Cell[]): Way[] {
  const ways: Way[] = [];
  for (let first = 0; first < cells.length - 1; first += LONGEST_WAY - 1)
    ways.push({ kind, cells: cells.slice(first, first + LONGEST_WAY).map((cell) => [...cell]) });
  return ways;
}

/** A line that begins where one of its kind ends makes that longer, so that the join is smooth. */
export function withWay(ways: Way[], kind: Way["kind"], cells: readonly Cell[]): Way[] {
  const before = ways.find(
    (way) => way.kind === kind && sameCell(cellOf(way.cells[way.cells.length - 1]), cells[0]),
  );
  const whole = [...(before?.cells.slice(0, -1).map(cellOf) ?? []), ...cells];
  return [...ways.filter((way) => way !== before), ...waysAlong(kind, whole)];
}

function everyStep(grid: Grid, way: Way): Cell[] {
  const waypoints = way.cells.map(cellOf);
  return waypoints.flatMap((to, i) => (i ? cellsToward(grid, waypoints[i - 1] ?? to, to) : [to]));
}

/** What is left of a way with each cell where `to` sends it, or gone for null. It is cut wherever
 * neighbours fare differently. */
export function wayMoved(grid: Grid, way: Way, to: (cell: Cell) => Cell | null): Way[] {
  const fate = (cell: Cell): string => {
    const next = to(cell);
    return next ? (sameCell(next, cell) ? "stays" : "moves") : "goes";
  };
  const runs = runsOf(everyStep(grid, way), fate);
  if (runs.every(({ key }) => key === "stays")) return [way];
  return runs.flatMap(({ items }) =>
    waysAlong(
      way.kind,
      items.map(to).filter((cell) => cell !== null),
    ),
  );
}
