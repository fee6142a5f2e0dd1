import { GridLayer, type Coords, type Map as LeafletMap, type TileEvent } from "leaflet";
import { OVERHANG, type Change } from "./changes";
import { Easel, boxOf, newCanvas, pixelRatio, type Frame } from "./draw/easel";
import { drawGround, type Images } from "./draw/ground";
import { drawPieces } from "./draw/pieces";
import { meet } from "./geometry";
import type { Palette } from "./palette";
import { ZOOMS, scaleAt } from "./plane";
import type { Scene } from "./scene";

export interface Subject {
  scene: Scene;
  palette: Palette;
  images: Images;
}

interface Tile {
  canvas: HTMLCanvasElement;
  frame: Frame;
  /** Once its pieces have changed, a tile keeps its ground apart, ready for the next change. */
  keepsGround?: boolean;
  ground?: HTMLCanvasElement;
}

const SIZE = 256;

/** Safari counts a canvas against its limit until it is collected, unless it is emptied. */
function release(canvas: HTMLCanvasElement | undefined): void {
  if (canvas) canvas.width = 0;
}

/**
 * The scene as canvas tiles. Dragging only moves them, and draws those that come into view one to
 * a frame. Any other change is drawn whole, so that it never shows in patches.
 */
export class SceneTiles extends GridLayer {
  private readonly tiles = new Map<HTMLElement, Tile>();
  private readonly blank = new Set<Tile>();
  private readonly stale = new Set<Tile>();
  private dragged = false;
  private request = 0;

  constructor(private readonly subject: () => Subject) {
    super({
      ...ZOOMS,
      tileSize: SIZE,
      keepBuffer: 1,
      updateInterval: 30,
      updateWhenIdle: false,
      updateWhenZooming: false,
    });
    this.on("tileunload", ({ tile }: TileEvent) => this.discard(tile));
  }

  override onAdd(map: LeafletMap): this {
    map.on("dragstart", () => (this.dragged = true));
    map.on("zoomstart moveend", () => (this.dragged = false));
    return super.onAdd(map);
  }

  repaint({ groundToo, boxes }: Change): void {
    for (const tile of this.tiles.values()) {
      if (boxes && !boxes.some((box) => meet(box, boxOf(tile.frame, OVERHANG)))) continue;
      if (groundToo) {
        release(tile.ground);
        tile.ground = undefined;
      }
      tile.keepsGround = !groundToo;
      this.stale.add(tile);
    }
    this.schedule();
  }

  protected override createTile({ x, y, z }: Coords): HTMLElement {
    const scale = scaleAt(z);
    const pixels = SIZE * pixelRatio();
    const [left, top] = [(x * SIZE) / scale, (-y * SIZE) / scale];
    const tile = {
      canvas: newCanvas(pixels, pixels),
      frame: { left, top, scale, width: SIZE, height: SIZE },
    };
    this.tiles.set(tile.canvas, tile);
    if (this.dragged) {
      this.blank.add(tile);
      this.schedule();
    } else this.paint(tile);
    return tile.canvas;
  }

  private discard(canvas: HTMLElement): void {
    const tile = this.tiles.get(canvas);
    if (!tile) return;
    this.tiles.delete(canvas);
    this.blank.delete(tile);
    this.stale.delete(tile);
    release(tile.canvas);
    release(tile.ground);
  }

  private schedule(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      const [next] = this.blank;
      for (const tile of this.stale) this.paint(tile);
      if (next) this.paint(next);
      if (this.blank.size) this.schedule();
    });
  }

  private paint(tile: Tile): void {
    const { scene, palette, images } = this.subject();
    const easelOn = (canvas: HTMLCanvasElement): Easel =>
      new Easel(canvas, tile.frame, scene.ground.grid, palette);
    if (tile.keepsGround && !tile.ground) {
      tile.ground = newCanvas(tile.canvas.width, tile.canvas.height);
      drawGround(easelOn(tile.ground), scene.ground, images);
    }
    const easel = easelOn(tile.canvas);
    if (tile.ground) easel.context.drawImage(tile.ground, 0, 0, SIZE, SIZE);
    else drawGround(easel, scene.ground, images);
    drawPieces(easel, scene);
    this.blank.delete(tile);
    this.stale.delete(tile);
  }
}
