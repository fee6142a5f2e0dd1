// The fields of one player on a side.
import type { JSX } from "preact";
import { SelectField, TextField, type Option } from "../components/fields";
import { counted, dotted } from "../lib/format";
import type { Battle, Side } from "../lib/types";
import type { Values } from "../lib/useDraft";
import { isOnMap, listOf, type Choices } from "./choices";
import { armyOptions, entrantOf, type ParticipantDraft, type ReportDraft } from "./draft";

export interface Shared {
  choices: Choices;
  report: ReportDraft;
  /** Asks for a new guest's name, and passes on their id. */
  addGuest: (then: (player: string) => void) => void;
}

type Props = Shared & { form: Values<ParticipantDraft> };

const NEW_GUEST = "new guest";

export const nameOf = ({ players }: Choices, player: string): string =>
  players.find(({ id }) => id === player)?.name ?? "";

export function PlayerField(
  props: Shared & {
    label: string;
    hint?: string;
    name: string;
    value: string;
    nobody: string;
    except?: string;
    onChange: (player: string) => void;
  },
): JSX.Element {
  const { label, hint, name, value, onChange } = props;
  const { club, players } = props.choices;
  const options = players
    .filter(({ id, active }) => id === value || (active && id !== props.except))
    .map(({ id, name, role }): Option<string> => {
      const note = id === club.player ? " (you)" : role === "guest" ? " (guest)" : "";
      return [id, name + note];
    });
  return (
    <SelectField
      {...{ label, hint, name, value }}
      options={[
        ["", props.nobody],
        ...options,
        ...(club.demo ? [] : [[NEW_GUEST, "A new guest…"] as const]),
      ]}
      onChange={(player) => (player === NEW_GUEST ? props.addGuest(onChange) : onChange(player))}
    />
  );
}

const fought = (battles: Battle[]): Side["participants"] =>
  battles.flatMap(({ sides }) => sides).flatMap(({ participants }) => participants);

/** Names the league's list that a new report will be given, if there is one. */
export function leagueList(
  { choices, report }: Omit<Shared, "addGuest">,
  who: ParticipantDraft,
): string | undefined {
  const list = !choices.battle && !who.army && listOf(choices, report.campaign, entrantOf(who));
  if (!list) return undefined;
  if (list.status === "hidden") return "A hidden list, which this report will show";
  return dotted(list.army_name, counted(list.points ?? 0, "point"));
}

function ArmyField({ choices, report, form }: Props): JSX.Element | null {
  const { values, bind, change } = form;
  const own = armyOptions(choices.armies, report.game);
  const kept = fought(choices.battle ? [choices.battle] : []).find(
    ({ player, army }) => army && player === values.player,
  );
  const armies: Option<string>[] = kept?.army
    ? [...own.filter(([id]) => id !== kept.army), [kept.army, `${kept.army_name ?? ""}, as played`]]
    : own;
  const frozen = leagueList({ choices, report }, values);
  if (frozen) return report.fixture ? null : <small class="whole">{frozen}</small>;
  if (isOnMap(choices, report.campaign)) return null;
  if (armies.length < 2 || values.player !== choices.club.player) return null;

  function choose(army: string): void {
    const faction = choices.armies.find(({ id }) => id === army)?.faction ?? values.faction;
    change({ army, faction, losses: values.losses && [] });
  }
  return (
    <div class="whole">
      <SelectField
        label="Army"
        hint={values.army && "The battle keeps this list, for all who can see the club."}
        options={armies}
        {...bind("army")}
        onChange={choose}
      />
    </div>
  );
}

/** Who they are and what they brought. A fixture says who already. */
export function ParticipantFields(props: Props): JSX.Element {
  const { choices, report, form } = props;
  const factions = new Set(fought(choices.recent).flatMap(({ faction }) => faction ?? []));
  return (
    <div class="fields">
      {!report.fixture && (
        <PlayerField
          {...props}
          label="Player"
          nobody="Choose…"
          {...form.bind("player")}
          onChange={(player) => form.change({ player, army: "", losses: undefined })}
        />
      )}
      <div class={report.fixture && "whole"}>
        <TextField
          label="Faction"
          placeholder="Optional"
          suggestions={[...factions]}
          {...form.bind("faction")}
        />
      </div>
      <ArmyField {...props} />
    </div>
  );
}

/** A fixture or an engagement names the absent player and asks who played. Otherwise it is the
 * other way round. */
export function StandInField(props: Props): JSX.Element {
  const { values, bind, change } = props.form;
  const entrant = entrantOf(values);
  const hint = "The stand-in takes the rating. The absent player takes the points and the losses.";
  return (props.report.fixture ?? props.report.engagement) ? (
    <PlayerField
      {...props}
      label="Stand-in"
      hint={values.stands_in_for && hint}
      nobody={`None: ${nameOf(props.choices, entrant)} played`}
      except={entrant}
      name={bind("player").name}
      value={values.stands_in_for ? values.player : ""}
      onChange={(player) =>
        change({ player: player || entrant, stands_in_for: player && entrant, army: "" })
      }
    />
  ) : (
    <PlayerField
      {...props}
      label="Standing in for"
      hint={values.stands_in_for && hint}
      nobody="Nobody"
      except={values.player}
      name={bind("stands_in_for").name}
      value={values.stands_in_for ?? ""}
      onChange={(stands_in_for) => change({ stands_in_for, losses: undefined })}
    />
  );
}
