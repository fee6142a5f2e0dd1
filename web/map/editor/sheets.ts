// Changing a sheet, with whatever is drawn on it.
import { cellOf } from "../atlas";
import type { Layout } from "../types";
import {
  EVERYWHERE,
  blockCorners,
  centreOf,
  inBlock,
  sameCell,
  sheetBlock,
  shifted,
  type Block,
} from "../view/geometry";
import type { Cell } from "../view/scene";
import { nudged } from "./backdrop";
import { terrainMoved } from "./terrain";
import { alike } from "./alike";
import type { Changes } from "./useLayoutDraft";
import { wayMoved } from "./ways";

export type Sheet = NonNullable<Layout["sheets"]>[number];

export const MOST_SHEETS = 20;

type Extent = Pick<Sheet, "corner" | "rows" | "columns">;

export const blockOf = (sheet: Extent): Block =>
  sheetBlock({ ...sheet, corner: cellOf(sheet.corner) });
export const cornersOf = (sheet: Extent): Cell[] => blockCorners(blockOf(sheet));

function onAny(blocks: Block[]): (cell: Cell) => boolean {
  return (cell) => blocks.some((block) => inBlock(block, cell));
}

/** With no sheets, the paper has no edge. */
export function onPaper({ sheets }: Layout): (cell: Cell) => boolean {
  return onAny(sheets?.length ? sheets.map(blockOf) : [EVERYWHERE]);
}

/** Puts `next` in a sheet's place, or with none removes it. Its ground goes with it if `carried`.
 * Terrain and ways that this leaves off every sheet are dropped, but a place never is. */
export function sheetReplaced(layout: Layout, old: Sheet, next?: Sheet, carried = false): Changes {
  const grid = layout.grid ?? "square";
  const [from, onto] = [cellOf(old.corner), cellOf(next?.corner)];
  const shift: Cell = carried ? [onto[0] - from[0], onto[1] - from[1]] : [0, 0];
  const picture = next?.picture && nudged(next.picture, centreOf(grid, shift));
  const sheets = (layout.sheets ?? []).flatMap((sheet) =>
    sheet !== old ? sheet : next ? { ...next, picture } : [],
  );
  const [block, kept] = [blockOf(old), onAny(sheets.map(blockOf))];
  function to(cell: Cell): Cell | null {
    if (!inBlock(block, cell)) return cell;
    const moved = shifted(cell, shift);
    return kept(moved) ? moved : null;
  }

  const ground: Changes = {
    terrain: terrainMoved(layout, to),
    impassable: layout.impassable?.flatMap((at) => {
      const cell = to(cellOf(at));
      return cell ? [[...cell]] : [];
    }),
    ways: layout.ways?.flatMap((way) => wayMoved(grid, way, to)),
    places: layout.places?.map((place) => {
      const cell = to(cellOf(place.at));
      return !cell || sameCell(cell, cellOf(place.at)) ? place : { ...place, at: [...cell] };
    }),
    set_up: layout.set_up?.map((area) => {
      const [least, , most] = cornersOf(area).map(to);
      const whole = least && most && cornersOf(area).every((corner) => inBlock(block, corner));
      return whole ? { ...area, corner: [...least] } : area;
    }),
  };
  const disturbed = Object.entries(ground).filter(
    ([member, value]) => !alike(value, layout[member as keyof Layout]),
  );
  return { sheets, ...Object.fromEntries(disturbed) };
}
