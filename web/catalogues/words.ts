// A catalogue's limits, sizes and costs, as a player would say them.
import { counted, formatNumber } from "../lib/format";
import type { Entry, EntryOption, Quota } from "./contents";

function range(least?: number | null, most?: number | null, unit = ""): string {
  if (most === undefined || most === null) return least ? `at least ${least}${unit}` : "";
  if (least === most) return `exactly ${most}${unit}`;
  return least ? `${least}${unit} to ${most}${unit}` : `at most ${most}${unit}`;
}

export function describeQuota(quota?: Quota | null): string {
  const count = range(quota?.least, quota?.most);
  const share = range(quota?.least_percent, quota?.most_percent, "%");
  return [count && `${count} in an army`, share && `${share} of the points`]
    .filter(Boolean)
    .join(", and ");
}

/** `size` is the entry's usual one, and what it counts, such as 20 "models". */
export function describeSizes(entry: Entry, size?: { usual: number; noun: string }): string {
  if (!size || (!entry.smallest && !entry.largest)) return "";
  const sizes = `${entry.smallest || size.usual} to ${entry.largest || size.usual} ${size.noun}`;
  return entry.points_each ? `${sizes}, ±${counted(entry.points_each, "point")} each` : sizes;
}

export function describeOptionCost({ points, each }: EntryOption): string {
  if (!points) return "free";
  return `${points < 0 ? "−" : "+"}${formatNumber(Math.abs(points))}${each ? " each" : ""}`;
}
