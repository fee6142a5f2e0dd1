import { unturned } from "../../../lib/direction";
import { blockOver, centreOf, type Block, type Box, type Point } from "../geometry";
import type { Ink, Palette } from "../palette";
import type { Cell, Grid } from "../scene";
import { BOX, type Shape } from "../shapes";

export type Canvas = HTMLCanvasElement | OffscreenCanvas;
type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A rectangle of the plane, and its size in CSS pixels. */
export interface Frame {
  left: number;
  top: number;
  /** Pixels from one cell's centre to the next. */
  scale: number;
  width: number;
  height: number;
}

/** What a frame shows of the plane, with `margin` pixels more on each side. */
export function boxOf({ left, top, width, height, scale }: Frame, margin = 0): Box {
  return {
    left: left - margin / scale,
    right: left + (width + margin) / scale,
    top: top + margin / scale,
    bottom: top - (height + margin) / scale,
  };
}

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Beyond two, the eye gains little and a phone's memory runs out. */
export function pixelRatio(): number {
  return Math.min(2, Math.ceil(devicePixelRatio));
}

export function newCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

export function contextOf(canvas: Canvas): Context {
  const context = canvas.getContext("2d") as Context | null;
  if (!context) throw new Error("This browser cannot draw the map.");
  return context;
}

/**
 * A canvas that shows a frame of the plane. Its context works in CSS pixels from the frame's own
 * corner: canvases keep single precision, which far cells would exhaust.
 */
export class Easel {
  readonly context: Context;
  readonly scale: number;
  /** The canvas's pixels to a CSS pixel. */
  readonly ratio: number;

  constructor(
    canvas: Canvas,
    readonly frame: Frame,
    readonly grid: Grid,
    readonly palette: Palette,
  ) {
    this.scale = frame.scale;
    this.ratio = canvas.width / frame.width;
    this.context = contextOf(canvas);
    this.context.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    this.context.lineJoin = this.context.lineCap = "round";
    this.context.textAlign = "center";
  }

  pixel([x, y]: Point): Point {
    return [(x - this.frame.left) * this.scale, (this.frame.top - y) * this.scale];
  }

  centre(cell: Cell): Point {
    return this.pixel(centreOf(this.grid, cell));
  }

  sees([x, y]: Point, margin: number): boolean {
    const { width, height } = this.frame;
    return x > -margin && y > -margin && x < width + margin && y < height + margin;
  }

  /** Holds every cell within `margin` pixels of the frame. */
  block(margin = 0): Block {
    return blockOver(this.grid, boxOf(this.frame, margin));
  }

  /** The cells of a block that touch the frame. Only for scales at which there are few. */
  cellsOf({ least, most }: Block): Cell[] {
    const cells: Cell[] = [];
    const block = this.block();
    for (let n = Math.max(least[0], block.least[0]); n <= Math.min(most[0], block.most[0]); n++)
      for (let w = Math.max(least[1], block.least[1]); w <= Math.min(most[1], block.most[1]); w++)
        if (this.sees(this.centre([n, w]), this.scale * 0.6 + 2)) cells.push([n, w]);
    return cells;
  }

  polygon(points: readonly Point[]): void {
    points.forEach(([x, y], i) => (i ? this.context.lineTo(x, y) : this.context.moveTo(x, y)));
    this.context.closePath();
  }

  fill(ink: Ink, opacity = 1): void {
    this.context.fillStyle = this.palette(ink);
    this.faded(opacity, () => this.context.fill());
  }

  stroke(ink: Ink, width: number, opacity = 1): void {
    this.context.strokeStyle = this.palette(ink);
    this.context.lineWidth = width;
    this.faded(opacity, () => this.context.stroke());
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * opacity;
    draw();
    this.context.globalAlpha = before;
  }

  /** Draws shapes with their box `size` pixels wide, about a centre. */
  stamp(shapes: readonly Shape[], centre: Point, size: number): void {
    if (!this.sees(centre, size)) return;
    const { context } = this;
    for (const shape of shapes) {
      context.save();
      context.transform(size / BOX, 0, 0, size / BOX, centre[0] - size / 2, centre[1] - size / 2);
      if (shape.fill) context.fillStyle = this.palette(shape.fill);
      if ("text" in shape) {
        context.font = `700 ${shape.size}px ${this.palette("figures")}`;
        context.fillText(shape.text, shape.x, shape.y);
      } else {
        const [x, y, scale] = shape.placed ?? [0, 0, 1];
        context.transform(scale, 0, 0, scale, x, y);
        if (shape.fill) context.fill(pathOf(shape.path));
        if (shape.stroke) {
          context.strokeStyle = this.palette(shape.stroke);
          context.lineWidth = shape.width ?? 1;
          if (shape.dash) context.setLineDash(shape.dash);
          context.stroke(pathOf(shape.path));
        }
      }
      context.restore();
    }
  }

  /** Writes about the middle of a baseline, with a halo that keeps it legible on anything. */
  write(text: string, [x, y]: Point, size: number, face: "names" | "figures" = "figures"): void {
    if (!this.sees([x, y], size * (1 + text.length)) || !this.sees([0, y], 2 * size)) return;
    const { context } = this;
    context.font = `600 ${size}px ${this.palette(face)}`;
    context.strokeStyle = this.palette("paper");
    context.lineWidth = size / 3.5;
    context.strokeText(unturned(text), x, y);
    context.fillStyle = this.palette("ink");
    context.fillText(unturned(text), x, y);
  }
}
