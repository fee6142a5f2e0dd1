// What is printed on a counter, as shapes.
import { onSideInk, sideInk, type Ink } from "./palette";
import type { Colour, CounterFace, UnitSymbol } from "./scene";
import { circle, roundedBox, type PathShape, type Shape } from "./shapes";

const CROSS = "M0 0l24 16M24 0 0 16";
const TRACK = "M8.5 4h7a4 4 0 0 1 0 8h-7a4 4 0 0 1 0-8z";

/** Each is drawn in a frame 24 by 16. */
const SYMBOLS: Record<UnitSymbol, { line?: string; solid?: string }> = {
  infantry: { line: CROSS },
  airborne: { line: `${CROSS}M7.5 14q2.25-4 4.5 0q2.25-4 4.5 0` },
  mechanised: { line: CROSS + TRACK },
  armour: { line: TRACK },
  cavalry: { solid: "M0 16 24 0v16z" },
  scout: { line: "M0 16 24 0" },
  artillery: { solid: circle(12, 8, 3.6) },
  mortar: { line: `M12 9.5V3M9 5.5 12 2.5l3 3${circle(12, 11.6, 2)}` },
  anti_air: { line: "M0 16Q12 0 24 16" },
  engineer: { line: "M6 11.5V5h12v6.5M12 5v6.5" },
  headquarters: { line: "M8 13.5V3", solid: "M8 2.5h10v6H8z" },
  signals: { line: "M0 0l12 11V5l12 11" },
  supply: { line: "M0 11.5h24" },
  transport: { line: `${circle(12, 8, 5)}M7 8h10M12 3v10M8.5 4.5l7 7M15.5 4.5l-7 7` },
  aircraft: {
    solid:
      "M12 1.5l1.3 4.3 7.2 3.4v1.5l-7.4-1.4-.3 2.9 2.5 1.4v1L12 14l-3.3.6v-1l2.5-1.4-.3-2.9-7.4 1.4V9.2l7.2-3.4z",
  },
  helicopter: { solid: "M4 3.5l16 9v-9l-16 9z" },
  missile: { line: "M10 2.5q7 5.5 0 11zM5 8h14M17 6l2 2-2 2" },
  monster: {
    solid:
      "M4 13q1-7 6-10.5Q7 8 7 13zM9.5 13q1-7 6-10.5-3 5.5-3 10.5zM15 13q1-7 6-10.5Q18 8 18 13z",
  },
};

export const SYMBOL_NAMES: Record<UnitSymbol, string> = {
  infantry: "Infantry",
  airborne: "Airborne",
  mechanised: "Mechanised infantry",
  armour: "Armour",
  cavalry: "Cavalry",
  scout: "Scout",
  artillery: "Artillery",
  mortar: "Mortar",
  anti_air: "Anti-aircraft",
  engineer: "Engineer",
  headquarters: "Headquarters",
  signals: "Signals",
  supply: "Supply",
  transport: "Transport",
  aircraft: "Aircraft",
  helicopter: "Helicopter",
  missile: "Bows and slings",
  monster: "Monster",
};

/** A shape for each side, so that colour is never the only sign. Each is about 10 across. */
const EMBLEMS = [
  circle(0, 0, 4.4),
  "M0-5.4 5.4 0 0 5.4-5.4 0z",
  "M0-5 5.2 4.2H-5.2z",
  "M-4-4h8v8h-8z",
  "M0-5.5 1.6-1.7 5.6-1.4 2.5 1.2 3.5 5.1 0 3-3.5 5.1-2.5 1.2-5.6-1.4-1.6-1.7z",
  "M-1.7-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5v-3.4h3.3z",
  "M-5-4.5 0-.8l5-3.7V1L0 5-5 1z",
  "M-4.6-4.2h9.2v3h-9.2zM-4.6 1.2h9.2v3h-9.2z",
];

export const SWORDS = "M-4-4l8 8M4-4l-8 8M1 4l3-3M-1 4l-3-3";
export const BURST =
  "M0-6l1.4 3.2L4.6-4.2 3.2-1 6 .6 2.8 1.8 3.6 5 .6 3.4-1.4 6-2.2 2.8-5.6 3-3.4.2-5.4-2.6-2-2.6z";

const CARD = roundedBox(1, 1, 38, 38, 4);

/** How much a counter has room to say. */
export type Detail = "emblem" | "symbol" | "number" | "full";

/** The most that can be read on a small counter. */
const SMALL_DIGITS = 4;

export function emblem(colour: Colour | null, x: number, y: number, scale: number): Shape {
  const path = colour === null ? undefined : EMBLEMS[colour];
  const fill = onSideInk(colour);
  return path
    ? { path, fill, placed: [x, y, scale] }
    : { text: "?", x, y: y + 4.4 * scale, size: 12 * scale, fill };
}

