import type { JSX } from "preact";
import { cellOf } from "../atlas";
import type { View } from "../types";
import { sameCell } from "../view/geometry";
import type { Cell } from "../view/scene";
import type { Desk } from "./desk";
import { Some } from "./Some";
import { extentWords } from "./words";

/** The zones from earlier turns that no order has replaced or removed. */
export function standingZones({ view, orders, vetted }: Desk): View["zones"] {
  const changed = new Set(orders.map((order) => !vetted.refusals.has(order) && order.name));
  return view.zones.filter(({ name }) => !changed.has(name));
}

export function basedIn(cells: readonly Cell[], base: number[] | null | undefined): boolean {
  return !!base && cells.some((cell) => sameCell(cell, cellOf(base)));
}

export const zonesAt = (desk: Desk, cells: readonly Cell[]): View["zones"] =>
  standingZones(desk).filter(({ base }) => basedIn(cells, base));

export function Zones({ desk, zones }: { desk: Desk; zones: View["zones"] }): JSX.Element {
  return (
    <Some items={zones}>
      {(zone) => (
        <li key={zone.name} class="desk-order">
          <div>
            <span class="desk-tag">Standing</span> Zone “{zone.name}”,{" "}
            {extentWords(desk.atlas, zone)}
          </div>
          {!desk.closed && (
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove the zone “${zone.name}”`}
              onClick={() => desk.give({ order: "remove_zone", name: zone.name })}
            >
              Remove
            </button>
          )}
        </li>
      )}
    </Some>
  );
}
