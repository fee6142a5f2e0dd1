// Sets of cells, tinted and outlined: shades, zones and deployed units.
import { CellMap, remembered } from "../chunks";
import {
  ACROSS,
  EVERYWHERE,
  blockBetween,
  inBlock,
  outlineOf,
  shifted,
  type Block,
} from "../geometry";
import { sideInk, type Ink } from "../palette";
import type { Cell, Shade, Zone } from "../scene";
import type { Easel } from "./easel";
import { traceBlock } from "./ground";

interface Wash {
  ink: Ink;
  opacity: number;
  /** The outline's width. */
  edge: number;
  dashed?: boolean;
}

const OUTLINES_FROM = 7;
/** Below this scale, a counter hides its own control zone. */
const CONTROL_FROM = 3;

const SHADES: Record<Shade["kind"], Wash> = {
  control: { ink: "ink", opacity: 0.13, edge: 1 },
  selection: { ink: "selection", opacity: 0.28, edge: 2.5 },
  legal: { ink: "legal", opacity: 0.22, edge: 2 },
  illegal: { ink: "illegal", opacity: 0.25, edge: 2, dashed: true },
  block: { ink: "ink", opacity: 0.14, edge: 2 },
};

function setOf(cells: readonly Cell[]): CellMap<true> {
  const set = new CellMap<true>();
  for (const cell of cells) if (inBlock(EVERYWHERE, cell)) set.set(cell, true);
  return set;
}

const cellSet = remembered(setOf);
const lineSet = remembered(({ cells, offsets }: Zone & { shape: "line" }) =>
  setOf(cells.flatMap((cell) => [cell, ...offsets.map((offset) => shifted(cell, offset))])),
);

function wash(easel: Easel, cells: Cell[], holds: (cell: Cell) => boolean, style: Wash): void {
  if (cells.length === 0) return;
  const { context, grid, scale } = easel;
  const outlines = cells.map((cell) => outlineOf(grid, cell).map((corner) => easel.pixel(corner)));
  context.beginPath();
  for (const outline of outlines) easel.polygon(outline);
  easel.fill(style.ink, scale < OUTLINES_FROM ? Math.min(1, 2 * style.opacity) : style.opacity);
  if (scale < OUTLINES_FROM) return;

  // A dashed outline is the middle of each edge, so that it is the same in every tile.
  const trim = style.dashed ? 0.22 : 0;
  context.beginPath();
  cells.forEach((cell, c) =>
    ACROSS[grid].forEach((step, i, { length }) => {
      const [from, to] = [outlines[c]?.[i], outlines[c]?.[(i + 1) % length]];
      if (!from || !to || holds(shifted(cell, step))) return;
      const [dx, dy] = [(to[0] - from[0]) * trim, (to[1] - from[1]) * trim];
      context.moveTo(from[0] + dx, from[1] + dy);
      context.lineTo(to[0] - dx, to[1] - dy);
    }),
  );
  easel.stroke(style.ink, style.edge, style.edge > 1 ? 1 : 0.6);
}

function washSet(easel: Easel, set: CellMap<true>, style: Wash): void {
  const seen = set.cellsIn(easel.block(4));
  wash(easel, seen, (cell) => set.get(cell) ?? false, style);
}

function washBlock(easel: Easel, block: Block, style: Wash): void {
  if (easel.scale >= 2 * OUTLINES_FROM) {
    wash(easel, easel.cellsOf(block), (cell) => inBlock(block, cell), style);
    return;
  }
  easel.context.beginPath();
  traceBlock(easel, block, 0.5);
  easel.fill(style.ink, style.opacity);
  easel.stroke(style.ink, 1.5);
}

/** A side's colour as a line on the paper, where the counter's own may be too pale or too dark. */
function lineInk(colour: number | null): Ink {
  return `${sideInk(colour)}-line`;
}

export function drawShade(easel: Easel, { kind, colour, cells }: Shade): void {
  if (kind === "control" && easel.scale < CONTROL_FROM) return;
  const style = colour === undefined ? SHADES[kind] : { ...SHADES[kind], ink: lineInk(colour) };
  const [least, , most] = cells;
  if (kind === "block" && least && most) washBlock(easel, { least, most }, style);
  else washSet(easel, cellSet(cells), style);
}

export function drawZone(easel: Easel, zone: Zone): void {
  const style = {
    ink: lineInk(zone.colour),
    opacity: zone.draft ? 0.24 : 0.12,
    edge: 2,
    dashed: true,
  };
  if (zone.shape === "area") washBlock(easel, blockBetween(zone.base, zone.spot), style);
  else washSet(easel, lineSet(zone), style);
}

export function drawDeployment(easel: Easel, colour: number | null, cells: readonly Cell[]): void {
  washSet(easel, cellSet(cells), { ink: lineInk(colour), opacity: 0.42, edge: 2.5 });
}
