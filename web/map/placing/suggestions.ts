// A first guess at a new counter's number and type, which the player is free to change.
import type { Unit, UnitType } from "../types";
import type { UnitSymbol } from "../view/scene";

export const LAST_NUMBER = 99999;
/** T6 */
export const DESTROYED_NUMBER = 999;

/** The first from `wanted` that none of the side's `units` has. */
export function freeNumber(units: readonly Unit[], side: string, wanted: number): number {
  const taken = new Set(units.filter((unit) => unit.side === side).map(({ number }) => number));
  let number = wanted;
  while (taken.has(number) || number === DESTROYED_NUMBER) number = (number % LAST_NUMBER) + 1;
  return number;
}

/** In order, so that horse artillery is artillery. */
const CLUES: [RegExp, ...UnitSymbol[]][] = [
  [/\b(artillery|guns?|battery|cannons?|catapults?)\b/, "artillery", "mortar"],
  [/\b(cavalry|horse|mounted|knights?|chariots?)\b/, "cavalry", "armour"],
  [/\b(tanks?|armou?r(ed)?|vehicles?)\b/, "armour", "cavalry"],
  [/\b(archers?|bows?|missile|slingers?)\b/, "missile"],
  [/\b(monsters?|beasts?|elephants?)\b/, "monster"],
  [/\b(scouts?|recce)\b/, "scout"],
];

const plain = (text: string): string => text.toLowerCase().replace(/[_-]/g, " ");

const withSymbol = (types: UnitType[], symbols: UnitSymbol[]): UnitType | undefined =>
  symbols.flatMap((symbol) => types.filter((type) => type.symbol === symbol))[0];

/** `texts` are what a list says of the unit, the most telling first. */
export function likelyType(types: UnitType[], leader: boolean, texts: string[]): string {
  const longestFirst = [...types].sort((a, b) => b.name.length - a.name.length);
  function readIn(text: string): UnitType | undefined {
    const [, ...symbols] = CLUES.find(([clue]) => clue.test(text)) ?? [];
    return (
      longestFirst.find(({ name }) => text.includes(plain(name))) ?? withSymbol(types, symbols)
    );
  }
  const read = leader
    ? withSymbol(types, ["headquarters"])
    : texts.map(plain).map(readIn).find(Boolean);
  return (read ?? types[0])?.name ?? "";
}

export function commonest(names: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
