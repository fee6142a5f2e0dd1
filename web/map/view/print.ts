// Paper has its own width, and is always light, so the view is drawn afresh as one picture.
import { Easel, boxOf, type Frame } from "./draw/easel";
import { drawGround, type Images } from "./draw/ground";
import { MARGIN, drawMargin } from "./draw/margin";
import { drawPieces } from "./draw/pieces";
import { extentOf } from "./framing";
import { boxAround, meet } from "./geometry";
import { paletteOf } from "./palette";
import type { Scene } from "./scene";

/** The picture's longer side in CSS pixels, and its own pixels to each: about 300 to the inch. */
const LENGTH = 1100;
const RATIO = 2;
const BORDER = MARGIN + 12;

/** What is in view, less any bare table about it, enlarged to fill the page. */
function frameForPrint(view: Frame, scene: Scene): Frame {
  const seen = boxOf(view);
  const all = boxAround(scene.ground.grid, extentOf(scene));
  const kept = all && meet(all, seen) ? all : seen;
  const [left, right] = [Math.max(seen.left, kept.left), Math.min(seen.right, kept.right)];
  const [bottom, top] = [Math.max(seen.bottom, kept.bottom), Math.min(seen.top, kept.top)];
  const scale = Math.min(64, (LENGTH - 2 * BORDER) / Math.max(right - left, top - bottom));
  return {
    left: left - BORDER / scale,
    top: top + BORDER / scale,
    scale,
    width: Math.ceil((right - left) * scale) + 2 * BORDER,
    height: Math.ceil((top - bottom) * scale) + 2 * BORDER,
  };
}

export function drawForPrint(
  canvas: HTMLCanvasElement,
  view: Frame,
  scene: Scene,
  images: Images,
): void {
  if (view.width === 0) return;
  const frame = frameForPrint(view, scene);
  Object.assign(canvas, { width: frame.width * RATIO, height: frame.height * RATIO });
  const easel = new Easel(canvas, frame, scene.ground.grid, paletteOf(canvas));
  drawGround(easel, scene.ground, images);
  drawPieces(easel, scene);
  if (easel.grid === "square") for (const edge of ["left", "top"] as const) drawMargin(easel, edge);
}
