// Asks an offer's questions, shows its odds, and sends it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Segments } from "../components/fields";
import { Notice } from "../components/Notice";
import { memoKey } from "../lib/useDraft";
import { useAsked } from "../lib/useTool";
import { eventOf, isMissing, questionKey, type Answers } from "./answers";
import { Likeliest, Prospects } from "./Prospects";
import { Questions } from "./Questions";
import { RealDice } from "./RealDice";
import { SendingNotice } from "./SendingNotice";
import type { Offer, Question, Stakes, Table } from "./types";
import { useKept } from "./useKept";
import type { Sender } from "./useSender";
import type { Widget } from "./widget";

export interface Filled {
  answers: Answers;
  /** Real faces, and the dice that they were entered for. */
  roll?: { dice: string; faces: number[] };
}

interface Props {
  battle: string;
  table: Table;
  offer: Offer;
  widgets: Record<string, Widget>;
  filled: Filled;
  onChange: (change: (old: Filled) => Filled) => void;
  sender: Sender;
}

const ROLLERS = [
  ["server", "Roll for me"],
  ["hand", "My own dice"],
] as const;

const blames = (pointer: string | undefined, question: Question): boolean =>
  `${pointer ?? ""}/`.startsWith(`${question.pointer}/`);

export function Sheet(props: Props): JSX.Element {
  const { table, offer, filled, onChange, sender } = props;
  const { answers } = filled;
  const [roller, setRoller] = useKept<"server" | "hand">("table:roller", memoKey);
  const [tried, setTried] = useState(false);
  /** The `seq` at which the button was tapped, while the odds are still on their way. */
  const [tappedAt, setTappedAt] = useState<number>();
  const form = useRef<HTMLFormElement>(null);

  const event = eventOf(offer, answers, table.seq);
  const missing = offer.questions.filter((question) => isMissing(question, offer, answers));
  const weighed = offer.type !== "note" && missing.every(({ kind }) => kind === "text");
  const odds = useAsked<Stakes>(
    `/battles/${props.battle}/odds`,
    weighed ? { ...event, text: undefined } : null,
  );
  const forbidden = odds.current && odds.problem && !odds.problem.passing ? odds.problem : null;
  const stakes = odds.problem ? undefined : odds.reply;
  const dice = odds.reply?.dice ?? [];
  const rolls = odds.reply ? dice.length > 0 : offer.rolls;
  const byHand = rolls && roller === "hand";
  const kinds = dice.map(({ sides }) => sides).join();
  const faces = filled.roll?.dice === kinds ? filled.roll.faces : [];
  const facesMissing = byHand && (!dice.length || faces.length < dice.length);

  function finish(after: number): void {
    if (missing.length || forbidden || facesMissing)
      form.current?.querySelector(".fault, .notice.bad")?.scrollIntoView({ block: "center" });
    else sender.send({ ...event, after, faces: byHand ? faces : undefined });
  }

  // A tap waits for the odds, since only they can say whether there are dice to enter.
  const latest = useRef(finish);
  latest.current = finish;
  useEffect(() => {
    if (tappedAt === undefined || !odds.current) return;
    setTappedAt(undefined);
    latest.current(tappedAt);
  }, [tappedAt, odds]);

  const problem = forbidden ?? sender.refusal;
  function faultOf(question: Question): string | undefined {
    if (tried && missing.includes(question)) return "This needs an answer.";
    return problem?.faults.find(({ pointer }) => blames(pointer, question))?.detail;
  }
  const placed = problem?.faults.some(({ pointer }) =>
    offer.questions.some((question) => blames(pointer, question)),
  );

  function change(changes: (old: Filled) => Partial<Filled>): void {
    setTappedAt(undefined);
    sender.dismiss();
    onChange((old) => ({ ...old, ...changes(old) }));
  }
  const onAnswer = (question: Question, answer: unknown): void =>
    change((old) => ({ answers: { ...old.answers, [questionKey(question)]: answer } }));

  function submit(submission: Event): void {
    submission.preventDefault();
    setTried(true);
    setTappedAt(table.seq);
  }

  return (
    <form ref={form} class="form offer-sheet" noValidate onSubmit={submit}>
      {offer.hint && <p class="hint">{offer.hint}</p>}
      <fieldset class="stack" disabled={!!sender.sending}>
        <Questions
          {...{ table, offer, answers, faultOf, onAnswer }}
          widgets={props.widgets}
          faults={problem?.faults ?? []}
        />
        {stakes && <Prospects stakes={stakes} stale={!odds.current} />}
        {rolls && (
          <Segments
            label="Dice"
            name="roller"
            options={ROLLERS}
            value={roller ?? "server"}
            onChange={setRoller}
          />
        )}
      </fieldset>
      <div class="offer-sheet-foot">
        {stakes && !byHand && <Likeliest stakes={stakes} />}
        {byHand && dice.length > 0 && !sender.sending && (
          <RealDice
            dice={dice}
            faces={faces}
            onChange={(next) => change(() => ({ roll: { dice: kinds, faces: next } }))}
          />
        )}
        {tried && facesMissing && !missing.length && !forbidden && (
          <p class="fault" role="alert">
            {odds.problem?.reason ?? "Enter every die first."}
          </p>
        )}
        {problem && !placed && <Notice tone="bad">{problem.reason}</Notice>}
        <SendingNotice sender={sender} />
        <button
          type="submit"
          class={offer.type === "end" ? "button danger" : "button primary"}
          aria-busy={tappedAt !== undefined || (!!sender.sending && !sender.delayed)}
        >
          {byHand ? "Use these dice" : rolls ? "Roll" : offer.label}
        </button>
      </div>
    </form>
  );
}
