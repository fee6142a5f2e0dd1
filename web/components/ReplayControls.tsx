// Steps through a replay, by buttons, a slider or the arrow keys, or by itself.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const STEP_MS = 1500;
const HAS_OWN_ARROWS = "input, select, textarea, [role=application]";

interface Props {
  /** What a step is called. */
  unit: string;
  /** From 1. */
  step: number;
  count: number;
  where: string;
  /** The step is not on show yet, so playing does not move on. */
  waiting?: boolean;
  onStep: (step: number) => void;
}

export function ReplayControls({ unit, step, count, where, waiting, onStep }: Props): JSX.Element {
  const [wantsPlay, setWantsPlay] = useState(false);
  const playing = wantsPlay && step < count;
  useEffect(() => {
    if (!playing || waiting) return undefined;
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, waiting, step, onStep]);

  function go(to: number): void {
    setWantsPlay(false);
    onStep(to);
  }
  useEffect(() => {
    function onKey({ key, target, altKey, metaKey }: KeyboardEvent): void {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!by || altKey || metaKey || (target as Element).closest(HAS_OWN_ARROWS)) return;
      go(Math.max(1, Math.min(step + by, count)));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  function playOrPause(): void {
    if (step === count) onStep(1);
    setWantsPlay(!playing);
  }
  return (
    <div class="replay-controls" role="group" aria-label="Replay">
      <strong>{where}</strong>
      <input
        type="range"
        aria-label={unit}
        aria-valuetext={where}
        min={1}
        max={count}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        <button type="button" class="button" disabled={step === 1} onClick={() => go(step - 1)}>
          Previous
        </button>
        <button type="button" class="button primary" onClick={playOrPause}>
          {playing ? "Pause" : "Play"}
        </button>
        <button type="button" class="button" disabled={step === count} onClick={() => go(step + 1)}>
          Next
        </button>
      </div>
    </div>
  );
}
