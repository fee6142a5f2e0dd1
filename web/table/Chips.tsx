import { Fragment, type JSX } from "preact";
import { useId } from "preact/hooks";
import { runsOf } from "../lib/lists";

interface ChipProps {
  label: string;
  hint?: string | null;
  /** Of its set of radio buttons. With none it is a checkbox. */
  name?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Chip({ label, hint, name, checked, disabled, onChange }: ChipProps): JSX.Element {
  const id = useId();
  return (
    <label class="chip">
      <input
        type={name ? "radio" : "checkbox"}
        name={name}
        checked={checked}
        disabled={disabled}
        aria-labelledby={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        <span id={id}>{label}</span>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </span>
    </label>
  );
}

interface ChipsProps<V> {
  label: string;
  options: { value: V; label: string; hint?: string | null; section?: string | null }[];
  chosen: V[];
  /** How many can be chosen at once. Left out, it is exactly one. */
  most?: number;
  onChange: (chosen: V[]) => void;
}

export function Chips<V>({ label, options, chosen, most, onChange }: ChipsProps<V>): JSX.Element {
  const id = useId();
  const single = most === undefined;
  const toggle = (value: V, on: boolean): V[] =>
    on ? [...(single ? [] : chosen), value] : chosen.filter((each) => each !== value);
  const sections = runsOf(options, ({ section }) => section);
  return (
    <div class="field" role={single ? "radiogroup" : "group"} aria-labelledby={id}>
      <span id={id} class="label">
        {label}
      </span>
      <div class={options.some(({ hint }) => hint) ? "chips hinted" : "chips"}>
        {sections.map(({ key: section, items }, at) => (
          <Fragment key={at}>
            {sections.length > 1 && <span class="chips-heading">{section}</span>}
            {items.map(({ value, label: words, hint }) => (
              <Chip
                key={String(value)}
                label={words}
                hint={hint}
                name={single ? id : undefined}
                checked={chosen.includes(value)}
                disabled={!single && chosen.length >= most && !chosen.includes(value)}
                onChange={(on) => onChange(toggle(value, on))}
              />
            ))}
          </Fragment>
        ))}
      </div>
    </div>
  );
}
