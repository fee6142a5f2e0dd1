import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { SelectField } from "../../components/fields";
import { Faults } from "../../components/Form";
import { Section } from "../../components/Page";
import { dotted } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import type { UnitType } from "../types";
import { CounterChip } from "../view/chips";
import { ItemRow } from "./ItemRow";
import { faultUnder } from "./tools";
import { TRAITS, TypeDialog } from "./TypeDialog";
import { alike } from "./alike";
import type { LayoutDraft } from "./useLayoutDraft";

type Period = Schemas["Period"];

/** As the server has it. */
const MOST_TYPES = 100;

const PERIODS = [
  ["modern", "Modern"],
  ["horse_and_musket", "Horse and musket"],
  ["ancient", "Ancient and fantasy"],
] as const;

function typeWords(type: UnitType): string {
  return dotted(
    type.speed ? `Speed ${type.speed}` : "Must be carried",
    ...TRAITS.map(([trait, word]) => type[trait] && word),
    type.lift && `carries ${type.lift} loads`,
  );
}

interface Props {
  campaign: string;
  draft: LayoutDraft;
  periods: Period[];
}

export function TypesSection({ campaign, draft: { layout, change }, periods }: Props): JSX.Element {
  const [open, setOpen] = useState<{ name?: string }>();
  const faults = useContext(Faults);
  const period = layout.period ?? "modern";
  const types = layout.types ?? [];
  const usualIn = (name: string): UnitType[] | undefined =>
    periods.find((other) => other.period === name)?.types;
  const own = !alike(types, usualIn(period));

  return (
    <Section title="Types of unit">
      <SelectField
        label="Period"
        name="period"
        hint={
          own
            ? "You have changed the types, so another period will not replace them."
            : "It brings its usual types."
        }
        options={PERIODS}
        value={period}
        onChange={(period) => change(own ? { period } : { period, types: usualIn(period) })}
      />
      <ul class="rows" aria-label="Types">
        {types.map((type, i) => (
          <ItemRow
            key={type.name}
            name={type.title ?? type.name}
            about={typeWords(type)}
            picture={<CounterChip colour={0} symbol={type.symbol ?? undefined} />}
            fault={faultUnder(faults, `/types/${i}`)}
            deeds={{ Change: () => setOpen(type) }}
          />
        ))}
      </ul>
      <div class="buttons">
        {types.length < MOST_TYPES && (
          <button type="button" class="button" onClick={() => setOpen({})}>
            Add a type
          </button>
        )}
        {own && (
          <button
            type="button"
            class="button quiet"
            onClick={() => change({ types: usualIn(period) })}
          >
            Use the period’s usual types
          </button>
        )}
      </div>
      {open && (
        <TypeDialog
          campaign={campaign}
          types={types}
          old={types.find(({ name }) => name === open.name)}
          onChange={(types) => change({ types })}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Section>
  );
}
