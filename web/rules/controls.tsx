// Inputs for a thumb, in mid-game.
import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Bound } from "../lib/useDraft";

const TYPING_MS = 1000;

interface StepperProps extends Bound<number> {
  label: string;
  min?: number;
  max?: number;
  step?: number;
}

/** A number with a button on each side. It can be typed too. */
export function Stepper({
  label,
  value,
  onChange,
  min = 0,
  max = 999,
  step = 1,
}: StepperProps): JSX.Element {
  const id = useId();
  const [typing, setTyping] = useState<string>();

  /** The 3 of a half-typed 30 must not cut down the inputs that depend on it, so typing waits. */
  function commit(by = 0): void {
    const typed = typing?.trim() ? Number(typing.replace(",", ".")) : NaN;
    const sum = (Number.isFinite(typed) ? typed : value) + by;
    const rounded = Number.isInteger(step) ? Math.trunc(sum) : Math.round(sum * 1000) / 1000;
    const next = Math.max(min, Math.min(max, rounded));
    setTyping(undefined);
    if (next !== value && (by || typing)) onChange(next);
  }

  const latest = useRef(commit);
  latest.current = commit;
  useEffect(() => {
    if (!/\d$/.test(typing ?? "")) return undefined;
    const timer = setTimeout(() => latest.current(), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typing]);

  const nudge = (by: number, sign: string, verb: string): JSX.Element => (
    <button type="button" tabIndex={-1} aria-label={`${verb} ${label}`} onClick={() => commit(by)}>
      {sign}
    </button>
  );

  function press(event: KeyboardEvent): void {
    const by = { ArrowUp: step, ArrowDown: -step, Enter: 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    commit(by);
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        {nudge(-step, "−", "Lower")}
        <input
          id={id}
          inputMode="decimal"
          autocomplete="off"
          value={typing ?? value}
          onInput={(event) => setTyping(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => commit()}
          onKeyDown={press}
        />
        {nudge(step, "+", "Raise")}
      </div>
    </div>
  );
}

/** On or off in one tap. Put several in a `div.buttons`. */
export function Toggle({
  label,
  value,
  onChange,
}: { label: string } & Bound<boolean>): JSX.Element {
  return (
    <button
      type="button"
      class="button toggle"
      aria-pressed={value}
      onClick={() => onChange(!value)}
    >
      {label}
    </button>
  );
}
