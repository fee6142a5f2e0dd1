import { counted } from "../../lib/format";
import { terrainOf } from "./chunks";
import { blockBetween, cellName, cellsToward, inBlock, sameCell } from "./geometry";
import type { Cell, Grid, Scene, Way } from "./scene";
import { MARKERS, TERRAINS, WAYS } from "./signs";
import { stacksOf } from "./stacks";

const NAMED_COUNTERS = 3;

function runsThrough(grid: Grid, { cells }: Way, cell: Cell): boolean {
  return cells.some((to, i) => {
    const from = cells[i - 1] ?? to;
    if (!inBlock(blockBetween(from, to), cell)) return false;
    return [from, ...cellsToward(grid, from, to)].some((step) => sameCell(step, cell));
  });
}

/** What is in a cell, in words: "12N 5W · Ligny, 3 points · Blue 231 · Town · Road". */
export function readout(scene: Scene, cell: Cell): string {
  const { ground, counters = [], mines = [], obstructions = [], markers = [] } = scene;
  const here = ({ at }: { at: Cell }): boolean => sameCell(at, cell);
  const crosses = (cells: readonly Cell[]): boolean => cells.some((at) => sameCell(at, cell));
  const present = [
    ...(stacksOf(counters).get(cell) ?? []),
    ...counters.filter((counter) => !here(counter) && crosses(counter.deployed ?? [])),
  ];
  const names = present.flatMap(({ name }) => name ?? []);
  const parts = [
    cellName(cell),
    ...(ground.places ?? [])
      .filter(here)
      .map(({ name, points }) => (points ? `${name}, ${counted(points, "point")}` : name)),
    ...names.slice(0, NAMED_COUNTERS),
    names.length > NAMED_COUNTERS && `${names.length - NAMED_COUNTERS} more`,
    TERRAINS[String.fromCharCode(terrainOf(ground).at(...cell))]?.name,
    ...new Set(
      ground.ways
        ?.filter((way) => runsThrough(ground.grid, way, cell))
        .map(({ kind }) => WAYS[kind].name),
    ),
    mines.some(here) && "Mine",
    crosses(obstructions) && "Obstruction",
    ...new Set(markers.filter(here).map(({ kind }) => MARKERS[kind].name)),
  ];
  return parts.filter(Boolean).join(" · ");
}
