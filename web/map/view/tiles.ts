import { GridLayer, type Coords, type Map as LeafletMap, type TileEvent } from "leaflet";
import { Easel, contextOf, newCanvas, type Frame } from "./draw/easel";
import { drawGround, type Images } from "./draw/ground";
import { drawPieces } from "./draw/pieces";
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
  /** The ground alone, kept so that moving a counter does not redraw it. */
  ground: HTMLCanvasElement;
  groundIsStale: boolean;
}

const SIZE = 256;
const TILES_A_FRAME = 2;

/** Beyond two, the eye gains little and a phone's memory runs out. */
export function pixelRatio(): number {
  return Math.min(2, Math.ceil(devicePixelRatio));
}

/**
 * The scene as canvas tiles. Panning only moves them, and draws those that come into view a few to
 * a frame. Any other change is drawn whole, so that it never shows in patches.
 */
export class SceneTiles extends GridLayer {
  private readonly drawn = new Map<HTMLElement, Tile>();
  private readonly waiting = new Set<Tile>();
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

  repaint(groundToo: boolean): void {
    for (const tile of this.drawn.values()) {
      tile.groundIsStale ||= groundToo;
      this.queue(tile);
    }
  }

  protected override createTile({ x, y, z }: Coords): HTMLElement {
    const scale = scaleAt(z);
    const pixels = SIZE * pixelRatio();
    const tile = {
      canvas: newCanvas(pixels, pixels),
      ground: newCanvas(pixels, pixels),
      groundIsStale: true,
      frame: {
        left: (x * SIZE) / scale,
        top: (-y * SIZE) / scale,
        scale,
        width: SIZE,
        height: SIZE,
      },
    };
    this.drawn.set(tile.canvas, tile);
    if (this.dragged) this.queue(tile);
    else this.paint(tile);
    return tile.canvas;
  }

  private discard(canvas: HTMLElement): void {
    const tile = this.drawn.get(canvas);
    if (!tile) return;
    this.drawn.delete(canvas);
    this.waiting.delete(tile);
    // Safari counts a canvas against its limit until it is collected, unless it is emptied.
    tile.canvas.width = tile.ground.width = 0;
  }

  private queue(tile: Tile): void {
    this.waiting.add(tile);
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      [...this.waiting].forEach((next, i) =>
        this.dragged && i >= TILES_A_FRAME ? this.queue(next) : this.paint(next),
      );
    });
  }

  private paint(tile: Tile): void {
    const { scene, palette, images } = this.subject();
    const easelOn = (canvas: HTMLCanvasElement): Easel =>
      new Easel(canvas, tile.frame, scene.ground.grid, palette);
    if (tile.groundIsStale) drawGround(easelOn(tile.ground), scene.ground, images);
    tile.groundIsStale = false;
    const easel = easelOn(tile.canvas);
    contextOf(tile.canvas).drawImage(tile.ground, 0, 0, SIZE, SIZE);
    drawPieces(easel, scene);
    this.waiting.delete(tile);
  }
}
