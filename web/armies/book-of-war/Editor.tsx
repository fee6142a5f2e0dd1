import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CountField, TextField } from "../../components/fields";
import { Icon } from "../../components/Icon";
import { UndoToast } from "../../components/UndoToast";
import { changedAt, insertedAt, without } from "../../lib/lists";
import { randomId } from "../../lib/random";
import type { Violation } from "../../lib/types";
import { valuesOf } from "../../lib/useDraft";
import { anchorOf, Violations } from "../parts";
import { GeneralLine, UnitLine } from "./Lines";
import {
  groupName,
  ownGeneral,
  ownUnit,
  unitName,
  type Catalogue,
  type General,
  type Group,
  type List,
  type Unit,
} from "./list";
import { Picker } from "./Picker";
import { GeneralEditor, UnitEditor } from "./UnitEditor";

interface Removal {
  name: string;
  /** Puts it back, keeping whatever has been changed since. */
  undo: (groups: Group[]) => Group[];
}

interface GroupProps {
  groups: Group[];
  group: Group;
  index: number;
  catalogues: Catalogue[];
  violations: Violation[];
  setGroups: (groups: Group[], removal?: Removal) => void;
}

function GroupEditor({
  groups,
  group,
  index,
  catalogues,
  violations,
  setGroups,
}: GroupProps): JSX.Element {
  const [picking, setPicking] = useState(false);
  const [blank, setBlank] = useState<string>();
  const pointer = `/groups/${index}`;
  const name = groupName(group, index);
  const { units } = group;
  const changed = (changes: Partial<Group>): Group[] => changedAt(groups, index, changes);
  const form = valuesOf(group, (changes) => setGroups(changed(changes)), `list${pointer}/`);

  function add(unit: Unit, own = false): void {
    const id = randomId();
    form.change({ units: [...units, { ...unit, id }] });
    if (own) setBlank(id);
  }

  function move(unit: Unit, place: number, to: number): void {
    const arrived = [...(groups[to]?.units ?? []), unit];
    setGroups(changedAt(changed({ units: without(units, place) }), to, { units: arrived }));
  }

  function removeGroup(): void {
    setGroups(without(groups, index), { name, undo: (now) => insertedAt(now, index, group) });
  }

  function removeUnit(unit: Unit, place: number): void {
    setGroups(changed({ units: without(units, place) }), {
      name: unitName(unit),
      undo: (now) =>
        changedAt(now, index, { units: insertedAt(now[index]?.units ?? [], place, unit) }),
    });
  }

  function setCommand(chief: boolean): void {
    const commands = (other: number): boolean =>
      other === index ? chief : !chief && !!groups[other]?.general.commander_in_chief;
    setGroups(
      groups.map((each, other) => ({
        ...each,
        general: { ...each.general, commander_in_chief: commands(other) },
      })),
    );
  }

  const destinations = groups.map((each, other): [number, string] => [
    other,
    groupName(each, other),
  ]);
  return (
    <section id={anchorOf(pointer)} class="card group" aria-label={name}>
      <div class="group-head">
        <TextField label="Group" placeholder={name} {...form.bind("name")} />
        <button
          type="button"
          class="button quiet"
          aria-label={`Remove ${name}`}
          onClick={removeGroup}
        >
          Remove
        </button>
      </div>
      <ul class="units">
        <GeneralEditor
          form={valuesOf(
            group.general,
            (changes) => form.change({ general: { ...group.general, ...changes } }),
            `list${pointer}/general/`,
          )}
          onCommand={setCommand}
        />
        {units.map((unit, place) => (
          <UnitEditor
            key={unit.id ?? place}
            pointer={`${pointer}/units/${place}`}
            form={valuesOf(
              unit,
              (changes) => form.change({ units: changedAt(units, place, changes) }),
              `list${pointer}/units/${place}/`,
            )}
            violations={violations}
            startsOpen={!!blank && unit.id === blank}
            destinations={without(destinations, index)}
            onMove={(to) => move(unit, place, to)}
            onDuplicate={() => add(unit)}
            onRemove={() => removeUnit(unit, place)}
          />
        ))}
      </ul>
      <Violations violations={violations} at={pointer} />
      <button type="button" class="button" onClick={() => setPicking(true)}>
        <Icon name="plus" />
        Add a unit
      </button>
      {picking && (
        <Picker
          title={`Add a unit to ${name}`}
          catalogues={catalogues}
          entries={(catalogue) => catalogue.units}
          line={(unit) => <UnitLine unit={unit} />}
          own={ownUnit}
          onPick={add}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}

interface Props {
  list: List;
  catalogues: Catalogue[];
  violations: Violation[];
  onChange: (list: List) => void;
  /** Fields to stand with the list's own. */
  children: ComponentChildren;
}

export function Editor({ list, catalogues, violations, onChange, children }: Props): JSX.Element {
  const [picking, setPicking] = useState(false);
  const [removal, setRemoval] = useState<Removal>();
  const { groups } = list;
  const { bind, change } = valuesOf(list, (changes) => onChange({ ...list, ...changes }), "list/");
  const own = catalogues.filter(({ faction }) => faction === list.faction);
  const shared = { groups, violations, setGroups, catalogues: own.length ? own : catalogues };

  function setGroups(next: Group[], removed?: Removal): void {
    if (removed) setRemoval(removed);
    change({ groups: next });
  }

  function addGroup(general: General): void {
    const group = {
      id: randomId(),
      name: "",
      general: { ...general, commander_in_chief: !groups.length },
      units: [],
    };
    setGroups([...groups, group]);
  }

  return (
    <>
      <div class="card stack tight">
        <div class="fields army-heading">
          {children}
          <TextField
            label="Faction"
            suggestions={catalogues.map(({ faction }) => faction)}
            {...bind("faction")}
          />
          <div id={anchorOf("/points_limit")}>
            <CountField label="Points limit" {...bind("points_limit")} />
          </div>
        </div>
        <Violations violations={violations} at="/points_limit" />
      </div>
      <div id={anchorOf("/groups")} class="stack">
        <Violations violations={violations} at="/groups" />
        {groups.map((group, index) => (
          <GroupEditor key={group.id ?? index} {...shared} group={group} index={index} />
        ))}
        <button type="button" class="button" onClick={() => setPicking(true)}>
          <Icon name="plus" />
          Add a group
        </button>
      </div>
      {removal && (
        <UndoToast
          removal={removal}
          onUndo={() => {
            setGroups(removal.undo(groups));
            setRemoval(undefined);
          }}
          onDismiss={() => setRemoval(undefined)}
        />
      )}
      {picking && (
        <Picker
          title="Who leads the new group?"
          catalogues={shared.catalogues}
          entries={(catalogue) => catalogue.generals}
          line={(general) => <GeneralLine general={general} />}
          own={ownGeneral}
          onPick={addGroup}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
