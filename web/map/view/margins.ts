import { Easel, pixelRatio, type Frame } from "./draw/easel";
import { MARGIN, drawMargin, type Edge } from "./draw/margin";
import type { Palette } from "./palette";

/** The pixels drawn beyond each end of the view. */
const SLACK = 300;

/** A strip of row or column numbers. It slides with the map, and is redrawn when it runs out. */
export class Margin {
  private drawn?: { view: Frame; palette: Palette };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly edge: Edge,
  ) {}

  show(view: Frame, palette: Palette): void {
    const { scale, width, height } = this.drawn?.view ?? view;
    const alike = scale === view.scale && width === view.width && height === view.height;
    if (!alike || palette !== this.drawn?.palette || Math.abs(this.slid(view)) > SLACK)
      this.draw(view, palette);
    const axis = this.edge === "top" ? "X" : "Y";
    this.canvas.style.transform = `translate${axis}(${Math.round(this.slid(view)) - SLACK}px)`;
  }

  /** How far the map has moved since the strip was drawn. */
  private slid({ left, top, scale }: Frame): number {
    const then = this.drawn?.view ?? { left, top };
    return (this.edge === "top" ? then.left - left : top - then.top) * scale;
  }

  private draw(view: Frame, palette: Palette): void {
    const { canvas, edge } = this;
    const cells = SLACK / view.scale;
    const frame =
      edge === "top"
        ? { ...view, left: view.left - cells, width: view.width + 2 * SLACK, height: MARGIN }
        : { ...view, top: view.top + cells, height: view.height + 2 * SLACK, width: MARGIN };
    const { width, height } = frame;
    Object.assign(canvas, { width: width * pixelRatio(), height: height * pixelRatio() });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    drawMargin(new Easel(canvas, frame, "square", palette), edge);
    this.drawn = { view, palette };
  }
}
