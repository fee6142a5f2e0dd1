// Sets profiles out as tables that fit a phone, whatever the game.
import type { Profile } from "./list";

// In characters, with one between columns.
const WIDEST_COLUMN = 11;
const WIDEST_BLANK_COLUMN = 6;
const WIDEST_TABLE = 52;
const ROOMY_TABLE = 42;
const ABBREVIATION = 3;

export interface Column {
  /** Among each profile's characteristics. */
  place: number;
  name: string;
  /** The name, or its first letters where the table has no room for it. */
  heading: string;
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

function measure(profiles: Profile[], headings: string[]): Column[] {
  return (profiles[0]?.characteristics ?? []).map(({ name }, place) => {
    const column = { place, name: name ?? "", heading: headings[place] ?? "", width: 0 };
    const words = [...column.heading.split(" "), ...profiles.map((row) => valueAt(row, column))];
    return { ...column, width: 1 + Math.max(2, ...words.map(({ length }) => length)) };
  });
}

/** With "Str" for "Strength" if that makes room, and no two come out alike. */
function columnsOf(profiles: Profile[]): Column[] {
  const names = (profiles[0]?.characteristics ?? []).map(({ name }) => name ?? "");
  const whole = measure(profiles, names);
  const narrow = whole.filter(({ width }) => width <= WIDEST_COLUMN);
  if (narrow.reduce((sum, { width }) => sum + width, 0) <= ROOMY_TABLE) return whole;
  const short = names.map((name) => name.slice(0, ABBREVIATION));
  const clashes = (start: string): boolean => short.indexOf(start) !== short.lastIndexOf(start);
  return measure(
    profiles,
    names.map((name, place) => {
      const start = short[place] ?? name;
      return name.length <= ABBREVIATION + 2 || name.includes(" ") || clashes(start) ? name : start;
    }),
  );
}

function tableOf(profiles: Profile[]): Table {
  const all = columnsOf(profiles);
  const filled = (column: Column): boolean =>
    profiles.some((profile) => !isBlank(valueAt(profile, column)));
  const fitting = new Set<Column>();
  let room = WIDEST_TABLE;
  for (const column of [...all].sort((a, b) => a.width - b.width)) {
    const wasted = column.width > WIDEST_BLANK_COLUMN && !filled(column);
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
