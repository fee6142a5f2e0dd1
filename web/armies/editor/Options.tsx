import type { JSX } from "preact";
import { Checkbox } from "../../components/fields";
import { formatNumber } from "../../lib/format";
import type { Schemas } from "../../lib/types";

type Offer = Schemas["CatalogueOption"];

interface Props {
  offers: Offer[];
  taken: string[];
  onChange: (taken: string[]) => void;
}

function priced({ name, points, each }: Offer): string {
  if (!points) return name;
  return `${name} (${points > 0 ? "+" : "−"}${formatNumber(Math.abs(points))}${each ? " each" : ""})`;
}

/** What an entry offers, and whatever the unit has taken that it does not. */
export function Options({ offers, taken, onChange }: Props): JSX.Element {
  const strays = taken.filter((name) => !offers.some((offer) => offer.name === name));
  const all = [...offers, ...strays.map((name): Offer => ({ name }))];

  function take({ name, choice }: Offer, wanted: boolean): void {
    const rivals = all.filter(
      (other) => other.name === name || (choice && other.choice === choice),
    );
    const kept = taken.filter((other) => !rivals.some((rival) => rival.name === other));
    onChange(wanted ? [...kept, name] : kept);
  }

  return (
    <>
      {[...new Set(all.map(({ choice }) => choice ?? ""))].map((choice) => (
        <fieldset key={choice} class="unit-options">
          <legend>{choice ? `${choice}: one at most` : "Options"}</legend>
          {all
            .filter((offer) => (offer.choice ?? "") === choice)
            .map((offer) => (
              <Checkbox
                key={offer.name}
                label={priced(offer)}
                value={taken.includes(offer.name)}
                onChange={(wanted) => take(offer, wanted)}
              />
            ))}
        </fieldset>
      ))}
    </>
  );
}
