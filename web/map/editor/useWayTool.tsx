import { useState } from "preact/hooks";
import { Segments } from "../../components/fields";
import { WaySwatch } from "../view/chips";
import { cellKey, cellName, cellsToward, sameCell } from "../view/geometry";
import type { Cell } from "../view/scene";
import { WAYS } from "../view/signs";
import { Palette } from "./Palette";
import type { Bench, Tool } from "./tools";
import { alike } from "./alike";
import { wayMoved, withWay, type Way } from "./ways";

const SWATCHES = (["road", "river", "rail"] as const).map((kind) => ({
  value: kind,
  name: WAYS[kind].name,
  picture: <WaySwatch kind={kind} />,
}));

const PENS = [
  ["draw", "Draw"],
  ["erase", "Erase"],
] as const;

export function useWayTool({ draft: { layout, change } }: Bench): Tool {
  const [kind, setKind] = useState<Way["kind"]>("road");
  const [pen, setPen] = useState<"draw" | "erase">("draw");
  const [stroke, setStroke] = useState<readonly Cell[]>([]);
  /** The last of the cells that are being joined by taps. */
  const [end, setEnd] = useState<Cell>();
  const grid = layout.grid ?? "square";
  const ways = layout.ways ?? [];
  const name = WAYS[kind].name.toLowerCase();

  function erase(cells: readonly Cell[]): void {
    const keys = new Set(cells.map(cellKey));
    const spared = (cell: Cell): Cell | null => (keys.has(cellKey(cell)) ? null : cell);
    const left = ways.flatMap((way) => (way.kind === kind ? wayMoved(grid, way, spared) : way));
    if (!alike(left, ways)) change({ ways: left });
  }

  function onStroke(cells: readonly Cell[], done: boolean): void {
    setStroke(done ? [] : cells);
    setEnd(undefined);
    if (!done || !cells.length) return;
    if (pen === "erase") erase(cells);
    else change({ ways: withWay(ways, kind, cells) });
  }

  function join(cell: Cell): void {
    setEnd(sameCell(end, cell) ? undefined : cell);
    if (end && !sameCell(end, cell))
      change({ ways: withWay(ways, kind, [end, ...cellsToward(grid, end, cell)]) });
  }

  const afresh =
    <V,>(set: (value: V) => void) =>
    (value: V): void => {
      set(value);
      setEnd(undefined);
    };

  const panel = (
    <>
      <Palette label="Kind of line" swatches={SWATCHES} value={kind} onChange={afresh(setKind)} />
      <Segments
        label="Pen"
        name="pen"
        hint={
          pen === "draw"
            ? `Drag along the ${name}, or tap one cell after another to join them.`
            : `Tap or drag over a ${name} to rub it out.`
        }
        options={PENS}
        value={pen}
        onChange={afresh(setPen)}
      />
      {end && (
        <button type="button" class="button" onClick={() => setEnd(undefined)}>
          End the {name} at {cellName(end)}
        </button>
      )}
      <p class="hint">
        These do not change movement. For a river that must be crossed at a bridge, paint water.
      </p>
    </>
  );
  if (pen === "erase") return { panel, onStroke, shades: [{ kind: "illegal", cells: stroke }] };
  return {
    panel,
    onStroke,
    onTap: join,
    wet: stroke.length ? { ways: [{ kind, cells: stroke }] } : undefined,
    shades: end && [{ kind: "selection", cells: [end] }],
  };
}
