import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { SelectField, type Option } from "../components/fields";
import { LoadedPage } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Section } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { get, getAll, withQuery } from "../lib/api";
import { useLoad } from "../lib/useLoad";
import { ChallengeButton } from "./ChallengeButton";
import { FixtureRow } from "./FixtureRow";
import { getLeague, LeagueFrame, type LeagueInClub } from "./LeagueFrame";
import { RoundList } from "./RoundList";
import type { Fixture, Round, Schedule } from "./types";
import { deadlineOn, describeRound, roundName } from "./words";

interface Props extends LeagueInClub {
  fixtures: Fixture[];
}

/** A fixture shows its own deadline only where that is not its round's. */
function FixtureList({ league, club, fixtures, due }: Props & { due: string | null }): JSX.Element {
  const noteOn = ({ status, due_on }: Fixture): string | undefined =>
    status === "waiting" && due_on && due_on !== due
      ? `Due by ${deadlineOn(due_on, league)}`
      : undefined;
  return (
    <ul class="rows">
      {fixtures.map((fixture) => (
        <FixtureRow
          key={fixture.id}
          fixture={fixture}
          me={club.player}
          note={noteOn(fixture)}
          closed={!!league.closed_at}
        />
      ))}
    </ul>
  );
}

const byTable = (a: Fixture, b: Fixture): number =>
  (a.table ?? Number.MAX_SAFE_INTEGER) - (b.table ?? Number.MAX_SAFE_INTEGER);

function RoundSection({ round, ...props }: Props & { round: Round }): JSX.Element {
  const fixtures = props.fixtures.filter((fixture) => fixture.round === round.number).sort(byTable);
  const about = describeRound(round, props.league);
  return (
    <Section title={roundName(round.number, round.title)}>
      {about && <p class="hint">{about}</p>}
      {fixtures.length ? (
        <FixtureList {...props} fixtures={fixtures} due={round.ends_on} />
      ) : (
        <p>Players arrange their own games in this round.</p>
      )}
    </Section>
  );
}

function NoFixtures({ league, club }: LeagueInClub): JSX.Element {
  const open = league.settings.format === "open";
  return (
    <Empty icon="flag">
      <p>
        {open
          ? "No challenges yet. Make one to fix a game, or just play and report the battle."
          : "The pairings appear here when an organiser starts the first round."}
      </p>
      {!open && club.role === "organiser" && (
        <a class="button" href={`/leagues/${league.id}/organise`}>
          Organise the league
        </a>
      )}
    </Empty>
  );
}

function Fixtures({ rounds, ...props }: Props & Schedule): JSX.Element {
  const { path, query, route } = useLocation();
  const { league, club, fixtures } = props;
  const started = rounds.filter((round) => round.started_at).reverse();
  const chosen = started.find(({ number }) => String(number) === query.round);
  const toCome = chosen ? [] : rounds.filter((round) => !round.started_at);
  const challenges = chosen ? [] : fixtures.filter(({ round }) => round === null).reverse();
  const options = started.map(({ number, title }): Option<string> => [
    String(number),
    roundName(number, title),
  ]);
  return (
    <>
      {started.length > 1 && (
        <div class="screen-only league-choice">
          <SelectField
            label="Show"
            name="round"
            options={[["", "Every round"], ...options]}
            value={String(chosen?.number ?? "")}
            onChange={(round) => route(withQuery(path, { round }), true)}
          />
        </div>
      )}
      {!fixtures.length && <NoFixtures league={league} club={club} />}
      <div class="columns">
        {challenges.length > 0 && (
          <Section title="Challenges">
            <FixtureList {...props} fixtures={challenges} due={null} />
          </Section>
        )}
        {(chosen ? [chosen] : started).map((round) => (
          <RoundSection key={round.number} {...props} round={round} />
        ))}
        {toCome.length > 0 && (
          <Section title="Rounds to come">
            <RoundList league={league} rounds={toCome} />
          </Section>
        )}
      </div>
      <p class="hint">
        Deadlines are in the club's time zone ({club.time_zone}).{" "}
        <a class="screen-only" href={`/clubs/${club.id}/calendar?league=${league.id}`}>
          Put them in your calendar
        </a>
      </p>
    </>
  );
}

export function FixturesPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([
      getLeague(id),
      get<Schedule>(`/campaigns/${id}/schedule`),
      getAll<Fixture>(`/campaigns/${id}/fixtures`),
    ]),
  );
  return (
    <LoadedPage from={load}>
      {([inClub, { rounds }, fixtures]) => (
        <LeagueFrame
          {...inClub}
          actions={
            <>
              <ChallengeButton {...inClub} reload={load.reload} />
              <PrintButton />
            </>
          }
        >
          <Fixtures {...inClub} rounds={rounds} fixtures={fixtures} />
        </LeagueFrame>
      )}
    </LoadedPage>
  );
}
