import type { JSX } from "preact";
import { useId } from "preact/hooks";

export interface Swatch<V> {
  value: V;
  name: string;
  note?: string;
  picture: JSX.Element;
}

interface Props<V> {
  label: string;
  swatches: Swatch<V>[];
  value: V;
  onChange: (value: V) => void;
}

/** A choice between things that are best known by sight. */
export function Palette<V extends string>(props: Props<V>): JSX.Element {
  const group = useId();
  return (
    <div class="palette" role="radiogroup" aria-label={props.label}>
      {props.swatches.map(({ value, name, note, picture }) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {picture}
          {name} {note && <small>{note}</small>}
        </label>
      ))}
    </div>
  );
}
