// Small drawings as data, so that the canvas and the page's SVG show the very same things.
import type { Ink } from "./palette";

/** A drawing's box is this many units square, with y down. */
export const BOX = 40;

export type Shape = PathShape | TextShape;

export interface PathShape {
  /** As in SVG. */
  path: string;
  fill?: Ink;
  stroke?: Ink;
  width?: number;
  dash?: number[];
  /** Scaled about the origin, and then moved. */
  placed?: readonly [x: number, y: number, scale: number];
}

export interface TextShape {
  text: string;
  /** The middle of its baseline. */
  x: number;
  y: number;
  size: number;
  fill: Ink;
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

export function roundedBox(x: number, y: number, width: number, height: number, r: number): string {
  const turn = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${turn(r, r)}v${down}${turn(-r, r)}h${-across}${turn(-r, -r)}v${-down}${turn(r, -r)}z`;
}
