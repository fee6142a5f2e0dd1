// The tree of groups, down to their units.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { capital } from "../../lib/format";
import type { Entry } from "../../lib/types";
import {
  newGroup,
  newPiece,
  partsAt,
  pointerOf,
  rowKey,
  unclaimedFlags,
  withInserted,
  type Path,
  type Placed,
} from "../list";
import { Line } from "../parts";
import type { Level, Part } from "../systems";
import { TraitFields } from "../TraitFields";
import { useEditing } from "./editing";
import { lineFor } from "./findings";
import { Picker } from "./Picker";
import { Leader, Piece } from "./Piece";
import { edit, prefixOf, Row } from "./Row";
import { anchorOf } from "./usePanels";

function AddButton({ noun, onClick }: { noun: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button add" onClick={onClick}>
      <Icon name="plus" />
      Add a {noun}
    </button>
  );
}

function Units({ row, tier, owner }: { row: Path; tier: number; owner: string }): JSX.Element {
  const { system, list, setList, catalogue, panels } = useEditing();
  const [picking, setPicking] = useState(false);
  const units = partsAt(list, row);
  const kind = system.unit;

  function add(entry?: Entry): void {
    const unit = newPiece(kind, entry);
    setList(withInserted(list, { row, index: units.length }, unit));
    if (entry) return;
    setPicking(false);
    panels.reveal(unit.id ?? "");
  }

  return (
    <>
      <ul class="units">
        {units.map((part, index) => (
          <Piece key={part.id} placed={{ part, path: [...row, index], tier, kind }} kind={kind} />
        ))}
      </ul>
      <AddButton noun={kind.noun} onClick={() => (catalogue ? setPicking(true) : add())} />
      {picking && (
        <Picker
          title={`Add to ${owner}`}
          role="unit"
          kind={kind}
          onPick={add}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

function Group({ placed, level }: { placed: Placed; level: Level }): JSX.Element {
  const editing = useEditing();
  const { system, lines } = editing;
  const { part, path, tier } = placed;
  const line = lineFor(part, lines.get(part.id ?? ""), capital(level.noun));
  const name = line.number ? `${line.number} ${line.name}` : line.name;
  const row = [...path, rowKey(system, tier + 1)];
  return (
    <section
      id={anchorOf(part.id ?? "")}
      class={tier ? "inner-group" : "card group"}
      aria-label={name}
      data-tier={tier}
      data-at={pointerOf(path)}
      data-holds={tier + 1}
      data-row={pointerOf(row)}
    >
      <Row placed={placed} name={name} line={<Line line={line} />}>
        <TraitFields
          traits={level.traits ?? []}
          values={part}
          prefix={prefixOf(placed)}
          onChange={(changes) => edit(editing, placed, changes)}
        />
      </Row>
      {level.leader && (
        <ul class="units">
          <Leader path={[...path, level.leader]} tier={tier + 1} />
        </ul>
      )}
      {tier + 1 < system.levels.length ? (
        <Groups row={row} tier={tier + 1} />
      ) : (
        <Units row={row} tier={tier + 1} owner={name} />
      )}
    </section>
  );
}

export function Groups({ row, tier }: { row: Path; tier: number }): JSX.Element {
  const { system, list, setList, catalogue } = useEditing();
  const [picking, setPicking] = useState(false);
  const level = system.levels[tier] ?? system.levels[0];
  const groups = partsAt(list, row);
  const leader = level.leader ? system.leader : undefined;

  function add(entry?: Entry): void {
    const group: Part = newGroup(system, tier);
    if (leader && level.leader)
      group[level.leader] = { ...newPiece(leader, entry), ...unclaimedFlags(system, list, leader) };
    setList(withInserted(list, { row, index: groups.length }, group));
    setPicking(false);
  }

  return (
    <>
      {groups.map((part, index) => (
        <Group key={part.id} placed={{ part, path: [...row, index], tier }} level={level} />
      ))}
      <AddButton
        noun={level.noun}
        onClick={() => (leader && catalogue ? setPicking(true) : add())}
      />
      {picking && leader && (
        <Picker
          title={`Who leads the new ${level.noun}?`}
          role="leader"
          kind={leader}
          onPick={add}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
