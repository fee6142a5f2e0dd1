import type { JSX } from "preact";
import { Counter, sideClass } from "../components/Counter";
import { Stamp } from "../components/Notice";
import { Strength } from "../forces/Strength";
import { runsOf } from "../lib/lists";
import type { Table, TableUnit } from "./types";

const fateWords = { fled: "Fled", destroyed: "Destroyed" };

/** A unit's name, strength and condition. */
export function UnitLine({ unit }: { unit: TableUnit }): JSX.Element {
  const { name, left, began, counted_in, fate, condition } = unit;
  return (
    <div class={`fielded ${fate}`}>
      <strong>{name}</strong>
      {fate !== "fighting" && <Stamp tone="bad">{fateWords[fate]}</Stamp>}
      {fate !== "destroyed" && <Strength strength={left} full={began} countedIn={counted_in} />}
      {fate === "fighting" && condition && <span class="condition">{condition}</span>}
    </div>
  );
}

interface Props {
  /** Of the sides. */
  names: string[];
  groups: Table["groups"];
  units: TableUnit[];
}

function Army({ side, names, groups, units }: Props & { side: number }): JSX.Element | null {
  const own = units.filter((unit) => unit.side === side);
  if (!own.length) return null;
  return (
    <div class={`card fielded-army ${sideClass(side)}`} role="group" aria-label={names[side]}>
      <h3>
        <Counter side={side} />
        {names[side]}
      </h3>
      {runsOf(own, ({ group }) => groups[group]).map(({ key: group, items }, at) => (
        <div key={at}>
          {group && (
            <h4>
              {group.name} {group.condition && <span class="condition">{group.condition}</span>}
            </h4>
          )}
          <ul>
            {items.map((unit, place) => (
              <li key={place}>
                <UnitLine unit={unit} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** Each side's units, by group. */
export function Armies(props: Props): JSX.Element {
  return (
    <div class="fielded-armies">
      {props.names.map((_, side) => (
        <Army key={side} {...props} side={side} />
      ))}
    </div>
  );
}
