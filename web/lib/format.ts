// Dates and counts, in the reader's own conventions.

const DAY = { day: "numeric", month: "short", year: "numeric" } as const;

/** A calendar date, which is the same day in every time zone. */
export function formatDay(day: string | null): string {
  if (!day) return "Date unknown";
  const noon = new Date(`${day}T12:00:00Z`);
  return Number.isNaN(noon.getTime())
    ? day
    : noon.toLocaleDateString(undefined, { ...DAY, timeZone: "UTC" });
}

export function formatInstant(instant: string): string {
  return new Date(instant).toLocaleString(undefined, {
    ...DAY,
    hour: "numeric",
    minute: "2-digit",
  });
}

export function formatNumber(number: number): string {
  return number.toLocaleString(undefined, { maximumFractionDigits: 6 });
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return counted(bytes, "byte");
  const units = ["kB", "MB", "GB", "TB"];
  let amount = bytes / 1000;
  for (; amount >= 999.5 && units.length > 1; units.shift()) amount /= 1000;
  return `${amount.toLocaleString(undefined, { maximumSignificantDigits: 3 })} ${units[0]}`;
}

export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The parts that are there, with a dot between them. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function listed(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

/** Today's date in a time zone, as YYYY-MM-DD. Empty if the browser does not know the zone. */
export function todayIn(timeZone: string): string {
  try {
    return new Date().toLocaleDateString("sv-SE", { timeZone });
  } catch {
    return "";
  }
}

/** Without case or accents, for matching what is typed. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** As one word of a shell's command. */
export function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

export function daysAfter(day: string, days: number): string {
  const noon = new Date(`${day}T12:00:00Z`);
  noon.setUTCDate(noon.getUTCDate() + days);
  return Number.isNaN(noon.getTime()) ? "" : noon.toISOString().slice(0, 10);
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A moment soon or lately, in the reader's time zone or else in that one. */
export function formatDeadline(instant: string, timeZone?: string): string {
  const moment = new Date(instant);
  const form = {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  try {
    return moment.toLocaleString(undefined, { ...form, timeZone });
  } catch {
    return moment.toLocaleString(undefined, { ...form, timeZoneName: "short" });
  }
}
