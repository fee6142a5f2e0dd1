// An offer's questions, drawn without knowing the game.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CountField, ProseField } from "../components/fields";
import { Icon } from "../components/Icon";
import { dotted, listed } from "../lib/format";
import { runsOf } from "../lib/lists";
import type { Fault } from "../lib/types";
import {
  answerInWords,
  answerTo,
  eventOf,
  isForced,
  questionKey,
  valueOf,
  type Answers,
} from "./answers";
import { Chip, Chips } from "./Chips";
import { DiceWidget } from "./DiceWidget";
import type { Offer, Question, Table } from "./types";
import type { Widget } from "./widget";

export interface Asking {
  table: Table;
  offer: Offer;
  answers: Answers;
  widgets: Record<string, Widget>;
  faults: Fault[];
  faultOf: (question: Question) => string | undefined;
  onAnswer: (question: Question, answer: unknown) => void;
}

type Props = Asking & { question: Question };

const YES_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

function Control(props: Props): JSX.Element {
  const { question, table, offer, answers, widgets, faults, onAnswer } = props;
  const { label, least, most, choices, pointer: name } = question;
  const value = answerTo(question, offer, answers);
  const onChange = (answer: unknown): void => onAnswer(question, answer ?? null);
  const options = choices.map((choice) => ({ ...choice, value: valueOf(choice) as unknown }));
  const pickOne = { label, chosen: [value], onChange: ([one]: unknown[]) => onChange(one) };

  if (isForced(question))
    return (
      <p class="forced">
        <span>{label}</span> <strong>{listed(choices.map((each) => each.label)) || "None"}</strong>
        {choices.length === 1 && choices[0]?.hint && <small>{choices[0].hint}</small>}
      </p>
    );
  switch (question.kind) {
    case "one":
      return <Chips {...pickOne} options={options} />;
    case "some": {
      const chosen = (value ?? []) as unknown[];
      return <Chips {...{ label, options, chosen, onChange }} most={most || options.length} />;
    }
    case "yes_no":
      if (question.open) return <Chips<unknown> {...pickOne} options={YES_NO} />;
      return <Chip label={label} hint={question.hint} checked={!!value} onChange={onChange} />;
    case "count": {
      const count = { label, name, onChange, value: value as number | undefined };
      return <CountField {...count} amount={least < 0} steps={{ least, most }} />;
    }
    case "text":
      return <ProseField {...{ label, name, onChange }} value={(value ?? "") as string} />;
    case "widget": {
      const Own = question.widget === "dice" ? DiceWidget : widgets[question.widget ?? ""];
      if (!Own) return <p class="hint">{label}: reload the page to change this.</p>;
      const { details } = eventOf(offer, answers, table.seq);
      return <Own {...{ question, value, onChange, details, faults, table }} side={offer.side} />;
    }
  }
}

/** More choices than this push the rest of a phone's sheet out of sight. */
const SCREENFUL = 8;

function Asked(props: Props): JSX.Element {
  const { kind, open, hint, choices } = props.question;
  const fault = props.faultOf(props.question);
  const isSwitch = kind === "yes_no" && !open;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (fault) element.current?.closest("details")?.setAttribute("open", "");
  }, [fault]);

  /** A tap in a long list brings up what follows it. Arrow keys, whose `detail` is 0, stay put. */
  function moveOn({ target, detail }: MouseEvent): void {
    if (
      kind === "one" &&
      choices.length > SCREENFUL &&
      detail &&
      target instanceof HTMLInputElement
    )
      setTimeout(() => element.current?.nextElementSibling?.scrollIntoView({ block: "start" }));
  }
  return (
    <div ref={element} class={`asked ${isSwitch ? "switch" : `asks-${kind}`}`} onClick={moveOn}>
      <Control {...props} />
      {fault ? (
        <p class="fault" role="alert">
          {fault}
        </p>
      ) : (
        hint && !isSwitch && <p class="hint">{hint}</p>
      )}
    </div>
  );
}

type ListProps = Asking & { questions: Question[] };

function List({ questions, ...asking }: ListProps): JSX.Element {
  return (
    <div class="questions">
      {questions.map((question) => (
        <Asked key={questionKey(question)} {...asking} question={question} />
      ))}
    </div>
  );
}

function Folded({ title, ...list }: ListProps & { title: string }): JSX.Element {
  const said = list.questions.map((question) =>
    answerInWords(question, answerTo(question, list.offer, list.answers)),
  );
  return (
    <details class="folded">
      <summary>
        <Icon name="down" />
        <span>
          <strong>{title}</strong>
          <small>{dotted(...said) || "None set"}</small>
        </span>
      </summary>
      <List {...list} />
    </details>
  );
}

function Part({ title, questions, ...asking }: ListProps & { title: string | null }): JSX.Element {
  const folded = questions.filter((question) => question.folded && !question.open);
  const shown = questions.filter((question) => !folded.includes(question));
  if (!shown.length) return <Folded {...asking} title={title ?? "More"} questions={folded} />;
  return (
    <div class="stack tight" role={title ? "group" : undefined} aria-label={title ?? undefined}>
      {title && <h3>{title}</h3>}
      <List {...asking} questions={shown} />
      {folded.length > 0 && <Folded {...asking} title="More" questions={folded} />}
    </div>
  );
}

export function Questions(asking: Asking): JSX.Element {
  return (
    <>
      {runsOf(asking.offer.questions, ({ section }) => section).map(({ key, items }, at) => (
        <Part key={at} {...asking} title={key} questions={items} />
      ))}
    </>
  );
}
