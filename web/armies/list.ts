// A list of any game as a tree. Every change gives a new list and leaves the old one alone.
import { insertedAt, without } from "../lib/lists";
import { randomId } from "../lib/random";
import type { Entry } from "../lib/types";
import type { Part, PieceKind, System } from "./systems";

/** The way from the top of a list to something in it. */
export type Path = readonly (string | number)[];

export const pointerOf = (path: Path): string => path.map((step) => `/${step}`).join("");

export const pathOf = (pointer: string): Path =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));

function valueAt(list: Part, path: Path): unknown {
  return path.reduce<unknown>((value, step) => (value as Part | null | undefined)?.[step], list);
}

export const partAt = (list: Part, path: Path): Part | undefined =>
  (valueAt(list, path) as Part | null | undefined) ?? undefined;

export const partsAt = (list: Part, path: Path): Part[] =>
  (valueAt(list, path) as Part[] | null | undefined) ?? [];

function replaced(within: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(within))
    return within.map((item: unknown, at) => (at === step ? replaced(item, rest, value) : item));
  const part = (within ?? {}) as Part;
  return { ...part, [step]: replaced(part[step], rest, value) };
}

export const withValue = (list: Part, path: Path, value: unknown): Part =>
  replaced(list, path, value) as Part;

export const withChanges = (list: Part, path: Path, changes: Part): Part =>
  withValue(list, path, { ...partAt(list, path), ...changes });

/** A place in a row of groups or units. */
export interface Slot {
  row: Path;
  index: number;
}

export const slotOf = (path: Path): Slot => ({
  row: path.slice(0, -1),
  index: Number(path[path.length - 1]),
});

export const withInserted = (list: Part, { row, index }: Slot, part: Part): Part =>
  withValue(list, row, insertedAt(partsAt(list, row), index, part));

export const withRemoved = (list: Part, { row, index }: Slot): Part =>
  withValue(list, row, without(partsAt(list, row), index));

/** `to` is a gap in the row as it stands, with the part still in its old place. */
export function withMoved(list: Part, from: Slot, to: Slot): Part {
  const part = partsAt(list, from.row)[from.index];
  const passed = pointerOf(from.row) === pointerOf(to.row) && from.index < to.index;
  const index = passed ? to.index - 1 : to.index;
  return part ? withInserted(withRemoved(list, from), { ...to, index }, part) : list;
}

/** The member that holds a tier's parts. Units are the tier below the last level of groups. */
export const rowKey = (system: System, tier: number): string => system.levels[tier]?.key ?? "units";

export interface Placed {
  part: Part;
  path: Path;
  tier: number;
  /** A group has none. */
  kind?: PieceKind;
}

/** Every part under `path`, which holds parts of this tier, in the order of the sheet. */
export function allParts(system: System, list: Part, path: Path = [], tier = 0): Placed[] {
  const leaderKey = tier ? system.levels[tier - 1]?.leader : system.commander;
  const leader = leaderKey ? partAt(list, [...path, leaderKey]) : undefined;
  const row = [...path, rowKey(system, tier)];
  const members = partsAt(list, row).flatMap((part, index): Placed[] =>
    tier < system.levels.length
      ? [
          { part, path: [...row, index], tier },
          ...allParts(system, list, [...row, index], tier + 1),
        ]
      : [{ part, path: [...row, index], tier, kind: system.unit }],
  );
  if (!leader || !leaderKey) return members;
  return [{ part: leader, path: [...path, leaderKey], tier, kind: system.leader }, ...members];
}

export function newGroup(system: System, tier: number): Part {
  const inner = tier + 1 < system.levels.length ? [newGroup(system, tier + 1)] : [];
  return { id: randomId(), [rowKey(system, tier + 1)]: inner };
}

/** The entry's numbers are copied in only so that it can be drawn before the server has seen it. */
export function newPiece(kind: PieceKind, entry?: Entry): Part {
  if (!entry) return { id: randomId(), ...kind.blank };
  const { key, name, points, profile } = entry;
  return { id: randomId(), name, entry: key, entry_name: name, points: points ?? 0, ...profile };
}

/** The flags that only one part may have, and that this list has given to none. */
export function unclaimedFlags(system: System, list: Part, kind: PieceKind): Part {
  const parts = allParts(system, list);
  const free = kind.traits.filter(
    ({ name, unique }) => unique && !parts.some(({ part }) => part[name]),
  );
  return Object.fromEntries(free.map(({ name }) => [name, true]));
}

/** A twin of the part at `path`, with new ids throughout, and nothing that must be unique. */
export function copyOf(system: System, list: Part, path: Path): Part {
  let copy = list;
  for (const placed of allParts(system, list)) {
    if (path.some((step, at) => placed.path[at] !== step)) continue;
    const traits = placed.kind?.traits ?? system.levels[placed.tier]?.traits ?? [];
    const cleared = traits
      .filter(({ unique }) => unique)
      .map(({ name }) => [name, undefined] as const);
    copy = withChanges(copy, placed.path, { ...Object.fromEntries(cleared), id: randomId() });
  }
  return partAt(copy, path) ?? {};
}

/** Changes one part. If it takes a flag that only one may have, the others lose that. */
export function withEdited(system: System, list: Part, path: Path, changes: Part): Part {
  let edited = list;
  for (const { part, path: other, kind } of allParts(system, list))
    for (const { name, unique } of kind?.traits ?? [])
      if (unique && changes[name] && part[name])
        edited = withChanges(edited, other, { [name]: false });
  return withChanges(edited, path, changes);
}

export const AS_OWN: Part = { entry: undefined, entry_name: undefined };
