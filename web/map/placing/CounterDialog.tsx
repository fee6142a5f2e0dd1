import type { JSX } from "preact";
import { Checkbox, CountField, SelectField, TextField } from "../../components/fields";
import { cellOf, typeOf, unitName } from "../atlas";
import { holderOf } from "../campaign/words";
import { DraftDialog } from "../editor/DraftDialog";
import { typedCell, typedCount, typedName } from "../editor/typed";
import type { Unit } from "../types";
import { cellName } from "../view/geometry";
import { carries, sameAt, type Deed } from "./deeds";
import { typedNumber, typeOptions, type Table } from "./table";

/** As the server has them. */
const LONGEST_NAME = 200;
const WHOLE = 100;

interface Props {
  table: Table;
  counter: string;
  unit: Unit;
  onClose: () => void;
}

export function CounterDialog({ table, counter: key, unit, onClose }: Props): JSX.Element {
  const { campaign, atlas, briefing, outcome, act } = table;
  const listed = !!unit.parts?.length;
  const commands = briefing.sides.find(({ name }) => name === unit.side)?.commands ?? [];
  const comrades = [...outcome.counters].filter(
    ([, other]) => other !== unit && other.side === unit.side,
  );
  const initial = {
    name: unit.name ?? "",
    number: unit.number as number | undefined,
    type: unit.type,
    at: cellName(cellOf(unit.at)),
    command: unit.command ?? "",
    preplanned: !!unit.preplanned,
    cargo: comrades.find(([, other]) => carries(unit, other))?.[0] ?? "",
    strength: (unit.strength || WHOLE) as number | undefined,
  };

  function keep(typed: typeof initial): void {
    const type = typeOf(atlas, typed.type);
    const particulars = {
      name: typed.name.trim() ? typedName("name", typed.name, LONGEST_NAME) : null,
      number: typedNumber(table, unit.side, typed.number, unit),
      type: type.name,
      command: typed.command || null,
      preplanned: typed.preplanned && !!type.artillery,
    };
    const to = typedCell("at", typed.at);
    const cargo = type.lift ? typed.cargo : "";
    const deeds: Deed[] = [{ do: "alter", key, particulars }];
    if (typed.strength !== initial.strength) {
      const strength = typedCount("strength", typed.strength, 1, WHOLE);
      deeds.push({
        do: "alter",
        key,
        particulars: { strength: strength < WHOLE ? strength : null },
      });
    }
    if (cargo !== initial.cargo) deeds.push({ do: "load", key, cargo: cargo || null });
    if (!sameAt(to, unit.at)) deeds.push({ do: "move", key, to });
    act(...deeds);
  }

  return (
    <DraftDialog
      title={unitName(atlas, unit)}
      name={`map-counter:${campaign}:${key}`}
      initial={initial}
      submit="Done"
      onSubmit={keep}
      onClose={onClose}
      remove={{ label: "Take it off the map", work: () => act({ do: "remove", key }) }}
    >
      {({ bind, values }) => (
        <>
          <TextField label="Name" {...bind("name")} />
          <div class="fields">
            <CountField label="Number" {...bind("number")} />
            <TextField label="Cell" hint="0N 0W is the safe zone." {...bind("at")} />
          </div>
          <SelectField label="Type" options={typeOptions(atlas)} {...bind("type")} />
          {listed ? (
            <p class="hint">It is from a list, so its command and its strength are that list’s.</p>
          ) : (
            <div class="fields">
              <SelectField
                label="Commanded by"
                options={[
                  ["", "Any of the side’s players"],
                  ...commands.map((command) => [command.id, holderOf(command)] as const),
                ]}
                {...bind("command")}
              />
              <CountField label="Strength, in per cent" {...bind("strength")} />
            </div>
          )}
          {typeOf(atlas, values.type).lift && (
            <SelectField
              label="Carrying"
              hint="Its cargo is brought to it."
              options={[
                ["", "Nothing"],
                ...comrades.map(([other, cargo]) => [other, unitName(atlas, cargo)] as const),
              ]}
              {...bind("cargo")}
            />
          )}
          {typeOf(atlas, values.type).artillery && (
            <Checkbox label="Preplanned fire only: never on call" {...bind("preplanned")} />
          )}
        </>
      )}
    </DraftDialog>
  );
}
