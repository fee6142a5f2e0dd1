// What can be done to one player's place in a league.
import type { JSX } from "preact";
import { ActionButton } from "../components/ActionButton";
import { Segments, SelectField, TextField } from "../components/fields";
import { post, put } from "../lib/api";
import type { Person } from "./clubPlayers";
import { DeedButton, ReasonField } from "../components/DeedButton";
import { filled } from "../lib/filled";
import type { LeagueInClub } from "./LeagueFrame";
import type { Entrant } from "./types";
import { nameOptions, NOBODY_YET } from "./words";

/** Who is in a league, and who could be. */
export interface Roll extends LeagueInClub {
  entrants: Entrant[];
  people: Person[];
  reload: () => Promise<void>;
}

export function teamsOf({ entrants }: Roll): string[] {
  return [...new Set(entrants.flatMap(({ team }) => team ?? []))];
}

interface Props {
  roll: Roll;
  entrant: Entrant;
  path: string;
}

function TeamButton({ roll, entrant, path }: Props): JSX.Element {
  return (
    <DeedButton
      words="Team"
      look="quiet"
      label={`Team of ${entrant.name}`}
      title={`The team of ${entrant.name}`}
      submit="Save the team"
      subject={path}
      initial={{ team: entrant.team ?? "" }}
      send={(values) => put(path, values)}
      reload={roll.reload}
    >
      {({ bind }) => (
        <TextField
          label="Team"
          hint="Teams get a table of their own. Leave it empty for none."
          suggestions={teamsOf(roll)}
          {...bind("team")}
        />
      )}
    </DeedButton>
  );
}

function DropButton({ roll, entrant, path }: Props): JSX.Element {
  const own = entrant.player === roll.club.player;
  return (
    <DeedButton
      words={own ? "Drop out" : "Drop"}
      look="quiet"
      label={own ? undefined : `Drop ${entrant.name}`}
      title={own ? "Drop out of the league" : `Drop ${entrant.name} from the league`}
      submit={own ? "Leave the league" : "Drop them"}
      subject={path}
      initial={{ fixtures: "forfeit", reason: "" }}
      send={(values) => post(`${path}/drop`, values)}
      reload={roll.reload}
    >
      {({ bind }) => (
        <>
          <p>Results so far stay in the table. An organiser can enter a player again.</p>
          {roll.club.role === "organiser" ? (
            <Segments
              label="Unplayed games"
              hint="A forfeit gives the opponent a win. A void game gives nobody anything."
              options={[
                ["forfeit", "Forfeit"],
                ["void", "Void"],
              ]}
              {...bind("fixtures")}
            />
          ) : (
            <p>You forfeit any game that you have been paired for and not played.</p>
          )}
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

function HandOverButton({ roll, entrant, path }: Props): JSX.Element {
  const free = roll.people.filter(
    ({ player }) =>
      player !== entrant.player &&
      !roll.entrants.some((other) => other.player === player && other.active),
  );
  return (
    <DeedButton
      words="Hand over"
      look="quiet"
      label={`Hand over the place of ${entrant.name}`}
      title={`Hand over the place of ${entrant.name}`}
      submit="Hand it over"
      subject={path}
      initial={{ to: "", reason: "" }}
      send={(values) => post(`${path}/hand-over`, filled(values))}
      reload={roll.reload}
    >
      {({ bind }) => (
        <>
          <p>
            The newcomer takes their team, list, force and unplayed games, but not their points.
          </p>
          <SelectField
            label="Who takes it"
            options={[NOBODY_YET, ...nameOptions(free)]}
            {...bind("to")}
          />
          <p class="hint">
            Someone new? <a href={`/clubs/${roll.club.id}/players`}>Add them to the club</a> first.
          </p>
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

export function EntrantButtons({ roll, entrant }: Omit<Props, "path">): JSX.Element | null {
  const { league, club, people, reload } = roll;
  const organiser = club.role === "organiser";
  if (league.closed_at || (!organiser && entrant.player !== club.player)) return null;
  const path = `/campaigns/${league.id}/entrants/${entrant.player}`;
  const props = { roll, entrant, path };
  const inClub = people.some(({ player }) => player === entrant.player);
  return (
    <div class="buttons">
      {entrant.active && (organiser || !entrant.team) && <TeamButton {...props} />}
      {!entrant.dropped_on && <DropButton {...props} />}
      {organiser && entrant.dropped_on && inClub && (
        <ActionButton
          look="quiet"
          label={`Re-enter ${entrant.name}`}
          work={() => put(path, { team: entrant.team }).then(reload)}
        >
          Re-enter
        </ActionButton>
      )}
      {organiser && !entrant.successor && <HandOverButton {...props} />}
    </div>
  );
}
