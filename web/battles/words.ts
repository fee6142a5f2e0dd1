// How pages speak of battles.
import type { Tone } from "../components/Notice";
import { dotted, formatNumber, listed } from "../lib/format";
import type { Battle, Schemas, Side } from "../lib/types";

export const statusWords: Record<Battle["status"], [string, Tone]> = {
  open: ["No result yet", "plain"],
  reported: ["Unconfirmed", "caution"],
  confirmed: ["Confirmed", "good"],
  disputed: ["Disputed", "bad"],
  void: ["Void", "plain"],
};

export const resultWords = { win: "Won", draw: "Drew", loss: "Lost" };
export const resultOptions = Object.entries(resultWords);

type Outcome = Pick<Side, "result" | "score"> & { participants: { name: string }[] };

export function sideName(side: Outcome): string {
  return listed(side.participants.map(({ name }) => name));
}

export function sideFactions(side: Side): string {
  return [...new Set(side.participants.flatMap(({ faction }) => faction ?? []))].join(", ");
}

/** Such as "Anna won (12); Boris lost (4)". */
export function outcomeOf(sides: Outcome[]): string {
  const told = sides.map((side) => {
    const score = side.score === null ? "" : ` (${formatNumber(side.score)})`;
    return `${sideName(side)} ${side.result ? resultWords[side.result].toLowerCase() : "to play"}${score}`;
  });
  return told.join("; ");
}

/** What to call a battle that has no title, by the names of its sides. */
export function meetingOf(sides: string[]): string {
  return sides.length === 2 ? sides.join(" against ") : `A battle of ${sides.length} sides`;
}

export function battleName({ title, sides }: Pick<Battle, "title" | "sides">): string {
  return title ?? meetingOf(sides.map(sideName));
}

/** Such as "Winter League · Round 2 · Table 3". */
export function fixturePlace(fixture: Schemas["Fixture"]): string {
  const { campaign_name, round, round_title, table } = fixture;
  return dotted(
    campaign_name,
    round_title ?? (round ? `Round ${round}` : "Challenge"),
    !!table && `Table ${table}`,
  );
}

export const turnName = (turn: number): string => (turn ? `Turn ${turn}` : "Before the battle");
