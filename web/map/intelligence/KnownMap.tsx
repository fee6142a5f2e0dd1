// A view of the campaign on its map, to read and not to give orders on.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Empty } from "../../components/Notice";
import { cellOf, groundOf, inTheField, piecesOf, type Atlas } from "../atlas";
import type { View } from "../types";
import { Legend } from "../view/Legend";
import { MapView } from "../view/MapView";
import type { Cell, MapControls, Scene } from "../view/scene";

/** On a sheet wider than this, counters are specks until the map is zoomed. */
const WIDEST_WHOLE_SHEET = 48;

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

function openingOf({ layout: { sheets } }: Atlas, view: View): Cell[] | undefined {
  const wide = sheets?.some(({ rows, columns }) => Math.max(rows, columns) > WIDEST_WHOLE_SHEET);
  const cells = inTheField(view.units).map(({ at }) => cellOf(at));
  return wide && cells.length ? cells : undefined;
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
          opening={openingOf(atlas, view)}
        />
      )}
      <Legend scene={scene} sides={atlas.sides} />
    </div>
  );
}
