// A view of the campaign on its map, to read and not to give orders on.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Empty } from "../../components/Notice";
import { cellOf, groundOf, piecesOf, type Atlas } from "../atlas";
import type { View } from "../types";
import { sheetCorners } from "../view/framing";
import { boxAround, shifted } from "../view/geometry";
import { Legend } from "../view/Legend";
import { MapView } from "../view/MapView";
import type { Cell, MapControls, Scene } from "../view/scene";

/** A counter's symbol shows in a cell of so many pixels. A wide screen has room for so many cells. */
const LEAST_CELL = 14;
const WIDEST_WHOLE_SHEET = 48;
const ELBOW_ROOM: Cell[] = [
  [2, 0],
  [0, 2],
  [-2, 0],
  [0, -2],
];

export interface Finder {
  frame: RefObject<HTMLDivElement>;
  controls: RefObject<MapControls>;
  found?: Cell;
  /** Brings the map into sight, and picks the cell out. */
  find: (cell: Cell) => void;
}

export function useFinder(): Finder {
  const frame = useRef<HTMLDivElement>(null);
  const controls = useRef<MapControls>(null);
  const [found, setFound] = useState<Cell>();
  function find(cell: Cell): void {
    setFound(cell);
    frame.current?.scrollIntoView({ block: "nearest" });
    controls.current?.centreOn(cell);
  }
  return { frame, controls, found, find };
}

function labelOf({ everything, side }: View): string {
  if (everything) return "The map, with every side";
  return side ? `The map as one side knows it: ${side}` : "The ground";
}

/** The forces, where a whole sheet would show them as specks. */
function openingOf({ ground, counters = [] }: Scene): Cell[] | undefined {
  const widest = Math.min(WIDEST_WHOLE_SHEET, innerWidth / LEAST_CELL);
  const wide = ground.sheets?.some((sheet) => {
    const box = boxAround(ground.grid, sheetCorners(sheet));
    return box && Math.max(box.right - box.left, box.top - box.bottom) > widest;
  });
  return wide ? counters.flatMap(({ at }) => ELBOW_ROOM.map((by) => shifted(at, by))) : undefined;
}

interface Props {
  atlas: Atlas;
  view: View;
  battles?: readonly { at: readonly number[] }[];
  finder: Finder;
  /** Stays above the map. */
  children?: ComponentChildren;
}

export function KnownMap({ atlas, view, battles, finder, children }: Props): JSX.Element {
  const { frame, controls, found } = finder;
  const land = useMemo(() => groundOf(atlas), [atlas]);
  const ground = useMemo(
    () => ({ ...land, places: groundOf({ ...atlas, layout: {} }, view.places).places }),
    [land, atlas, view.places],
  );
  const pieces = useMemo(() => piecesOf(atlas, view), [atlas, view]);
  const scene = useMemo((): Scene => {
    const { markers = [], shades = [] } = pieces;
    const swords = battles?.map(({ at }) => ({ kind: "battle", at: cellOf(at) }) as const) ?? [];
    return {
      ...pieces,
      ground,
      markers: [...markers, ...swords],
      shades: found ? [...shades, { kind: "selection", cells: [found] }] : shades,
    };
  }, [ground, pieces, battles, found]);

  const blank = !ground.sheets?.length && !scene.counters?.length && !view.places.length;
  return (
    <div ref={frame} class="campaign-map">
      {children}
      {blank ? (
        <Empty icon="flag">
          <p>There is nothing on the map yet. The umpire draws it, or picks a scenario.</p>
        </Empty>
      ) : (
        <MapView
          scene={scene}
          label={labelOf(view)}
          controls={controls}
          opening={openingOf(scene)}
        />
      )}
      <Legend scene={scene} sides={atlas.sides} />
    </div>
  );
}
