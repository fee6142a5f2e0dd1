import type { JSX } from "preact";
import { Checkbox, CountField, SelectField, TextField } from "../../components/fields";
import { faultAt } from "../../lib/api";
import type { UnitType } from "../types";
import { CounterChip } from "../view/chips";
import { SYMBOL_NAMES } from "../view/counterFace";
import type { UnitSymbol } from "../view/scene";
import { DraftDialog } from "./DraftDialog";
import { typedCount, typedName } from "./typed";

/** As the server has it. */
const HIGHEST_SPEED = 100;

const SYMBOLS = Object.entries(SYMBOL_NAMES) as [UnitSymbol, string][];
const LOADS = [
  ["light", "Light"],
  ["medium", "Medium"],
  ["heavy", "Heavy"],
] as const;
const LIFTS = [
  ["", "Nothing"],
  ["light", "Light loads"],
  ["medium", "Up to medium"],
  ["heavy", "Any load"],
] as const;

/** Each with its word for a list, and its label. */
export const TRAITS = [
  ["artillery", "fires", "It fires from afar"],
  ["air", "flies", "It flies"],
  ["sees_far", "sees far", "It sees two cells, not one"],
  ["scout", "scouts", "It scouts: it halts nobody, and is not halted"],
] as const;

interface Props {
  campaign: string;
  types: UnitType[];
  old?: UnitType;
  onChange: (types: UnitType[]) => void;
  onClose: () => void;
}

export function TypeDialog({ campaign, types, old, onChange, onClose }: Props): JSX.Element {
  const others = types.filter((type) => type !== old);
  const initial = {
    title: old?.title ?? old?.name ?? "",
    symbol: old?.symbol ?? "infantry",
    speed: (old ? (old.speed ?? 0) : 2) as number | undefined,
    load: old?.load ?? "heavy",
    lift: old?.lift ?? ("" as (typeof LIFTS)[number][0]),
    artillery: !!old?.artillery,
    air: !!old?.air,
    sees_far: !!old?.sees_far,
    scout: !!old?.scout,
  };

  function keep(typed: typeof initial): void {
    const title = typedName("title", typed.title);
    // Counters know their type by its `name`, which is its first title and never changes.
    const name = old?.name ?? title;
    if (others.some((other) => other.name === name || other.title === title))
      throw faultAt("/title", "Another type has this name, or began with it.");
    const speed = typedCount("speed", typed.speed, 0, HIGHEST_SPEED);
    const type = { ...old, ...typed, name, title, speed, lift: typed.lift || undefined };
    onChange(old ? types.map((other) => (other === old ? type : other)) : [...types, type]);
  }

  return (
    <DraftDialog
      title={initial.title || "A new type of unit"}
      name={`map-type:${campaign}:${old?.name ?? ""}`}
      initial={initial}
      submit={old ? "Done" : "Add the type"}
      onSubmit={keep}
      onClose={onClose}
      remove={
        old && others.length
          ? { label: "Remove the type", work: () => onChange(others) }
          : undefined
      }
    >
      {({ bind, values }) => (
        <>
          <TextField label="Name" {...bind("title")} />
          <div class="chip-field">
            <SelectField label="Symbol" options={SYMBOLS} {...bind("symbol")} />
            <CounterChip colour={0} symbol={values.symbol} />
          </div>
          <CountField
            label="Speed"
            hint="In cells a turn. At 0 it must be carried."
            {...bind("speed")}
          />
          <div class="fields">
            <SelectField label="As a load it is" options={LOADS} {...bind("load")} />
            <SelectField label="It can carry" options={LIFTS} {...bind("lift")} />
          </div>
          <div class="checklist">
            {TRAITS.map(([trait, , label]) => (
              <Checkbox key={trait} label={label} {...bind(trait)} />
            ))}
          </div>
        </>
      )}
    </DraftDialog>
  );
}
