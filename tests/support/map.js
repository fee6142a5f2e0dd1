// Uses a map as a person would, with the mouse. `within` is the page, or a part that holds one map.
// A cell is [north, west]. One that is small or out of sight is first zoomed and dragged into view.

/** In pixels: the least cell worth aiming at, and the rim of the view that notices may cover. */
const SMALLEST_CELL = 12;
const RIM = 56;

export const mapIn = (within) => within.locator(".map-surface").filter({ visible: true });

/** Where the map looks, once it is still: its plane's top left corner, and the pixels to a cell. */
export async function viewOf(within) {
  const still = mapIn(within).and(within.locator("[data-scale]:not([data-moving])"));
  const { grid, left, top, scale } = await still.evaluate(({ dataset }) => ({ ...dataset }));
  return { grid, left: Number(left), top: Number(top), scale: Number(scale) };
}

/** The middle of each cell, in the page's viewport. */
export async function pixelsOf(within, cells) {
  const { grid, left, top, scale } = await viewOf(within);
  const box = await mapIn(within).boundingBox();
  return cells.map(([north, west]) => {
    const [x, y] =
      grid === "hex" ? [((west - north) * Math.sqrt(3)) / 2, (west + north) / 2] : [west, north];
    return { x: box.x + (x - left) * scale, y: box.y + (top - y) * scale };
  });
}

/** Moves the map by so many pixels, with the middle button, which pans even while drawing. */
async function slide(map, x, y) {
  const { mouse } = map.page();
  const box = await map.boundingBox();
  const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await mouse.move(from.x, from.y);
  await mouse.down({ button: "middle" });
  await mouse.move(from.x + x, from.y + y);
  await mouse.up({ button: "middle" });
}

/** Presses "Zoom in" or "Zoom out". */
export async function zoom(within, name) {
  const { scale } = await viewOf(within);
  await within.getByRole("button", { name }).click();
  await mapIn(within)
    .and(within.locator(`:not([data-scale="${scale}"])`))
    .waitFor();
}

/** Brings cells into view together, and returns their pixels. */
export async function showCells(within, cells) {
  const map = mapIn(within);
  while ((await viewOf(within)).scale < SMALLEST_CELL) await zoom(within, "Zoom in");
  for (;;) {
    await map.evaluate((surface) => surface.scrollIntoView({ block: "center" }));
    const box = await map.boundingBox();
    const pixels = await pixelsOf(within, cells);
    const [across, down] = [
      ["x", box.width],
      ["y", box.height],
    ].map(([axis, size]) => {
      const offsets = pixels.map((pixel) => box[axis] + size / 2 - pixel[axis]);
      const [least, most, room] = [Math.min(...offsets), Math.max(...offsets), size / 2 - RIM];
      const seen = Math.max(-least, most) <= room + 1;
      return { seen, fits: most - least <= 2 * room, shift: Math.round((least + most) / 2) };
    });
    if (across.seen && down.seen) return pixels;
    if (across.fits && down.fits) await slide(map, across.shift, down.shift);
    else await zoom(within, "Zoom out");
  }
}

export async function tapCell(within, cell) {
  const [{ x, y }] = await showCells(within, [cell]);
  await mapIn(within).page().mouse.click(x, y);
}

/** Drags from the first cell through each of the others, in straight lines. */
export async function drawStroke(within, cells) {
  const { mouse } = mapIn(within).page();
  const [start, ...rest] = await showCells(within, cells);
  await mouse.move(start.x, start.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y);
  await mouse.up();
}

/** What the map says of a cell, such as "12N 5W · Ligny · Town". It only points at the cell. */
export async function readCell(within, cell) {
  const [{ x, y }] = await showCells(within, [cell]);
  await mapIn(within).page().mouse.move(x, y);
  const name = new RegExp(`^${cell[0]}N ${cell[1]}W`);
  return within.locator(".map-readout", { hasText: name }).innerText();
}

/** What the map says now, of the cell last pointed at. */
export const readout = (within) => within.locator(".map-readout").innerText();
