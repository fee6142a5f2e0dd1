// How pages speak of a side's own counters.
import type { Briefing, Unit } from "../types";

/** It stands for no list, so its strength is a percentage. */
export const isPlain = ({ parts }: Unit): boolean => !parts?.length;

/** Anything that is left at all shows as at least 1. */
export function percentLeft({ strength = 0, full_strength, fell }: Unit): number {
  if (fell) return 0;
  return full_strength ? Math.ceil((100 * (strength ?? 0)) / full_strength) : 100;
}

/** Whether to offer the reader its controls: it is not another player's, or they are the umpire. */
export function mayHandle(briefing: Briefing, unit: Unit): boolean {
  const { stage, side, sides, command, sees_all } = briefing;
  if (stage === "over") return false;
  if (sees_all) return true;
  const held = sides.flatMap(({ commands }) => commands).find(({ id }) => id === unit.command);
  return unit.side === side && (!held?.player || held.guest || held.id === command);
}

export const sidePath = (campaign: string, side: string): string =>
  `/campaigns/${campaign}/sides/${encodeURIComponent(side)}`;

export const damagePath = (campaign: string, side: string): string =>
  `${sidePath(campaign, side)}/damage`;
