import { terrainOf } from "./chunks";
import { cellName, sameCell } from "./geometry";
import type { Cell, Scene } from "./scene";
import { MARKERS, TERRAINS, WAYS } from "./signs";
import { stacksOf } from "./stacks";

const NAMED_COUNTERS = 3;

/** What is in a cell, in words: "12N 5W · Ligny, 3 points · Town · Road · Blue 231". */
export function readout(scene: Scene, cell: Cell, more: string | undefined): string {
  const { ground, counters = [], mines = [], obstructions = [], markers = [] } = scene;
  const here = ({ at }: { at: Cell }): boolean => sameCell(at, cell);
  const crosses = (cells: readonly Cell[]): boolean => cells.some((at) => sameCell(at, cell));
  const names = (stacksOf(counters).get(cell) ?? []).flatMap(({ name }) => name ?? []);
  const parts = [
    cellName(cell),
    ...(ground.places ?? [])
      .filter(here)
      .map(({ name, points }) =>
        points ? `${name}, ${points} ${points === 1 ? "point" : "points"}` : name,
      ),
    TERRAINS[String.fromCharCode(terrainOf(ground).at(...cell))]?.name,
    ...new Set(
      ground.ways?.filter(({ cells }) => crosses(cells)).map(({ kind }) => WAYS[kind].name),
    ),
    ...names.slice(0, NAMED_COUNTERS),
    names.length > NAMED_COUNTERS && `${names.length - NAMED_COUNTERS} more`,
    mines.some(here) && "Mine",
    crosses(obstructions) && "Obstruction",
    ...new Set(markers.filter(here).map(({ kind }) => MARKERS[kind].name)),
    more,
  ];
  return parts.filter(Boolean).join(" · ");
}
