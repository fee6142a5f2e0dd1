// The desk as a map, with the safe zone's tray and a panel for whatever has been tapped.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cellOf, colourOf, groundOf, inTheField, isSafeZone } from "../atlas";
import {
  blockBetween,
  blockCorners,
  inBlock,
  overlap,
  sameCell,
  sheetBlock,
  shifted,
} from "../view/geometry";
import { Legend } from "../view/Legend";
import { MapView } from "../view/MapView";
import type { Cell, Ground, MapControls, Scene } from "../view/scene";
import { CellCard } from "./CellCard";
import type { Desk } from "./desk";
import { can, stackAt } from "./pieces";
import { battlesAt, plannedScene } from "./scene";
import { ToolPrompt } from "./ToolPrompt";
import { cellsOf, cornersOf, orderInHand, routeEnd, setCells, tapWith } from "./tools";
import { Tray } from "./Tray";
import { UnitCard } from "./UnitCard";
import { useKeptFocus } from "./useKeptFocus";
import { zonesAt } from "./Zones";

const MOVE = { kind: "move" } as const;

/** The side's units, with some ground about them, as far as their sheets go. */
function openingOf({ view }: Desk, { sheets = [] }: Ground): Cell[] {
  const blocks = sheets.map(sheetBlock);
  return inTheField(view.units).flatMap((unit) => {
    const at = cellOf(unit.at);
    const about = blockBetween(shifted(at, [-3, -3]), shifted(at, [3, 3]));
    const sheet = blocks.find((block) => inBlock(block, at));
    return blockCorners((sheet && overlap(sheet, about)) ?? about);
  });
}

/** A phone's panel is short. It alone scrolls, since `scrollIntoView` would shift the map too. */
function revealFault(panel: HTMLElement | null): void {
  const line = panel?.querySelector(".desk-order .fault")?.closest("li");
  if (!panel || !line) return;
  const hidden = line.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom;
  if (hidden > 0) panel.scrollBy(0, Math.ceil(hidden));
}

function chooseIn(desk: Desk, cell: Cell): void {
  const [first, ...others] = stackAt(desk.pieces, cell);
  if (others.length || battlesAt(desk, cell).length) desk.choose({ cell });
  else if (first) desk.choose({ unit: first.unit.number, cell });
  else desk.choose(zonesAt(desk, [cell]).length ? { cell } : {});
}

export function DeskMap(props: { desk: Desk; children: ComponentChildren }): JSX.Element {
  const { desk, children } = props;
  const { atlas, view, side, choice } = desk;
  const { tool, cell } = choice;
  const piece = desk.pieces.get(choice.unit ?? NaN);
  const controls = useRef<MapControls>(null);
  const panel = useKeptFocus<HTMLElement>();
  const [stroke, setStroke] = useState<readonly Cell[]>([]);

  const ground = useMemo(() => groundOf(atlas, view.places), [atlas, view.places]);
  const [opening] = useState(() => openingOf(desk, ground));
  const planned = useMemo(() => plannedScene(desk), [desk]);
  const scene = useMemo((): Scene => {
    const drawn = { colour: colourOf(atlas, side) ?? 0, cells: stroke, draft: true };
    const routes = stroke.length ? [...(planned.routes ?? []), drawn] : planned.routes;
    return { ...planned, ground, routes };
  }, [atlas, side, ground, planned, stroke]);

  // One that was tapped is in sight already, and the map must not shift under the finger.
  const [north, west] = cellOf((cell ?? tool) ? undefined : piece?.unit.at);
  useEffect(() => {
    if (!isSafeZone([north, west])) controls.current?.reveal([north, west]);
  }, [north, west, choice.unit]);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [panel, choice]);
  useLayoutEffect(() => revealFault(panel.current), [panel, choice, desk.vetted]);

  const marcher = !desk.closed && piece && can(piece, "move") && (tool ?? MOVE).kind === "move";

  /** A drag from the unit begins its route again, and one from the route's end goes on with it. */
  function draw(cells: readonly Cell[], done: boolean): void {
    setStroke(done ? [] : cells);
    if (!done || !piece || !cells.length) return;
    const afresh = sameCell(cells[0], cellOf(piece.unit.at));
    const before = afresh ? [] : cellsOf(orderInHand(desk, piece, MOVE));
    setCells(desk, piece, MOVE, [...before, ...cornersOf(cells)]);
    desk.choose({ unit: piece.unit.number, tool: MOVE });
  }

  function escape({ key }: KeyboardEvent): void {
    if (key === "Escape") desk.choose(tool ? { unit: choice.unit } : {});
  }

  return (
    <div class="desk-table" onKeyDown={escape}>
      <MapView
        scene={scene}
        label={`The map as one side knows it: ${side}`}
        storageKey={desk.name}
        opening={opening}
        controls={controls}
        onTap={(at) => (piece && tool ? tapWith(desk, piece, tool, at) : chooseIn(desk, at))}
        onStroke={marcher ? draw : undefined}
        strokeFrom={(at) =>
          !!piece && [cellOf(piece.unit.at), routeEnd(desk, piece)].some((end) => sameCell(end, at))
        }
      />
      <Tray desk={desk} />
      <section ref={panel} class="desk-panel" aria-label="Order desk" tabIndex={0}>
        {piece && tool ? (
          <ToolPrompt desk={desk} piece={piece} tool={tool} />
        ) : piece ? (
          <UnitCard desk={desk} piece={piece} />
        ) : cell ? (
          <CellCard desk={desk} cell={cell} />
        ) : (
          <>
            {children}
            <Legend scene={scene} sides={atlas.sides} />
          </>
        )}
      </section>
    </div>
  );
}
