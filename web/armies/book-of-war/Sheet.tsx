import type { JSX } from "preact";
import type { Schemas, Violation } from "../../lib/types";
import { Violations } from "../parts";
import { GeneralLine, UnitLine } from "./Lines";
import { groupName, listOf } from "./list";

/** A list to read or print. */
export function Sheet(props: {
  list: Schemas["BookOfWarList"];
  violations: Violation[];
}): JSX.Element {
  return (
    <div class="stack">
      <Violations violations={props.violations} />
      <div class="columns">
        {listOf(props.list).groups.map((group, index) => (
          <div key={index} class="card group">
            <h2>{groupName(group, index)}</h2>
            <ul class="units">
              <li>
                <GeneralLine general={group.general} />
              </li>
              {group.units.map((unit, place) => (
                <li key={place}>
                  <UnitLine unit={unit} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </div>
  );
}
