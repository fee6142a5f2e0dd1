// How pages speak of battles.
import type { Tone } from "../components/Notice";
import { listed } from "../lib/format";
import type { Battle, Side } from "../lib/types";

export const statusWords: Record<Battle["status"], [string, Tone]> = {
  open: ["No result yet", "plain"],
  reported: ["Unconfirmed", "caution"],
  confirmed: ["Confirmed", "good"],
  disputed: ["Disputed", "bad"],
  void: ["Void", "plain"],
};

export const resultWords = { win: "Won", draw: "Drew", loss: "Lost" };
export const resultOptions = Object.entries(resultWords);

export function sideName(side: Side): string {
  return listed(side.participants.map(({ name }) => name));
}

export function sideFactions(side: Side): string {
  return [...new Set(side.participants.flatMap(({ faction }) => faction ?? []))].join(", ");
}

export function battleName(battle: Battle): string {
  return battle.title ?? battle.sides.map(sideName).join(" against ");
}
