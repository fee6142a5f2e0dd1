import type { JSX } from "preact";
import { Counter, sideClass } from "../components/Counter";
import { Segments, SelectField, TextField, type Option } from "../components/fields";
import { Icon } from "../components/Icon";
import { changedAt, without } from "../lib/lists";
import type { ArmySummary, Battle, Club, Player } from "../lib/types";
import { valuesOf, type Values } from "../lib/useDraft";
import { armyOptions, newParticipant, type ParticipantDraft, type SideDraft } from "./draft";
import { resultOptions } from "./words";

/** What the report can choose from. */
export interface Choices {
  club: Club;
  players: Player[];
  armies: ArmySummary[];
  /** The club's latest, for suggestions. */
  recent: Battle[];
  /** The battle being corrected. */
  battle?: Battle;
}

interface Shared {
  choices: Choices;
  game: string;
  /** Asks for a new guest's name, and passes on their id. */
  addGuest: (then: (player: string) => void) => void;
}

const NEW_GUEST = "new guest";

function playerOptions({ club, players }: Choices, chosen: string): Option<string>[] {
  const options = players
    .filter(({ id, active }) => active || id === chosen)
    .map(({ id, name, role }): Option<string> => {
      const note = id === club.player ? " (you)" : role === "guest" ? " (guest)" : "";
      return [id, name + note];
    });
  return [
    ["", "Choose…"],
    ...options,
    ...(club.demo ? [] : [[NEW_GUEST, "A new guest…"] as const]),
  ];
}

function ParticipantFields(props: Shared & { form: Values<ParticipantDraft> }): JSX.Element {
  const { choices, form } = props;
  const { values, bind, change } = form;
  const fought = (battles: Battle[]): Battle["sides"][number]["participants"] =>
    battles.flatMap(({ sides }) => sides).flatMap(({ participants }) => participants);
  const factions = new Set(fought(choices.recent).flatMap(({ faction }) => faction ?? []));

  const own = armyOptions(choices.armies, props.game);
  const kept = fought(choices.battle ? [choices.battle] : []).find(
    ({ player, army }) => army && player === values.player,
  );
  const armies: Option<string>[] = kept?.army
    ? [...own.filter(([id]) => id !== kept.army), [kept.army, `${kept.army_name ?? ""}, as played`]]
    : own;

  function choosePlayer(player: string): void {
    if (player === NEW_GUEST) props.addGuest((guest) => change({ player: guest, army: "" }));
    else change({ player, army: "" });
  }

  function chooseArmy(army: string): void {
    change({
      army,
      faction: choices.armies.find(({ id }) => id === army)?.faction ?? values.faction,
    });
  }

  return (
    <div class="fields">
      <SelectField
        label="Player"
        options={playerOptions(choices, values.player)}
        {...bind("player")}
        onChange={choosePlayer}
      />
      <TextField
        label="Faction"
        placeholder="Optional"
        suggestions={[...factions]}
        {...bind("faction")}
      />
      {armies.length > 1 && values.player === choices.club.player && (
        <div class="whole">
          <SelectField
            label="Army"
            hint={values.army && "The battle keeps this list, for all who can see the club."}
            options={armies}
            {...bind("army")}
            onChange={chooseArmy}
          />
        </div>
      )}
    </div>
  );
}

interface Props extends Shared {
  index: number;
  form: Values<SideDraft>;
  unfought: boolean;
  onResult: (result: string) => void;
  onRemove?: () => void;
}

export function SideFields({
  index,
  form,
  unfought,
  onResult,
  onRemove,
  ...shared
}: Props): JSX.Element {
  const { participants } = form.values;
  const set = (next: ParticipantDraft[]): void => form.change({ participants: next });
  return (
    <div
      class={`card side-card stack tight ${sideClass(index)}`}
      role="group"
      aria-label={`Side ${index + 1}`}
    >
      <div class="side-card-head">
        <Counter side={index} />
        <h2>Side {index + 1}</h2>
        {onRemove && (
          <button type="button" class="button quiet" onClick={onRemove}>
            Remove side
          </button>
        )}
      </div>
      {participants.map((participant, place) => (
        <div key={place} class="participant">
          <ParticipantFields
            {...shared}
            form={valuesOf(
              participant,
              (changes) => set(changedAt(participants, place, changes)),
              `sides/${index}/participants/${place}/`,
            )}
          />
          {participants.length > 1 && (
            <button
              type="button"
              class="button quiet"
              onClick={() => set(without(participants, place))}
            >
              Remove this player
            </button>
          )}
        </div>
      ))}
      {!unfought && (
        <div class="outcome">
          <Segments
            label="Result"
            options={resultOptions}
            {...form.bind("result")}
            onChange={onResult}
          />
          <TextField label="Score" inputMode="decimal" {...form.bind("score")} />
        </div>
      )}
      <button
        type="button"
        class="button quiet"
        onClick={() => set([...participants, newParticipant()])}
      >
        <Icon name="plus" />
        Add an ally
      </button>
    </div>
  );
}
