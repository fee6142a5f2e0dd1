// The controls that bring a picture into line with the grid.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CountField, Segments } from "../../components/fields";
import { LAST_COORDINATE } from "../view/geometry";
import type { Grid } from "../view/scene";
import { columnWidth, nudged, sized, widened, type Backdrop } from "./backdrop";

const FEWEST_CELLS = 2;

const STEPS = [
  ["1", "A cell"],
  ["0.2", "A little"],
  ["0.04", "A hair"],
] as const;

const NUDGES: Record<string, (picture: Backdrop, step: number) => Backdrop> = {
  Left: (picture, step) => nudged(picture, [-step, 0]),
  Right: (picture, step) => nudged(picture, [step, 0]),
  Up: (picture, step) => nudged(picture, [0, step]),
  Down: (picture, step) => nudged(picture, [0, -step]),
  Smaller: (picture, step) => widened(picture, Math.max(1, picture.width - step)),
  Larger: (picture, step) => widened(picture, picture.width + step),
  Shorter: (picture, step) => sized(picture, picture.width, picture.height - step),
  Taller: (picture, step) => sized(picture, picture.width, picture.height + step),
};

/** The picture follows each number that could be meant, and waits while one is half typed. */
function Span(props: {
  label: string;
  cells: number;
  onChange: (cells: number) => void;
}): JSX.Element {
  const cells = Number(props.cells.toFixed(2));
  const [unusable, setUnusable] = useState<{ typed?: number; over: number }>();
  const waiting = unusable?.over === cells;
  return (
    <CountField
      label={props.label}
      name={props.label}
      hint={waiting ? `From ${FEWEST_CELLS} to ${LAST_COORDINATE}.` : undefined}
      amount
      value={waiting ? unusable.typed : cells}
      onChange={(typed) => {
        const usable = typed !== undefined && typed >= FEWEST_CELLS && typed <= LAST_COORDINATE;
        setUnusable(usable ? undefined : { typed, over: cells });
        if (usable) props.onChange(typed);
      }}
    />
  );
}

interface Props {
  grid: Grid;
  picture: Backdrop;
  onChange: (picture: Backdrop) => void;
}

export function LineUp({ grid, picture, onChange }: Props): JSX.Element {
  const [step, setStep] = useState<(typeof STEPS)[number][0]>("0.2");
  const column = columnWidth(grid);
  return (
    <>
      <div class="fields">
        <Span
          label="Cells across it"
          cells={picture.width / column}
          onChange={(cells) => onChange(widened(picture, cells * column))}
        />
        <Span
          label="Cells up it"
          cells={picture.height}
          onChange={(cells) => onChange(sized(picture, picture.width, cells))}
        />
      </div>
      <div class="nudges" role="group" aria-label="Nudge the picture">
        {Object.entries(NUDGES).map(([word, nudge]) => (
          <button
            key={word}
            type="button"
            class="button"
            onClick={() => onChange(nudge(picture, Number(step)))}
          >
            {word}
          </button>
        ))}
      </div>
      <Segments label="Nudge by" name="step" options={STEPS} value={step} onChange={setStep} />
      <p class="hint">
        Say how many cells go across the picture. If it has a grid of its own, move it until the two
        agree at the bottom left, then size it until they agree at the top right.
      </p>
    </>
  );
}
