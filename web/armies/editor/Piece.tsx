// A unit or a leader in the editor.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sizeOf } from "../../catalogues/traits";
import { describeSizes } from "../../catalogues/words";
import { CountField } from "../../components/fields";
import { Icon } from "../../components/Icon";

import { capital } from "../../lib/format";
import type { Entry } from "../../lib/types";
import {
  AS_OWN,
  newPiece,
  partAt,
  pathOf,
  pointerOf,
  unclaimedFlags,
  withValue,
  type Path,
  type Placed,
} from "../list";
import { Line } from "../parts";
import type { Part, PieceKind, Trait } from "../systems";

import { TraitFields } from "../TraitFields";
import { useEditing } from "./editing";
import { lineFor } from "./findings";
import { Options } from "./Options";
import { Picker } from "./Picker";
import { edit, prefixOf, Row } from "./Row";
import { anchorOf } from "./usePanels";

/** Whether the server would let the player's value stand. `entry` is missing if it is withdrawn. */
function isPlayers(trait: Trait, entry?: Entry): boolean {
  if (trait.use === "own" || trait.use === "default") return true;
  if (!entry || trait.kind === "flag" || trait.blankCounts) return false;
  if (trait.use === "size" && (entry.smallest || entry.largest)) return true;
  return ![entry, ...(entry.options ?? [])].some(({ profile }) => profile?.[trait.name] != null);
}

function Fields({ placed, kind }: { placed: Placed; kind: PieceKind }): JSX.Element {
  const editing = useEditing();
  const { catalogue, check, lines } = editing;
  const { part } = placed;
  const listed = !!catalogue && !!part.entry;
  const entry = listed ? catalogue.value?.entries.find(({ key }) => key === part.entry) : undefined;
  const traits = kind.traits.filter((trait) => !listed || isPlayers(trait, entry));
  const size = entry && sizeOf(editing.system.id, entry);
  const steps = entry && {
    ...Object.fromEntries(
      traits
        .filter(({ use }) => use === "default")
        .map(({ name }) => [name, { least: 1, most: Infinity }]),
    ),
    ...(size && {
      [size.noun]: { least: entry.smallest || size.usual, most: entry.largest || size.usual },
    }),
  };
  const change = (changes: Part): void => edit(editing, placed, changes);

  function makeOwn(): void {
    const pointer = lines.get(part.id ?? "")?.pointer;
    const priced = pointer ? partAt(check.list, pathOf(pointer)) : undefined;
    change({ ...priced, name: part.name, notes: part.notes, options: part.options, ...AS_OWN });
  }

  return (
    <>
      {entry?.about && <p class="hint">{entry.about}</p>}
      <TraitFields
        traits={traits}
        values={part}
        prefix={prefixOf(placed)}
        steps={steps}
        onChange={change}
      >
        {!listed && (
          <CountField
            label={kind.pointsLabel ?? "Points"}
            name={`${prefixOf(placed)}points`}
            amount={!!kind.pointsLabel}
            value={part.points ?? undefined}
            onChange={(points) => change({ points })}
          />
        )}
      </TraitFields>
      {entry && size && <p class="hint">{describeSizes(entry, size)}</p>}
      <Options
        offers={entry?.options ?? []}
        taken={part.options ?? []}
        onChange={(options) => change({ options })}
      />
      {listed && (
        <p class="hint">
          The catalogue sets its other numbers.{" "}
          <button type="button" class="as-link" onClick={makeOwn}>
            Make it my own
          </button>
        </p>
      )}
    </>
  );
}

export function Piece({
  placed,
  kind,
  children,
}: {
  placed: Placed;
  kind: PieceKind;
  children?: JSX.Element;
}): JSX.Element {
  const { lines, catalogue } = useEditing();
  const { part, path, tier } = placed;
  const id = part.id ?? "";
  const summary = catalogue?.value?.entries.find(({ key }) => key === part.entry)?.summary;
  const line = {
    profile: summary ?? undefined,
    ...lineFor(part, lines.get(id), capital(kind.noun)),
  };
  return (
    <li id={anchorOf(id)} data-tier={children ? undefined : tier} data-at={pointerOf(path)}>
      <Row
        placed={placed}
        name={line.name}
        line={<Line line={line} picture={<kind.Picture part={part} />} />}
      >
        <Fields placed={placed} kind={kind} />
        {children}
      </Row>
    </li>
  );
}

/** The leader at `path`, or a way to choose one. */
export function Leader({ path, tier }: { path: Path; tier: number }): JSX.Element | null {
  const { system, list, setList, panels, catalogue } = useEditing();
  const [picking, setPicking] = useState(false);
  const kind = system.leader;
  const old = partAt(list, path);
  if (!kind) return null;

  // Whoever takes over keeps the name that the player gave, and the command.
  const appoint = (entry?: Entry): void => {
    const own = kind.traits
      .filter(({ use }) => use === "own")
      .map(({ name }) => [name, old?.[name]] as const);
    const named = old?.name && old.name !== old.entry_name ? { name: old.name } : {};
    const leader: Part = {
      ...newPiece(kind, entry),
      ...Object.fromEntries(own),
      ...unclaimedFlags(system, list, kind),
      ...named,
      notes: old?.notes,
    };
    leader.id = old?.id ?? leader.id;
    setList(withValue(list, path, leader));
    setPicking(false);
    if (!entry) panels.reveal(leader.id ?? "");
  };
  const choose = (words: string): JSX.Element => (
    <button type="button" class="button" onClick={() => (catalogue ? setPicking(true) : appoint())}>
      <Icon name="flag" />
      {words} {kind.noun}
    </button>
  );

  return (
    <>
      {old ? (
        <Piece placed={{ part: old, path, tier, kind }} kind={kind}>
          {catalogue ? choose("Choose another") : <></>}
        </Piece>
      ) : (
        <li class="vacancy">{choose("Choose a")}</li>
      )}
      {picking && (
        <Picker
          title={`Choose a ${kind.noun}`}
          role="leader"
          kind={kind}
          onPick={appoint}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
