// How pages speak of leagues.
import type { Option } from "../components/fields";
import type { Tone } from "../components/Notice";
import { counted, dotted, formatDay, formatNumber } from "../lib/format";
import { isGame } from "../lib/session";
import type { Campaign } from "../lib/types";
import { settingsOf, type Fixture, type Round, type Settings, type TieBreak } from "./types";

export const formatWords: Record<Settings["format"], [name: string, meaning: string]> = {
  open: ["Open challenge", "Players arrange their own games, against whom they like."],
  round_robin: ["Round robin", "Each round is paired so that everyone meets everyone in turn."],
  swiss: [
    "Swiss",
    "Each round pairs players who are close in the table, with no rematch where it can be avoided.",
  ],
};

export const tieBreakWords: Record<TieBreak, [name: string, meaning: string]> = {
  head_to_head: ["Head to head", "who did better in the games between those who are level"],
  score_difference: ["Score difference", "their scores in battle, less their opponents' scores"],
  strength_of_schedule: ["Strength of schedule", "the average points of their opponents"],
  wins: ["Wins", "who has won more games"],
};

export const statusWords: Record<Fixture["status"], [string, Tone]> = {
  waiting: ["To play", "plain"],
  reported: ["Unconfirmed", "caution"],
  disputed: ["Disputed", "bad"],
  played: ["Played", "good"],
  bye: ["Bye", "plain"],
  forfeit: ["Forfeit", "plain"],
  award: ["Awarded", "plain"],
  diced: ["Diced for", "plain"],
  void: ["Void", "plain"],
};

/** The game is an id, or a name as it was typed. */
export function hasDowngrades(game: string): boolean {
  return isGame(game, "field-of-battle");
}

export function scoringOf({ win_points, draw_points, loss_points }: Settings): string {
  return `A win is worth ${counted(win_points, "point")}, a draw ${draw_points} and a loss ${loss_points}.`;
}

export function capOf({ counted_games, counting }: Settings): string {
  if (!counted_games) return "Every game counts for the table.";
  const games = counted_games === 1 ? "game counts" : `${counted_games} games count`;
  return `Only each player's ${counting} ${games} for the table.`;
}

export function roundName(number: number, title: string | null): string {
  return title ? `Round ${number}: ${title}` : `Round ${number}`;
}

/** A day's deadline, as the club's clocks will show it. */
export function deadlineOn(day: string, league: Campaign): string {
  return `${formatDay(day)} at ${settingsOf(league).deadline_time}`;
}

export function describeRound(round: Round, league: Campaign): string {
  return dotted(
    round.starts_on && `From ${formatDay(round.starts_on)}`,
    round.ends_on && `Due by ${deadlineOn(round.ends_on, league)}`,
    round.points_limit !== null && `Armies of ${formatNumber(round.points_limit)} points`,
  );
}

export function fixtureName({ players }: Fixture): string {
  const names = players.map(({ name }) => name).join(" against ");
  return players.length === 1 ? `${names} has the bye` : names;
}

export function describeFixture(fixture: Fixture, league: Campaign): string {
  return dotted(
    fixture.round ? roundName(fixture.round, fixture.round_title) : "A challenge",
    fixture.table !== null && `Table ${fixture.table}`,
    fixture.status === "waiting" &&
      fixture.due_on &&
      `Due by ${deadlineOn(fixture.due_on, league)}`,
  );
}

export function nameOptions(people: { player: string; name: string }[]): Option<string>[] {
  return people.map(({ player, name }) => [player, name]);
}

export const NOBODY_YET: Option<string> = ["", "Choose…"];

export const UNRATED = "It counts for the table, and moves no rating.";
