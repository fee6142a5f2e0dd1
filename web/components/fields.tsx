// Labelled inputs. Each shows its own fault beside itself.
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useContext, useId, useRef, useState } from "preact/hooks";
import type { Bound } from "../lib/useDraft";
import { Faults } from "./Form";

interface Labelled {
  label: string;
  hint?: string;
}

interface ControlProps {
  id: string;
  name: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

/** The fault is about the value that was sent, so it goes when that is changed. */
function useFault(name: string, value: unknown): string | undefined {
  const fault = useContext(Faults).find(({ pointer }) => pointer === `/${name}`);
  const blamed = useRef({ fault, value });
  if (blamed.current.fault !== fault) blamed.current = { fault, value };
  return blamed.current.value === value ? fault?.detail : undefined;
}

function Notes({ id, hint, fault }: { id: string; hint?: string; fault?: string }): JSX.Element {
  return (
    <div id={id} class="notes">
      {fault ? <p class="fault">{fault}</p> : hint && <p class="hint">{hint}</p>}
    </div>
  );
}

function Field(
  props: Labelled & {
    name: string;
    value: unknown;
    children: (control: ControlProps) => ComponentChildren;
  },
): JSX.Element {
  const id = useId();
  const fault = useFault(props.name, props.value);
  const notes = `${id}-notes`;
  return (
    <div class="field" data-pointer={`/${props.name}`}>
      <label for={id}>{props.label}</label>
      {props.children({ id, name: props.name, "aria-invalid": !!fault, "aria-describedby": notes })}
      <Notes id={notes} hint={props.hint} fault={fault} />
    </div>
  );
}

type TextProps = Labelled &
  Bound<string> &
  Pick<InputHTMLAttributes, "placeholder" | "inputMode"> & {
    type?: "text" | "password" | "date" | "search";
    autoComplete?: string;
    suggestions?: string[];
  };

export function TextField(props: TextProps): JSX.Element {
  const { label, hint, name, onChange, suggestions, autoComplete = "off", ...input } = props;
  return (
    <Field label={label} hint={hint} name={name} value={props.value}>
      {(control) => (
        <>
          <input
            {...({ ...control, ...input } as InputHTMLAttributes)}
            autocomplete={autoComplete}
            autocapitalize={autoComplete === "username" ? "none" : undefined}
            list={suggestions && `${control.id}-list`}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {suggestions && (
            <datalist id={`${control.id}-list`}>
              {suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

export function ProseField({ value, onChange, ...field }: Labelled & Bound<string>): JSX.Element {
  return (
    <Field {...field} value={value}>
      {(control) => (
        <textarea
          {...control}
          rows={4}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** "1,000" is a thousand. Any other fraction is passed on, for the server to refuse. */
function countOf(text: string): number | undefined {
  const digits = text.replaceAll(" ", "");
  if (/^-?[1-9]\d{0,2}([.,]\d{3})+$/.test(digits)) return Number(digits.replace(/[.,]/g, ""));
  return digits && digits !== "-" ? Number(digits.replace(",", ".")) : undefined;
}

type CountProps = Labelled &
  Bound<number | undefined> & {
    placeholder?: string;
    /** It may have a fraction or a minus sign. */
    amount?: boolean;
    /** Gives it a button on each side, which keep it within these bounds. */
    steps?: { least: number; most: number };
  };

/** A whole number, or nothing. It shows what was typed, and takes no key that spoils the number. */
export function CountField({
  value,
  onChange,
  placeholder,
  amount,
  steps,
  ...field
}: CountProps): JSX.Element {
  const [typed, setTyped] = useState({ text: "" });
  const shown = countOf(typed.text) === value ? typed.text : String(value ?? "");

  function read(text: string): void {
    const unsigned = amount ? text.replace(/^-/, "") : text;
    const spoilt = /[^\d., ]/.test(unsigned) || Number.isNaN(countOf(text));
    setTyped({ text: spoilt ? shown : text });
    if (!spoilt) onChange(countOf(text));
  }

  const nudge = (by: number, sign: string, verb: string): JSX.Element | undefined =>
    steps && (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${verb} ${field.label}`}
        onClick={() =>
          onChange(Math.max(steps.least, Math.min(steps.most, (value ?? steps.least) + by)))
        }
      >
        {sign}
      </button>
    );

  return (
    <Field {...field} value={value}>
      {(control) => (
        <div class={steps && "stepper"}>
          {nudge(-1, "−", "Lower")}
          <input
            {...control}
            inputMode={amount ? "decimal" : "numeric"}
            placeholder={placeholder}
            autocomplete="off"
            value={shown}
            onInput={(event) => read(event.currentTarget.value)}
          />
          {nudge(1, "+", "Raise")}
        </div>
      )}
    </Field>
  );
}

export type Option<V> = readonly [value: V, label: string];
type ChoiceProps<V> = Labelled & Bound<V> & { options: readonly Option<V>[] };

export function SelectField<V extends string>(props: ChoiceProps<V>): JSX.Element {
  const { value, onChange, options, ...field } = props;
  return (
    <Field {...field} value={value}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as V)}
        >
          {options.map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices side by side, each one tap. */
export function Segments<V extends string>(props: ChoiceProps<V>): JSX.Element {
  const id = useId();
  const fault = useFault(props.name, props.value);
  return (
    <div
      class="field"
      data-pointer={`/${props.name}`}
      role="radiogroup"
      aria-labelledby={id}
      aria-describedby={`${id}-notes`}
      aria-invalid={!!fault}
    >
      <span id={id} class="label">
        {props.label}
      </span>
      <div class="segments">
        {props.options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <Notes id={`${id}-notes`} hint={props.hint} fault={fault} />
    </div>
  );
}

export function Checkbox(props: { label: string } & Omit<Bound<boolean>, "name">): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
