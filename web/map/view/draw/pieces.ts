// Everything that lies on the printed map, from the bottom up.
import { remembered } from "../chunks";
import { fading } from "../counterFace";
import { cellKey, type Point } from "../geometry";
import type { Cell, Counter, Scene, Zone } from "../scene";
import type { Shape } from "../shapes";
import { MARKERS, OBSTRUCTION, baseShapes, mineShapes, rallyShapes } from "../signs";
import { stacksOf } from "../stacks";
import { berthsOf, type Flank } from "./berths";
import { counterSize, drawCounters } from "./counters";
import type { Easel } from "./easel";
import { drawLineOfFire, drawRoute, drawTarget, labelRoute, markTurns } from "./orders";
import { drawLeaders, drawPlaceNames, drawPlaceSpots } from "./places";
import { drawDeployment, drawShade, drawZone } from "./regions";

const NO_COUNTERS: readonly Counter[] = [];
const LABELS_FROM = 18;
/** A name would hide a smaller counter than this, so there it goes beneath them. */
const NAMES_ON_TOP_FROM = 20;

function flankOfName(easel: Easel, { ground, counters }: Scene, at: Cell): Flank | undefined {
  return berthsOf(easel, ground, stacksOf(counters ?? NO_COUNTERS)).get(cellKey(at))?.flank;
}

/** A sign takes the middle of an empty cell, and otherwise its own corner of the counter there. */
function drawSign(easel: Easel, scene: Scene, at: Cell, shapes: Shape[], corner: Point): void {
  const size = counterSize(easel);
  const [x, y] = easel.centre(at);
  if (scene.counters && stacksOf(scene.counters).get(at)) {
    const moved: Point = [x + corner[0] * size * 0.52, y + corner[1] * size * 0.52];
    easel.stamp(shapes, moved, Math.max(Math.min(11, size * 0.7), size * 0.46));
  } else easel.stamp(shapes, [x, y], Math.max(Math.min(13, size), size * 0.72));
}

function drawLabel(easel: Easel, scene: Scene, at: Cell, text: string | undefined): void {
  if (!text || easel.scale < LABELS_FROM) return;
  const [x, y] = easel.centre(at);
  const gap = counterSize(easel) / 2;
  easel.write(
    text,
    [x, flankOfName(easel, scene, at) === "above" ? y + gap + 12 : y - gap - 5],
    11,
  );
}

/** Zones may share a base, where there is room for only one name. */
const basesOf = remembered((zones: readonly Zone[]) => {
  const bases = new Map<number, { zone: Zone; others: number }>();
  for (const zone of zones) {
    const base = bases.get(cellKey(zone.base));
    if (base) base.others++;
    else bases.set(cellKey(zone.base), { zone, others: 0 });
  }
  return [...bases.values()].map(({ zone, others }) =>
    others && zone.name ? { ...zone, name: `${zone.name} +${others}` } : zone,
  );
});

function drawSigns(easel: Easel, scene: Scene): void {
  const { zones = [], mines = [], obstructions = [], counters = [], markers = [] } = scene;
  for (const at of obstructions) drawSign(easel, scene, at, OBSTRUCTION, [0, 1.2]);
  for (const { at, colour } of mines) drawSign(easel, scene, at, mineShapes(colour), [-1, 1]);
  for (const { base, colour, name } of basesOf(zones)) {
    drawSign(easel, scene, base, baseShapes(colour), [-1.15, 0]);
    drawLabel(easel, scene, base, name);
  }
  for (const { rally, colour } of counters)
    if (rally && colour !== null) drawSign(easel, scene, rally, rallyShapes(colour), [1.1, 0]);
  for (const { kind, at, label, age } of markers)
    easel.faded(fading(age), () => {
      drawSign(easel, scene, at, MARKERS[kind].shapes, kind === "battle" ? [0, -1.1] : [1, 1]);
      drawLabel(easel, scene, at, label);
    });
}

export function drawPieces(easel: Easel, scene: Scene): void {
  const { counters = NO_COUNTERS, routes = [], missions = [], shades = [], zones = [] } = scene;
  const { places = [] } = scene.ground;
  const stacks = stacksOf(counters);
  const berths = berthsOf(easel, scene.ground, stacks);
  const namesOnTop = counterSize(easel) >= NAMES_ON_TOP_FROM;
  for (const zone of zones) drawZone(easel, zone);
  for (const shade of shades) drawShade(easel, shade);
  for (const { colour, deployed, age } of counters)
    if (deployed) easel.faded(fading(age), () => drawDeployment(easel, colour, deployed));
  drawLeaders(easel, berths.values());
  drawPlaceSpots(easel, places);
  for (const mission of missions) drawLineOfFire(easel, mission);
  for (const route of routes) if (!route.draft) drawRoute(easel, route);
  for (const route of routes) if (route.draft) drawRoute(easel, route);
  if (!namesOnTop) drawPlaceNames(easel, berths.values());
  drawCounters(easel, counters);
  for (const route of routes) markTurns(easel, route, stacks);
  for (const mission of missions) drawTarget(easel, mission);
  if (namesOnTop) drawPlaceNames(easel, berths.values());
  drawSigns(easel, scene);
  for (const route of routes) labelRoute(easel, route, (at) => flankOfName(easel, scene, at));
}
