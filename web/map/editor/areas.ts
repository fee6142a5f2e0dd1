// Where each side may place before the start.
import { colourOf, type Atlas } from "../atlas";
import type { Area } from "../types";
import { cellName } from "../view/geometry";
import type { Shade } from "../view/scene";
import { blockOf, cornersOf } from "./sheets";

export function shadesOf(atlas: Atlas, areas: Area[] = []): Shade[] {
  return areas.map((area) => ({
    kind: "block",
    colour: colourOf(atlas, area.side) ?? undefined,
    cells: cornersOf(area),
  }));
}

export function areaWords(area: Area): string {
  const { least, most } = blockOf(area);
  return `${cellName(least)} to ${cellName(most)}`;
}
