import {
  Bounds,
  GridLayer,
  type Coords,
  type LatLng,
  type Map as LeafletMap,
  type TileEvent,
} from "leaflet";
import { OVERHANG, type Change } from "./changes";
import { boxOf } from "./draw/easel";
import { meet } from "./geometry";
import { ZOOMS, frameOf, scaleAt } from "./plane";
import { Tile, type Subject } from "./tile";

declare module "leaflet" {
  interface GridLayer {
    /** The pixels to be covered with tiles. Leaflet has no option that widens them. */
    _getTiledPixelBounds(centre: LatLng): Bounds;
  }
}

const SIZE = 256;

/**
 * The scene as tiles. Dragging only moves them, and at rest a ring is made ready around the view.
 * Those are drawn one to a frame. Any other change in view is drawn whole, never in patches.
 */
export class SceneTiles extends GridLayer {
  private readonly tiles = new Map<HTMLElement, Tile>();
  private readonly waiting = new Set<Tile>();
  private dragged = false;
  private request = 0;

  constructor(
    private readonly map: LeafletMap,
    private readonly subject: Subject,
  ) {
    super({
      ...ZOOMS,
      tileSize: SIZE,
      keepBuffer: 1,
      updateInterval: 30,
      updateWhenIdle: false,
      updateWhenZooming: false,
    });
    this.on("tileunload", ({ tile }: TileEvent) => this.discard(tile));
    map.on("dragstart", () => (this.dragged = true));
    map.on("zoomstart moveend", () => (this.dragged = false));
    this.on("remove", () => cancelAnimationFrame(this.request));
    this.addTo(map);
  }

  repaint({ groundToo, boxes }: Change): void {
    const inView = this.inView();
    for (const tile of this.tiles.values()) {
      if (boxes && !boxes.some((box) => meet(box, boxOf(tile.frame, OVERHANG)))) continue;
      // Only those in view are worth a second canvas.
      tile.outdate(groundToo || !inView(tile));
      this.queue(tile);
    }
  }

  override _getTiledPixelBounds(centre: LatLng): Bounds {
    const view = super._getTiledPixelBounds(centre);
    if (this.dragged) return view;
    return new Bounds(
      view.getTopLeft().subtract([SIZE, SIZE]),
      view.getBottomRight().add([SIZE, SIZE]),
    );
  }

  protected override createTile({ x, y, z }: Coords): HTMLElement {
    const scale = scaleAt(z);
    const [left, top] = [(x * SIZE) / scale, (-y * SIZE) / scale];
    const tile = new Tile({ left, top, scale, width: SIZE, height: SIZE });
    this.tiles.set(tile.canvas, tile);
    this.queue(tile);
    return tile.canvas;
  }

  private inView(): (tile: Tile) => boolean {
    const view = boxOf(frameOf(this.map));
    return ({ frame }) => meet(boxOf(frame), view);
  }

  private discard(canvas: HTMLElement): void {
    const tile = this.tiles.get(canvas);
    if (!tile) return;
    this.tiles.delete(canvas);
    this.waiting.delete(tile);
    tile.discard();
  }

  private queue(tile: Tile): void {
    this.waiting.add(tile);
    this.request ||= requestAnimationFrame(() => this.paintSome());
  }

  private paintSome(): void {
    const waiting = [...this.waiting];
    const seen = waiting.filter(this.inView());
    const atRest = seen.length ? seen : waiting.slice(0, 1);
    for (const tile of this.dragged ? seen.slice(0, 1) : atRest) {
      tile.paint(this.subject);
      this.waiting.delete(tile);
    }
    this.request = this.waiting.size ? requestAnimationFrame(() => this.paintSome()) : 0;
  }
}
