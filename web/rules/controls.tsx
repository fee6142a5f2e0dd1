// Inputs for a thumb, in mid-game.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Bound } from "../lib/useDraft";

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
  const set = (next: number): void => onChange(Math.max(min, Math.min(max, next)));

  function type(text: string): void {
    const number = Number(text.replace(",", "."));
    setTyping(text);
    if (text.trim() && Number.isFinite(number))
      set(Number.isInteger(step) ? Math.trunc(number) : number);
  }

  const nudge = (by: number, sign: string, verb: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${verb} ${label}`}
      onClick={() => set(value + by)}
    >
      {sign}
    </button>
  );

  function arrows(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    setTyping(undefined);
    set(value + (event.key === "ArrowUp" ? step : -step));
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper" onClick={() => setTyping(undefined)}>
        {nudge(-step, "−", "Lower")}
        <input
          id={id}
          inputMode="decimal"
          autocomplete="off"
          value={typing ?? value}
          onInput={(event) => type(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => setTyping(undefined)}
          onKeyDown={arrows}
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
