// A battle report while it is being typed.
import { hasUnsentChanges } from "../armies/drafts";
import type { Option } from "../components/fields";
import { Problem } from "../lib/api";
import { counted, dotted, todayIn } from "../lib/format";
import { gameName, session } from "../lib/session";
import type { ArmySummary, Battle, Club, Fault, Schemas } from "../lib/types";

export interface ParticipantDraft {
  player: string;
  faction: string;
  army: string;
  stands_in_for?: string;
  /** Undefined until they are touched, and a correction then keeps those that it had. */
  losses?: Schemas["Loss"][];
}

export interface SideDraft {
  /** On the map, in an engagement's report. */
  name?: string;
  result: string;
  score: string;
  participants: ParticipantDraft[];
  voluntary_retreat?: boolean;
}

export interface ReportDraft {
  campaign: string;
  game: string;
  played_on: string;
  title: string;
  scenario: string;
  story: string;
  reason: string;
  unfought: boolean;
  sides: SideDraft[];
  /** While it has one, its league and players are the fixture's. */
  fixture?: string;
  /** While it has one, its campaign and sides are the engagement's. */
  engagement?: string;
  /** The ids of photos kept on this device. */
  photos?: string[];
}

export const newParticipant = (player = ""): ParticipantDraft => ({
  player,
  faction: "",
  army: "",
});
export const newSide = (player = ""): SideDraft => ({
  result: "",
  score: "",
  participants: [newParticipant(player)],
});

export function draftOf(battle: Battle): ReportDraft {
  return {
    campaign: battle.campaign ?? "",
    game: gameName(battle.game),
    played_on: battle.played_on ?? "",
    title: battle.title ?? "",
    scenario: battle.scenario ?? "",
    story: battle.story ?? "",
    reason: "",
    unfought: false,
    sides: battle.sides.map((side) => ({
      result: side.result ?? "",
      score: side.score?.toString() ?? "",
      participants: side.participants.map(({ player, faction, army, stands_in_for }) => ({
        player,
        faction: faction ?? "",
        army: army ?? "",
        stands_in_for: stands_in_for ?? "",
      })),
      voluntary_retreat: side.voluntary_retreat,
    })),
  };
}

/** Whose place in a league they fill, and whose force they lead. */
export const entrantOf = ({ player, stands_in_for = "" }: ParticipantDraft): string =>
  stands_in_for || player;

/** A correction of someone else's battle, from a second report of it. It takes nothing of theirs
 * but the results. */
export function joined(battle: Battle, mine: ReportDraft): ReportDraft {
  const theirs = draftOf(battle);
  const sides = mine.sides.map((side): SideDraft => {
    const allies = side.participants.map(({ player }) => player);
    const twin = theirs.sides.find(({ participants }) =>
      participants.some(({ player }) => allies.includes(player)),
    );
    const participants = side.participants.map((one) => {
      const before = twin?.participants.find(({ player }) => player === one.player);
      if (!before) return one;
      return {
        ...one,
        faction: one.faction || before.faction,
        army: before.army || one.army,
        stands_in_for: [one.stands_in_for, before.stands_in_for].find(Boolean),
      };
    });
    return {
      ...side,
      participants,
      score: side.score || (twin?.score ?? ""),
      voluntary_retreat: !!side.voluntary_retreat || twin?.voluntary_retreat,
    };
  });
  return {
    ...theirs,
    sides,
    campaign: theirs.campaign || mine.campaign,
    played_on: battle.status === "open" ? mine.played_on : theirs.played_on,
    title: theirs.title || mine.title,
    scenario: theirs.scenario || mine.scenario,
    story: [...new Set([theirs.story, mine.story])].filter(Boolean).join("\n\n"),
  };
}

/** Whether it has more to add than a result, which is all that confirming the battle records. */
export function tellsMore(battle: Battle, mine: ReportDraft): boolean {
  const [theirs, both] = [draftOf(battle), joined(battle, mine)];
  return (
    (["title", "scenario", "story"] as const).some((text) => both[text] !== theirs[text]) ||
    mine.sides.some(
      (side) => !!side.voluntary_retreat || side.participants.some(({ losses }) => losses?.length),
    )
  );
}

