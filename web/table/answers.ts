// From an offer and a player's answers to the event that they make.
import { listed } from "../lib/format";
import type { NewEvent, Offer, Question } from "./types";

/** What the player has changed, by `questionKey`. Null is an answer that has been rubbed out. */
export type Answers = Record<string, unknown>;

export type Choice = Question["choices"][number];

/** A pointer alone may come to mean another unit, once the table has changed. */
export const questionKey = ({ pointer, section, label }: Question): string =>
  JSON.stringify([pointer, section, label]);

export const offerKey = ({ type, side, unit, label }: Offer): string =>
  JSON.stringify([type, side, unit, label]);

export const valueOf = ({ word, number }: Choice): string | number | undefined => word ?? number;

type Tree = Record<string, unknown>;

export const stepsOf = (pointer: string): string[] => pointer.split("/").slice(1);

function valueAt(tree: unknown, pointer: string): unknown {
  return stepsOf(pointer).reduce((at, step) => (at as Tree | null | undefined)?.[step], tree);
}

export function withValue(tree: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const branch = tree ?? (/^\d+$/.test(step) ? [] : {});
  const copy = Array.isArray(branch) ? [...(branch as unknown[])] : { ...branch };
  return Object.assign(copy, { [step]: withValue((branch as Tree)[step], rest, value) });
}

export function isForced({ kind, choices, least }: Question): boolean {
  return kind === "one" ? choices.length === 1 : kind === "some" && choices.length <= least;
}

/** What the question stands at, or undefined if it has yet to be answered. */
export function answerTo(question: Question, offer: Offer, answers: Answers): unknown {
  const { kind, open, pointer } = question;
  const values: unknown[] = question.choices.map(valueOf);
  if (isForced(question)) return kind === "one" ? values[0] : values;
  const given = answers[questionKey(question)];
  if (given === undefined) return open && kind !== "widget" ? undefined : valueAt(offer, pointer);
  if (kind === "one") return values.includes(given) ? given : undefined;
  if (kind === "some") return (given as unknown[]).filter((each) => values.includes(each));
  return kind === "widget" ? given : (given ?? undefined);
}

export function isMissing(question: Question, offer: Offer, answers: Answers): boolean {
  const answer = answerTo(question, offer, answers);
  if (question.kind === "text") return question.open && !(answer as string | undefined)?.trim();
  return answer === undefined && (question.open || questionKey(question) in answers);
}

export function eventOf(offer: Offer, answers: Answers, after: number): NewEvent {
  const { type, side, details } = offer;
  let event: unknown = { after, type, side: side ?? undefined, details: details ?? undefined };
  for (const question of offer.questions) {
    const answer = answerTo(question, offer, answers);
    if (answer !== undefined) event = withValue(event, stepsOf(question.pointer), answer);
  }
  return event as NewEvent;
}

/** Such as "Cover: Wood". Nothing for an answer of no, none or 0. */
export function answerInWords(question: Question, answer: unknown): string | undefined {
  const { kind, label, choices } = question;
  if (kind === "yes_no") return answer ? label : undefined;
  const name = label.replace(/\?$/, "");
  if (kind === "count" || kind === "text")
    return answer ? `${name}: ${answer as string}` : undefined;
  const chosen = choices.filter((choice) => [answer].flat().includes(valueOf(choice)));
  return chosen.length ? `${name}: ${listed(chosen.map((choice) => choice.label))}` : undefined;
}
