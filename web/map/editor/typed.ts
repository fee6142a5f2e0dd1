// Reads what was typed into a form whose values go into a draft, and so reach the server only later.
// Each throws a fault for the field of that `name`.
import { faultAt } from "../../lib/api";
import { formatNumber } from "../../lib/format";
import { parseCell } from "../view/geometry";

const LONGEST_LABEL = 60;

export function typedCell(name: string, text: string): [north: number, west: number] {
  const cell = parseCell(text);
  if (!cell) throw faultAt(`/${name}`, "Give a cell, such as 12N 5W. Each goes up to 65535.");
  return [...cell];
}

export function typedName(name: string, text: string, longest = LONGEST_LABEL): string {
  const trimmed = text.trim();
  if (!trimmed) throw faultAt(`/${name}`, "Give it a name.");
  if (Array.from(trimmed).length > longest)
    throw faultAt(`/${name}`, `Use at most ${longest} characters.`);
  return trimmed;
}

export function typedCount(
  name: string,
  count: number | undefined,
  least: number,
  most: number,
): number {
  if (count === undefined || !Number.isInteger(count) || count < least || count > most)
    throw faultAt(`/${name}`, `Give a whole number from ${least} to ${formatNumber(most)}.`);
  return count;
}

/** For `Form`, which takes a refusal as a rejected promise. */
export const promptly = (work: () => void) => (): Promise<void> => Promise.resolve().then(work);
