// Indexes over cells, whose cost follows what is in them and never the area that they span.
import { blockBetween, cellKey, inBlock, shifted, type Block } from "./geometry";
import type { Cell, Ground } from "./scene";

const SHIFT = 5;
const SPAN = 1 << SHIFT;
/** More than there are in a row. */
const CHUNKS = 4096;

function chunkKey(north: number, west: number): number {
  return (north >> SHIFT) * CHUNKS + (west >> SHIFT);
}

/** At most one thing for each cell, to be found by cell or by block. */
export class CellMap<T> {
  private readonly byCell = new Map<number, T>();
  private readonly byChunk = new Map<number, Cell[]>();

  get(cell: Cell): T | undefined {
    return this.byCell.get(cellKey(cell));
  }

  set(cell: Cell, value: T): void {
    if (!this.byCell.has(cellKey(cell))) {
      const key = chunkKey(...cell);
      const chunk = this.byChunk.get(key);
      if (chunk) chunk.push(cell);
      else this.byChunk.set(key, [cell]);
    }
    this.byCell.set(cellKey(cell), value);
  }

  cellsIn(block: Block): Cell[] {
    return this.chunksOver(block).flatMap((chunk) => chunk.filter((cell) => inBlock(block, cell)));
  }

  private chunksOver({ least, most }: Block): Cell[][] {
    const wanted = ((most[0] - least[0]) / SPAN + 1) * ((most[1] - least[1]) / SPAN + 1);
    if (wanted > this.byChunk.size) return [...this.byChunk.values()];
    const chunks = [];
    for (let north = least[0] & -SPAN; north <= most[0]; north += SPAN)
      for (let west = least[1] & -SPAN; west <= most[1]; west += SPAN)
        chunks.push(this.byChunk.get(chunkKey(north, west)) ?? []);
    return chunks;
  }
}

export const OPEN = 0;
const BARE = new Uint8Array(SPAN * SPAN);

function widened(block: Block | undefined, cell: Cell): Block {
  const { least = cell, most = cell } = block ?? {};
  return { least: blockBetween(least, cell).least, most: blockBetween(most, cell).most };
}

/** Each cell's terrain, as the character code of its letter, or OPEN. */
export class TerrainIndex {
  private readonly chunks = new Map<number, Uint8Array>();
  private lastKey = NaN;
  private last: Uint8Array | undefined;

  constructor({ terrain = [], impassable = [] }: Ground) {
    const [open, water, mountains] = [".", "l", "x"].map((letter) => letter.charCodeAt(0));
    for (const { at, cells } of terrain)
      for (let i = 0; i < cells.length; i++) {
        const code = cells.charCodeAt(i);
        this.set(at[0], at[1] + i, code === open ? OPEN : code);
      }
    for (const cell of impassable) if (this.at(...cell) !== water) this.set(...cell, mountains);
  }

  get empty(): boolean {
    return this.chunks.size === 0;
  }

  at(north: number, west: number): number {
    return this.chunk(north, west)?.[offset(north, west)] ?? OPEN;
  }

  /** Blocks that hold every cell whose terrain is different in the other. */
  differences(other: TerrainIndex): Block[] {
    const blocks: Block[] = [];
    for (const key of new Set([...this.chunks.keys(), ...other.chunks.keys()])) {
      const [ours = BARE, theirs = BARE] = [this.chunks.get(key), other.chunks.get(key)];
      const corner: Cell = [Math.floor(key / CHUNKS) * SPAN, (key % CHUNKS) * SPAN];
      let block: Block | undefined;
      for (let i = 0; i < ours.length; i++)
        if (ours[i] !== theirs[i]) block = widened(block, shifted(corner, [i >> SHIFT, i % SPAN]));
      if (block) blocks.push(block);
    }
    return blocks;
  }

  private chunk(north: number, west: number): Uint8Array | undefined {
    const key = chunkKey(north, west);
    if (key !== this.lastKey) [this.lastKey, this.last] = [key, this.chunks.get(key)];
    return this.last;
  }

  private set(north: number, west: number, code = OPEN): void {
    let chunk = this.chunk(north, west);
    if (!chunk) this.chunks.set(this.lastKey, (chunk = this.last = new Uint8Array(SPAN * SPAN)));
    chunk[offset(north, west)] = code;
  }
}

function offset(north: number, west: number): number {
  return (north & (SPAN - 1)) * SPAN + (west & (SPAN - 1));
}

/** Works a thing out once for each array or object of a scene. */
export function remembered<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const made = new WeakMap<K, V>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

export const terrainOf = remembered((ground: Ground) => new TerrainIndex(ground));
