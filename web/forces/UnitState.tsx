import type { JSX } from "preact";
import { Stamp } from "../components/Notice";
import type { ForcePart } from "./force";
import { Honours, Strength } from "./Strength";

/** A unit's strength, dice and honours, as they are now. */
export function UnitState({ unit }: { unit: ForcePart }): JSX.Element {
  const { strength, full_strength, counted_in, dice, listed_dice, destroyed } = unit;
  return (
    <div class="unit-state">
      {destroyed ? (
        <Stamp tone="bad">Destroyed</Stamp>
      ) : (
        <Strength strength={strength} full={full_strength} countedIn={counted_in} />
      )}
      {dice && (
        <span class="unit-dice">
          <span class="unseen">Dice </span>
          <strong>{dice}</strong>
          {dice !== listed_dice && <small>was {listed_dice}</small>}
        </span>
      )}
      <Honours honours={unit.honours} />
    </div>
  );
}
