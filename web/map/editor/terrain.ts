// Painting: a layout's strips are opened out into cells, changed, and packed again.
import { Problem } from "../../lib/api";
import { cellOf } from "../atlas";
import type { Layout } from "../types";
import { ACROSS, cellKey, centreOf, shifted } from "../view/geometry";
import type { Cell, Grid } from "../view/scene";
import type { Changes } from "./useLayoutDraft";

export const OPEN = ".";

/** As the server has them. */
const MOST_PAINTED = 250_000;
const LONGEST_STRIP = 2000;
/** Open cells that cost less inside a strip than beginning another would. */
const WIDEST_GAP = 8;

const ROW = cellKey([1, 0]);
const keyedCell = (key: number): Cell => [Math.floor(key / ROW), key % ROW];

type Strips = NonNullable<Layout["terrain"]>;
/** The letter of each cell that is not open, by `cellKey`. */
type Letters = Map<number, string>;

const tooMuch = (): Problem =>
  new Problem(
    422,
    "too_much_terrain",
    "A map holds at most 250,000 painted cells. Paint a smaller part, or upload a picture.",
  );

function mark(letters: Letters, key: number, letter: string): void {
  if (letter === OPEN) letters.delete(key);
  else letters.set(key, letter);
}

function lettersOf({ terrain }: Layout): Letters {
  const letters: Letters = new Map();
  for (const { at, cells } of terrain ?? []) {
    const first = cellKey(cellOf(at));
    for (let i = 0; i < cells.length; i++) mark(letters, first + i, cells.charAt(i));
  }
  return letters;
}

function stripsOf(letters: Letters): Strips {
  const strips: Strips = [];
  let first = -Infinity;
  for (const key of Float64Array.from(letters.keys()).sort()) {
    const letter = letters.get(key) ?? OPEN;
    const last = strips[strips.length - 1];
    const gap = key - first - (last?.cells.length ?? 0);
    if (last && gap <= WIDEST_GAP && key - first < LONGEST_STRIP)
      last.cells += OPEN.repeat(gap) + letter;
    else {
      strips.push({ at: [...keyedCell(key)], cells: letter });
      first = key;
    }
  }
  return strips;
}

/** The cells under a round brush, `width` cells across, that is drawn along a stroke. */
export function underBrush(grid: Grid, stroke: readonly Cell[], width: number): Cell[] {
  const reach = (width - 1) / 2;
  const span = Array.from({ length: width }, (_, i) => i - reach);
  const offsets = span
    .flatMap((north) => span.map((west): Cell => [north, west]))
    .filter((offset) => Math.hypot(...centreOf(grid, offset)) < reach + 0.5);
  const cells = stroke.flatMap((cell) => offsets.map((offset) => shifted(cell, offset)));
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}

/** The cells of the same terrain that are joined to `start` by their edges. */
export function patchAround(layout: Layout, start: Cell, within: (cell: Cell) => boolean): Cell[] {
  const letters = lettersOf(layout);
  for (const at of layout.impassable ?? []) letters.set(cellKey(cellOf(at)), "x");
  const letter = letters.get(cellKey(start));
  const patch = within(start) ? [start] : [];
  const seen = new Set([cellKey(start)]);
  for (const cell of patch) {
    if (patch.length > MOST_PAINTED) throw tooMuch();
    for (const step of ACROSS[layout.grid ?? "square"]) {
      const next = shifted(cell, step);
      const key = cellKey(next);
      if (!seen.has(key) && letters.get(key) === letter && within(next)) patch.push(next);
      seen.add(key);
    }
  }
  return patch;
}

export function painted(layout: Layout, cells: readonly Cell[], letter: string): Changes {
  const letters = lettersOf(layout);
  const keys = new Set(cells.map(cellKey));
  for (const key of keys) mark(letters, key, letter);
  const terrain = stripsOf(letters);
  if (terrain.reduce((sum, strip) => sum + strip.cells.length, 0) > MOST_PAINTED) throw tooMuch();
  const impassable = layout.impassable?.filter((at) => !keys.has(cellKey(cellOf(at))));
  return impassable?.length === layout.impassable?.length ? { terrain } : { terrain, impassable };
}

/** With each painted cell where `to` sends it, over whatever was there, or gone for null. */
export function terrainMoved(layout: Layout, to: (cell: Cell) => Cell | null): Strips {
  const staying: Letters = new Map();
  const moving: Letters = new Map();
  for (const [key, letter] of lettersOf(layout)) {
    const cell = to(keyedCell(key));
    if (cell) (cellKey(cell) === key ? staying : moving).set(cellKey(cell), letter);
  }
  return stripsOf(new Map([...staying, ...moving]));
}
