import type { JSX } from "preact";
import { ActionButton } from "../components/ActionButton";

export function Die({
  face,
  sides,
  spent,
}: {
  face?: number;
  sides: number;
  spent?: boolean;
}): JSX.Element {
  return (
    <span class={`die${face ? "" : " blank"}${spent ? " spent" : ""}`}>{face ?? `d${sides}`}</span>
  );
}

interface Props {
  /** How many sides each die has. */
  sides: number[];
  /** The faces so far. */
  roll: number[];
  onChange: (roll: number[]) => void;
  rollForMe: () => Promise<void>;
}

const MOST_BLANKS = 24;

/** Has the server roll, or takes real dice a tap at a time. */
export function DiceTray({ sides, roll, onChange, rollForMe }: Props): JSX.Element {
  const full = roll.length === sides.length;
  const faces = sides[full ? 0 : roll.length] ?? 0;
  const drawn = sides.slice(0, roll.length + MOST_BLANKS);
  return (
    <>
      <p class="dice" role="group" aria-label="The dice">
        {drawn.map((die, index) => (
          <Die key={index} face={roll[index]} sides={die} />
        ))}
        {drawn.length < sides.length && <small>and {sides.length - drawn.length} more</small>}
      </p>
      <div class="buttons">
        <ActionButton look="primary" work={rollForMe}>
          Roll for me
        </ActionButton>
        {roll.length > 0 && (
          <button type="button" class="button" onClick={() => onChange(roll.slice(0, -1))}>
            Take one back
          </button>
        )}
      </div>
      <div role="group" aria-label="Your own dice">
        <small>
          {full
            ? "Or tap in a new roll of your own"
            : `Or tap in your own: die ${roll.length + 1} of ${sides.length}`}
        </small>
        <div class="keypad">
          {Array.from({ length: faces }, (_, index) => (
            <button
              key={index}
              type="button"
              class="button"
              onClick={() => onChange([...(full ? [] : roll), index + 1])}
            >
              {index + 1}
            </button>
          ))}
        </div>
      </div>
    </>
  );
}
