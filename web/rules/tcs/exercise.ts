// The sandbox's ready-made situation, which has a use for every kind of order.
import type { Schemas } from "../../lib/types";
import type { Atlas } from "../../map/atlas";
import type { Layout, Unit } from "../../map/types";
import type { Grid } from "../../map/view/scene";

export type State = Schemas["TcsState"];

export const SIDES = [
  { name: "Blue", colour: 0 },
  { name: "Red", colour: 1 },
] as const;
export type Side = (typeof SIDES)[number]["name"];

export const PLACES = [{ name: "Milltown", at: [9, 9] }];

// prettier-ignore
const GROUND: Layout = {
  sheets: [{ name: "The exercise", corner: [1, 1], rows: 12, columns: 12 }],
  terrain: [
    { at: [11, 2], cells: "ww" }, { at: [10, 2], cells: "www" }, { at: [9, 9], cells: "tt" },
    { at: [8, 5], cells: "l" }, { at: [7, 5], cells: "l" }, { at: [4, 10], cells: "hh" },
    { at: [3, 10], cells: "hhh" },
  ],
  ways: [{ kind: "road", cells: [[1, 1], [12, 12]] }],
  places: PLACES,
};

export const atlasOf = ({ grid }: State, types: Layout["types"]): Atlas => ({
  layout: { ...GROUND, grid, types },
  sides: SIDES,
});

const unit = (
  side: Side,
  number: number,
  type: string,
  at: number[],
  more?: Partial<Unit>,
): Unit => ({
  side,
  number,
  type,
  at,
  ...more,
});

// prettier-ignore
export const firstState = (grid: Grid, options?: State["options"]): State => ({
  grid,
  options,
  units: [
    unit("Blue", 11, "armored", [3, 3]),
    unit("Blue", 12, "infantry", [6, 2]),
    unit("Blue", 13, "infantry", [3, 7], { deployed: [[3, 7], [3, 8]], rally: [3, 7] }),
    unit("Blue", 14, "engineer", [5, 5]),
    unit("Blue", 15, "light_transport", [2, 5]),
    unit("Blue", 16, "mortar", [2, 5]),
    unit("Blue", 17, "scout", [8, 2], { path: [[11, 5], [11, 8]] }),
    unit("Blue", 18, "air_transport", [0, 0]),
    unit("Blue", 19, "airborne", [0, 0]),
    unit("Blue", 20, "heavy_artillery", [0, 0], { name: "Naval guns" }),
    unit("Red", 31, "infantry", [9, 9], { deployed: [[9, 9], [9, 10]], rally: [9, 9] }),
    unit("Red", 32, "armored", [11, 11]),
    unit("Red", 33, "light_artillery", [12, 9], { target: [6, 6] }),
    unit("Red", 34, "scout", [7, 11]),
  ],
  zones: [
    { side: "Blue", name: "The hills", shape: "area", base: [3, 8], spot: [5, 11] },
    { side: "Red", name: "The road", shape: "line", base: [9, 9], spot: [6, 6] },
  ],
  mines: [{ side: "Red", at: [7, 7] }],
  obstructions: [[6, 6]],
  impassable: [[7, 5], [8, 5]],
});

/** The obstruction that both sides know of from the start. */
export const ROADBLOCK = [6, 6];
