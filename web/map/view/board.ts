import type { Map as LeafletMap } from "leaflet";
import { Camera } from "./camera";
import { Cursor } from "./cursor";
import { Easel } from "./draw/easel";
import { drawGround } from "./draw/ground";
import { MARGIN, drawMargin } from "./draw/margin";
import { drawPieces } from "./draw/pieces";
import { sheetNear } from "./framing";
import { paletteOf, watchTheme } from "./palette";
import { frameOf, newPlane, toPoint } from "./plane";
import { followPointer } from "./pointer";
import type { Cell, MapViewProps } from "./scene";
import { SceneTiles, pixelRatio, type Subject } from "./tiles";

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

/** The pixels across a printed map: about 300 to the inch. */
const PRINT_WIDTH = 2200;

function same<T extends object>(a: T, b: T): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof T)[];
  return keys.every((key) => a[key] === b[key]);
}

/** The part of the map that Preact does not draw. */
export class Board {
  readonly map: LeafletMap;
  readonly camera: Camera;
  readonly cursor: Cursor;
  private readonly tiles: SceneTiles;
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
    followPointer(
      this.map,
      current,
      { hovered: (cell) => news.hovered(cell), tapped: (cell) => this.cursor.put(cell) },
      signal,
    );

    this.map.on("move", () => this.drawMargins());
    this.map.on("movestart", () => (surface.dataset.moving = ""));
    this.map.on("moveend", () => this.settled());
    this.camera.open();
    this.tiles = new SceneTiles(() => this.subject).addTo(this.map);
    this.watchPage(signal);
  }

  /** Takes new props, and redraws only what they change. */
  update(props: MapViewProps): void {
    const before = this.subject.scene;
    const sameGround = same(before.ground, props.scene.ground);
    const scene = { ...props.scene, ground: sameGround ? before.ground : props.scene.ground };
    this.props = props;
    if (!same(before, scene)) {
      this.subject.scene = scene;
      this.tiles.repaint(!sameGround);
    }
    this.camera.open();
    if (!sameGround) this.tellSheet();
  }

  close(): void {
    this.life.abort();
    // Leaflet ends a zoom's animation on a timer, which would find the map gone.
    this.map
      .getPane("mapPane")
      ?.querySelector(".leaflet-proxy")
      ?.dispatchEvent(new TransitionEvent("transitionend", { propertyName: "transform" }));
    this.map.remove();
  }

  private watchPage(signal: AbortSignal): void {
    const { surface } = this.elements;
    const size = new ResizeObserver(() => {
      // A hidden map, as when printing, keeps its view.
      if (surface.clientWidth === 0) return;
      this.map.invalidateSize({ animate: false });
      this.camera.open();
    });
    size.observe(surface);
    const unwatch = watchTheme(() => {
      this.subject.palette = paletteOf(surface);
      this.tiles.repaint(true);
      this.drawMargins();
    });
    signal.addEventListener("abort", () => {
      size.disconnect();
      unwatch();
    });
    addEventListener("beforeprint", () => this.drawForPrint(), { signal });
    matchMedia("print").addEventListener(
      "change",
      ({ matches }) => matches && this.drawForPrint(),
      { signal },
    );

    // A canvas does not wait for its font.
    const font = `600 1em ${this.subject.palette("names")}`;
    const repaint = (): void => this.tiles.repaint(false);
    if (!document.fonts.check(font)) document.fonts.load(font).then(repaint, repaint);
  }

  private image(url: string): HTMLImageElement | undefined {
    let image = this.images.get(url);
    if (!image) {
      this.images.set(url, (image = new Image()));
      image.addEventListener("load", () => this.tiles.repaint(true), { signal: this.life.signal });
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
    const view = frameOf(this.map);
    for (const side of ["top", "left"] as const) {
      const canvas = this.elements[side];
      const frame = { ...view, [side === "top" ? "height" : "width"]: MARGIN };
      const [width, height] = [frame.width * pixelRatio(), frame.height * pixelRatio()];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      drawMargin(new Easel(canvas, frame, "square", this.subject.palette), side);
    }
  }

  /** Paper has its own width, and is always light, so the view is drawn afresh as one picture. */
  private drawForPrint(): void {
    const { print } = this.elements;
    const { scene, images } = this.subject;
    const frame = frameOf(this.map);
    if (frame.width === 0) return;
    const ratio = PRINT_WIDTH / Math.max(frame.width, frame.height);
    Object.assign(print, { width: frame.width * ratio, height: frame.height * ratio });
    const easel = new Easel(print, frame, scene.ground.grid, paletteOf(print));
    drawGround(easel, scene.ground, images);
    drawPieces(easel, scene);
    if (easel.grid === "square")
      for (const side of ["left", "top"] as const) drawMargin(easel, side);
  }
}