/** The armies that could have fought this game. Other games go by many names, so any will do. */
export function armyOptions(armies: ArmySummary[], game: string): Option<string>[] {
  const key = (name: string | null): string =>
    gameName(name ?? "")
      .trim()
      .toLowerCase();
  const isBuiltIn = (name: string | null): boolean =>
    session().rulesets.some(({ id }) => key(id) === key(name));
  const fitting = [
    ...armies.filter((army) => key(army.game) === key(game)),
    ...armies.filter(
      (army) => key(army.game) !== key(game) && !isBuiltIn(army.game) && !isBuiltIn(game),
    ),
  ];
  return [
    ["", "No list"],
    ...fitting.map(
      (army) =>
        [
          army.id,
          dotted(
            army.name,
            !isBuiltIn(army.game) && army.game,
            counted(army.points, "point"),
            army.legal === false && "not legal",
            hasUnsentChanges(army.id) && "without your unsent changes",
          ),
        ] as const,
    ),
  ];
}

/** Sets one side's result, and fills in what follows from it for the others. */
export function withResult(sides: SideDraft[], index: number, result: string): SideDraft[] {
  const follows = { win: "loss", loss: "win", draw: "draw" }[result] ?? "";
  return sides.map((side, other) => {
    if (other === index) return { ...side, result };
    const implied = sides.length === 2 || (!side.result && result !== "loss");
    return implied ? { ...side, result: follows } : side;
  });
}

/** Takes a decimal comma too. */
const scoreOf = (side: SideDraft): number | null =>
  side.score.trim() ? Number(side.score.replace(",", ".")) : null;

function gapsIn(draft: ReportDraft, today: string): Fault[] {
  const faults: Fault[] = [];
  if (!draft.unfought && today && draft.played_on > today)
    faults.push({
      pointer: "/played_on",
      detail: "That day is still to come, so there can be no result yet.",
    });
  draft.sides.forEach((side, index) => {
    const fault = (at: string, detail: string): void =>
      void faults.push({ pointer: `/sides/${index}/${at}`, detail });
    side.participants.forEach(({ player, losses = [] }, place) => {
      if (!player) fault(`participants/${place}/player`, "Choose a player.");
      losses.forEach(({ honour }, unit) => {
        if (!draft.unfought && honour?.trim() === "")
          fault(`participants/${place}/losses/${unit}/honour`, "Say what the honour was for.");
      });
    });
    if (draft.unfought) return;
    if (!side.result) fault("result", "Say how this side did.");
    if (!Number.isFinite(scoreOf(side) ?? 0)) fault("score", "This must be a number.");
    // Some write a thousand so, and others one.
    else if (/^\s*-?[1-9]\d{0,2},\d{3}\s*$/.test(side.score))
      fault("score", "Write this without the comma.");
  });
  return faults;
}

/** The report as the API takes it. Throws a Problem for what is still to be filled in. */
export function reportOf(draft: ReportDraft, club: Club): Schemas["BattleInput"] {
  const gaps = gapsIn(draft, todayIn(club.time_zone));
  if (gaps.length) throw new Problem(422, "invalid", "The report is not finished.", gaps);
  const { game, title, scenario, story, reason, unfought } = draft;
  return {
    game,
    title,
    scenario,
    story,
    reason,
    campaign: draft.campaign || null,
    fixture: draft.fixture,
    engagement: draft.engagement,
    played_on: draft.played_on || null,
    sides: draft.sides.map((side) => ({
      result: unfought ? null : (side.result as Schemas["SideInput"]["result"]),
      score: unfought ? null : scoreOf(side),
      voluntary_retreat: !unfought && !!side.voluntary_retreat,
      participants: side.participants.map(
        ({ army, stands_in_for = "", losses, ...participant }) => ({
          ...participant,
          army: army || null,
          stands_in_for: stands_in_for || null,
          losses: unfought ? undefined : losses,
        }),
      ),
    })),
  };
}
