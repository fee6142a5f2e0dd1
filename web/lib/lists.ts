// Small jobs on lists. Each leaves the original alone.

export function changedAt<T>(items: T[], index: number, changes: Partial<T>): T[] {
  return items.map((item, at) => (at === index ? { ...item, ...changes } : item));
}

export function without<T>(items: T[], index: number): T[] {
  return items.filter((_, at) => at !== index);
}

export function insertedAt<T>(items: T[], index: number, item: T): T[] {
  return [...items.slice(0, index), item, ...items.slice(index)];
}

/** Cut to the length, or made up to it with the filler. */
export function resized<T>(items: T[], length: number, filler: T): T[] {
  return Array.from({ length }, (_, index) => items[index] ?? filler);
}

/** Neighbours that share a key, in order. */
export function runsOf<T, K>(items: T[], keyOf: (item: T) => K): { key: K; items: T[] }[] {
  const runs: { key: K; items: T[] }[] = [];
  for (const item of items) {
    const last = runs[runs.length - 1];
    if (last && last.key === keyOf(item)) last.items.push(item);
    else runs.push({ key: keyOf(item), items: [item] });
  }
  return runs;
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** A card for each part at the top of an army list, with all that belongs to it. */
export function cardsOf<T extends { depth: number }>(parts: T[]): T[][] {
  const cards: T[][] = [];
  for (const part of parts) {
    if (part.depth === 0) cards.push([]);
    cards.at(-1)?.push(part);
  }
  return cards;
}
