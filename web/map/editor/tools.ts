// What the editor gives each of its tools, and what a tool gives back.
import type { JSX } from "preact";
import type { Fault } from "../../lib/types";
import type { Atlas } from "../atlas";
import type { Cell, Ground, MapViewProps, Shade } from "../view/scene";
import type { LayoutDraft } from "./useLayoutDraft";

export interface Bench {
  campaign: string;
  /** With the draft's layout. */
  atlas: Atlas;
  draft: LayoutDraft;
  /** Why the last save was refused, until something is changed. */
  faults: Fault[];
  /** Frames these cells. */
  show: (cells: Cell[]) => void;
}

export interface Tool extends Pick<MapViewProps, "onTap" | "onStroke"> {
  panel: JSX.Element;
  /** Drawn over the ground while a stroke is being made. */
  wet?: Pick<Ground, "terrain" | "ways">;
  shades?: Shade[];
}

/** What is wrong with one item of a list of the layout, such as "/places/3". */
export function faultUnder(faults: Fault[], item: string): string | undefined {
  return faults.find(({ pointer = "" }) => `${pointer}/`.startsWith(`${item}/`))?.detail;
}
