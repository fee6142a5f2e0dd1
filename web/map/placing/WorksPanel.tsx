// Zones, mines and obstructions.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Segments, TextField } from "../../components/fields";
import { faultAt } from "../../lib/api";
import { DraftDialog } from "../editor/DraftDialog";
import { ItemRow } from "../editor/ItemRow";
import { typedName } from "../editor/typed";
import type { MapSide } from "../types";
import { sameZone } from "./deeds";
import { whereWords } from "./ruling";
import type { Table } from "./table";

const SHAPES = [
  ["area", "An area"],
  ["line", "A line"],
] as const;

const WORKS = [
  ["mine", "Lay mines"],
  ["obstruction", "Obstruct"],
  ["clearing", "Clear"],
] as const;

interface Props {
  table: Table;
  side: MapSide;
}

function ZoneDialog({ table, side, onClose }: Props & { onClose: () => void }): JSX.Element {
  const initial = { name: "", shape: "area" as "area" | "line" };
  function take({ name, shape }: typeof initial): void {
    const zone = { side: side.name, name: typedName("name", name), shape };
    if (table.outcome.zones.some((other) => sameZone(other, zone)))
      throw faultAt("/name", "Another zone has this name.");
    table.take({ holds: "zone", zone });
  }
  return (
    <DraftDialog
      title="A new zone"
      name={`map-zone:${table.campaign}`}
      initial={initial}
      submit="Mark it on the map"
      onSubmit={take}
      onClose={onClose}
    >
      {({ bind }) => (
        <>
          <TextField label="Name" {...bind("name")} />
          <Segments
            label="Shape"
            hint="It reports enemy ground units inside it, until one of them takes its base."
            options={SHAPES}
            {...bind("shape")}
          />
        </>
      )}
    </DraftDialog>
  );
}

export function WorksPanel({ table, side }: Props): JSX.Element {
  const [naming, setNaming] = useState(false);
  const { outcome, take, act } = table;
  const zones = outcome.zones.filter((zone) => zone.side === side.name);
  // The view of everything does not say who built an obstruction.
  const works = outcome.works.filter(
    (work) => work.side === side.name || (outcome.everything && !work.side),
  );
  return (
    <>
      <div class="buttons">
        {WORKS.map(([holds, label]) => (
          <button key={holds} type="button" class="button" onClick={() => take({ holds })}>
            {label}
          </button>
        ))}
        <button type="button" class="button" onClick={() => setNaming(true)}>
          Add a zone
        </button>
      </div>
      {zones.length + works.length > 0 && (
        <ul class="rows" aria-label="Zones and works">
          {zones.map((zone) => (
            <ItemRow
              key={zone.name}
              name={zone.name}
              about={`${zone.shape === "line" ? "A line" : "An area"} from ${whereWords(zone.base)} to ${whereWords(zone.spot)}`}
              deeds={{
                Move: () => take({ holds: "zone", zone }),
                Remove: () => act({ do: "remove_zone", zone }),
              }}
            />
          ))}
          {works.map(({ kind, at }, i) => (
            <ItemRow
              key={i}
              name={`${kind === "mine" ? "Mine" : "Obstruction"} in ${whereWords(at)}`}
              deeds={{ Clear: () => act({ do: "clear", at }) }}
            />
          ))}
        </ul>
      )}
      <p class="hint">Clearing a cell takes away all of its mines and any obstruction.</p>
      {naming && <ZoneDialog table={table} side={side} onClose={() => setNaming(false)} />}
    </>
  );
}
