import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, CountField, TextField } from "../components/fields";
import { Icon } from "../components/Icon";
import { changedAt, without } from "../lib/lists";
import { valuesOf, type Bound, type Values } from "../lib/useDraft";
import { asText } from "./bindings";
import type { EntryOption, Role } from "./contents";
import { describeProfile, ProfileFields } from "./traits";

interface Piece {
  ruleset: string;
  role: Role;
  /** Whether it has a size, so that an option can be paid for by the model. */
  sized: boolean;
}

/** A phone's number pad has no minus, so a saving is a tick. */
function CostFields({ form, sized }: { form: Values<EntryOption>; sized: boolean }): JSX.Element {
  const { points, each } = form.values;
  const [ticked, setTicked] = useState(false);
  const saves = points ? points < 0 : ticked;
  const cost = typeof points === "number" ? Math.abs(points) : undefined;

  function setCost(amount: number | undefined, saving: boolean): void {
    setTicked(saving);
    form.change({ points: amount && saving ? -amount : amount });
  }
  return (
    <>
      <CountField
        label="Cost"
        name={form.bind("points").name}
        value={cost}
        onChange={(amount) => setCost(amount, saves)}
      />
      <div class="whole catalogue-ticks">
        {(sized || each) && (
          <Checkbox
            label="For each model"
            value={!!each}
            onChange={(value) => form.change({ each: value })}
          />
        )}
        <Checkbox
          label="Taken off the price"
          value={saves}
          onChange={(value) => setCost(cost, value)}
        />
      </div>
    </>
  );
}

interface OptionProps extends Piece {
  form: Values<EntryOption>;
  choices: string[];
  onRemove: () => void;
}

function OptionFields({ form, ruleset, role, sized, choices, onRemove }: OptionProps): JSX.Element {
  const { name, profile } = form.values;
  const changes = describeProfile(ruleset, role, profile);
  return (
    <div class="catalogue-option" role="group" aria-label={name || "New option"}>
      <div class="fields">
        <div class="whole">
          <TextField label="Option" {...form.bind("name")} />
        </div>
        <TextField
          label="One choice of"
          placeholder="Such as Weapon"
          suggestions={choices}
          {...asText(form.bind("choice"))}
        />
        <CostFields form={form} sized={sized} />
      </div>
      <details class="more">
        <summary>
          <Icon name="down" />
          {changes ? `It changes: ${changes}` : "What it changes"}
        </summary>
        <ProfileFields ruleset={ruleset} role={role} ofOption {...form.bind("profile")} />
        {changes && (
          <button type="button" class="button quiet" onClick={() => form.change({ profile: null })}>
            Change nothing
          </button>
        )}
      </details>
      <button type="button" class="button quiet" onClick={onRemove}>
        Remove option
      </button>
    </div>
  );
}

export function OptionsEditor(props: Piece & Bound<EntryOption[] | null | undefined>): JSX.Element {
  const { name, value, onChange, ...piece } = props;
  const options = value ?? [];
  const choices = [...new Set(options.flatMap(({ choice }) => choice || []))];
  return (
    <>
      {options.length > 0 && (
        <div class="stack tight">
          {options.map((option, index) => (
            <OptionFields
              key={index}
              {...piece}
              choices={choices}
              form={valuesOf(
                option,
                (changes) => onChange(changedAt(options, index, changes)),
                `${name}/${index}/`,
              )}
              onRemove={() => onChange(without(options, index))}
            />
          ))}
        </div>
      )}
      <button type="button" class="button" onClick={() => onChange([...options, { name: "" }])}>
        <Icon name="plus" />
        Add an option
      </button>
    </>
  );
}
