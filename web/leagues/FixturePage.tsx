import type { JSX } from "preact";
import { SampleNotice } from "../clubs/ClubFrame";
import { Counter } from "../components/Counter";
import { LoadedPage } from "../components/Loaded";
import { Page, Section } from "../components/Page";
import { get, getAll } from "../lib/api";
import type { Campaign, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { PlayLink, TableLink } from "../table/PlayLink";
import { FixtureStamp, ReportLink, resultOf } from "./FixtureRow";
import { FixtureRulings } from "./FixtureRulings";
import { getLeague } from "./LeagueFrame";
import type { Fixture } from "./types";
import { describeFixture, fixtureName, UNRATED } from "./words";

type List = Schemas["CampaignList"];

const explanations: Record<Fixture["status"], string> = {
  waiting: "No result has been reported.",
  reported: "The result counts once it is confirmed.",
  disputed: "The result does not count until the dispute is settled.",
  played: "The result stands.",
  bye: `There is no opponent in this round. ${UNRATED}`,
  forfeit: UNRATED,
  award: UNRATED,
  diced: UNRATED,
  void: "It counts for nothing.",
};

/** What a player will bring, if the league takes lists and the reader may see theirs. */
function ArmyLink({ league, list }: { league: Campaign; list?: List }): JSX.Element | null {
  if (!list?.army_name) return null;
  const page = league.settings.forces_persist ? "forces" : "lists";
  return (
    <small>
      <a href={`/leagues/${league.id}/${page}/${list.player}`}>{list.army_name}</a>
    </small>
  );
}

function Result(props: { fixture: Fixture; league: Campaign; mayReport: boolean }): JSX.Element {
  const { fixture, league, mayReport } = props;
  const toFight = fixture.status === "waiting" && league.settings.lists !== "none";
  const lists = useLoad(`${fixture.id} ${fixture.status}`, async () =>
    toFight ? getAll<List>(`/campaigns/${league.id}/lists`) : [],
  ).value;
  return (
    <>
      <ul class="rows">
        {fixture.players.map((seat, side) => (
          <li key={seat.player} class="row fixture-seat">
            <Counter side={side} />
            <div>
              <a href={`/players/${seat.player}`}>{seat.name}</a>
              <ArmyLink
                league={league}
                list={lists?.find(({ player }) => player === seat.player)}
              />
            </div>
            <strong>{resultOf(seat)}</strong>
          </li>
        ))}
      </ul>
      <p>
        <FixtureStamp fixture={fixture} closed={!!league.closed_at} />{" "}
        {explanations[fixture.status]}
      </p>
      <div class="buttons">
        {mayReport && <ReportLink fixture={fixture} />}
        {mayReport && <PlayLink club={fixture.club} fixture={fixture.id} />}
        {fixture.battle && fixture.status === "waiting" && <TableLink battle={fixture.battle} />}
        {fixture.battle && (
          <a class="button" href={`/battles/${fixture.battle}`}>
            See the battle
          </a>
        )}
      </div>
    </>
  );
}

export function FixturePage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const fixture = await get<Fixture>(`/fixtures/${id}`);
    const { league, club } = await getLeague(fixture.campaign);
    const may = club.role && (await get<Schemas["FixtureActions"]>(`/fixtures/${id}/actions`));
    return { fixture, league, club, actions: may?.actions ?? [] };
  });
  return (
    <LoadedPage from={load}>
      {({ fixture, league, club, actions }) => (
        <Page
          title={fixtureName(fixture)}
          about={describeFixture(fixture, league)}
          back={{ href: `/leagues/${league.id}/fixtures`, label: league.name }}
          narrow
        >
          <SampleNotice club={club} />
          <Result fixture={fixture} league={league} mayReport={actions.includes("report")} />
          {actions.some((action) => action !== "report") && (
            <Section
              title={actions.includes("reopen") ? "If that is wrong" : "If it cannot be played"}
            >
              <FixtureRulings
                fixture={fixture}
                actions={actions}
                me={club.player}
                reload={load.reload}
              />
              <p class="hint">None of these moves anyone's rating.</p>
            </Section>
          )}
          {club.role && (
            <p class="hint">
              Rulings and their reasons are in{" "}
              <a href={`/clubs/${club.id}/log?league=${league.id}`}>the league's log</a>.
            </p>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}
