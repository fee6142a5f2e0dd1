// Taps and strokes. Leaflet has the drags that are not strokes, and every pinch.
import type { Map as LeafletMap } from "leaflet";
import { counterSize } from "./draw/counters";
import { distance } from "./draw/lines";
import { cellAt, centreOf, type Point } from "./geometry";
import { scaleAt, toPoint } from "./plane";
import type { Cell, MapViewProps, Scene } from "./scene";
import { Stroke, tap } from "./stroke";

/** How far a press may wander, in pixels, and still be a tap. */
const SLOP = 8;
/** A stroke takes a cell only this near its centre, so that a diagonal does not clip its neighbours. */
const CORE = 0.48;

interface Press {
  id: number;
  cell: Cell;
  start: Point;
  last: Point;
  wandered: boolean;
  stroke?: Stroke;
  /** By a mouse's other buttons. */
  pans: boolean;
}

export interface Pointing {
  hovered(cell: Cell | null): void;
  tapped(cell: Cell): void;
}

/** A counter may be drawn larger than its cell, and a press on it is meant for it. */
function cellPressed(
  { ground: { grid }, counters = [] }: Scene,
  point: Point,
  scale: number,
): Cell {
  const reach = counterSize({ grid, scale }) / scale / 2;
  const away = (cell: Cell): number => distance(centreOf(grid, cell), point);
  const covering = counters.map(({ at }) => at).filter((at) => away(at) < reach);
  return covering.sort((a, b) => away(a) - away(b))[0] ?? cellAt(grid, point);
}

/** Returns a way to ask whether the present press is drawing. */
export function followPointer(
  map: LeafletMap,
  props: () => MapViewProps,
  tell: Pointing,
  signal: AbortSignal,
): () => boolean {
  const surface = map.getContainer();
  const pointOf = (event: MouseEvent): Point => toPoint(map.mouseEventToLatLng(event));
  const cellOf = (event: MouseEvent): Cell => cellAt(props().scene.ground.grid, pointOf(event));
  let press: Press | undefined;
  let tapped: Cell | undefined;

  function down(event: PointerEvent): void {
    press?.stroke?.cancel();
    press = tapped = undefined;
    if (!event.isPrimary) return;
    const cell = cellPressed(props().scene, pointOf(event), scaleAt(map.getZoom()));
    const start: Point = [event.clientX, event.clientY];
    const pans = event.button !== 0;
    const stroke = !pans && Stroke.canStart(props(), cell) ? new Stroke(props, cell) : undefined;
    press = { id: event.pointerId, cell, start, last: start, wandered: false, stroke, pans };
    if (stroke || pans) {
      map.dragging.disable();
      surface.setPointerCapture(event.pointerId);
    } else map.dragging.enable();
  }

  function move(event: PointerEvent): void {
    if (event.pointerType === "mouse" && (!press || press.stroke)) tell.hovered(cellOf(event));
    if (press?.id !== event.pointerId) return;
    const { start, last, stroke } = press;
    press.last = [event.clientX, event.clientY];
    press.wandered ||= Math.hypot(event.clientX - start[0], event.clientY - start[1]) > SLOP;
    if (press.pans)
      map.panBy([last[0] - event.clientX, last[1] - event.clientY], { animate: false });
    if (!stroke || !press.wandered) return;
    const [x, y] = pointOf(event);
    const [centreX, centreY] = centreOf(props().scene.ground.grid, cellOf(event));
    if (Math.hypot(x - centreX, y - centreY) < CORE) stroke.extendTo(cellOf(event));
  }

  function up(event: PointerEvent): void {
    if (press?.id !== event.pointerId) return;
    const { stroke, wandered, pans, cell } = press;
    press = undefined;
    if (event.type === "pointercancel") {
      stroke?.cancel();
      return;
    }
    if (wandered) stroke?.extendTo(cellOf(event));
    stroke?.finish();
    if (!pans && !(stroke ? stroke.begun : wandered)) tapped = cell;
  }

  // A tap waits for its click, which would otherwise land on whatever the tap had opened.
  function click(): void {
    if (!tapped) return;
    tell.tapped(tapped);
    tap(props(), tapped);
    tapped = undefined;
  }

  const first = { capture: true, signal };
  surface.addEventListener("pointerdown", down, first);
  surface.addEventListener("pointermove", move, first);
  addEventListener("pointerup", up, first);
  addEventListener("pointercancel", up, first);
  surface.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && tell.hovered(null),
    { signal },
  );
  surface.addEventListener("click", click, first);
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), first);
  return () => !!press?.stroke;
}
