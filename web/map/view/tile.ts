import { Easel, newCanvas, pixelRatio, type Canvas, type Frame } from "./draw/easel";
import { drawGround, type Images } from "./draw/ground";
import { drawPieces } from "./draw/pieces";
import type { Palette } from "./palette";
import type { Scene } from "./scene";

export interface Subject {
  scene: Scene;
  palette: Palette;
  images: Images;
}

/** Safari counts a canvas against its limit until it is collected, unless it is emptied. */
function release(canvas: HTMLCanvasElement | undefined): void {
  if (canvas) canvas.width = 0;
}

let workbench: OffscreenCanvas | undefined;

/**
 * Shows a drawing as a finished bitmap, where the browser can. Without a GPU, Chromium copies every
 * canvas that has been drawn on in each frame, changed or not.
 */
function show(canvas: HTMLCanvasElement, draw: (on: Canvas) => void): void {
  const screen = typeof OffscreenCanvas === "function" && canvas.getContext("bitmaprenderer");
  if (!screen) {
    draw(canvas);
    return;
  }
  if (workbench?.width !== canvas.width)
    workbench = new OffscreenCanvas(canvas.width, canvas.height);
  draw(workbench);
  screen.transferFromImageBitmap(workbench.transferToImageBitmap());
}

/** One square of the picture. */
export class Tile {
  readonly canvas: HTMLCanvasElement;
  /** Once its pieces have changed, it keeps its ground apart, ready for the next change. */
  private keepsGround = false;
  private ground: HTMLCanvasElement | undefined;

  constructor(readonly frame: Frame) {
    this.canvas = newCanvas(frame.width * pixelRatio(), frame.height * pixelRatio());
  }

  outdate(groundToo: boolean): void {
    this.keepsGround = !groundToo;
    if (!groundToo) return;
    release(this.ground);
    this.ground = undefined;
  }

  paint({ scene, palette, images }: Subject): void {
    const { canvas, frame } = this;
    const easelOn = (on: Canvas): Easel => new Easel(on, frame, scene.ground.grid, palette);
    if (this.keepsGround && !this.ground) {
      this.ground = newCanvas(canvas.width, canvas.height);
      drawGround(easelOn(this.ground), scene.ground, images);
    }
    show(canvas, (on) => {
      const easel = easelOn(on);
      if (this.ground) easel.context.drawImage(this.ground, 0, 0, frame.width, frame.height);
      else drawGround(easel, scene.ground, images);
      drawPieces(easel, scene);
    });
  }

  discard(): void {
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
    release(this.canvas);
    release(this.ground);
  }
}
