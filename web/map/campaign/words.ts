// How pages speak of a map campaign. A side may be called "French", "The Scots" or "Blue", so its
// name stands as a label, or before a verb that is the same for one as for many.
import { counted, formatDeadline, listed } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import { siteOf, whoFights } from "../engagements/sheet";
import type { Briefing, Command, MapSide } from "../types";

export function stageWords({ stage, turn, victory: { last_turn } }: Briefing): string | false {
  const playing = last_turn ? `Turn ${turn} of ${last_turn}` : `Turn ${turn}`;
  return {
    setting_up: "Setting up",
    playing,
    last_battles: "The last battles",
    over: false as const,
  }[stage];
}

export function deadlineWords({ deadline, overdue }: Briefing): string {
  if (!deadline) return "This turn has no deadline.";
  return `Orders ${overdue ? "were" : "are"} due by ${formatDeadline(deadline)}.`;
}

export function verdictWords({ winners }: Briefing): string {
  if (!winners.length) return "It ended with no winner.";
  return winners.length > 1 ? `${listed(winners)} share the victory.` : `${listed(winners)} won.`;
}

export function fogWords({ stage, umpire_name, umpire_sees }: Briefing): string {
  if (stage === "over") return `${umpire_name} was the umpire. The fog has lifted for everyone.`;
  return umpire_sees
    ? `${umpire_name} is the umpire, has no side and sees everything. Nobody else does.`
    : `${umpire_name} is the umpire, but is under the fog too. Nobody sees everything.`;
}

/** Of the players who had the umpire's sight before they took a side, if there are any. */
export function pastSightWords({ sides }: Briefing): string | undefined {
  const names = sides.flatMap(({ commands }) =>
    commands.flatMap(({ had_sight, name }) => (had_sight && name) || []),
  );
  if (!names.length) return undefined;
  return `Before taking a side, ${listed(names)} could see everything as the umpire, including units or lists that another side already had.`;
}

function occasionWords({ pace }: Briefing, timed: boolean): string {
  const ways = [
    ...(pace.at_deadline && timed ? ["at its deadline"] : []),
    ...(pace.when_ready ? ["as soon as every side is ready"] : []),
    "when the umpire publishes it",
  ];
  return ways.join(", or ");
}

export const paceWords = (briefing: Briefing): string =>
  `A turn is resolved ${occasionWords(briefing, true)}.`;

export const openTurnWords = (briefing: Briefing): string =>
  `The turn will be resolved ${occasionWords(briefing, !!briefing.deadline)}.`;

export function victoryWords({ victory: { by, target, last_turn } }: Briefing): string {
  const [measure, noun] =
    by === "places"
      ? ["holds the most places", "place"]
      : ["holds the places that are worth the most points", "point"];
  const end = last_turn
    ? `once the battles of turn ${last_turn} are settled`
    : "when the umpire closes it";
  const sudden = target ? ` A side that reaches ${counted(target, noun)} wins at once.` : "";
  return `The campaign ends ${end}. The side that ${measure} wins.${sudden}`;
}

export function ageWords({ age, turn }: Schemas["MapSighting"]): string {
  return age ? `Seen in turn ${turn}, ${counted(age, "turn")} out of date` : "Just seen";
}

export const engagementWords = (engagement: Schemas["PreviewedEngagement"]): string =>
  `${whoFights(engagement)}, at ${siteOf(engagement)}`;

export const playersOf = ({ commands }: MapSide): string[] =>
  commands.flatMap(({ player }) => player ?? []);

/** After the last turn, the one that is open takes no orders. */
export function turnName({ stage, turn: open }: Briefing, turn: number): string {
  return turn === open && stage !== "playing" ? "The end" : `Turn ${turn}`;
}

export const vacancyWords = ({ last_held_by }: Command): string =>
  last_held_by ? `the command that ${last_held_by} left` : "a vacant command";

/** Its player's name, or else what tells it from the side's other vacant commands. */
export const holderOf = ({ name, last_held_by }: Command): string =>
  name ?? `A vacant command${last_held_by ? ` (once ${last_held_by}'s)` : ""}`;
