// A part's line, which opens into its fields, and the ways to move, copy and remove it.
import type { ComponentChildren, JSX } from "preact";
import { ProseField, TextField } from "../../components/fields";
import { Icon } from "../../components/Icon";
import {
  allParts,
  copyOf,
  partsAt,
  pointerOf,
  rowKey,
  slotOf,
  withEdited,
  withInserted,
  withMoved,
  withRemoved,
  type Placed,
  type Slot,
} from "../list";
import { Violations } from "../parts";
import type { Part } from "../systems";
import { startDrag } from "./drag";
import { useEditing, type Editing } from "./editing";

interface Props {
  placed: Placed;
  name: string;
}

/** A leader has a member of its own, and no place in a row. */
const isInRow = ({ path }: Placed): boolean => typeof path[path.length - 1] === "number";

export const prefixOf = ({ path }: Placed): string => `list${pointerOf(path)}/`;

export function edit(
  { system, list, setList }: Editing,
  { part, path }: Placed,
  changes: Part,
): void {
  const typed = Object.values(changes).every(
    (value) => typeof value !== "boolean" && !Array.isArray(value),
  );
  const what = typed ? `${part.id ?? ""} ${Object.keys(changes).join()}` : undefined;
  setList(withEdited(system, list, path, changes), what);
}

function move({ list, setList }: Editing, from: Slot, to: Slot): void {
  const sameRow = pointerOf(from.row) === pointerOf(to.row);
  if (!sameRow || (to.index !== from.index && to.index !== from.index + 1))
    setList(withMoved(list, from, to));
}

function MoveTo({
  placed,
  onMove,
}: {
  placed: Placed;
  onMove: (to: Slot) => void;
}): JSX.Element | null {
  const { system, list, lines } = useEditing();
  const home = pointerOf(placed.path.slice(0, -2));
  const others = allParts(system, list).filter(
    ({ kind, tier, path }) => !kind && tier === placed.tier - 1 && pointerOf(path) !== home,
  );
  if (!others.length) return null;

  function choose(place: number): void {
    const row = [...(others[place]?.path ?? []), rowKey(system, placed.tier)];
    onMove({ row, index: partsAt(list, row).length });
  }
  return (
    <select
      class="move-to"
      aria-label="Move to"
      data-control="move"
      value=""
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      <option value="" disabled>
        Move to…
      </option>
      {others.map(({ part }, place) => {
        const line = lines.get(part.id ?? "");
        return (
          <option key={part.id} value={place}>
            {line?.number} {part.name || line?.name || `Unnamed, number ${place + 1}`}
          </option>
        );
      })}
    </select>
  );
}

function Arrange({ placed, name }: Props): JSX.Element {
  const editing = useEditing();
  const { system, list, setList, panels } = editing;
  const slot = slotOf(placed.path);
  const last = partsAt(list, slot.row).length - 1;

  function moveTo(to: Slot, control: string): void {
    if (to.index < 0 || to.index > partsAt(list, to.row).length) return;
    move(editing, slot, to);
    panels.reveal(placed.part.id ?? "", control);
  }
  const duplicate = (): void =>
    setList(
      withInserted(list, { ...slot, index: slot.index + 1 }, copyOf(system, list, placed.path)),
    );
  const step = (way: "up" | "down", index: number, atEnd: boolean): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={`Move ${name} ${way}`}
      aria-disabled={atEnd}
      data-control={way}
      onClick={() => moveTo({ ...slot, index }, way)}
    >
      <Icon name={way} />
    </button>
  );

  return (
    <div class="buttons arrange">
      {step("up", slot.index - 1, slot.index === 0)}
      {step("down", slot.index + 2, slot.index === last)}
      <MoveTo placed={placed} onMove={(to) => moveTo(to, "move")} />
      <span>
        <button type="button" class="button quiet" onClick={duplicate}>
          Duplicate
        </button>
        <button
          type="button"
          class="button quiet"
          onClick={() => editing.removeFromList(withRemoved(list, slot), name, !placed.kind)}
        >
          Remove
        </button>
      </span>
    </div>
  );
}

interface RowProps extends Props {
  line: JSX.Element;
  /** Its own fields, between its name and its notes. */
  children: ComponentChildren;
}

export function Row({ placed, name, line, children }: RowProps): JSX.Element {
  const editing = useEditing();
  const { panels, findings } = editing;
  const { part } = placed;
  const id = part.id ?? "";
  const open = panels.isOpen(id);
  const text = (field: "name" | "notes") => ({
    name: prefixOf(placed) + field,
    value: part[field] ?? "",
    onChange: (value: string) => edit(editing, placed, { [field]: value }),
  });

  function toggle(event: Event): void {
    event.preventDefault();
    panels.setOpen(id, !open);
  }

  return (
    <div class="part-row">
      {isInRow(placed) && (
        <span
          class="grip"
          title="Drag to move"
          onPointerDown={(press) =>
            startDrag(press, name, (to) => move(editing, slotOf(placed.path), to))
          }
        >
          <Icon name="grip" />
        </span>
      )}
      <details class="entry" open={open}>
        <summary onClick={toggle}>
          {line}
          <Icon name="down" />
        </summary>
        {open && (
          <div class="stack tight">
            <TextField label="Name" placeholder={part.entry_name ?? undefined} {...text("name")} />
            {children}
            <ProseField label="Notes" {...text("notes")} />
            {isInRow(placed) && <Arrange placed={placed} name={name} />}
          </div>
        )}
      </details>
      <Violations violations={findings.filter((finding) => finding.id === id)} />
    </div>
  );
}
