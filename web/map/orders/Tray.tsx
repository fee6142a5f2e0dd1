import type { JSX } from "preact";
import { faceOf, unitName } from "../atlas";
import { CounterChip } from "../view/chips";
import type { Desk } from "./desk";
import { SAFE_ZONE, stackAt } from "./pieces";
import { Some } from "./Some";

/** The side's units in the safe zone. Their cargo is reached through its transport, or the name. */
export function Tray({ desk }: { desk: Desk }): JSX.Element | null {
  const { atlas, choice } = desk;
  const waiting = stackAt(desk.pieces, SAFE_ZONE).filter(({ carrier }) => !carrier);
  if (!waiting.length) return null;
  return (
    <section class="desk-tray" aria-label="Safe zone">
      <button type="button" class="desk-tray-name" onClick={() => desk.choose({ cell: SAFE_ZONE })}>
        Safe zone
      </button>
      <Some items={waiting} step={24} class="desk-tray-units">
        {({ unit }) => (
          <li key={unit.number}>
            <button
              type="button"
              title={unitName(atlas, unit)}
              aria-pressed={unit.number === choice.unit}
              onClick={() => desk.choose({ unit: unit.number })}
            >
              <CounterChip {...faceOf(atlas, unit)} selected={unit.number === choice.unit} />
              <span class="unseen">{unitName(atlas, unit)}</span>
            </button>
          </li>
        )}
      </Some>
    </section>
  );
}
