// The map's conventional signs, as shapes, and their names.
import { BURST, SWORDS, emblem } from "./counterFace";
import { onSideInk, sideInk, type Ink } from "./palette";
import type { Colour, Marker, Way } from "./scene";
import { circle, type Shape } from "./shapes";

export interface Terrain {
  name: string;
  tint: Ink;
  shapes: Shape[];
}

function terrain(name: string, tint: Ink, line: string, solid?: string): Terrain {
  const ink = `${tint}-sign`;
  const shapes = [{ path: line, stroke: ink, width: 1.4 }];
  return { name, tint, shapes: solid ? [...shapes, { path: solid, fill: ink }] : shapes };
}

/** By the letters of a strip. Open ground is bare paper. */
export const TERRAINS: Record<string, Terrain> = {
  w: terrain("Wood", "wood", `${circle(14, 14, 4.5)}M14 18.5v4${circle(26, 23, 4.5)}M26 27.5v4`),
  h: terrain("Hills", "hills", "M7 20q7-13 14 0M18 29q7.5-14 15 0"),
  m: terrain(
    "Marsh",
    "marsh",
    "M9 19h13M15.5 19v-7M13 19l-2.5-5M18 19l2.5-5M20 29h11M25.5 29v-5M23.5 29l-2-3.5M27.5 29l2-3.5",
  ),
  t: terrain("Town", "town", "", "M10 10h8v7h-8zM21 12h9v5h-9zM11 21h6v9h-6zM21 21h5v4h4v5h-9z"),
  f: terrain("Farmland", "farmland", "M9 12h11M9 16h11M9 20h11M23 19v11M27 19v11M31 19v11"),
  l: terrain("Water", "water", "M9 16q3-3 6 0t6 0M19 26q3-3 6 0t6 0"),
  x: terrain(
    "Mountains",
    "mountains",
    "M6 29 16 10l10 19M22.5 22l4-7L34 29",
    "M16 10l10 19h-7l-3.5-8 2-3z",
  ),
};

/** The letters of the terrain that no ground unit can enter. */
export const IMPASSABLE = "lx";

export interface Pen {
  ink: Ink;
  /** In fortieths of a cell, as are the dashes. */
  width: number;
  dash?: number[];
}

/** Drawn in this order, each with its pens in turn, so that roads bridge rivers. */
export const WAYS: Record<Way["kind"], { name: string; pens: Pen[] }> = {
  river: {
    name: "River",
    pens: [
      { ink: "water-sign", width: 7.5 },
      { ink: "water", width: 5 },
    ],
  },
  road: {
    name: "Road",
    pens: [
      { ink: "road-edge", width: 5.5 },
      { ink: "road", width: 3.2 },
    ],
  },
  rail: {
    name: "Railway",
    pens: [
      { ink: "rail", width: 4.2 },
      { ink: "paper", width: 2.2, dash: [8, 8] },
    ],
  },
};

function report(name: string, fill: Ink, sign: Shape): { name: string; shapes: Shape[] } {
  return { name, shapes: [{ path: circle(20, 20, 17), fill, stroke: "rim", width: 2 }, sign] };
}

export const MARKERS: Record<Marker["kind"], { name: string; shapes: Shape[] }> = {
  battle: report("Battle", "alarm", {
    path: SWORDS,
    stroke: "white",
    width: 1.4,
    placed: [20, 20, 2.2],
  }),
  shelled: {
    name: "Shelled",
    shapes: [{ path: BURST, fill: "weak", stroke: "black", width: 0.6, placed: [20, 20, 3.2] }],
  },
  aircraft: report("Aircraft", "white", {
    path: "M20 7l2.3 9L33 22v3l-11-2.5-.5 5.5 4 2.5V33L20 31.5 14.5 33v-2.5l4-2.5-.5-5.5L7 25v-3l10.7-6z",
    fill: "black",
  }),
  spotter: report("Enemy spotter", "white", {
    path: `M8 20q12-14 24 0-12 14-24 0z${circle(20, 20, 2.5)}`,
    stroke: "black",
    width: 2.4,
  }),
  sighting: report("Seen in a zone", "white", { text: "!", x: 20, y: 29, size: 26, fill: "alarm" }),
};

export function mineShapes(colour: Colour | null | undefined): Shape[] {
  return [
    { path: "M20 22 9 7M20 22 31 7M20 22V4", stroke: "ink", width: 3 },
    { path: circle(20, 24, 12), fill: sideInk(colour), stroke: "ink", width: 2.4 },
    emblem(colour ?? null, 20, 24, 1.1),
  ];
}

const BARRIER = "M6 11l12 18M18 11 6 29M22 11l12 18M34 11 22 29M3 20h34";
export const OBSTRUCTION: Shape[] = [
  { path: BARRIER, stroke: "paper", width: 6.5 },
  { path: BARRIER, stroke: "ink", width: 2.8 },
];

export function targetShapes(colour: Colour): Shape[] {
  const path = `${circle(20, 20, 16)}M20 1v7M20 32v7M1 20h7M32 20h7`;
  return [
    { path, stroke: "rim", width: 3.6 },
    { path, stroke: sideInk(colour), width: 2 },
  ];
}

export function rallyShapes(colour: Colour): Shape[] {
  return [
    { path: circle(20, 20, 17), fill: sideInk(colour), stroke: "rim", width: 2.4 },
    { text: "R", x: 20, y: 28.5, size: 24, fill: onSideInk(colour) },
  ];
}

export function baseShapes(colour: Colour): Shape[] {
  return [
    { path: "M20 4 37 34H3z", fill: sideInk(colour), stroke: "rim", width: 2.4 },
    emblem(colour, 20, 24, 1.1),
  ];
}

export function flagShapes(colour: Colour): Shape[] {
  return [
    { path: "M6 4v34", stroke: "ink", width: 3 },
    { path: "M6 4h30v22H6z", fill: sideInk(colour), stroke: "rim", width: 2 },
    emblem(colour, 21, 15, 1.4),
  ];
}

/** A place's spot, which holds its points if it has any. */
export function placeShapes(points = 0): Shape[] {
  const text = String(points);
  if (!points) return [{ path: circle(20, 20, 8), fill: "ink", stroke: "paper", width: 3 }];
  return [
    { path: circle(20, 20, 17), fill: "paper", stroke: "ink", width: 3 },
    {
      text,
      x: 20,
      y: text.length > 2 ? 25 : 27.5,
      size: Math.min(21, 42 / text.length),
      fill: "ink",
    },
  ];
}
