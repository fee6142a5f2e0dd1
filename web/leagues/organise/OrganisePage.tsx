import type { JSX } from "preact";
import { LoadedPage } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { call, getAll } from "../../lib/api";
import { useLoad } from "../../lib/useLoad";
import { getLeague, LeagueFrame } from "../LeagueFrame";
import { RoundList } from "../RoundList";
import type { Entrant, Misfit, Schedule } from "../types";
import type { Desk } from "./desk";
import { Misfits } from "./Misfits";
import { NextStep } from "./NextStep";
import { PairButton, ShiftButton, TakeBackButton } from "./RoundButtons";
import { CloneButton, CloseButton } from "./SeasonButtons";

function Rounds(desk: Desk): JSX.Element {
  const { league } = desk;
  const { rounds } = desk.schedule.body;
  return (
    <Section title="Rounds">
      {!league.closed_at && (
        <div class="buttons league-tools">
          <a class="button" href={`/leagues/${league.id}/plan`}>
            Plan the rounds
          </a>
          {rounds.some((round) => round.ends_on) && <ShiftButton {...desk} />}
          {league.round !== null && league.settings.format !== "open" && <PairButton {...desk} />}
          {league.round !== null && <TakeBackButton {...desk} round={league.round} />}
        </div>
      )}
      {rounds.length ? (
        <RoundList league={league} rounds={rounds} />
      ) : (
        <p class="hint">None is planned. A plan gives rounds their dates and points limits.</p>
      )}
    </Section>
  );
}

function Organise(desk: Desk): JSX.Element {
  const { league, club } = desk;
  if (club.role !== "organiser") return <Notice>This page is for the club's organisers.</Notice>;
  return (
    <div class="stack league-sheet">
      <Section title="What to do next">
        <div class="card stack">
          <NextStep {...desk} />
        </div>
      </Section>
      {desk.misfits.length > 0 && <Misfits {...desk} />}
      <Rounds {...desk} />
      <Section title="The league">
        <div class="buttons league-tools">
          <a class="button" href={`/leagues/${league.id}/edit`}>
            Change the settings
          </a>
          <a class="button" href={`/clubs/${club.id}/log?league=${league.id}`}>
            Read the log
          </a>
          <a class="button" href={`/clubs/${club.id}/waiting`}>
            Who are we waiting for?
          </a>
          <CloseButton {...desk} />
          <CloneButton {...desk} />
        </div>
      </Section>
    </div>
  );
}

export function OrganisePage({ id }: { id: string }): JSX.Element {
  const path = `/campaigns/${id}`;
  const load = useLoad(id, async () => {
    const [inClub, schedule, entrants] = await Promise.all([
      getLeague(id),
      call<Schedule>("GET", `${path}/schedule`),
      getAll<Entrant>(`${path}/entrants`),
    ]);
    const { club, league } = inClub;
    const [misfits, lists] = await Promise.all([
      club.role === "organiser" ? getAll<Misfit>(`${path}/misfits`) : [],
      club.role === "organiser" && league.settings.lists !== "none"
        ? getAll<Desk["lists"][number]>(`${path}/lists`)
        : [],
    ]);
    const stillIn = ({ active }: { active: boolean }): boolean => active;
    return {
      ...inClub,
      schedule,
      misfits,
      lists: lists.filter(stillIn),
      players: entrants.filter(stillIn),
    };
  });
  return (
    <LoadedPage from={load}>
      {(desk) => (
        <LeagueFrame league={desk.league} club={desk.club}>
          <Organise {...desk} path={path} reload={load.reload} />
        </LeagueFrame>
      )}
    </LoadedPage>
  );
}
