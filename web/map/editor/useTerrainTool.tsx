import { useState } from "preact/hooks";
import { Segments } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { asProblem } from "../../lib/api";
import { TerrainSwatch } from "../view/chips";
import { EVERYWHERE, inBlock } from "../view/geometry";
import type { Cell } from "../view/scene";
import { IMPASSABLE, TERRAINS } from "../view/signs";
import { Palette } from "./Palette";
import { onPaper } from "./sheets";
import { OPEN, painted, patchAround, underBrush } from "./terrain";
import type { Bench, Tool } from "./tools";

const BRUSHES = [
  ["1", "1 cell"],
  ["3", "3 wide"],
  ["7", "7 wide"],
  ["fill", "Fill"],
] as const;

const SWATCHES = [OPEN, ...Object.keys(TERRAINS)].map((letter) => ({
  value: letter,
  name: TERRAINS[letter]?.name ?? "Open",
  note: IMPASSABLE.includes(letter) ? "impassable" : undefined,
  picture: <TerrainSwatch letter={letter} />,
}));

export function useTerrainTool({ draft: { layout, change } }: Bench): Tool {
  const [letter, setLetter] = useState("w");
  const [brush, setBrush] = useState<(typeof BRUSHES)[number][0]>("1");
  const [wet, setWet] = useState<Tool["wet"]>();
  const [refusal, setRefusal] = useState("");

  function paint(cells: () => Cell[]): void {
    try {
      const covered = cells();
      setRefusal(covered.length ? "" : "That is off the sheet. Make the sheet larger first.");
      if (covered.length) change(painted(layout, covered, letter));
    } catch (thrown) {
      setRefusal(asProblem(thrown).reason);
    }
  }

  function onStroke(stroke: readonly Cell[], done: boolean): void {
    // Whatever lies off the sheets can still be rubbed out.
    const within = letter === OPEN ? (cell: Cell) => inBlock(EVERYWHERE, cell) : onPaper(layout);
    const cells = underBrush(layout.grid ?? "square", stroke, Number(brush)).filter(within);
    setWet(done ? undefined : { terrain: cells.map((at) => ({ at, cells: letter })) });
    if (done && stroke.length) paint(() => cells);
  }

  const onTap = (cell: Cell): void => paint(() => patchAround(layout, cell, onPaper(layout)));

  const panel = (
    <>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      <Palette label="Terrain to paint" swatches={SWATCHES} value={letter} onChange={setLetter} />
      <Segments
        label="Brush"
        name="brush"
        hint={
          brush === "fill"
            ? "Tap a cell to fill it, and all of the same terrain that joins it."
            : "Tap or drag on the map. Open rubs out."
        }
        options={BRUSHES}
        value={brush}
        onChange={setBrush}
      />
      <p class="hint">
        No ground unit can enter water or mountains. The rest is for the players to honour on the
        table, and does not slow a march. Rivers are drawn under Roads.
      </p>
    </>
  );
  return brush === "fill" ? { panel, onTap } : { panel, onStroke, wet };
}
