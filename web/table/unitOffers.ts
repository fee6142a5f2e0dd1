// An offer that asks "which of your units?" can stand beside each unit too, with that answered.
import { answerTo, withValue, stepsOf } from "./answers";
import type { Offer, Table } from "./types";
import type { UnitShortcut } from "./widget";

function besideEachUnit(offer: Offer, { type, pointer, label }: UnitShortcut): Offer[] {
  const which = offer.questions.find((question) => question.pointer === pointer);
  if (offer.type !== type || !which) return [];
  const likeliest = answerTo(which, offer, {});
  return which.choices.map(({ number: unit = null }) => ({
    ...(withValue(offer, stepsOf(pointer), unit) as Offer),
    label,
    unit,
    // The other unit that the offer suggests was meant for its likeliest one.
    questions: offer.questions
      .filter((question) => question !== which)
      .map((question) =>
        unit === likeliest || question.folded ? question : { ...question, open: true },
      ),
  }));
}

export function withUnitShortcut(table: Table, shortcut?: UnitShortcut): Table {
  if (!shortcut) return table;
  const offers = table.offers.flatMap((offer) => [offer, ...besideEachUnit(offer, shortcut)]);
  return { ...table, offers };
}
