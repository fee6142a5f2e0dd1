import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../lib/format";

interface Props<T> {
  items: readonly T[];
  /** How many are shown at first, and added at a time. */
  step?: number;
  class?: string;
  /** Each is an `li`. */
  children: (item: T, place: number) => JSX.Element;
}

/** A list that may be thousands long, of which only the start is drawn. */
export function Some<T>({ items, step = 50, class: look, children }: Props<T>): JSX.Element | null {
  const [shown, setShown] = useState(step);
  if (!items.length) return null;
  return (
    <ul class={look ?? "desk-lines"}>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <li key="more" class="desk-more">
          <button type="button" class="button quiet" onClick={() => setShown(shown + step)}>
            Show more ({formatNumber(items.length - shown)})
          </button>
        </li>
      )}
    </ul>
  );
}
