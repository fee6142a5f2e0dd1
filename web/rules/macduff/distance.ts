import { formatNumber } from "../../lib/format";

/** On the table and on the ground, as this game always gives it. */
export function distance(inches: number, yards: number): string {
  return `${formatNumber(inches)}″, or ${formatNumber(yards)} yards`;
}
