import type { Map as LeafletMap } from "leaflet";
import {
  extentOf,
  holds,
  keepViewpoint,
  keptViewpoint,
  middleOf,
  sheetCorners,
  sheetNear,
  type Viewpoint,
} from "./framing";
import { boxAround, centreOf, type Box } from "./geometry";
import { frameOf, scaleAt, toLatLng, toPoint, zoomAt } from "./plane";
import type { Cell, MapViewProps } from "./scene";

/** The scale at which a counter's number can be read, and the greatest that framing chooses. */
const READABLE = 40;
const CLOSEST_FIT = 51;
const PADDING = 40;
const EMPTY_MAP: Cell[] = [
  [0, 0],
  [10, 10],
];

/** Where the view looks. */
export class Camera {
  /** What the opening view was chosen for. It is chosen again only when this changes. */
  private openedFor = "";
  private opening = false;

  constructor(
    private readonly map: LeafletMap,
    private readonly props: () => MapViewProps,
  ) {
    map.on("moveend", () => {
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
    if (!kept || !this.overlaps(boxAround(scene.ground.grid, extent))) {
      if (opening?.length) this.fit(opening);
      else if (sheet) this.fit(sheetCorners(sheet));
      else this.showAll();
    }
    this.opening = false;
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
    const box = boxAround(this.props().scene.ground.grid, cells);
    if (!box) return;
    const { x, y } = this.map.getSize();
    const room = (pixels: number): number => Math.max(1, pixels - PADDING);
    const scale = Math.min(
      room(x) / (box.right - box.left),
      room(y) / (box.top - box.bottom),
      CLOSEST_FIT,
    );
    this.look({ centre: middleOf(box), zoom: Math.floor(zoomAt(scale)) });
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

  private box(): Box {
    const { left, top, width, height, scale } = frameOf(this.map);
    return { left, top, right: left + width / scale, bottom: top - height / scale };
  }

  private overlaps(other: Box | null): boolean {
    const { left, right, bottom, top } = this.box();
    return (
      !other ||
      (other.left < right && other.right > left && other.bottom < top && other.top > bottom)
    );
  }

  private look({ centre, zoom }: Viewpoint): void {
    this.map.setView(toLatLng(centre), zoom, { animate: false });
  }
}
