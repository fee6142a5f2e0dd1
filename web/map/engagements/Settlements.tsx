// What can be done with an engagement instead of fighting it. The sheet says which apply.
import type { ComponentChildren, JSX } from "preact";
import { ActionButton } from "../../components/ActionButton";
import { ProseField, SelectField, TextField } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { DeedButton } from "../../components/DeedButton";
import { faultAt, post } from "../../lib/api";
import { formatDay } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import type { Draft } from "../../lib/useDraft";
import type { FieldProps } from "./field";
import { sheetPath } from "./sheet";

type Outcome = Schemas["EngagementSettlement"]["outcome"];

const DICE = "Each side has an even chance to keep the field. The rest fall back, with no losses.";
const RELEASE = "Nobody falls back, and every counter is free to move.";
const CONSENT = "It is done once every side agrees, or at once if nobody is there to answer.";
const WAITS =
  "Its counters wait, and all the rest play on. After its last day, either side can have it diced for.";
const NOTICE = "Every side must agree to put that day off, or to one less than a week away.";

function move({ campaign, sheet, reload }: FieldProps, verb: string, body: unknown): Promise<void> {
  return post(`${sheetPath(campaign.id, sheet.id)}/${verb}`, body).then(reload);
}

interface Motion {
  due_on: string;
  winner: string;
  reason: string;
}

interface DeedProps {
  field: FieldProps;
  words: string;
  title: string;
  consequence: string;
  send: (motion: Motion) => Promise<void>;
  children?: (draft: Draft<Motion>) => ComponentChildren;
}

function Deed({ field: { sheet }, consequence, children, ...deed }: DeedProps): JSX.Element {
  const initial = { due_on: sheet.due_on ?? "", winner: "", reason: "" };
  return (
    <DeedButton {...deed} submit={deed.words} subject={sheet.id} initial={initial}>
      {(draft) => (
        <>
          <p>{consequence}</p>
          {children?.(draft)}
          <ProseField
            label="Why?"
            hint="Optional. The sides that fight can read it."
            {...draft.bind("reason")}
          />
        </>
      )}
    </DeedButton>
  );
}

function Postpone(field: FieldProps): JSX.Element {
  return (
    <Deed
      field={field}
      words="Postpone"
      title="Postpone this battle"
      consequence={field.sheet.actions.includes("rule") ? WAITS : `${WAITS} ${NOTICE}`}
      send={({ due_on, reason }) =>
        due_on || field.sheet.due_on
          ? move(field, "postpone", { due_on: due_on || null, reason })
          : Promise.reject(faultAt("/due_on", "Choose a day."))
      }
    >
      {({ bind }) => <TextField type="date" label="To be fought by" {...bind("due_on")} />}
    </Deed>
  );
}

function Award(field: FieldProps): JSX.Element {
  return (
    <Deed
      field={field}
      words="Award it"
      title="Award this battle"
      consequence="One side keeps the field. The rest fall back, with no losses."
      send={({ winner, reason }) =>
        winner
          ? move(field, "settle", { outcome: "award", winner, reason })
          : Promise.reject(faultAt("/winner", "Choose a side."))
      }
    >
      {({ bind }) => (
        <SelectField
          label="Who keeps the field"
          options={[["", "Choose…"], ...field.sheet.sides.map((side) => [side, side] as const)]}
          {...bind("winner")}
        />
      )}
    </Deed>
  );
}

export function Settlements(field: FieldProps): JSX.Element | null {
  const { actions, wishes } = field.sheet;
  const may = (action: (typeof actions)[number]): boolean => actions.includes(action);
  const proposes = (kind: string): boolean =>
    may("propose") && wishes.every(({ wish }) => wish !== kind);
  const settle = (outcome: Outcome, words: string, title: string, what: string): JSX.Element => (
    <Deed
      {...{ field, words, title }}
      consequence={what}
      send={({ reason }) => move(field, "settle", { outcome, reason })}
    />
  );
  if (may("reopen"))
    return (
      <div class="buttons">
        <Deed
          field={field}
          words="Take it back"
          title="Take back this outcome"
          consequence="The counters go back to where they met, and wait for the battle again."
          send={({ reason }) => move(field, "reopen", { reason })}
        />
      </div>
    );
  if (!may("postpone") && !may("rule")) return null;
  return (
    <div class="screen-only">
      <Section title="If it cannot be played">
        <p class="hint">None of these counts as a game, so no rating moves.</p>
        <div class="buttons">
          {may("postpone") && <Postpone {...field} />}
          {proposes("diced") &&
            settle("dice", "Propose dice", "Dice for this battle?", `${DICE} ${CONSENT}`)}
          {proposes("released") &&
            settle("release", "Propose to call it off", "Call it off?", `${RELEASE} ${CONSENT}`)}
          {may("concede") &&
            settle(
              "concede",
              "Concede",
              "Concede the field?",
              "Your side's counters fall back at once, with no losses.",
            )}
          {may("rule") && <Award {...field} />}
          {may("rule") && settle("dice", "Dice for it", "Dice for this battle?", DICE)}
          {may("rule") && settle("release", "Call it off", "Call this battle off?", RELEASE)}
        </div>
      </Section>
    </div>
  );
}

type Wish = Schemas["EngagementWish"];

/** What is wished, and how to agree to it. */
function termsOf({
  wish,
  due_on,
}: Wish): [what: string, agree: string, verb: string, body: object] {
  if (wish === "diced") return [`dice for it. ${DICE}`, "dice", "settle", { outcome: "dice" }];
  if (wish === "released")
    return [`call it off. ${RELEASE}`, "call it off", "settle", { outcome: "release" }];
  return due_on
    ? [`fight it by ${formatDay(due_on)}.`, "that day", "postpone", { due_on }]
    : ["it had no last day.", "no last day", "postpone", { due_on: null }];
}

/** What the sides would rather do, and the reader's answer. */
export function Proposals(field: FieldProps): JSX.Element {
  const { sheet, briefing } = field;
  const ours = sheet.wishes.find(({ side }) => side === briefing.side);
  return (
    <>
      {sheet.wishes.map((each) => {
        const [what, agree, verb, body] = termsOf(each);
        const agreed = each.wish === ours?.wish && each.due_on === ours.due_on;
        return (
          <Notice key={each.side} tone="caution">
            <p>
              {each.side} would rather {what}
            </p>
            {sheet.actions.includes("propose") &&
              (each === ours ? (
                <ActionButton work={() => move(field, "settle", { outcome: "fight" })}>
                  Withdraw the proposal
                </ActionButton>
              ) : (
                !agreed && (
                  <ActionButton work={() => move(field, verb, body)}>Agree to {agree}</ActionButton>
                )
              ))}
          </Notice>
        );
      })}
    </>
  );
}
