import type { JSX } from "preact";
import { faceOf, isSafeZone, unitName } from "../atlas";
import { CounterChip } from "../view/chips";
import type { Table } from "./table";

interface Props {
  table: Table;
  /** Puts this many of the counters that are in hand into it. */
  onPut: (count: number) => void;
}

export function SafeTray({
  table: { atlas, outcome, side, hand, open },
  onPut,
}: Props): JSX.Element {
  const resting = [...outcome.counters].filter(
    ([, unit]) => unit.side === side?.name && isSafeZone(unit.at),
  );
  const held = hand?.holds === "counters" ? hand.units.length : Number(hand?.holds === "move");
  return (
    <div class="placing-tray" role="group" aria-label="Safe zone">
      <strong>Safe zone</strong>
      {resting.map(([key, unit]) => (
        <button
          key={key}
          type="button"
          class="chip-button"
          title={unitName(atlas, unit)}
          onClick={() => open(key)}
        >
          <CounterChip {...faceOf(atlas, unit)} label={unitName(atlas, unit)} />
        </button>
      ))}
      {!resting.length && !held && <span class="hint">For reserves. Nobody sees in or out.</span>}
      {held > 0 && (
        <button type="button" class="button" onClick={() => onPut(1)}>
          Put it here
        </button>
      )}
      {held > 1 && (
        <button type="button" class="button" onClick={() => onPut(held)}>
          Put all {held} here
        </button>
      )}
    </div>
  );
}
