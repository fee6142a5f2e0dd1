// Enters many players at once, making guests of any whom the club does not know.
import type { JSX } from "preact";
import { Checkbox, ProseField, TextField } from "../components/fields";
import { faultAt, post, Problem, put } from "../lib/api";
import type { Club, Player } from "../lib/types";
import type { Values } from "../lib/useDraft";
import { getClubPlayers, type Person } from "./clubPlayers";
import { DeedButton } from "../components/DeedButton";
import { teamsOf, type Roll } from "./EntrantButtons";

const MOST_GUESTS = 100;

interface Entering {
  ticked: string[];
  guests: string;
  team: string;
}

async function addGuest(club: Club, name: string): Promise<Person> {
  try {
    return { player: (await post<Player>(`/clubs/${club.id}/players`, { name })).id, name };
  } catch (thrown) {
    if (!(thrown instanceof Problem) || !thrown.faults.length) throw thrown;
    throw faultAt("/guests", `${name.slice(0, 30)}: ${thrown.reason}`);
  }
}

/** A name that the club has is that player, so sending it all again makes no guest twice. */
async function playersNamed(club: Club, names: string[]): Promise<string[]> {
  const known = await getClubPlayers(club);
  const players: string[] = [];
  for (const name of names) {
    let person = known.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!person) known.push((person = await addGuest(club, name)));
    players.push(person.player);
  }
  return players;
}

async function enter(roll: Roll, { ticked, guests, team }: Entering): Promise<void> {
  const names = guests.split("\n").flatMap((line) => line.trim().replace(/\s+/g, " ") || []);
  if (names.length > MOST_GUESTS)
    throw faultAt("/guests", `Add at most ${MOST_GUESTS} guests at a time.`);
  if (!names.length && !ticked.length) throw faultAt("/guests", "Tick a player, or type a name.");
  try {
    for (const player of new Set([...ticked, ...(await playersNamed(roll.club, names))])) {
      const old = roll.entrants.find((entrant) => entrant.player === player);
      await put(`/campaigns/${roll.league.id}/entrants/${player}`, { team: team || old?.team });
    }
  } catch (thrown) {
    await roll.reload(); // some may be in
    throw thrown;
  }
}

function Ticks({ people, values, change }: Values<Entering> & { people: Person[] }): JSX.Element {
  const { ticked } = values;
  const tick = (player: string, on: boolean): void =>
    change({ ticked: on ? [...ticked, player] : ticked.filter((each) => each !== player) });
  return (
    <div role="group" aria-label="The club's players" class="league-ticks">
      <Checkbox
        label="Everyone in the club"
        value={people.every(({ player }) => ticked.includes(player))}
        onChange={(on) => change({ ticked: on ? people.map(({ player }) => player) : [] })}
      />
      {people.map(({ player, name }) => (
        <Checkbox
          key={player}
          label={name}
          value={ticked.includes(player)}
          onChange={(on) => tick(player, on)}
        />
      ))}
    </div>
  );
}

export function EnterPlayers({ roll }: { roll: Roll }): JSX.Element {
  const outside = roll.people.filter(
    ({ player }) => !roll.entrants.some((entrant) => entrant.player === player),
  );
  return (
    <DeedButton<Entering>
      words="Enter players"
      look="primary"
      title="Enter players"
      submit="Enter them"
      subject={roll.league.id}
      initial={{ ticked: [], guests: "", team: "" }}
      send={(values) => enter(roll, values)}
      reload={roll.reload}
    >
      {(draft) => (
        <>
          {outside.length > 0 && <Ticks people={outside} {...draft} />}
          <ProseField
            label="New guests"
            hint="One name on each line. A guest needs no login: you report for them."
            {...draft.bind("guests")}
          />
          <TextField
            label="Team"
            hint="Optional. They all join it."
            suggestions={teamsOf(roll)}
            {...draft.bind("team")}
          />
        </>
      )}
    </DeedButton>
  );
}
