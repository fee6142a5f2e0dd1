// The printed map: paper, pictures, terrain, grid and ways.
import { terrainOf } from "../chunks";
import {
  EVERYWHERE,
  blockCorners,
  inBlock,
  outlineOf,
  overlap,
  sameCell,
  sheetBlock,
  shifted,
  ACROSS,
  type Block,
} from "../geometry";
import type { Cell, Ground, Picture, Place, Way } from "../scene";
import { BOX } from "../shapes";
import { WAYS } from "../signs";
import type { Easel } from "./easel";
import { strokeRuns, visibleRuns } from "./lines";
import { drawTerrain } from "./terrain";

/** Gives a picture's image, once it has loaded. */
export type Images = (url: string) => HTMLImageElement | undefined;

const GRID_FROM = 12;

/** The least of 1, 2, 5, 10, 20… cells that span this many pixels. */
export function roundStep(scale: number, pixels: number): number {
  const cells = Math.max(1, pixels / scale);
  const power = 10 ** Math.floor(Math.log10(cells));
  return power * ([1, 2, 5].find((step) => step * power >= cells) ?? 10);
}

export function multiples(step: number, least: number, most: number): number[] {
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Adds the visible part of a block to the path, with straight sides `rim` cells beyond its centres. */
export function traceBlock(easel: Easel, block: Block, rim: number): void {
  const seen = overlap(block, easel.block(easel.scale + 8));
  if (!seen) return;
  const grown = { least: shifted(seen.least, [-rim, -rim]), most: shifted(seen.most, [rim, rim]) };
  easel.polygon(blockCorners(grown).map((corner) => easel.centre(corner)));
}

function drawPaper(easel: Easel, sheets: Block[]): void {
  const { context, frame } = easel;
  context.fillStyle = easel.palette("table");
  context.fillRect(0, 0, frame.width, frame.height);
  context.beginPath();
  for (const sheet of sheets) traceBlock(easel, sheet, easel.grid === "hex" ? 0.75 : 0.5);
  // The fill covers the inner half of the line, and all of it where sheets adjoin.
  easel.stroke("neatline", 3);
  easel.fill("paper");
}

function drawPicture(easel: Easel, picture: Picture, image: HTMLImageElement): void {
  const [x, y] = easel.pixel([picture.left, picture.bottom + picture.height]);
  const [width, height] = [picture.width * easel.scale, picture.height * easel.scale];
  const [left, right] = [Math.max(x, 0), Math.min(x + width, easel.frame.width)];
  const [top, bottom] = [Math.max(y, 0), Math.min(y + height, easel.frame.height)];
  if (left >= right || top >= bottom) return;
  const [across, down] = [image.naturalWidth / width, image.naturalHeight / height];
  easel.context.imageSmoothingQuality = "medium";
  easel.faded(Number(easel.palette("picture-opacity")), () =>
    easel.context.drawImage(
      image,
      (left - x) * across,
      (top - y) * down,
      (right - left) * across,
      (bottom - top) * down,
      left,
      top,
      right - left,
      bottom - top,
    ),
  );
}

/** Lines along every `step`th row and column: at the edges of squares, or through hexes. */
function traceLines(easel: Easel, { least, most }: Block, step: number): void {
  const { context, ratio } = easel;
  const shift = easel.grid === "square" ? -0.5 : 0;
  const sharp = (pixel: number): number => (Math.floor(pixel * ratio) + 0.5) / ratio;
  const line = (from: Cell, to: Cell): void => {
    for (const end of [from, to]) {
      const [x, y] = easel.centre(end);
      context[end === from ? "moveTo" : "lineTo"](sharp(x), sharp(y));
    }
  };
  context.beginPath();
  for (const north of multiples(step, least[0], most[0]))
    line([north + shift, least[1] - 0.5], [north + shift, most[1] + 0.5]);
  for (const west of multiples(step, least[1], most[1]))
    line([least[0] - 0.5, west + shift], [most[0] + 0.5, west + shift]);
}

function traceHexes(easel: Easel, sheet: Block): void {
  const { context } = easel;
  context.beginPath();
  for (const cell of easel.cellsOf(sheet)) {
    const corners = outlineOf("hex", cell).map((corner) => easel.pixel(corner));
    ACROSS.hex.forEach((step, i) => {
      // A cell's lower edges are its neighbours' upper ones.
      if (i >= 3 && inBlock(sheet, shifted(cell, step))) return;
      const [from, to] = [corners[i], corners[(i + 1) % 6]];
      if (!from || !to) return;
      context.moveTo(...from);
      context.lineTo(...to);
    });
  }
}

function drawGrid(easel: Easel, sheet: Block, overPicture: boolean): void {
  const { scale, grid, ratio } = easel;
  const seen = overlap(sheet, easel.block(scale));
  if (!seen) return;
  if (scale < GRID_FROM) traceLines(easel, seen, roundStep(scale, 60));
  else if (grid === "hex") traceHexes(easel, sheet);
  else traceLines(easel, seen, 1);
  const opacity = Math.sqrt(ratio) * (scale < GRID_FROM ? 0.25 : Math.min(0.36, scale / 90));
  // A picture may be of any colour, so its grid is both light and dark.
  if (overPicture) easel.stroke("paper", 3 / ratio, opacity);
  easel.stroke(
    overPicture ? "ink" : "grid",
    1 / ratio,
    overPicture ? Math.min(1, 2 * opacity) : opacity,
  );
}

/** Hexes have no rows and columns for the margin to number, so some carry their own names.
 * One with a place in it has no room. */
function nameHexes(easel: Easel, sheet: Block, places: readonly Place[] = []): void {
  const { scale } = easel;
  const seen = overlap(sheet, easel.block(60));
  if (!seen) return;
  const step = scale >= 75 ? 1 : roundStep(scale, 130);
  const size = Math.min(10, Math.max(8, scale / 6));
  easel.faded(0.55, () => {
    for (const north of multiples(step, seen.least[0], seen.most[0]))
      for (const west of multiples(step, seen.least[1], seen.most[1])) {
        if (places.some(({ at }) => sameCell(at, [north, west]))) continue;
        const [x, y] = easel.centre([north, west]);
        // Where there is room, it stands clear of a counter.
        const [above, below] = scale >= 75 ? [0.39 * scale, 0.38 * scale + 0.8 * size] : [1, size];
        easel.write(`${north}N`, [x, y - above], size);
        easel.write(`${west}W`, [x, y + below], size);
      }
  });
}

function drawWays(easel: Easel, ways: readonly Way[]): void {
  const unit = Math.max(0.25, Math.min(1.5, easel.scale / BOX));
  for (const [kind, { pens }] of Object.entries(WAYS)) {
    const runs = ways.flatMap((way) => (way.kind === kind ? visibleRuns(easel, way.cells) : []));
    for (const pen of pens) strokeRuns(easel, runs, pen, unit);
  }
}

export function drawGround(easel: Easel, ground: Ground, images: Images): void {
  const sheets = ground.sheets?.length ? ground.sheets.map(sheetBlock) : [EVERYWHERE];
  drawPaper(easel, sheets);
  for (const picture of ground.pictures ?? []) {
    const image = images(picture.url);
    if (image) drawPicture(easel, picture, image);
  }
  const pictured = !!ground.pictures?.length;
  easel.faded(pictured ? 0.7 : 1, () => drawTerrain(easel, terrainOf(ground)));
  for (const sheet of sheets) drawGrid(easel, sheet, pictured);
  drawWays(easel, ground.ways ?? []);
  if (easel.grid === "hex") for (const sheet of sheets) nameHexes(easel, sheet, ground.places);
}
