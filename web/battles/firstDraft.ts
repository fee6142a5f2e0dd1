// What a new report starts with.
import { todayIn } from "../lib/format";
import { gameName, session } from "../lib/session";
import { listOf, type Choices, type Fixture } from "./choices";
import { commandersOf, titleOf, type Contact } from "./contact";
import { newParticipant, newSide, type ReportDraft } from "./draft";

/** It starts in the league that was asked for, or else where this player last fought. */
export function firstDraft({ club, leagues, recent }: Choices, asked?: string): ReportDraft {
  const open = leagues.filter(({ closed_at }) => !closed_at);
  const last = recent.find(({ sides }) =>
    sides.some((side) => side.participants.some(({ player }) => player === club.player)),
  );
  const wanted = asked ?? (last ? last.campaign : open.find(({ kind }) => kind !== "map")?.id);
  const league = open.find(({ id }) => id === wanted);
  return {
    campaign: league?.id ?? "",
    game: gameName(league?.game ?? last?.game ?? session().rulesets[0]?.id ?? ""),
    played_on: todayIn(club.time_zone),
    title: "",
    scenario: "",
    story: "",
    reason: "",
    unfought: false,
    sides: [newSide(club.player ?? ""), newSide()],
  };
}

/** A game in no league, between two who were given a table. The reporter's side comes first. */
export function friendlyDraft(choices: Choices, pair: string[]): ReportDraft {
  const known = pair.map((id) => choices.players.find((player) => player.id === id)?.id ?? "");
  const [first = "", second = ""] = known[1] === choices.club.player ? known.reverse() : known;
  return { ...firstDraft(choices), campaign: "", sides: [newSide(first), newSide(second)] };
}

/** That of their list in the league, or else the one that they last played in it. */
function factionOf(choices: Choices, { campaign }: Fixture, player: string): string {
  const last = choices.recent
    .filter((battle) => battle.campaign === campaign)
    .flatMap(({ sides }) => sides.flatMap(({ participants }) => participants))
    .find((one) => (one.stands_in_for ?? one.player) === player);
  return listOf(choices, campaign, player)?.faction ?? last?.faction ?? "";
}

/** The reporter's side comes first. */
export function fixtureDraft(choices: Choices, fixture: Fixture): ReportDraft {
  const players = fixture.players.map(({ player }) => player);
  if (players[1] === choices.club.player) players.reverse();
  return {
    ...firstDraft(choices),
    fixture: fixture.id,
    campaign: fixture.campaign,
    game: gameName(fixture.game),
    sides: players.map((player) => ({
      ...newSide(),
      participants: [{ ...newParticipant(player), faction: factionOf(choices, fixture, player) }],
    })),
  };
}

/** The reporter's side comes first. */
export function engagementDraft(choices: Choices, contact: Contact): ReportDraft {
  const { campaign, briefing, sheet } = contact;
  const first = briefing.side;
  const names = [...sheet.sides].sort((a, b) => Number(b === first) - Number(a === first));
  return {
    ...firstDraft(choices),
    engagement: sheet.id,
    campaign: campaign.id,
    game: gameName(campaign.game),
    title: titleOf(contact),
    sides: names.map((name) => ({
      ...newSide(),
      name,
      participants: commandersOf(contact, name).map((player) => newParticipant(player)),
    })),
  };
}
