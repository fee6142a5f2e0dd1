import { OPEN, remembered, type TerrainIndex } from "../chunks";
import { ACROSS, CORNERS, EVERYWHERE, coordinatesAt } from "../geometry";
import type { Palette } from "../palette";
import type { Cell } from "../scene";
import { TERRAINS, type Terrain } from "../signs";
import { Easel, contextOf, newCanvas } from "./easel";

/** Below these scales, cells are first too small for signs, and then too many to draw one by one. */
const SIGNS_FROM = 14;
const CELLS_FROM = 12;

const KINDS = Object.entries(TERRAINS).map(([letter, terrain]) => ({
  code: letter.charCodeAt(0),
  terrain,
}));

/** Each terrain's tint as a pixel, by its code. */
const pixelsOf = remembered((palette: Palette) => {
  const context = contextOf(newCanvas(256, 1));
  for (const { code, terrain } of KINDS) {
    context.fillStyle = palette(terrain.tint);
    context.fillRect(code, 0, 1, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
});

/** Looks up each pixel's cell, so that it costs the same however many cells there are. */
function drawByPixel(easel: Easel, index: TerrainIndex): void {
  const { left, top, width, height, scale } = easel.frame;
  const tints = pixelsOf(easel.palette);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const [northStep, westStep] = coordinatesAt(easel.grid, [1 / scale, 0]);
  const hexes = easel.grid === "hex";
  for (let y = 0; y < height; y++) {
    let [north, west] = coordinatesAt(easel.grid, [left + 0.5 / scale, top - (y + 0.5) / scale]);
    for (let x = 0; x < width; x++, north += northStep, west += westStep) {
      let n = Math.floor(north + 0.5);
      let w = Math.floor(west + 0.5);
      if (hexes) {
        // Rounding gives a rhombus, two of whose corners belong to neighbouring hexes.
        const dn = north - n;
        const dw = west - w;
        if (Math.abs(dn) > Math.abs(dw)) n += Math.trunc(2 * dn - dw);
        else w += Math.trunc(2 * dw - dn);
      }
      pixels[y * width + x] = tints[index.at(n, w)] ?? 0;
    }
  }
  const canvas = newCanvas(width, height);
  contextOf(canvas).putImageData(image, 0, 0);
  easel.context.drawImage(canvas, 0, 0);
}

/** Adds a cell to the path, rounding the corners that stick out of its patch of terrain. */
function traceCell(easel: Easel, index: TerrainIndex, cell: Cell, code: number): void {
  const { context, scale, grid } = easel;
  const [x, y] = easel.centre(cell);
  const corners = CORNERS[grid];
  const bend = grid === "hex" ? 0.5 : 0.4;
  const open = ACROSS[grid].map(([n, w]) => index.at(cell[0] + n, cell[1] + w) !== code);
  corners.forEach(([dx, dy], i) => {
    const last = (i + corners.length - 1) % corners.length;
    const toward = (other: number, part: number): [number, number] => {
      const [ox, oy] = corners[other] ?? [dx, dy];
      return [x + (dx + (ox - dx) * part) * scale, y - (dy + (oy - dy) * part) * scale];
    };
    const round = open[i] && open[last];
    const start = toward(last, round ? bend : 0);
    if (i) context.lineTo(...start);
    else context.moveTo(...start);
    if (round) context.quadraticCurveTo(...toward(i, 0), ...toward((i + 1) % corners.length, bend));
  });
}

const spritesOf = remembered<Palette, Map<string, HTMLCanvasElement>>(() => new Map());

function sprite(easel: Easel, { name, shapes }: Terrain, size: number): HTMLCanvasElement {
  const sprites = spritesOf(easel.palette);
  let canvas = sprites.get(`${name} ${size}`);
  if (!canvas) {
    sprites.set(`${name} ${size}`, (canvas = newCanvas(size, size)));
    const frame = { ...easel.frame, width: size, height: size };
    new Easel(canvas, frame, easel.grid, easel.palette).stamp(shapes, [size / 2, size / 2], size);
  }
  return canvas;
}

function drawSigns(easel: Easel, terrain: Terrain, cells: Cell[]): void {
  const { ratio } = easel;
  const size = Math.round(Math.min(easel.scale, 72) * ratio);
  const image = sprite(easel, terrain, size);
  // On whole pixels, a sprite is copied and not resampled.
  const edge = (middle: number): number => Math.round(middle * ratio - size / 2) / ratio;
  for (const cell of cells) {
    const [x, y] = easel.centre(cell);
    easel.context.drawImage(image, edge(x), edge(y), size / ratio, size / ratio);
  }
}

export function drawTerrain(easel: Easel, index: TerrainIndex): void {
  if (index.empty) return;
  if (easel.scale < CELLS_FROM) {
    drawByPixel(easel, index);
    return;
  }
  const painted = easel.cellsOf(EVERYWHERE).filter((cell) => index.at(...cell) !== OPEN);
  for (const { code, terrain } of KINDS) {
    const cells = painted.filter((cell) => index.at(...cell) === code);
    easel.context.beginPath();
    for (const cell of cells) traceCell(easel, index, cell, code);
    easel.fill(terrain.tint);
    if (easel.scale >= SIGNS_FROM) drawSigns(easel, terrain, cells);
  }
}
