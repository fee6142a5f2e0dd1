import type { Map as LeafletMap } from "leaflet";
import { boxOf } from "./draw/easel";
import { MARGIN } from "./draw/margin";
import {
  extentOf,
  holds,
  keepViewpoint,
  keptViewpoint,
  middleOnSheet,
  sheetCorners,
  sheetNear,
  type Viewpoint,
} from "./framing";
import { boxAround, centreOf, meet, type Box } from "./geometry";
import { frameOf, scaleAt, toLatLng, toPoint, zoomAt } from "./plane";
import type { Cell, MapViewProps } from "./scene";

/** The scale at which a counter's number can be read, and the greatest that framing chooses. */
const READABLE = 40;
const CLOSEST_FIT = 51;
/** In pixels: what is left about the cells that are framed, and about one that is revealed. */
const FIT_PADDING = 6;
const PADDING = 40;
const EMPTY_MAP: Cell[] = [
  [0, 0],
  [10, 10],
];

const windowSize = (): string => `${innerWidth} ${innerHeight}`;

/** Where the view looks. */
export class Camera {
  /** What the opening view was chosen for. It is chosen again only when this changes. */
  private openedFor = "";
  /** The view is being moved for the reader, and not by them. */
  private opening = false;
  /** What the view frames, until it is next moved. */
  private framed?: readonly Cell[];
  private windowSize = windowSize();

  constructor(
    private readonly map: LeafletMap,
    private readonly props: () => MapViewProps,
  ) {
    map.on("moveend", () => {
      this.framed = undefined;
      const { storageKey, scene } = props();
      if (storageKey && this.openedFor && !this.opening)
        keepViewpoint(storageKey, scene.ground, {
          centre: toPoint(map.getCenter()),
          zoom: map.getZoom(),
        });
    });
  }

  /** Chooses the first view, once there is room for it and again once there is something to see. */
  open(): void {
    const { scene, storageKey, opening } = this.props();
    const purpose = `${scene.ground.grid} ${storageKey}`;
    if (this.openedFor === purpose || this.map.getSize().x === 0) return;
    const extent = extentOf(scene);
    const occasion = extent.length ? purpose : `${purpose} empty`;
    if (this.openedFor === occasion) return;
    // Whoever put the first thing on an empty map is already looking at it.
    const inSight =
      this.openedFor === `${purpose} empty` && extent.every((cell) => this.sees(cell));
    this.openedFor = occasion;
    if (inSight) return;

    const kept = storageKey ? keptViewpoint(storageKey, scene.ground) : null;
    const sheet = scene.ground.sheets?.[0];
    this.opening = true;
    if (kept) this.look(kept);
    const all = boxAround(scene.ground.grid, extent);
    if (!kept || (all && !meet(all, this.box()))) {
      if (opening?.length) this.fit(opening);
      else if (sheet) this.fit(sheetCorners(sheet));
      else this.showAll();
    }
    this.opening = false;
  }

  /** A new window frames the same cells again. A panel that opens beside the map changes no scale. */
  resize(): void {
    const { framed, windowSize: before } = this;
    this.windowSize = windowSize();
    this.opening = !!framed;
    this.map.invalidateSize({ animate: false });
    if (framed && before !== this.windowSize) this.fit(framed);
    this.framed = framed;
    this.opening = false;
    this.open();
  }

  centreOn(cell: Cell): void {
    const zoom = Math.max(this.map.getZoom(), Math.round(zoomAt(READABLE)));
    this.look({ centre: centreOf(this.props().scene.ground.grid, cell), zoom });
  }

  /** Pans as little as it must. */
  reveal(cell: Cell): void {
    const { x, y } = this.map.getSize();
    const inset = Math.min(PADDING + scaleAt(this.map.getZoom()) / 2, x / 2, y / 2);
    const centre = centreOf(this.props().scene.ground.grid, cell);
    if (!this.sees(cell, inset))
      this.map.panInside(toLatLng(centre), { padding: [inset, inset], animate: false });
  }

  fit(cells: readonly Cell[]): void {
    const { ground } = this.props().scene;
    const { grid } = ground;
    const box = boxAround(grid, cells);
    if (!box) return;
    const { x, y } = this.map.getSize();
    const margin = grid === "square" ? MARGIN : 0;
    const room = (pixels: number): number => Math.max(1, pixels - margin - 2 * FIT_PADDING);
    const scale = Math.min(
      room(x) / (box.right - box.left),
      room(y) / (box.top - box.bottom),
      CLOSEST_FIT,
    );
    const zoom = Math.floor(zoomAt(scale));
    const [middleX, middleY] = middleOnSheet(ground, box, [
      room(x) / scaleAt(zoom),
      room(y) / scaleAt(zoom),
    ]);
    const aside = margin / 2 / scaleAt(zoom);
    this.look({ centre: [middleX - aside, middleY + aside], zoom });
    this.framed = cells;
  }

  /** Sheets may lie far apart, so of several this shows the one in view. */
  showAll(): void {
    const { scene } = this.props();
    const several = (scene.ground.sheets?.length ?? 0) > 1;
    const sheet = several && sheetNear(scene.ground, toPoint(this.map.getCenter()));
    const cells = sheet ? sheetCorners(sheet) : extentOf(scene);
    this.fit(cells.length ? cells : EMPTY_MAP);
  }

  /** Whether a cell's centre is at least `inset` pixels inside the view. */
  sees(cell: Cell, inset = 0): boolean {
    return holds(this.box(), this.props().scene.ground, cell, inset / scaleAt(this.map.getZoom()));
  }

  /** Whether the map goes on beyond the view. Paper with no edge always does. */
  hasMore(where: "above" | "below"): boolean {
    const { scene } = this.props();
    const all = scene.ground.sheets?.length && boxAround(scene.ground.grid, extentOf(scene));
    const { top, bottom } = this.box();
    return !all || (where === "above" ? all.top > top : all.bottom < bottom);
  }

  private box(): Box {
    return boxOf(frameOf(this.map));
  }

  private look({ centre, zoom }: Viewpoint): void {
    this.map.setView(toLatLng(centre), zoom, { animate: false });
  }
}