/** In place of a symbol that is not known. */
function query(fill: Ink, y: number, size: number): Shape {
  return { text: "?", x: 20, y: y + 0.36 * size, size, fill };
}

export function blankCounter(colour: Colour | null): PathShape {
  return { path: CARD, fill: sideInk(colour), stroke: "rim", width: 1.4 };
}

/** The opacity of something seen this many turns ago. */
export function fading(age = 0): number {
  return age > 0 ? Math.max(0.5, 0.87 - 0.07 * age) : 1;
}

function symbolShapes(symbol: UnitSymbol, ink: Ink, placed: [number, number, number]): Shape[] {
  const { line = "", solid } = SYMBOLS[symbol];
  const frame = { path: `M0 0h24v16H0z${line}`, stroke: ink, width: 1.5, placed };
  return solid ? [frame, { path: solid, fill: ink, placed }] : [frame];
}

function printing({ colour, symbol, number }: CounterFace, detail: Detail): Shape[] {
  const ink = onSideInk(colour);
  const nameless = colour === null && !symbol && number === undefined;
  if (detail === "emblem" || nameless) return [emblem(colour, 20, 20, 2.2)];
  const text = String(number ?? "");
  if (detail === "number" && symbol && text && text.length <= SMALL_DIGITS)
    return [
      ...symbolShapes(symbol, ink, [4.5, 4.5, 0.9]),
      emblem(colour, 32.5, 12.5, 0.85),
      { text, x: 20, y: 35.5, size: Math.min(18, 56 / text.length), fill: ink },
    ];
  if (detail !== "full")
    return [
      ...(symbol ? symbolShapes(symbol, ink, [5.6, 5.5, 1.2]) : [query(ink, 15, 25)]),
      emblem(colour, 20, 32, 0.95),
    ];

  return [
    ...(symbol ? symbolShapes(symbol, ink, [8, 5, 1]) : [query(ink, 13.5, 20)]),
    ...(colour === null && !symbol
      ? []
      : [emblem(colour, text ? 6.6 : 20, 28.8, text ? 0.62 : 0.9)]),
    {
      text,
      x: text.length > 2 ? 24 : 21,
      y: 32.8,
      size: Math.min(12, 38 / text.length),
      fill: ink,
    },
  ];
}

function strengthBar(strength: number): Shape[] {
  const length = Math.round(30 * Math.max(0, Math.min(1, strength)));
  return [
    { path: roundedBox(4, 35.5, 32, 5, 1.5), fill: "black" },
    { path: `M5 36.5h${length}v3H5z`, fill: strength > 0.5 ? "white" : "weak" },
  ];
}

function badges({ engaged, firing, carrying }: CounterFace): Shape[] {
  const disc = circle(0, 0, 7.5);
  const badge = (y: number, fill: Ink, sign: Shape): Shape[] =>
    [{ path: disc, fill, stroke: "black" }, sign].map((shape) => ({
      ...shape,
      placed: [2, y, 0.8],
    }));
  const signs: [boolean | undefined, Ink, Shape][] = [
    [engaged, "alarm", { path: SWORDS, stroke: "white", width: 1.6 }],
    [firing, "weak", { path: BURST, fill: "black" }],
    [carrying, "white", { path: "M-4-3h8v6.5h-8zM-4-.5h8M0-3v2.5", stroke: "black", width: 1.4 }],
  ];
  return signs
    .filter(([shown]) => shown)
    .flatMap(([, fill, sign], i) => badge(2 + 11.5 * i, fill, sign));
}

/** A tab at the top right, for a stack's count. */
export function countTab(count: number): Shape[] {
  const text = count > 99 ? "99+" : String(count);
  const width = 8 + 6 * text.length;
  return [
    { path: roundedBox(45 - width, -6, width, 14, 6), fill: "white", stroke: "black" },
    { text, x: 45 - width / 2, y: 4.8, size: 10.5, fill: "black" },
  ];
}

/** Badges and the ring of a selected counter reach up to 5 units outside the box. */
export function counterShapes(face: CounterFace, detail: Detail = "full"): Shape[] {
  const ring = roundedBox(-1.5, -1.5, 43, 43, 6);
  return [
    ...(face.selected
      ? [
          { path: ring, stroke: "black", width: 6.5 },
          { path: ring, stroke: "chosen", width: 4 },
        ]
      : []),
    face.age
      ? { ...blankCounter(face.colour), stroke: "ink", width: 2, dash: [3, 4.5] }
      : blankCounter(face.colour),
    ...printing(face, detail),
    ...(face.strength === undefined || detail !== "full" ? [] : strengthBar(face.strength)),
    ...(detail === "emblem" ? [] : badges(face)),
  ];
}
