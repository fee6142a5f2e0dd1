import type { ComponentChildren, JSX } from "preact";
import { Checkbox, CountField, SelectField, TextField, type Option } from "../components/fields";
import { choicesOf, numberAt, textAt, type Part, type Trait } from "./systems/system";

interface Props {
  traits: Trait[];
  values: Part;
  /** A field that is emptied comes as undefined. */
  onChange: (changes: Part) => void;
  /** Before each field's name, to match a fault's pointer: "entries/3/profile/". */
  prefix: string;
  /** The traits to give buttons for one more and one fewer. */
  steps?: Record<string, { least: number; most: number } | undefined>;
  /** More fields for the same rows. */
  children?: ComponentChildren;
}

function optionsOf({ choices = [], placeholder }: Trait, value: string): Option<string>[] {
  if (choices.some(([choice]) => choice === value)) return [...choices];
  if (value) return [...choices, ...choicesOf(value)];
  return [["", placeholder ?? "Not set"], ...choices.filter(([, label]) => label !== placeholder)];
}

/** The inputs for a unit's or a leader's numbers, in any game. */
export function TraitFields({ traits, values, prefix, ...props }: Props): JSX.Element {
  function set(name: string, value: unknown): void {
    const changes = { [name]: value };
    for (const other of traits.find((trait) => trait.name === name)?.replaces ?? [])
      if (values[other]) changes[other] = undefined;
    for (const trait of traits)
      if (trait.applies?.(values) && !trait.applies({ ...values, ...changes }))
        changes[trait.name] = undefined;
    props.onChange(changes);
  }

  function input(trait: Trait): JSX.Element {
    const { name, label, placeholder } = trait;
    const field = { label, name: prefix + name };
    const text = {
      value: textAt(values, name),
      onChange: (to: string) => set(name, to || undefined),
    };
    if (trait.kind === "count")
      return (
        <CountField
          key={name}
          {...field}
          steps={props.steps?.[name]}
          placeholder={placeholder}
          value={numberAt(values, name)}
          onChange={(to) => set(name, to)}
        />
      );
    return (
      <div key={name} class="double">
        {trait.kind === "text" ? (
          <TextField {...field} {...text} placeholder={placeholder} />
        ) : (
          <SelectField {...field} {...text} options={optionsOf(trait, text.value)} />
        )}
      </div>
    );
  }

  const shown = traits.filter(({ name, applies }) => !applies || applies(values) || values[name]);
  const flags = shown.filter(({ kind }) => kind === "flag");
  return (
    <>
      <div class={props.steps ? "fields stepped" : "fields traits"}>
        {shown.filter(({ kind }) => kind !== "flag").map(input)}
        {props.children}
      </div>
      {flags.length > 0 && (
        <div class="trait-flags">
          {flags.map(({ name, label }) => (
            <Checkbox
              key={name}
              label={label}
              value={!!values[name]}
              onChange={(to) => set(name, to || undefined)}
            />
          ))}
        </div>
      )}
    </>
  );
}
