// Sets profiles out as tables that fit a phone, whatever the game.
import type { Profile } from "./list";

// In characters, with one between columns.
const WIDEST_COLUMN = 13;
const WIDEST_TABLE = 50;

export interface Column {
  /** Among each profile's characteristics. */
  place: number;
  name: string;
  width: number;
}

export interface Table {
  type: string;
  profiles: Profile[];
  columns: Column[];
  /** The characteristics that are too wordy for a column, and so run under each row. */
  wordy: Column[];
}

export function valueAt(profile: Profile, { place }: Column): string {
  return profile.characteristics?.[place]?.text ?? "";
}

export function isBlank(value: string): boolean {
  return /^[-–—]?$/.test(value);
}

function measure(profiles: Profile[]): Column[] {
  return (profiles[0]?.characteristics ?? []).map(({ name }, place) => {
    const column = { place, name: name ?? "", width: 0 };
    const words = [...column.name.split(" "), ...profiles.map((row) => valueAt(row, column))];
    return { ...column, width: 1 + Math.max(2, ...words.map(({ length }) => length)) };
  });
}

function tableOf(profiles: Profile[]): Table {
  const all = measure(profiles);
  const filled = (column: Column): boolean =>
    profiles.some((profile) => !isBlank(valueAt(profile, column)));
  const fitting = new Set<Column>();
  let room = WIDEST_TABLE;
  for (const column of [...all].sort((a, b) => a.width - b.width)) {
    const wasted = column.width > WIDEST_COLUMN / 2 && !filled(column);
    if (wasted || column.width > Math.min(room, WIDEST_COLUMN)) continue;
    fitting.add(column);
    room -= column.width;
  }
  // An ability with one short characteristic is still a paragraph.
  const figures = [...fitting].filter(filled).length;
  if (!figures || (figures === 1 && all.length > 1)) fitting.clear();
  return {
    type: profiles[0]?.type ?? "Profiles",
    profiles,
    columns: all.filter((column) => fitting.has(column)),
    wordy: all.filter((column) => !fitting.has(column)),
  };
}

/** A table for each type of profile. Those of figures come first, and of those the models'. */
export function tablesOf(profiles: Profile[]): Table[] {
  const groups = new Map<string, Profile[]>();
  for (const profile of profiles) {
    const key = JSON.stringify([profile.type, profile.characteristics?.map(({ name }) => name)]);
    const group = groups.get(key) ?? [];
    group.push(profile);
    groups.set(key, group);
  }
  const rank = ({ type, columns }: Table): number => {
    if (!columns.length) return 2;
    return /^(unit|model|profile|vehicle|hero|warrior)s?$/i.test(type) ? 0 : 1;
  };
  return [...groups.values()].map(tableOf).sort((a, b) => rank(a) - rank(b));
}
