// Where a sheet's picture lies on the plane of view/geometry.ts.
import type { Schemas } from "../../lib/types";
import {
  LAST_COORDINATE,
  boxAround,
  centreOf,
  coordinatesAt,
  toCell,
  type Point,
} from "../view/geometry";
import type { Cell, Grid } from "../view/scene";

export type Backdrop = Schemas["MapBackdrop"];
type Sheet = Schemas["MapSheet"];

/** So that a thousand nudges leave no dust. */
const rounded = (length: number): number => Number(length.toFixed(6));

/** From one column of cells to the next. Hexes interlock, so theirs are closer than their rows. */
export const columnWidth = (grid: Grid): number => centreOf(grid, [0, 1])[0];

export function nudged(picture: Backdrop, [right, up]: Point): Backdrop {
  return { ...picture, left: rounded(picture.left + right), bottom: rounded(picture.bottom + up) };
}

/** Its bottom left corner stays still. The server takes nothing smaller than a cell. */
export function sized(picture: Backdrop, width: number, height: number): Backdrop {
  return { ...picture, width: rounded(Math.max(1, width)), height: rounded(Math.max(1, height)) };
}

export const widened = (picture: Backdrop, width: number): Backdrop =>
  sized(picture, width, (picture.height * width) / picture.width);

/** As wide as a sheet of squares and from its corner, or as large as fits in a rhombus of hexes.
 * `size` gives only its proportions. */
export function laidOn(
  grid: Grid,
  corners: Cell[],
  size: Pick<Backdrop, "image" | "width" | "height">,
): Backdrop {
  const { left = 0, right = 1, bottom = 0, top = 1 } = boxAround(grid, corners) ?? {};
  const picture = { image: size.image, width: size.width, height: size.height, left, bottom };
  if (grid === "square") return widened(picture, right - left);
  const inside = widened(
    picture,
    1 / (1 / (right - left) + size.height / size.width / (top - bottom)),
  );
  return nudged(inside, [(right - left - inside.width) / 2, (top - bottom - inside.height) / 2]);
}

/** The least sheet with every cell whose centre is on the picture. If that would reach 0N or 0W,
 * both move by whole cells, which keeps them lined up and clear of the safe zone. */
export function fittedTo(grid: Grid, sheet: Sheet, picture: Backdrop): Sheet {
  const { left, bottom, width, height } = picture;
  const corners = [left, left + width].flatMap((x) =>
    [bottom, bottom + height].map((y) => coordinatesAt(grid, [x, y])),
  );
  const [north, west] = [0, 1].map((axis) => {
    const along = corners.map((corner) => corner[axis] ?? 0);
    const least = Math.ceil(Math.min(...along));
    const count = Math.min(LAST_COORDINATE, Math.max(1, Math.ceil(Math.max(...along)) - least));
    const first = Math.min(Math.max(1, least), LAST_COORDINATE + 1 - count);
    return { first, count, shift: first - least };
  });
  if (!north || !west) return sheet;
  return {
    ...sheet,
    corner: [north.first, west.first],
    rows: north.count,
    columns: west.count,
    picture: nudged(picture, centreOf(grid, toCell([north.shift, west.shift]))),
  };
}
