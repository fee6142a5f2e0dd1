import type { JSX } from "preact";
import { LoadedPage } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Section } from "../components/Page";
import { getAll } from "../lib/api";
import { counted, dotted, formatDay } from "../lib/format";
import { useLoad } from "../lib/useLoad";
import { getClubPlayers } from "./clubPlayers";
import { EnterPlayers } from "./EnterPlayers";
import { EntrantButtons, type Roll } from "./EntrantButtons";
import { JoinNotice } from "./JoinNotice";
import { getLeague, LeagueFrame } from "./LeagueFrame";
import type { Entrant } from "./types";

function describeEntrant(entrant: Entrant, { entrants }: Roll): string {
  const successor = entrants.find(({ player }) => player === entrant.successor);
  return dotted(
    entrant.team,
    entrant.guest && "Guest",
    entrant.dropped_on
      ? `Dropped out on ${formatDay(entrant.dropped_on)}`
      : !entrant.active && "Left the club",
    successor && `${successor.name} has their place`,
  );
}

function EntrantList({ roll, entrants }: { roll: Roll; entrants: Entrant[] }): JSX.Element {
  return (
    <ul class="rows">
      {entrants.map((entrant) => (
        <li key={entrant.player} class="row league-row entrant">
          <div>
            <a href={`/players/${entrant.player}`}>{entrant.name}</a>
            <small>{describeEntrant(entrant, roll)}</small>
          </div>
          <EntrantButtons roll={roll} entrant={entrant} />
        </li>
      ))}
    </ul>
  );
}

function Entrants(roll: Roll): JSX.Element {
  const { league, club, entrants } = roll;
  const playing = entrants.filter(({ active }) => active);
  const gone = entrants.filter(({ active }) => !active);
  const mayEnter = club.role === "organiser" && !league.closed_at;
  return (
    <LeagueFrame league={league} club={club} actions={mayEnter && <EnterPlayers roll={roll} />}>
      <div class="stack league-sheet">
        <JoinNotice {...roll} />
        {playing.length ? (
          <Section title={counted(playing.length, "player")}>
            <EntrantList roll={roll} entrants={playing} />
          </Section>
        ) : (
          <Empty icon="person">
            <p>Nobody is in yet. Members join for themselves, and an organiser can enter anyone.</p>
          </Empty>
        )}
        {gone.length > 0 && (
          <Section title="No longer playing">
            <EntrantList roll={roll} entrants={gone} />
            <p class="hint">Their results stay in the table. An organiser can enter them again.</p>
          </Section>
        )}
      </div>
    </LeagueFrame>
  );
}

export function EntrantsPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const [inClub, entrants] = await Promise.all([
      getLeague(id),
      getAll<Entrant>(`/campaigns/${id}/entrants`),
    ]);
    return { ...inClub, entrants, people: await getClubPlayers(inClub.club) };
  });
  return (
    <LoadedPage from={load}>{(roll) => <Entrants {...roll} reload={load.reload} />}</LoadedPage>
  );
}
