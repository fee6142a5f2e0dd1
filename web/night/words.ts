// How pages speak of tasks and results.
import { meetingOf } from "../battles/words";
import { counted, formatDeadline, formatNumber, listed } from "../lib/format";
import type { Schemas } from "../lib/types";

export type Task = Schemas["Task"];
type Side = Schemas["BriefSide"];

const UNBROKEN_DASH = "–\u2060"; // so that no line ends in the middle of a score

/** Such as "Anna beat Boris, 12–4". */
export function resultInBrief(sides: Side[]): string {
  const [won, drew, lost] = ["win", "draw", "loss"].map((result) =>
    sides.filter((side) => side.result === result),
  ) as [Side[], Side[], Side[]];
  const names = (some: Side[]): string => listed(some.flatMap((side) => side.names));
  const ranked = [...won, ...drew, ...lost];
  const scores = ranked.flatMap(({ score }) => (score === null ? [] : formatNumber(score)));
  const score = scores.length === sides.length ? `, ${scores.join(UNBROKEN_DASH)}` : "";
  if (won.length && won.length < sides.length)
    return `${names(won)} beat ${names([...drew, ...lost])}${score}`;
  if (drew.length === sides.length)
    return `${names(drew.slice(0, 1))} drew with ${names(drew.slice(1))}${score}`;
  if (drew.length) return `${names(drew)} drew, ahead of ${names(lost)}${score}`;
  return `${names(sides)} all ${won.length ? "won" : "lost"}${score}`;
}

export function dueWords({ kind, due, overdue }: Task, timeZone?: string): string {
  if (!due) return "";
  const when = formatDeadline(due, timeZone);
  if (overdue) return `was due ${when}`;
  return kind.startsWith("confirm") ? `silence confirms it ${when}` : `due ${when}`;
}

export function leagueAndRound({ kind, campaign_kind, campaign_name, round }: Task): string {
  if (!campaign_name) return "";
  const saysIt = kind === "start_round" || campaign_kind === "map";
  return round && !saysIt ? `${campaign_name}, round ${round}` : campaign_name;
}

/** The reader is "you", and comes first. */
function toldTo(reader: string | undefined, names: string[]): string[] {
  const others = names.filter((name) => name !== reader);
  return others.length < names.length ? ["you", ...others] : names;
}

function awaitedWords(names: string[], reader?: string): string {
  if (!names.length) return "everyone is ready";
  const verb = names.length > 1 || names[0] === reader ? "are" : "is";
  return `${listed(toldTo(reader, names))} ${verb} not ready`;
}

/** Not where a name in the battle may be a namesake's, as in one that the reader is to rule on. */
function readerOf({ kind, name, sides }: Task): string | undefined {
  if (kind === "confirm_for_others" || kind === "rule_on_dispute") return undefined;
  const bearers = sides.flatMap(({ names }) => names).filter((each) => each === name);
  return bearers.length > 1 ? undefined : name;
}

function battleWords({ sides }: Task, reader?: string): string {
  const against = sides.filter(({ names }) => !names.some((name) => name === reader));
  return against.length < sides.length
    ? `Your battle against ${listed(against.flatMap(({ names }) => names))}`
    : meetingOf(sides.map(({ names }) => listed(names)));
}

interface Errand {
  words: string;
  button: string;
  href: string;
}

/** What to do, and where to do it. It speaks to whoever has the task, unless told `whose` it is. */
export function errandOf(task: Task, whose = "your"): Errand {
  const reader = whose === "your" ? readerOf(task) : undefined;
  const sides = task.sides.map((side) => ({ ...side, names: toldTo(reader, side.names) }));
  const battle = `/battles/${task.battle ?? ""}`;
  const league = `/leagues/${task.campaign ?? ""}`;
  const map = `/campaigns/${task.campaign ?? ""}`;
  const result = sides.length ? resultInBrief(sides) : "";
  const other = task.other_name ?? "";
  const errand = (words: string, button: string, href: string): Errand => ({ words, button, href });
  switch (task.kind) {
    case "confirm_result":
      return errand(`Confirm that ${result}`, "Answer", battle);
    case "confirm_for_others":
      return errand(`Nobody has confirmed that ${result}`, "Rule", battle);
    case "mend_report":
      return errand(`Your report that ${result} is disputed`, "See why", battle);
    case "rule_on_dispute":
      return errand(`It is disputed that ${result}`, "Rule", battle);
    case "play_battle":
      return errand(`${battleWords(task, reader)} is on the table`, "Play", `${battle}/table`);
    case "play_fixture":
      return errand(
        `Play ${other}`,
        "Report",
        `/clubs/${task.club}/report?fixture=${task.fixture ?? ""}`,
      );
    case "settle_fixture":
      return errand(
        `${task.name} and ${other} have not played`,
        "Settle",
        `/fixtures/${task.fixture ?? ""}`,
      );
    case "submit_list":
      return errand(`Submit ${whose} list`, "Submit", `${league}/lists`);
    case "mend_list":
      return errand(`Mend the faults in ${whose} list`, "Mend", `${league}/lists`);
    case "pick_downgrades":
      return errand(
        `Pick ${counted(task.count ?? 0, "downgrade")} for ${whose} force`,
        "Pick",
        `${league}/forces/${task.player}`,
      );
    case "answer_claim":
      return errand(
        `${reader ? "You claim" : `${task.name} claims`} the record of ${other}`,
        "Answer",
        `/clubs/${task.club}/players`,
      );
    case "rule_on_misfits":
      return errand(
        `${counted(task.count ?? 0, "thing")} no longer ${task.count === 1 ? "fits" : "fit"}`,
        "Rule",
        task.campaign_kind === "map" ? `${map}/umpire` : `${league}/organise`,
      );
    case "place_units":
      return errand(`Place ${whose} units`, "Place", `${map}/place`);
    case "give_orders":
      return errand(`Give orders for turn ${task.round ?? ""}`, "Order", `${map}/orders`);
    case "fight_engagement":
      return errand(
        "Fight an engagement",
        "See the sheet",
        `${map}/engagements/${task.engagement ?? ""}`,
      );
    case "publish_turn":
      return errand(
        `Publish turn ${task.round ?? ""}: ${awaitedWords(task.awaited, reader)}`,
        "Publish",
        `${map}/umpire`,
      );
    case "start_round":
      return errand(`Round ${task.round ?? ""} is ready to start`, "Start", `${league}/organise`);
  }
}
