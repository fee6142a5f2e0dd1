// Offers the battles that a report may be of, so that one game is not stored twice.
import type { JSX } from "preact";
import { ActionButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { call, Problem, type Tagged } from "../lib/api";
import { dotted, formatDay } from "../lib/format";
import type { Battle } from "../lib/types";
import { leaveDraft } from "../lib/useDraft";
import { StatusStamp } from "./BattleRow";
import type { Choices } from "./choices";
import { joined, reportOf, tellsMore, type ReportDraft } from "./draft";
import type { Match } from "./outbox/sending";
import { nameOf } from "./ParticipantFields";
import { outcomeOf } from "./words";

interface Props {
  matches: Match[];
  mine: ReportDraft;
  choices: Choices;
  onSame: (battle: Battle) => Promise<void>;
  onDistinct: () => Promise<void>;
  onClose: () => void;
}

function myOutcome({ mine, choices }: Props): string {
  return outcomeOf(
    reportOf(mine, choices.club).sides.map(({ result, score, participants }) => ({
      result: result ?? null,
      score: score ?? null,
      participants: participants.map(({ player }) => ({ name: nameOf(choices, player) })),
    })),
  );
}

function consequence({ answer, agrees }: Match): string {
  if (answer === "confirm") return "Your results agree, so this confirms it.";
  if (answer === "dispute") return "Your results differ, so this disputes it.";
  if (answer === "correct") return "It has no result yet, so this gives it yours.";
  return agrees ? "It has your result already." : "It stays as it is, and you can correct it.";
}

function answerWith(
  props: Props,
  { battle, answer }: Match,
  ifMatch: string,
): Promise<Tagged<Battle>> {
  const { mine, choices } = props;
  const path = `/battles/${battle.id}`;
  if (answer === "correct")
    return call("PUT", path, { ifMatch, body: reportOf(joined(battle, mine), choices.club) });
  if (answer === "dispute") {
    const reason = `My report says: ${myOutcome(props)}.`.slice(0, 1000);
    return call("POST", `${path}/dispute`, { ifMatch, body: { reason } });
  }
  const me = mine.sides
    .flatMap(({ participants }) => participants)
    .find(({ player, army }) => army && player === choices.club.player);
  return call("POST", `${path}/confirm`, { ifMatch, body: { army: me?.army } });
}

/** What only this report tells is left in the battle's correction form. */
async function join(props: Props, match: Match): Promise<void> {
  const path = `/battles/${match.battle.id}`;
  let now = await call<Battle>("GET", path);
  if (now.body.version !== match.battle.version)
    throw new Problem(412, "stale", "It has just changed. Close this, and send your report again.");
  if (match.answer) now = await answerWith(props, match, now.etag);
  const unheard = !match.answer && !match.agrees;
  if (unheard || (match.answer !== "correct" && tellsMore(now.body, props.mine)))
    leaveDraft(path, joined(now.body, props.mine), now.etag);
  await props.onSame(now.body);
}

export function MatchDialog(props: Props): JSX.Element {
  return (
    <Dialog title="Is this the same game?" browsing onClose={props.onClose}>
      <p>Your report says: {myOutcome(props)}. The club already has this.</p>
      {props.matches.map((match) => (
        <div key={match.battle.id} class="card stack tight">
          <div>
            <p>
              <StatusStamp battle={match.battle} /> <strong>{outcomeOf(match.battle.sides)}</strong>
            </p>
            <small>
              {dotted(
                match.battle.title,
                formatDay(match.battle.played_on),
                match.battle.campaign_name,
              )}
            </small>
          </div>
          <ActionButton look="primary" work={() => join(props, match)}>
            That's the same game
          </ActionButton>
          <p class="hint">
            {consequence(match)}
            {!!props.mine.photos?.length && " Your photos are added to it."}
            {match.answer !== "correct" &&
              tellsMore(match.battle, props.mine) &&
              " The rest of what you typed is kept, to add as a correction."}
          </p>
        </div>
      ))}
      <ActionButton work={props.onDistinct}>No, mine is another game</ActionButton>
    </Dialog>
  );
}
