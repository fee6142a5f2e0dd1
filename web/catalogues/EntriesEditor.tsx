// The units or the leaders, with one at a time open to edit.
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Faults } from "../components/Form";
import { Icon } from "../components/Icon";
import { Stamp } from "../components/Notice";
import { Section } from "../components/Page";
import { UndoToast } from "../components/UndoToast";
import { counted, dotted } from "../lib/format";
import { changedAt, insertedAt, without } from "../lib/lists";
import { valuesOf } from "../lib/useDraft";
import { categoriesOf, roleOf, type Entry, type Role } from "./contents";
import { EntryFields } from "./EntryFields";
import { EntryLine } from "./Listing";
import { kindOf } from "./traits";
import { describeQuota } from "./words";

interface Props {
  ruleset: string;
  role: Role;
  /** Of both roles. */
  entries: Entry[];
  onChange: (entries: Entry[]) => void;
  open?: number;
  onOpen: (index?: number) => void;
}

interface RowProps extends Props {
  entry: Entry;
  index: number;
  /** The places of those before and after it that have its role. */
  neighbours: [number?, number?];
  onRemove: () => void;
}

function EntryActions(props: RowProps): JSX.Element {
  const { entries, entry, index, onChange, onOpen } = props;
  const [above, below] = props.neighbours;

  function moveTo(place: number): void {
    onChange(insertedAt(without(entries, index), place, entry));
    onOpen(place);
  }

  function duplicate(): void {
    onChange(
      insertedAt(entries, index + 1, { ...entry, key: undefined, name: `${entry.name} (copy)` }),
    );
    onOpen(index + 1);
  }

  const action = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button quiet" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="catalogue-actions">
      {action("Duplicate", duplicate)}
      {above !== undefined && action("Up", () => moveTo(above))}
      {below !== undefined && action("Down", () => moveTo(below))}
      {action("Remove", props.onRemove)}
    </div>
  );
}

function EntryRow(props: RowProps): JSX.Element {
  const { ruleset, entries, entry, index, onChange, onOpen } = props;
  const open = props.open === index;
  const at = `entries/${index}/`;
  const faulty = useContext(Faults).some(({ pointer }) => pointer?.startsWith(`/${at}`));
  const options = entry.options?.length ?? 0;
  const about = dotted(
    entry.category,
    describeQuota(entry.limit),
    options > 0 && counted(options, "option"),
  );

  // Whatever had the focus may have gone, and a row that closes above moves this one.
  const toggle = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    if (open || (wasOpen.current && props.open === undefined)) toggle.current?.focus();
    if (open) toggle.current?.scrollIntoView({ block: "start" });
    wasOpen.current = open;
  }, [open, props.open]);

  const form = valuesOf(entry, (changes) => onChange(changedAt(entries, index, changes)), at);
  return (
    <li>
      <button
        ref={toggle}
        type="button"
        class="catalogue-toggle"
        aria-expanded={open}
        onClick={() => onOpen(open ? undefined : index)}
      >
        <EntryLine entry={entry} about={about} />
        {faulty && !open && <Stamp tone="bad">Check</Stamp>}
        <Icon name="down" />
      </button>
      {open && (
        <div
          class="stack catalogue-fields"
          role="group"
          aria-label={`Editing this ${roleOf(entry)}`}
        >
          <EntryActions {...props} />
          <EntryFields ruleset={ruleset} form={form} categories={categoriesOf(entries)} />
          <button type="button" class="button" onClick={() => onOpen()}>
            Done
          </button>
        </div>
      )}
    </li>
  );
}

export function EntriesEditor(props: Props): JSX.Element {
  const { ruleset, role, entries, onChange, onOpen } = props;
  const [removal, setRemoval] = useState<{ name: string; entry: Entry; index: number }>();
  const own = [...entries.entries()].filter(([, entry]) => roleOf(entry) === role);

  function rearrange(next: Entry[], open?: number): void {
    onChange(next);
    onOpen(open);
    setRemoval(undefined);
  }

  function add(): void {
    const place = (own.at(-1)?.[0] ?? entries.length - 1) + 1;
    const blank = { name: "", role, profile: kindOf(ruleset, role)?.blank };
    rearrange(insertedAt(entries, place, blank), place);
  }

  function remove(entry: Entry, index: number): void {
    rearrange(without(entries, index));
    setRemoval({ name: entry.name || `the new ${role}`, entry, index });
  }

  return (
    <Section title={role === "leader" ? "Leaders" : "Units"}>
      {own.length > 0 && (
        <ul class="rows">
          {own.map(([index, entry], place) => (
            <EntryRow
              key={index}
              {...props}
              entry={entry}
              index={index}
              neighbours={[own[place - 1]?.[0], own[place + 1]?.[0]]}
              onRemove={() => remove(entry, index)}
            />
          ))}
        </ul>
      )}
      <button type="button" class="button" onClick={add}>
        <Icon name="plus" />
        Add a {role}
      </button>
      {removal && (
        <UndoToast
          removal={removal}
          onUndo={() => rearrange(insertedAt(entries, removal.index, removal.entry))}
          onDismiss={() => setRemoval(undefined)}
        />
      )}
    </Section>
  );
}
