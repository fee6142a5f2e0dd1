// What a map shows, in the terms of drawing. Pages turn the API's records into these.
//
// The view compares each member of a scene, and of its ground, by identity. So make them with
// `useMemo`, and replace an array instead of changing it. The ground is the dearest to redraw.
import type { ComponentChildren, Ref } from "preact";

export type Cell = readonly [north: number, west: number];
export type Grid = "square" | "hex";

/** A side's colour, 0 to 7: blue, red, gold, green, purple, sky, orange, slate. */
export type Colour = number;

export interface Sheet {
  name: string;
  /** Its least cell. */
  corner: Cell;
  rows: number;
  columns: number;
}

/**
 * Terrain from `at` toward greater west, a letter to a cell: `.` open, `w` wood, `h` hills,
 * `m` marsh, `t` town, `f` farmland, `l` water, `x` mountains. Later strips win.
 */
export interface Strip {
  at: Cell;
  cells: string;
}

/** A line through the centres of its cells, which need not be neighbours. */
export interface Way {
  kind: "road" | "river" | "rail";
  cells: readonly Cell[];
}

export interface Place {
  name: string;
  at: Cell;
  points?: number;
  /** The colour of the side that holds it. */
  holder?: Colour | null;
}

/** An image beneath the grid, over a rectangle of the plane (see geometry.ts). */
export interface Picture {
  url: string;
  left: number;
  bottom: number;
  width: number;
  height: number;
}

export interface Ground {
  grid: Grid;
  /** With none, the paper has no edge, and the view frames whatever stands on it. */
  sheets?: readonly Sheet[];
  terrain?: readonly Strip[];
  /** Drawn as mountains, unless the terrain there is water. */
  impassable?: readonly Cell[];
  ways?: readonly Way[];
  places?: readonly Place[];
  pictures?: readonly Picture[];
}

export type UnitSymbol =
  | "infantry"
  | "airborne"
  | "mechanised"
  | "armour"
  | "cavalry"
  | "scout"
  | "artillery"
  | "mortar"
  | "anti_air"
  | "engineer"
  | "headquarters"
  | "signals"
  | "supply"
  | "transport"
  | "aircraft"
  | "helicopter"
  | "missile"
  | "monster";

/** What is printed on a counter. */
export interface CounterFace {
  /** Null for a unit whose side is unknown, which is marked "?". */
  colour: Colour | null;
  /** With none, a "?" stands in its place. */
  symbol?: UnitSymbol;
  /** Its number: up to five characters fit. */
  number?: number | string;
  /** From 0 to 1, drawn as a bar. */
  strength?: number;
  engaged?: boolean;
  carrying?: boolean;
  firing?: boolean;
  selected?: boolean;
  /** Turns since it was seen. From 1 up it is drawn as a last known position, and fades. */
  age?: number;
}

/** Those in one cell are a stack. On top is the selected one, or else the first of the freshest. */
export interface Counter extends CounterFace {
  at: Cell;
  /** What the readout calls it, such as "Blue 231, infantry". */
  name?: string;
  /** Every cell that it is spread over. */
  deployed?: readonly Cell[];
  rally?: Cell;
}

export interface Route {
  colour: Colour;
  /** From the unit's own cell to the last, as every step or as waypoints. */
  cells: readonly Cell[];
  /** Where it will stand after each turn. They are numbered from 1. */
  turns?: readonly Cell[];
  /** Written at its end, such as "3 turns". */
  label?: string;
  /** Still being drawn: dashed, and bolder than a standing order. */
  draft?: boolean;
}

export interface FireMission {
  colour: Colour;
  /** With none, as for guns in the safe zone, only the target is drawn. */
  from?: Cell;
  target: Cell;
}

/** Cells that are tinted and outlined together. */
export interface Shade {
  /** A `block` may be vast, so its cells are only its corners, as from `blockCorners`. */
  kind: "control" | "selection" | "legal" | "illegal" | "block";
  /** In place of the kind's own colour. */
  colour?: Colour;
  cells: readonly Cell[];
}

export type Zone = { colour: Colour; name: string; base: Cell; draft?: boolean } & (
  | { shape: "area"; /** The corner opposite the base. */ spot: Cell }
  | {
      shape: "line";
      /** Its centre line. */
      cells: readonly Cell[];
      /** What is shaded about each of those, as [north, west] offsets. */
      offsets: readonly Cell[];
    }
);

export interface Mine {
  at: Cell;
  /** With none, it is a mine of no known side. */
  colour?: Colour | null;
}

/** Something reported in a cell. */
export interface Marker {
  kind: "shelled" | "aircraft" | "spotter" | "sighting" | "battle";
  at: Cell;
  /** A word or two, written above it. */
  label?: string;
  /** Turns since the report. It fades as a counter does. */
  age?: number;
}

/** The view draws what it is given, so leave out units in the safe zone and those being carried. */
export interface Scene {
  ground: Ground;
  counters?: readonly Counter[];
  routes?: readonly Route[];
  missions?: readonly FireMission[];
  shades?: readonly Shade[];
  zones?: readonly Zone[];
  mines?: readonly Mine[];
  obstructions?: readonly Cell[];
  markers?: readonly Marker[];
}

export interface MapControls {
  /** Puts a cell in the middle, zooming in if counters are too small to read. */
  centreOn(cell: Cell): void;
  /** Pans only if the cell is out of sight. */
  reveal(cell: Cell): void;
  /** Frames these cells. */
  fit(cells: readonly Cell[]): void;
  /** Gives the map the keyboard. */
  focus(): void;
}

export interface MapViewProps {
  scene: Scene;
  /** The map's name, for screen readers. */
  label: string;
  /** A click, a tap, or Enter at the cursor. The cell is in range, but may be off every sheet. */
  onTap?: (cell: Cell) => void;
  /**
   * While this is given, one finger or the mouse draws instead of panning; two fingers, or the
   * mouse's other buttons, still pan. It is called with the whole stroke each time that it grows,
   * and then once more with `done`. Each cell is a neighbour of the last. A stroke that a second
   * finger interrupts ends with no cells. Shift with the arrows draws one too.
   * A press that stays in one cell goes to `onTap`, or with no `onTap` is a stroke of one cell.
   */
  onStroke?: (cells: readonly Cell[], done: boolean) => void;
  /** With this, only a drag from a cell that it accepts is a stroke. Any other pans. */
  strokeFrom?: (cell: Cell) => boolean;
  /** Keeps the centre and zoom across reloads, under this key. */
  storageKey?: string;
  /** The cells to frame at first, when no view is kept. By default, the first sheet. */
  opening?: readonly Cell[];
  controls?: Ref<MapControls>;
  /** Laid over the top of the map, such as a prompt. */
  children?: ComponentChildren;
}
