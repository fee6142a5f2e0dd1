// What a side may do now.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideClass } from "../components/Counter";
import { Dialog } from "../components/Dialog";
import { Icon, type IconName } from "../components/Icon";
import { runsOf } from "../lib/lists";
import { offerKey } from "./answers";
import { UnitLine } from "./Armies";
import type { Offer, Table } from "./types";

export interface Offering {
  table: Table;
  offers: Offer[];
  onTake: (offer: Offer) => void;
}

export const isAnswer = ({ type }: Offer): boolean => type === "agree" || type === "decline";
const isGeneral = ({ unit }: Offer): boolean => unit === null;

function OfferButton(props: {
  offer: Offer;
  look: string;
  onTake: Offering["onTake"];
}): JSX.Element {
  const { label, hint, rolls } = props.offer;
  return (
    <button
      type="button"
      class={`button offer ${props.look}`}
      onClick={() => props.onTake(props.offer)}
    >
      {rolls && <Icon name="die" />}
      <span>
        <span>{label}</span>
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}

function ByUnit({ table, offers, onTake }: Offering): JSX.Element {
  const units = table.units.flatMap((unit, place) => {
    const own = offers.filter((offer) => offer.unit === place);
    return own.length ? [{ unit, place, own }] : [];
  });
  return (
    <>
      {runsOf(units, ({ unit }) => unit.group).map(({ key: group, items }, at) => (
        <div key={at} class="unit-offers">
          {table.groups[group] && <h3>{table.groups[group].name}</h3>}
          <ul class="rows">
            {items.map(({ unit, place, own }) => (
              <li key={place} class={sideClass(unit.side)}>
                <div role="group" aria-label={unit.name}>
                  <UnitLine unit={unit} />
                  <div class="buttons">
                    {own.map((offer) => (
                      <OfferButton key={offerKey(offer)} offer={offer} look="" onTake={onTake} />
                    ))}
                  </div>
                </div>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

/** If it `leads`, the first is marked out as the likeliest. */
function OfferList({ leads, ...offering }: Offering & { leads?: boolean }): JSX.Element {
  const general = offering.offers.filter(isGeneral);
  return (
    <>
      {general.length > 0 && (
        <div class="general-offers">
          {general.map((offer) => (
            <OfferButton
              key={offerKey(offer)}
              offer={offer}
              look={leads && offer === offering.offers[0] ? "primary" : ""}
              onTake={offering.onTake}
            />
          ))}
        </div>
      )}
      <ByUnit {...offering} />
    </>
  );
}

export function MainOffers(offering: Offering & { leads: boolean }): JSX.Element | null {
  const main = offering.offers.filter((offer) => offer.prominence === "main" && !isAnswer(offer));
  if (!main.length) return null;
  return (
    <section class="main-offers stack tight" aria-label="What you can do">
      <OfferList {...offering} offers={main} />
    </section>
  );
}

const AT_HAND: [type: string, label: string, icon: IconName][] = [
  ["roll", "Dice", "die"],
  ["note", "Note", "pen"],
  ["undo", "Undo", "undo"],
];

/** Dice, a note and undo stay under the thumb, with the way to everything else. */
export function Dock({ table, offers, onTake }: Offering): JSX.Element {
  const [showing, setShowing] = useState(false);
  const rest = offers.filter(
    (offer) => !isAnswer(offer) && AT_HAND.every(([type]) => type !== offer.type),
  );
  const other = rest.filter(({ prominence }) => prominence === "other");
  const rulings = rest.filter(({ prominence }) => prominence === "overrule");

  function take(offer: Offer): void {
    setShowing(false);
    onTake(offer);
  }

  const tool = (label: string, icon: IconName, onClick?: () => void): JSX.Element => (
    <button key={label} type="button" disabled={!onClick} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <>
      <div class="dock" role="group" aria-label="At hand">
        {AT_HAND.map(([type, label, icon]) => {
          const offer = offers.find((each) => each.type === type);
          return tool(label, icon, offer && (() => onTake(offer)));
        })}
        {tool("More", "dots", other.length + rulings.length ? () => setShowing(true) : undefined)}
      </div>
      {showing && (
        <Dialog title="More" browsing onClose={() => setShowing(false)}>
          <OfferList table={table} offers={other.filter(isGeneral)} onTake={take} />
          {rulings.length > 0 && (
            <details class="folded">
              <summary>
                <Icon name="down" />
                <strong>Overrule the referee</strong>
              </summary>
              <div class="stack tight">
                <p class="hint">
                  The table has the last word. The log says who changed what, and why.
                </p>
                <OfferList table={table} offers={rulings} onTake={take} />
              </div>
            </details>
          )}
          <ByUnit table={table} offers={other} onTake={take} />
        </Dialog>
      )}
    </>
  );
}
