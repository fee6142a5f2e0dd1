// All that a tap on the map would do, as a form.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CountField, SelectField, TextField } from "../../components/fields";
import { Faults } from "../../components/Form";
import type { Problem } from "../../lib/api";
import { changedAt } from "../../lib/lists";
import type { Unit } from "../types";
import { typeOptions, type Hand, type Table } from "./table";

interface Props {
  table: Table;
  hand: Hand;
  /** Why it could not be put down. */
  problem?: Problem;
  onChange: (hand: Hand | undefined) => void;
  /** Says whether that worked. */
  onCell: (typed: string) => boolean;
}

export function HandCard({ table, hand, problem, onChange, onCell }: Props): JSX.Element {
  const [cell, setCell] = useState("");
  const units = hand.holds === "counters" ? hand.units : [];
  const [unit] = units;
  const alter = (changes: Partial<Unit>): void =>
    onChange({ holds: "counters", units: changedAt(units, 0, changes) });

  function submit(event: Event): void {
    event.preventDefault();
    if (onCell(cell)) setCell("");
  }

  return (
    <form class="card stack tight in-hand" aria-label="In hand" noValidate onSubmit={submit}>
      <Faults.Provider value={problem?.faults ?? []}>
        {unit && (
          <div class="in-hand-particulars">
            <SelectField
              label="Type"
              name="type"
              options={typeOptions(table.atlas)}
              value={unit.type}
              onChange={(type) => alter({ type })}
            />
            <CountField
              label="Number"
              name="number"
              value={unit.number}
              onChange={(number) => alter({ number })}
            />
          </div>
        )}
        <div class="in-hand-cell">
          <TextField
            label="Or type a cell"
            name="cell"
            placeholder="12N 5W"
            value={cell}
            onChange={setCell}
          />
          <button type="submit" class="button">
            There
          </button>
          <button type="button" class="button" onClick={() => onChange(undefined)}>
            {["mine", "obstruction", "clearing"].includes(hand.holds) ? "Done" : "Cancel"}
          </button>
        </div>
        {units.length > 1 && <p class="hint">{units.length - 1} more will follow.</p>}
      </Faults.Provider>
    </form>
  );
}
