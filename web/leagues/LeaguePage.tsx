import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { BattleList } from "../battles/BattleRow";
import { TextField } from "../components/fields";
import { Icon } from "../components/Icon";
import { Loaded, LoadedPage } from "../components/Loaded";
import { Empty, Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { getAll, withQuery } from "../lib/api";
import { formatDay, listed } from "../lib/format";
import type { Campaign } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { TableLink } from "../table/PlayLink";
import { FixtureStamp, ReportLink } from "./FixtureRow";
import { JoinNotice } from "./JoinNotice";
import { getLeague, LeagueFrame, type LeagueInClub } from "./LeagueFrame";
import { getProse, Prose } from "./Prose";
import { Table, TeamTable } from "./Table";
import { settingsOf, type Entrant, type Fixture, type Standing, type TeamStanding } from "./types";
import { capOf, describeFixture, fixtureName, scoringOf, tieBreakWords } from "./words";

function ReportButton({ league, club }: LeagueInClub): JSX.Element | null {
  if (!club.role || league.closed_at) return null;
  return (
    <a class="button primary" href={`/clubs/${club.id}/report?league=${league.id}`}>
      <Icon name="battle" />
      Report a battle
    </a>
  );
}

function NextFixtures({
  league,
  fixtures,
}: {
  league: Campaign;
  fixtures: Fixture[];
}): JSX.Element {
  return (
    <Section title={fixtures.length === 1 ? "Your next game" : "Your next games"}>
      <ul class="rows">
        {fixtures.map((fixture) => (
          <li key={fixture.id} class="row league-row">
            <div>
              <a href={`/fixtures/${fixture.id}`}>{fixtureName(fixture)}</a>{" "}
              <FixtureStamp fixture={fixture} />
              <small>{describeFixture(fixture, league)}</small>
            </div>
            {!fixture.battle && <ReportLink fixture={fixture} />}
            {fixture.battle && fixture.status === "waiting" && (
              <TableLink battle={fixture.battle} />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Legend({ league, standings }: { league: Campaign; standings: Standing[] }): JSX.Element {
  const settings = settingsOf(league);
  const chain = settings.tie_breaks.map((name) => tieBreakWords[name][0].toLowerCase());
  const sentences = [
    scoringOf(settings),
    chain.length > 0 && `Ties are broken by ${listed(chain)}${chain[1] ? ", in that order" : ""}.`,
    settings.counted_games && capOf(settings),
    standings.some(({ byes }) => byes) && `A bye counts as a win, worth ${settings.bye_points}.`,
    standings.some(({ active }) => !active) && "Those who drop out keep their results.",
    "A battle counts once it is confirmed.",
  ];
  return <p class="hint">{sentences.filter(Boolean).join(" ")}</p>;
}

/** A new league opens on its table, which says nothing of what its organiser does next. */
function SetUpNotice({
  league,
  club,
  entrants,
}: LeagueInClub & { entrants: number }): JSX.Element | null {
  const begun = league.settings.format === "open" ? entrants > 0 : league.round !== null;
  if (club.role !== "organiser" || league.closed_at || begun) return null;
  const [words, page] =
    league.settings.format === "open"
      ? ["Enter the players", "players"]
      : ["Get it ready", "organise"];
  return (
    <div class="screen-only">
      <Notice>
        <p>This league has not begun.</p>
        <a class="button" href={`/leagues/${league.id}/${page}`}>
          {words}
        </a>
      </Notice>
    </div>
  );
}

function Winners({ standings }: { standings: Standing[] }): JSX.Element | null {
  const top = standings.filter(({ place, played }) => place === 1 && played > 0);
  if (!top.length) return null;
  return (
    <Notice tone="good">
      <p>
        <strong>{listed(top.map(({ name }) => name))}</strong> finished {top.length > 1 && "joint "}
        top.
      </p>
    </Notice>
  );
}

/** It is loaded again whenever the number of `entrants` changes. */
function Tables({ league, club, entrants }: LeagueInClub & { entrants: number }): JSX.Element {
  const { path, query, route } = useLocation();
  const day = query.as_of ?? "";
  const [cameWithDay] = useState(!!day);
  const at = (part: string): string => withQuery(`/campaigns/${league.id}/${part}`, { as_of: day });
  const load = useLoad(`${at("standings")} ${entrants}`, () =>
    Promise.all([getAll<Standing>(at("standings")), getAll<TeamStanding>(at("teams"))]),
  );
  const teams = load.value?.[1] ?? [];
  const unbegun = !day && load.value?.[0].length === 0;
  return (
    <div class="stack">
      <Section title="The table">
        {day && (
          <Notice>
            <p>As it stood at the end of {formatDay(day)}.</p>
            <a href={path}>See it now</a>
          </Notice>
        )}
        <details class="more screen-only" open={cameWithDay} hidden={unbegun}>
          <summary>
            <Icon name="down" />
            See it on another day
          </summary>
          <TextField
            label="As of"
            type="date"
            name="as_of"
            value={day}
            onChange={(as_of) => route(withQuery(path, { as_of }), true)}
          />
        </details>
        <Loaded from={load}>
          {([standings]) => (
            <>
              {league.closed_at && !day && <Winners standings={standings} />}
              {standings.length ? (
                <div class="card">
                  <Table league={league} standings={standings} me={club.player} />
                </div>
              ) : (
                <Empty icon="flag">
                  <p>
                    {league.settings.format === "open"
                      ? "The table starts with the first confirmed result. Playing a game enters you."
                      : "Players appear here as they are entered."}
                  </p>
                </Empty>
              )}
              <Legend league={league} standings={standings} />
            </>
          )}
        </Loaded>
      </Section>
      {teams.length > 0 && (
        <Section title="Teams">
          <div class="card">
            <TeamTable teams={teams} />
          </div>
          <p class="hint">A team has the points of all its players. Wins break a tie.</p>
        </Section>
      )}
    </div>
  );
}

export function LeaguePage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const [{ league, club }, entrants, prose] = await Promise.all([
      getLeague(id),
      getAll<Entrant>(`/campaigns/${id}/entrants`),
      getProse(id),
    ]);
    const mine =
      club.player && !league.closed_at
        ? await getAll<Fixture>(`/campaigns/${id}/fixtures?status=waiting&player=${club.player}`)
        : [];
    return { league, club, entrants, prose, mine };
  });
  return (
    <LoadedPage from={load}>
      {({ league, club, entrants, prose, mine }) => (
        <LeagueFrame
          league={league}
          club={club}
          actions={<ReportButton league={league} club={club} />}
        >
          {prose.description && <Prose of={prose} part="description" />}
          <SetUpNotice league={league} club={club} entrants={entrants.length} />
          {/* An organiser who is only running it can still join from the Players tab. */}
          {(club.role !== "organiser" || league.round === null) && (
            <JoinNotice league={league} club={club} entrants={entrants} reload={load.reload} />
          )}
          {mine.length > 0 && <NextFixtures league={league} fixtures={mine} />}
          <div class="columns">
            <Tables league={league} club={club} entrants={entrants.length} />
            <Section title="Battles">
              <BattleList
                query={{ campaign: league.id, limit: "10" }}
                empty={<p class="hint">None reported yet.</p>}
              />
            </Section>
          </div>
        </LeagueFrame>
      )}
    </LoadedPage>
  );
}
