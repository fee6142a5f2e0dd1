import { blankCounter, countTab, counterShapes, fading, type Detail } from "../counterFace";
import type { Counter } from "../scene";
import { stacksOf } from "../stacks";
import type { Easel } from "./easel";

/** In pixels. A counter fits its cell, until that would make it too small to see. */
export function counterSize({ scale, grid }: Pick<Easel, "scale" | "grid">): number {
  const fitted = scale * (grid === "hex" ? 0.76 : 0.84);
  return Math.min(72, Math.max(fitted, Math.min(17, 6 + 0.82 * scale)));
}

function detailAt(size: number): Detail {
  if (size < 16) return "emblem";
  if (size < 20) return "symbol";
  return size < 26 ? "number" : "full";
}

/** The two whose edges show. Another side's comes first, so that a stack never hides an enemy. */
function showing(top: Counter, rest: Counter[]): Counter[] {
  const other = rest.find(({ colour }) => colour !== top.colour);
  return (other ? [other, ...rest.filter((counter) => counter !== other)] : rest).slice(0, 2);
}

function drawStack(easel: Easel, [top, ...rest]: Counter[], size: number): void {
  if (!top) return;
  const [x, y] = easel.centre(top.at);
  if (!easel.sees([x, y], size)) return;
  const detail = detailAt(size);
  const beneath = showing(top, rest);
  const step = Math.max(1.5, size * 0.075);
  const at = (depth: number): [number, number] => {
    const offset = (depth - beneath.length / 2) * step;
    return [x + offset, y + offset];
  };
  for (const [depth, { colour, age }] of [...beneath.entries()].reverse())
    easel.faded(fading(age), () => easel.stamp([blankCounter(colour)], at(depth + 1), size));
  // A faded counter is pale, but nothing shows through it.
  if (top.age)
    easel.stamp([{ ...blankCounter(null), fill: "paper", stroke: undefined }], at(0), size);
  easel.faded(top.selected ? 1 : fading(top.age), () =>
    easel.stamp(counterShapes(top, detail), at(0), size),
  );
  if (rest.length && detail !== "emblem") easel.stamp(countTab(rest.length + 1), at(0), size);
}

export function drawCounters(easel: Easel, counters: readonly Counter[]): void {
  const size = counterSize(easel);
  const stacks = stacksOf(counters);
  const raised = (stack: Counter[]): number => Number(stack[0]?.selected ?? false);
  // Every tile must overlap them in the same order.
  const seen = stacks
    .cellsIn(easel.block(size))
    .sort((a, b) => b[0] - a[0] || a[1] - b[1])
    .map((cell) => stacks.get(cell) ?? [])
    .sort((a, b) => raised(a) - raised(b));
  for (const stack of seen) drawStack(easel, stack, size);
}
