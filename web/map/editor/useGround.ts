import { useMemo } from "preact/hooks";
import { groundOf, type Atlas } from "../atlas";
import type { Ground } from "../view/scene";
import type { Tool } from "./tools";

/** The ground of a layout that is being edited. What a change leaves alone keeps its identity, so
 * that a stroke redraws only the tiles that it is on. */
export function useGround({ layout, sides, campaign }: Atlas, wet: Tool["wet"]): Ground {
  const { grid, sheets, places, terrain, impassable, ways } = layout;
  const paper = useMemo(
    () => groundOf({ layout: { grid, sheets, places }, sides, campaign }),
    [grid, sheets, places, sides, campaign],
  );
  const paint = useMemo(
    () => groundOf({ layout: { terrain, impassable }, sides: [] }),
    [terrain, impassable],
  );
  const lines = useMemo(() => groundOf({ layout: { ways }, sides: [] }).ways, [ways]);
  const { terrain: wetTerrain, ways: wetWays } = wet ?? {};
  return useMemo(
    () => ({
      ...paper,
      impassable: paint.impassable,
      terrain: wetTerrain ? [...(paint.terrain ?? []), ...wetTerrain] : paint.terrain,
      ways: wetWays ? [...(lines ?? []), ...wetWays] : lines,
    }),
    [paper, paint, lines, wetTerrain, wetWays],
  );
}
