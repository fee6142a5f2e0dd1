// Cells, and the plane that they are drawn on. The plane's y runs up the page, and neighbouring
// centres are one unit apart.
import type { Cell, Grid, Sheet } from "./scene";

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** A rectangle of coordinates, both corners included. On hexes it is drawn as a rhombus. */
export interface Block {
  least: Cell;
  most: Cell;
}

export const LAST_COORDINATE = 65535;
export const EVERYWHERE: Block = { least: [0, 0], most: [LAST_COORDINATE, LAST_COORDINATE] };

const HEX_PITCH = Math.sqrt(3) / 2;
const HEX_RADIUS = 1 / Math.sqrt(3);

/** A cell from the API, where its type is a plain array. */
export function toCell([north = 0, west = 0]: readonly number[]): Cell {
  return [north, west];
}

export function cellName([north, west]: Cell): string {
  return `${north}N ${west}W`;
}

const NORTH_FIRST = [/^(\d+)(?: ?n ?| )(\d+)(?: ?w)?$/, /^n ?(\d+) ?w ?(\d+)$/];
const WEST_FIRST = [/^(\d+) ?w ?(\d+)(?: ?n)?$/, /^w ?(\d+) ?n ?(\d+)$/];

/** Reads "12N 5W", "5w12n", "N12 W5", "12, 5" or "12 north 5 west". Null if it is no cell. */
export function parseCell(text: string): Cell | null {
  const plain = text
    .toLowerCase()
    .replace(/north/g, "n")
    .replace(/west/g, "w")
    .replace(/[\s,;/()[\]]+/g, " ")
    .trim();
  for (const form of [...NORTH_FIRST, ...WEST_FIRST]) {
    const numbers = form.exec(plain)?.slice(1).map(Number);
    if (!numbers) continue;
    const cell = toCell(WEST_FIRST.includes(form) ? numbers.reverse() : numbers);
    return inBlock(EVERYWHERE, cell) ? cell : null;
  }
  return null;
}

/** For maps and sets. Distinct for cells in range, and for those just outside it. */
export function cellKey([north, west]: Cell): number {
  return north * 0x20000 + west;
}

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function shifted(cell: Cell, offset: Cell): Cell {
  return [cell[0] + offset[0], cell[1] + offset[1]];
}

export function blockBetween(a: Cell, b: Cell): Block {
  return {
    least: [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
    most: [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
  };
}

export function sheetBlock({ corner, rows, columns }: Omit<Sheet, "name">): Block {
  return { least: corner, most: shifted(corner, [rows - 1, columns - 1]) };
}

export function inBlock({ least, most }: Block, [north, west]: Cell): boolean {
  return north >= least[0] && north <= most[0] && west >= least[1] && west <= most[1];
}

/** The cells in both, or null. */
export function overlap(a: Block, b: Block): Block | null {
  const least: Cell = [Math.max(a.least[0], b.least[0]), Math.max(a.least[1], b.least[1])];
  const most: Cell = [Math.min(a.most[0], b.most[0]), Math.min(a.most[1], b.most[1])];
  return least[0] <= most[0] && least[1] <= most[1] ? { least, most } : null;
}

/** Its corner cells, anticlockwise. */
export function blockCorners({ least, most }: Block): Cell[] {
  return [least, [least[0], most[1]], most, [most[0], least[1]]];
}

export function centreOf(grid: Grid, [north, west]: Cell): Point {
  return grid === "hex" ? [(west - north) * HEX_PITCH, (west + north) / 2] : [west, north];
}

/** A point's north and west, not rounded. */
export function coordinatesAt(grid: Grid, [x, y]: Point): Cell {
  return grid === "hex" ? [y - x / (2 * HEX_PITCH), y + x / (2 * HEX_PITCH)] : [y, x];
}

/** The cell that holds a point. It may be out of range. */
export function cellAt(grid: Grid, point: Point): Cell {
  const low = toCell(coordinatesAt(grid, point).map(Math.floor));
  const distance = (cell: Cell): number => {
    const [x, y] = centreOf(grid, cell);
    return Math.hypot(x - point[0], y - point[1]);
  };
  return blockCorners({ least: low, most: shifted(low, [1, 1]) }).reduce((nearest, cell) =>
    distance(cell) < distance(nearest) ? cell : nearest,
  );
}

/** A cell's corners about its centre, anticlockwise. */
// prettier-ignore
export const CORNERS: Record<Grid, readonly Point[]> = {
  square: [[0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]],
  hex: [
    [HEX_RADIUS, 0], [HEX_RADIUS / 2, 0.5], [-HEX_RADIUS / 2, 0.5],
    [-HEX_RADIUS, 0], [-HEX_RADIUS / 2, -0.5], [HEX_RADIUS / 2, -0.5],
  ],
};

/** The step to the cell across each edge. Edge i runs from corner i to the next. */
// prettier-ignore
export const ACROSS: Record<Grid, readonly Cell[]> = {
  square: [[0, 1], [1, 0], [0, -1], [-1, 0]],
  hex: [[0, 1], [1, 1], [1, 0], [0, -1], [-1, -1], [-1, 0]],
};

export function outlineOf(grid: Grid, cell: Cell): Point[] {
  const [x, y] = centreOf(grid, cell);
  return CORNERS[grid].map(([dx, dy]) => [x + dx, y + dy]);
}

/** The cells under a straight line, without `from`. Each is a neighbour of the one before. */
export function cellsToward(grid: Grid, from: Cell, to: Cell): Cell[] {
  const [north, west] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(
    Math.abs(north),
    Math.abs(west),
    grid === "hex" ? Math.abs(north - west) : 0,
  );
  return Array.from({ length: steps }, (_, i) => {
    const part = (i + 1) / steps;
    const [x, y] = centreOf(grid, shifted(from, [north * part, west * part]));
    // Nudged, so that a line along an edge keeps to one side of it.
    return cellAt(grid, [x + 1e-6, y + 2e-6]);
  });
}

/** The rectangle of the plane that holds these cells whole, or null if there are none. */
export function boxAround(grid: Grid, cells: readonly Cell[]): Box | null {
  if (cells.length === 0) return null;
  const reach = grid === "hex" ? HEX_RADIUS : 0.5;
  const box = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
  for (const cell of cells) {
    const [x, y] = centreOf(grid, cell);
    box.left = Math.min(box.left, x - reach);
    box.right = Math.max(box.right, x + reach);
    box.bottom = Math.min(box.bottom, y - 0.5);
    box.top = Math.max(box.top, y + 0.5);
  }
  return box;
}

export function meet(a: Box, b: Box): boolean {
  return a.left < b.right && a.right > b.left && a.bottom < b.top && a.top > b.bottom;
}

/** A block with every cell that touches a rectangle of the plane. It may run out of range. */
export function blockOver(grid: Grid, { left, bottom, right, top }: Box): Block {
  const corners: Point[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  const coordinates = corners.map((corner) => coordinatesAt(grid, corner));
  const norths = coordinates.map(([north]) => north);
  const wests = coordinates.map(([, west]) => west);
  return {
    least: [Math.floor(Math.min(...norths)), Math.floor(Math.min(...wests))],
    most: [Math.ceil(Math.max(...norths)), Math.ceil(Math.max(...wests))],
  };
}

export const BEARINGS: Record<Grid, string> = {
  square: "North runs up the page, and west to the right.",
  hex: "North runs up to the left, and west up to the right.",
};
