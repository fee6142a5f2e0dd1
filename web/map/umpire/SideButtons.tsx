// Making a side, and saying who commands for it.
import type { JSX } from "preact";
import { Checkbox, SelectField, TextField, type Option } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { DeedButton } from "../../components/DeedButton";
import { NOBODY_YET } from "../../leagues/words";
import { faultAt, put } from "../../lib/api";
import type { Player } from "../../lib/types";
import type { Values } from "../../lib/useDraft";
import type { Loaded } from "../campaign/useTheatre";
import { playersOf, vacancyWords } from "../campaign/words";
import type { Briefing, Command, MapSide } from "../types";

export interface Muster extends Loaded {
  /** All of the club's. */
  players: Player[];
}

export const COLOURS = ["Blue", "Red", "Gold", "Green", "Purple", "Sky", "Orange", "Slate"];

export const sidePath = (path: string, side: string): string =>
  `${path}/sides/${encodeURIComponent(side)}`;

/** Those who are on this side, or could be. */
function candidatesFor({ briefing, players }: Muster, side?: MapSide): Player[] {
  const own = side ? playersOf(side) : [];
  const taken = briefing.sides.flatMap(playersOf);
  return players.filter(({ id, active }) => own.includes(id) || (active && !taken.includes(id)));
}

function UmpireWarning(props: { briefing: Briefing; joining: string[] }): JSX.Element | null {
  const { umpire, umpire_name, umpire_sees } = props.briefing;
  if (!umpire_sees || !props.joining.includes(umpire)) return null;
  return (
    <Notice tone="caution">
      {umpire_name} is the umpire, and would then see only this side. Nobody could preview a turn,
      or place, order or rule on another side's units, unless a new umpire is appointed. If another
      side has units or a list already, every player will be told that {umpire_name} could see them.
    </Notice>
  );
}

interface Seating {
  name: string;
  colour: string;
  players: string[];
}

function SideFields(props: Muster & { side?: MapSide; draft: Values<Seating> }): JSX.Element {
  const { briefing, side, draft } = props;
  const { players } = draft.values;
  const colours = COLOURS.map((colour, index): Option<string> => {
    const wearer = briefing.sides.find((other) => other !== side && other.colour === index);
    return [String(index), wearer ? `${colour} (swap with ${wearer.name})` : colour];
  });
  const leaving = side && playersOf(side).some((id) => !players.includes(id));
  return (
    <>
      {!side && (
        <TextField label="Name" hint="It cannot be changed later." {...draft.bind("name")} />
      )}
      <SelectField label="Colour" options={colours} {...draft.bind("colour")} />
      <div class="league-ticks" role="group" aria-label="Players">
        <span>Players</span>
        {candidatesFor(props, side).map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            value={players.includes(id)}
            onChange={(on) =>
              draft.change({ players: on ? [...players, id] : players.filter((p) => p !== id) })
            }
          />
        ))}
      </div>
      <UmpireWarning briefing={briefing} joining={players} />
      {leaving && briefing.stage !== "setting_up" && (
        <Notice>
          Whoever leaves loses sight of this side at once. Its next new player takes over their
          units.
        </Notice>
      )}
    </>
  );
}

/** With no `side`, it adds one. */
export function SideButton(props: Muster & { side?: MapSide }): JSX.Element {
  const { path, briefing, side, reload } = props;
  const free = COLOURS.findIndex((_, i) => !briefing.sides.some(({ colour }) => colour === i));
  const empty = side && !playersOf(side).length;

  function send({ name: typed, colour, players }: Seating): Promise<unknown> {
    const name = typed.trim();
    if (/^\.*$/.test(name)) throw faultAt("/name", "Give the side a name.");
    if (!side && briefing.sides.some((other) => other.name === name))
      throw faultAt("/name", "The campaign has that side already.");
    return put(sidePath(path, name), { colour: Number(colour), players });
  }

  return (
    <DeedButton
      words={side ? (empty ? "Add players" : "Change") : "Add a side"}
      label={side && `${empty ? "Add players to" : "Change"} ${side.name}`}
      look={!side && briefing.sides.length < 2 ? "primary" : undefined}
      title={side?.name ?? "Add a side"}
      submit={side ? "Save the side" : "Add the side"}
      subject={sidePath(path, side?.name ?? "")}
      initial={{
        name: side?.name ?? "",
        colour: String(side?.colour ?? free),
        players: side ? playersOf(side) : [],
      }}
      send={send}
      reload={reload}
    >
      {(draft) => <SideFields {...props} draft={draft} />}
    </DeedButton>
  );
}

/** Gives a command to a newcomer, whether it is held or vacant. */
export function HandOverButton(props: Muster & { side: MapSide; command: Command }): JSX.Element {
  const { path, briefing, side, command, reload } = props;
  const free = candidatesFor(props).map(({ id, name }): Option<string> => [id, name]);
  const title = command.name ? `Replace ${command.name}` : `Fill ${vacancyWords(command)}`;

  function send({ heir }: { heir: string }): Promise<unknown> {
    if (!heir) throw faultAt("/heir", "Choose who takes over.");
    return put(sidePath(path, side.name), {
      players: [...playersOf(side).filter((id) => id !== command.player), heir],
      takeovers: [{ player: heir, command: command.id }],
    });
  }

  return (
    <DeedButton
      words={command.name ? "Replace" : "Fill"}
      label={title}
      look="quiet"
      title={title}
      submit="Hand over the command"
      subject={`${path}/${command.id}`}
      initial={{ heir: "" }}
      send={send}
      reload={reload}
    >
      {({ values, bind }) => (
        <>
          <p>
            {command.name && `${command.name} loses sight of ${side.name} at once. `}
            The newcomer takes over the list and the units as they stand.
          </p>
          <SelectField
            label="Who takes over"
            hint="Anyone in the club who has no side."
            options={[NOBODY_YET, ...free]}
            {...bind("heir")}
          />
          <UmpireWarning briefing={briefing} joining={[values.heir]} />
        </>
      )}
    </DeedButton>
  );
}
