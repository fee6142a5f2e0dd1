import { CellMap, remembered } from "./chunks";
import type { Counter } from "./scene";

function height(counter: Counter): number {
  return counter.selected ? 1 : -(counter.age ?? 0);
}

/** The counters in each cell, from the top down. */
export const stacksOf = remembered((counters: readonly Counter[]) => {
  const stacks = new CellMap<Counter[]>();
  for (const counter of [...counters].sort((a, b) => height(b) - height(a))) {
    const stack = stacks.get(counter.at);
    if (stack) stack.push(counter);
    else stacks.set(counter.at, [counter]);
  }
  return stacks;
});
