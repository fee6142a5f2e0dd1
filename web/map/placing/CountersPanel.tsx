import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../../components/fields";
import { dotted, formatNumber } from "../../lib/format";
import { faceOf, typeTitle, unitName } from "../atlas";
import { ItemRow } from "../editor/ItemRow";
import type { MapSide, Unit } from "../types";
import { CounterChip } from "../view/chips";
import { carries } from "./deeds";
import { whereWords } from "./ruling";
import type { Table } from "./table";

const MOST_SHOWN = 40;

export function CounterRows(props: {
  table: Table;
  label: string;
  counters: [key: string, unit: Unit][];
}): JSX.Element {
  const { atlas, briefing, outcome, take, open } = props.table;
  const commands = briefing.sides.flatMap((side) => side.commands);
  function about(unit: Unit): string {
    const carrier = outcome.units.find((other) => carries(other, unit));
    return dotted(
      unit.name && typeTitle(atlas, unit.type),
      carrier ? `aboard ${unitName(atlas, carrier)}` : `in ${whereWords(unit.at)}`,
      commands.find(({ id }) => id === unit.command)?.name,
      unit.preplanned && "preplanned only",
      unit.engaged && "engaged",
    );
  }
  return (
    <ul class="rows" aria-label={props.label}>
      {props.counters.map(([key, unit]) => (
        <ItemRow
          key={key}
          name={unitName(atlas, unit)}
          about={about(unit)}
          picture={<CounterChip {...faceOf(atlas, unit)} label={unit.side} />}
          deeds={{ Move: () => take({ holds: "move", key }), Change: () => open(key) }}
        />
      ))}
    </ul>
  );
}

function Fallen({ table: { atlas, take }, units }: { table: Table; units: Unit[] }): JSX.Element {
  function row(unit: Unit): JSX.Element {
    const { side, number, type, name, command, parts, preplanned } = unit;
    const spent = !!parts?.length && !unit.strength;
    const risen = { side, number, type, name, command, parts, preplanned };
    return (
      <ItemRow
        key={number}
        name={unitName(atlas, unit)}
        about={dotted(
          `Fell in turn ${unit.fell ?? 0}, in ${whereWords(unit.at)}`,
          spent && "raise one of its units again under Forces first",
        )}
        deeds={{ "Bring back": !spent && (() => take({ holds: "counters", units: [risen] })) }}
      />
    );
  }
  return (
    <>
      <h3>The fallen</h3>
      <ul class="rows">{units.map(row)}</ul>
    </>
  );
}

export function CountersPanel({ table, side }: { table: Table; side: MapSide }): JSX.Element {
  const [sought, setSought] = useState("");
  const { atlas, outcome } = table;
  const all = [...outcome.counters].filter(([, unit]) => unit.side === side.name);
  const many = all.length > MOST_SHOWN;
  const matches = (unit: Unit): boolean =>
    `${unitName(atlas, unit)} ${typeTitle(atlas, unit.type)}`
      .toLowerCase()
      .includes(sought.trim().toLowerCase());
  const found = all
    .filter(([, unit]) => !many || matches(unit))
    .sort(([, a], [, b]) => a.number - b.number);
  const fallen = outcome.fallen.filter((unit) => unit.side === side.name);
  return (
    <>
      {many && (
        <TextField
          label="Find a counter"
          name="sought"
          type="search"
          hint={`Showing ${Math.min(found.length, MOST_SHOWN)} of ${formatNumber(all.length)}.`}
          value={sought}
          onChange={setSought}
        />
      )}
      {found.length > 0 && (
        <CounterRows table={table} label="Counters" counters={found.slice(0, MOST_SHOWN)} />
      )}
      <p class="hint">
        {all.length
          ? "You can also drag a counter across the map."
          : "This side has no counters. Begin under “To place”."}
      </p>
      {fallen.length > 0 && <Fallen table={table} units={fallen} />}
    </>
  );
}
