// How pages speak of battles.
import type { Tone } from "../components/Notice";
import { formatNumber, listed } from "../lib/format";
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

/** Such as "Anna won (12); Boris lost (4)". */
export function outcomeOf(sides: Side[]): string {
  const told = sides.map((side) => {
    const score = side.score === null ? "" : ` (${formatNumber(side.score)})`;
    return `${sideName(side)} ${side.result ? resultWords[side.result].toLowerCase() : "to play"}${score}`;
  });
  return told.join("; ");
}

export function battleName({ title, sides }: Battle): string {
  return (
    title ??
    (sides.length === 2
      ? sides.map(sideName).join(" against ")
      : `A battle of ${sides.length} sides`)
  );
}
