// Finds units by what a player would ask for at the table.
import { atPlaces, within, type RosterList, type RosterNode } from "./list";
import { unmarked } from "./Markup";

// A longer characteristic is prose, which mentions keywords that the unit does not have.
const LONGEST_TRAIT = 60;

export function folded(text: string): string {
  return unmarked(text)
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .trim();
}

/** `wanted` is already folded. */
export function mentions(list: RosterList, node: RosterNode, wanted: string): boolean {
  if (!wanted) return true;
  return within(node)
    .flatMap(({ name, entry_name, category, keywords, profiles, rules }) => [
      name,
      entry_name,
      category,
      ...(keywords ?? []),
      ...atPlaces(list.rules, rules ?? []).map((rule) => rule.name),
      ...atPlaces(list.profiles, profiles ?? []).flatMap((profile) => [
        profile.name,
        ...(profile.characteristics ?? [])
          .map(({ text }) => text ?? "")
          .filter(({ length }) => length <= LONGEST_TRAIT),
      ]),
    ])
    .some((text) => text && folded(text).includes(wanted));
}
