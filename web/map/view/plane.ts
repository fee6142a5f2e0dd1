// Leaflet, set up for a flat plane.
import { CRS, Map as LeafletMap, latLng, type LatLng } from "leaflet";
import type { Frame } from "./draw/easel";
import type { Point } from "./geometry";

/** Six levels double the scale, so that a sheet can nearly fill the view and still be sharp. */
const LEVELS_TO_DOUBLE = 6;

export function scaleAt(zoom: number): number {
  return 2 ** (zoom / LEVELS_TO_DOUBLE);
}

export function zoomAt(scale: number): number {
  return Math.log2(scale) * LEVELS_TO_DOUBLE;
}

/** From the whole range on a phone, to 128 pixels a cell. */
export const ZOOMS = { minZoom: -54, maxZoom: 42 };
export const ZOOM_STEP = 4;

export function toLatLng([x, y]: Point): LatLng {
  return latLng(y, x);
}

export function toPoint({ lng, lat }: LatLng): Point {
  return [lng, lat];
}

export function newPlane(element: HTMLElement): LeafletMap {
  const animated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new LeafletMap(element, {
    ...ZOOMS,
    crs: { ...CRS.Simple, scale: scaleAt, zoom: zoomAt },
    center: [0, 0],
    zoom: 0,
    attributionControl: false,
    zoomControl: false,
    boxZoom: false,
    doubleClickZoom: false,
    keyboard: false,
    tapHold: false,
    trackResize: false,
    bounceAtZoomLimits: false,
    fadeAnimation: false,
    zoomAnimation: animated,
    inertia: animated,
    zoomAnimationThreshold: 2 * LEVELS_TO_DOUBLE,
    wheelPxPerZoomLevel: 20,
  });
}

export function frameOf(map: LeafletMap): Frame {
  const [left, top] = toPoint(map.containerPointToLatLng([0, 0]));
  const { x: width, y: height } = map.getSize();
  return { left, top, width, height, scale: scaleAt(map.getZoom()) };
}
