// The cursor: the cell last tapped, which the arrows move and Enter taps again.
import { Polygon, type Map as LeafletMap } from "leaflet";
import type { Camera } from "./camera";
import {
  EVERYWHERE,
  LAST_COORDINATE,
  cellAt,
  cellKey,
  centreOf,
  inBlock,
  outlineOf,
  shifted,
  toCell,
} from "./geometry";
import { ZOOM_STEP, toLatLng, toPoint } from "./plane";
import type { Cell, Grid, MapViewProps } from "./scene";
import { Stroke, tap } from "./stroke";

export const KEYS_HELP =
  "The arrows move the cursor, and Enter chooses its cell. Page Down and Page Up go from counter " +
  "to counter. Plus and minus zoom, and Home shows all.";

/** Each arrow's steps. Across hexes there are two, taken by turns so as to keep level. */
// prettier-ignore
const ARROWS: Record<Grid, Record<string, Cell[] | undefined>> = {
  square: { ArrowUp: [[1, 0]], ArrowDown: [[-1, 0]], ArrowLeft: [[0, -1]], ArrowRight: [[0, 1]] },
  hex: {
    ArrowUp: [[1, 1]], ArrowDown: [[-1, -1]],
    ArrowLeft: [[1, 0], [0, -1]], ArrowRight: [[0, 1], [-1, 0]],
  },
};

export class Cursor {
  private cell: Cell | undefined;
  private stroke: Stroke | undefined;
  private readonly outline = new Polygon([], { className: "map-cursor", interactive: false });

  constructor(
    private readonly map: LeafletMap,
    private readonly camera: Camera,
    private readonly props: () => MapViewProps,
    private readonly moved: (cell: Cell) => void,
    signal: AbortSignal,
  ) {
    const surface = map.getContainer();
    const keyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.obey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const focused = (): void => {
      if (surface.matches(":focus-visible")) this.put(this.here());
    };
    const hide = (): void => {
      this.endStroke("finish");
      this.outline.remove();
    };
    surface.addEventListener("keydown", keyDown, { signal });
    surface.addEventListener("keyup", ({ key }) => key === "Shift" && this.endStroke("finish"), {
      signal,
    });
    surface.addEventListener("focus", focused, { signal });
    surface.addEventListener("blur", hide, { signal });
    surface.addEventListener("pointerdown", hide, { signal });
  }

  put(cell: Cell): void {
    if (!inBlock(EVERYWHERE, cell)) return;
    this.cell = cell;
    this.outline.setLatLngs(outlineOf(this.props().scene.ground.grid, cell).map(toLatLng));
    this.outline.addTo(this.map);
    this.moved(cell);
  }

  private goTo(cell: Cell): void {
    this.put(cell);
    this.camera.reveal(cell);
  }

  /** Where it was left, or the middle of the view if that is now out of sight. */
  private here(): Cell {
    if (this.cell && this.camera.sees(this.cell)) return this.cell;
    const middle = cellAt(this.props().scene.ground.grid, toPoint(this.map.getCenter()));
    return toCell(middle.map((part) => Math.max(0, Math.min(LAST_COORDINATE, part))));
  }

  /** Returns whether the key was the map's. */
  private obey({ key, shiftKey }: KeyboardEvent): boolean {
    const steps = ARROWS[this.props().scene.ground.grid][key];
    if (steps) this.step(steps, shiftKey);
    else if (key === "Enter" || key === " ") {
      this.put(this.here());
      tap(this.props(), this.here());
    } else if (key === "+" || key === "=") this.zoom(ZOOM_STEP);
    else if (key === "-" || key === "_") this.zoom(-ZOOM_STEP);
    else if (key === "PageDown") this.nextCounter(1);
    else if (key === "PageUp") this.nextCounter(-1);
    else if (key === "Home") this.camera.showAll();
    else if (key === "Escape" && this.stroke) this.endStroke("cancel");
    else return false;
    return true;
  }

  private step(steps: Cell[], drawing: boolean): void {
    const from = this.here();
    const inTurn = (from[0] + from[1]) % 2 ? [...steps].reverse() : steps;
    const to =
      inTurn.map((step) => shifted(from, step)).find((cell) => inBlock(EVERYWHERE, cell)) ?? from;
    if (drawing && Stroke.canStart(this.props(), from))
      this.stroke ??= new Stroke(this.props, from);
    this.stroke?.extendTo(to);
    this.goTo(to);
  }

  private endStroke(how: "finish" | "cancel"): void {
    this.stroke?.[how]();
    this.stroke = undefined;
  }

  private zoom(levels: number): void {
    this.put(this.here());
    const centre = toLatLng(centreOf(this.props().scene.ground.grid, this.here()));
    this.map.setZoomAround(centre, this.map.getZoom() + levels, { animate: false });
  }

  private nextCounter(direction: 1 | -1): void {
    const order = (cell: Cell): number => direction * cellKey(cell);
    const cells = (this.props().scene.counters ?? [])
      .map(({ at }) => at)
      .sort((a, b) => order(a) - order(b));
    const from = order(this.here());
    const next = cells.find((cell) => order(cell) > from) ?? cells[0];
    if (next) this.goTo(next);
  }
}
