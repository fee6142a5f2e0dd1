// What a side has still to put on the map.
import type { JSX } from "preact";
import { Loaded } from "../../components/Loaded";
import { counted } from "../../lib/format";
import { useLoad } from "../../lib/useLoad";
import { holdsGround, typeOf } from "../atlas";
import { ItemRow } from "../editor/ItemRow";
import type { MapSide } from "../types";
import { CounterChip } from "../view/chips";
import {
  counterFor,
  getMuster,
  piecesIn,
  typeFor,
  unplaced,
  type Command,
  type Formation,
  type Muster,
} from "./formations";
import { countersInHand } from "./hand";
import type { Table } from "./table";

/** T5: a side's first command is brigade 11. Plain counters are numbered apart from any. */
const FIRST_BRIGADE = 11;
const FIRST_PLAIN = 101;

interface Props {
  table: Table;
  side: MapSide;
}

interface CommandProps extends Props {
  command: Command;
}

function Branch(props: CommandProps & { formation: Formation }): JSX.Element {
  const { table, side, command, formation } = props;
  const types = table.atlas.layout.types ?? [];
  const pieces = piecesIn(formation);
  const group = formation.role === "group";
  const take = (formations: Formation[]) => (): void =>
    table.take(
      countersInHand(
        table,
        formations.map((one) => counterFor(types, side.name, command.id, one)),
      ),
    );
  const symbol = typeOf(table.atlas, typeFor(types, formation)).symbol ?? undefined;
  return (
    <>
      <ItemRow
        name={formation.name}
        about={group ? `${counted(pieces.length, "piece")} to place` : formation.profile}
        picture={!group && <CounterChip colour={side.colour} symbol={symbol} />}
        deeds={
          group
            ? { "As one": take([formation]), Singly: pieces.length > 1 && take(pieces) }
            : { Place: take([formation]) }
        }
      />
      {group && (
        <li class="formation-members">
          <ul>
            {formation.members.map((member, i) => (
              <Branch key={member.id ?? i} {...props} formation={member} />
            ))}
          </ul>
        </li>
      )}
    </>
  );
}

function Remainder(props: CommandProps & { muster: Muster }): JSX.Element {
  const { table, command, muster } = props;
  if ("lacking" in muster) {
    if (muster.lacking === "hidden")
      return <p class="hint">You cannot see this list. {command.name} places it.</p>;
    return (
      <p class="hint">
        No list has been submitted.{" "}
        <a href={`/campaigns/${table.campaign}/forces`}>See the forces</a>
      </p>
    );
  }
  const own = table.outcome.units.filter((unit) => unit.command === command.id);
  const left = unplaced(muster.army, new Set(own.flatMap(({ parts }) => parts ?? [])));
  if (!left) return <p class="hint">Placed in full: {muster.army.name}.</p>;
  return (
    <ul class="rows formations">
      <Branch {...props} formation={left} />
    </ul>
  );
}

function CommandList(props: CommandProps & { player: string }): JSX.Element {
  const { table, side, command, player } = props;
  const load = useLoad(player, () =>
    getMuster(table.campaign, player, FIRST_BRIGADE + side.commands.indexOf(command)),
  );
  return (
    <>
      <h3>{command.name}</h3>
      <Loaded from={load}>{(muster) => <Remainder {...props} muster={muster} />}</Loaded>
    </>
  );
}

export function ListsPanel({ table, side }: Props): JSX.Element {
  const own = ({ id }: Command): number => Number(id === table.briefing.command);
  const commands = [...side.commands].sort((a, b) => own(b) - own(a));

  /** Of the same type as the last that holds ground, since they tend to come in runs. */
  function takePlain(): void {
    const plain = table.outcome.units.filter(
      (unit) =>
        unit.side === side.name &&
        !unit.parts?.length &&
        holdsGround(typeOf(table.atlas, unit.type)),
    );
    const type = plain[plain.length - 1]?.type ?? table.atlas.layout.types?.[0]?.name ?? "";
    table.take(countersInHand(table, [{ side: side.name, number: FIRST_PLAIN, type }]));
  }

  return (
    <>
      <p class="hint">
        A formation can go down as one counter, or singly with a counter for each piece. Its losses
        in battle follow it.
      </p>
      {commands.map(
        (command) =>
          command.player && (
            <CommandList
              key={command.id}
              table={table}
              side={side}
              command={command}
              player={command.player}
            />
          ),
      )}
      <button type="button" class="button" onClick={takePlain}>
        Add a counter from no list
      </button>
    </>
  );
}
