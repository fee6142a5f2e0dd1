// Where each side may place before the start.
import type { Atlas } from "../atlas";
import type { Area } from "../types";
import { cellName } from "../view/geometry";
import type { Shade } from "../view/scene";
import { blockOf, cornersOf } from "./sheets";

export function shadesOf(sides: Atlas["sides"], areas?: Area[] | null): Shade[] {
  return (areas ?? []).map((area) => ({
    kind: "block",
    colour: sides.find(({ name }) => name === area.side)?.colour,
    cells: cornersOf(area),
  }));
}

export function areaWords(area: Area): string {
  const { least, most } = blockOf(area);
  return `${cellName(least)} to ${cellName(most)}`;
}
