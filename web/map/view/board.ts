import type { Map as LeafletMap } from "leaflet";
import { Camera } from "./camera";
import { EVERYTHING, changesBetween, same } from "./changes";
import { Cursor } from "./cursor";
import { sheetNear } from "./framing";
import { Margin } from "./margins";
import { paletteOf, watchTheme } from "./palette";
import { frameOf, newPlane, toPoint } from "./plane";
import { followPointer } from "./pointer";
import { drawForPrint } from "./print";
import type { Cell, MapViewProps } from "./scene";
import { shareScrolling } from "./scrolling";
import type { Subject } from "./tile";
import { SceneTiles } from "./tiles";

export interface Elements {
  surface: HTMLElement;
  top: HTMLCanvasElement;
  left: HTMLCanvasElement;
  print: HTMLCanvasElement;
}

export interface News {
  hovered(cell: Cell | null): void;
  pointed(cell: Cell): void;
  /** The place in the ground's list of the sheet in view. */
  sheet(index: number): void;
}

/** The part of the map that Preact does not draw. */
export class Board {
  readonly map: LeafletMap;
  readonly camera: Camera;
  private readonly cursor: Cursor;
  private readonly tiles: SceneTiles;
  private readonly margins: Margin[];
  private readonly life = new AbortController();
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly subject: Subject;

  constructor(
    private readonly elements: Elements,
    private props: MapViewProps,
    private readonly news: News,
  ) {
    const { surface } = elements;
    const { signal } = this.life;
    const current = (): MapViewProps => this.props;
    this.subject = {
      scene: props.scene,
      palette: paletteOf(surface),
      images: (url) => this.image(url),
    };
    this.map = newPlane(surface);
    this.camera = new Camera(this.map, current);
    this.cursor = new Cursor(this.map, this.camera, current, (cell) => news.pointed(cell), signal);
    this.margins = [new Margin(elements.top, "top"), new Margin(elements.left, "left")];
    const drawing = followPointer(
      this.map,
      current,
      { hovered: (cell) => news.hovered(cell), tapped: (cell) => this.cursor.put(cell) },
      signal,
    );
    shareScrolling(this.map, this.camera, drawing, signal);

    this.map.on("move", () => this.drawMargins());
    this.map.on("movestart", () => (surface.dataset.moving = ""));
    this.map.on("moveend", () => this.settled());
    this.camera.open();
    this.tiles = new SceneTiles(this.map, this.subject);
    this.watchPage(signal);
  }

  /** Takes new props, and redraws only what they change. */
  update(props: MapViewProps): void {
    const { ground } = this.subject.scene;
    const changes = changesBetween(this.subject.scene, props.scene);
    this.props = props;
    // Indexes are kept for each ground, so an equal one must not replace it.
    const sameGround = same(ground, props.scene.ground);
    this.subject.scene = sameGround ? { ...props.scene, ground } : props.scene;
    for (const change of changes) this.tiles.repaint(change);
    this.camera.open();
    if (!sameGround) this.tellSheet();
  }

  close(): void {
    this.life.abort();
    // Leaflet ends a zoom's animation on a timer, which would find the map gone.
    Object.assign(this.map, { _animatingZoom: false });
    this.map.remove();
  }

  private watchPage(signal: AbortSignal): void {
    const { surface } = this.elements;
    const size = new ResizeObserver(() => {
      // A hidden map, as when printing, keeps its view.
      if (surface.clientWidth > 0) this.camera.resize();
    });
    size.observe(surface);
    const unwatch = watchTheme(() => {
      this.subject.palette = paletteOf(surface);
      this.tiles.repaint(EVERYTHING);
      this.drawMargins();
    });
    signal.addEventListener("abort", () => {
      size.disconnect();
      unwatch();
    });
    const print = (): void =>
      drawForPrint(this.elements.print, frameOf(this.map), this.subject.scene, this.subject.images);
    addEventListener("beforeprint", print, { signal });
    matchMedia("print").addEventListener("change", ({ matches }) => matches && print(), { signal });

    // A canvas does not wait for its font.
    const font = `600 1em ${this.subject.palette("names")}`;
    const repaint = (): void => {
      if (!signal.aborted) this.tiles.repaint(EVERYTHING);
    };
    if (!document.fonts.check(font)) document.fonts.load(font).then(repaint, repaint);
  }

  private image(url: string): HTMLImageElement | undefined {
    let image = this.images.get(url);
    if (!image) {
      this.images.set(url, (image = new Image()));
      image.addEventListener("load", () => this.tiles.repaint(EVERYTHING), {
        signal: this.life.signal,
      });
      image.src = url;
    }
    return image.complete && image.naturalWidth > 0 ? image : undefined;
  }

  /** Publishes the view, so that a script can find a cell's pixel. */
  private settled(): void {
    const { dataset } = this.elements.surface;
    const { left, top, scale } = frameOf(this.map);
    Object.assign(dataset, { left, top, scale, grid: this.props.scene.ground.grid });
    delete dataset.moving;
    this.drawMargins();
    this.tellSheet();
  }

  private tellSheet(): void {
    const { ground } = this.props.scene;
    const sheet = sheetNear(ground, toPoint(this.map.getCenter()));
    this.news.sheet(sheet ? (ground.sheets?.indexOf(sheet) ?? 0) : 0);
  }

  private drawMargins(): void {
    if (this.props.scene.ground.grid !== "square") return;
    for (const margin of this.margins) margin.show(frameOf(this.map), this.subject.palette);
  }
}
