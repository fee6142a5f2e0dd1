// What an organiser edits of a catalogue, and how two such drafts are matched up.
import type { Schemas } from "../lib/types";

export type Catalogue = Schemas["Catalogue"];
export type CatalogueSummary = Schemas["CatalogueSummary"];
export type Entry = Schemas["CatalogueEntry"];
export type EntryOption = Schemas["CatalogueOption"];
export type CategoryLimit = Schemas["CategoryLimit"];
export type Quota = Schemas["Quota"];
export type Role = NonNullable<Entry["role"]>;

export interface Contents {
  name: string;
  about: string;
  only_these: boolean;
  entries: Entry[];
  limits: CategoryLimit[];
}

export function contentsOf(catalogue: Schemas["CatalogueInput"]): Contents {
  return {
    name: catalogue.name,
    about: catalogue.about ?? "",
    only_these: catalogue.only_these ?? false,
    entries: catalogue.entries ?? [],
    limits: catalogue.limits ?? [],
  };
}

export const roleOf = (entry: Entry): Role => entry.role ?? "unit";

export function categoriesOf(entries: Entry[]): string[] {
  return [...new Set(entries.map(({ category }) => category?.trim() ?? "").filter(Boolean))];
}

/** Gives each entry that has no key the key of its namesake in `known`, if no other has it. */
export function withKeysFrom(known: Entry[], entries: Entry[]): Entry[] {
  const taken = new Set(entries.map(({ key }) => key));
  const folded = ({ name }: Entry): string => name.trim().toLowerCase();
  return entries.map((entry) => {
    if (entry.key) return entry;
    const key = known.find(
      (old) => folded(old) === folded(entry) && old.key && !taken.has(old.key),
    )?.key;
    taken.add(key);
    return { ...entry, key };
  });
}

/** Without what is not set, and with members in order, so that equal things look equal. */
function essence(value: unknown, name = ""): unknown {
  if (Array.isArray(value)) return value.length ? value.map((item) => essence(item)) : undefined;
  if (value && typeof value === "object") {
    const members = Object.entries(value)
      .map(([key, member]) => [key, key === "summary" ? undefined : essence(member, key)] as const)
      .filter(([, member]) => member !== undefined)
      .sort(([a], [b]) => a.localeCompare(b));
    return members.length ? members : undefined;
  }
  const zeroMatters = name.startsWith("most") || name === "morale_per_stand";
  if (value === 0 && zeroMatters) return 0;
  return value && !(name === "role" && value === "unit") ? value : undefined;
}

export function alike(a: unknown, b: unknown): boolean {
  return JSON.stringify(essence(a)) === JSON.stringify(essence(b));
}
