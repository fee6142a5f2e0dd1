// The heading and tabs that a league's pages share.
import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { Stamp } from "../components/Notice";
import { Page } from "../components/Page";
import { get } from "../lib/api";
import { dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { Campaign, Club } from "../lib/types";
import { homeOf, ToTheMap } from "./ToTheMap";
import { settingsOf } from "./types";
import { formatWords } from "./words";

export interface LeagueInClub {
  league: Campaign;
  club: Club;
}

export async function getLeague(id: string): Promise<LeagueInClub> {
  const league = await get<Campaign>(`/campaigns/${id}`);
  return { league, club: await get<Club>(`/clubs/${league.club}`) };
}

interface Props extends LeagueInClub {
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function LeagueFrame({ league, club, actions, children }: Props): JSX.Element {
  const { path } = useLocation();
  const { format, lists } = settingsOf(league);
  const home = `/leagues/${league.id}`;
  if (league.kind === "map")
    return path.endsWith("/lists") ? (
      <Page title="Lists" back={{ href: homeOf(league), label: league.name }}>
        {children}
      </Page>
    ) : (
      <ToTheMap />
    );
  const tab = (href: string, label: string): JSX.Element => (
    <a href={href} aria-current={href === path ? "page" : undefined}>
      {label}
    </a>
  );
  const about = (
    <>
      {league.closed_at && <Stamp>Closed</Stamp>}
      {dotted(
        gameName(league.game),
        formatWords[format][0],
        !league.closed_at && league.round !== null && `Round ${league.round}`,
      )}
    </>
  );
  return (
    <Page title={league.name} about={about} back={backTo(club)}>
      <SampleNotice club={club} />
      <div class="league-bar">
        <nav class="tabs" aria-label="League">
          {tab(home, "Table")}
          {tab(`${home}/fixtures`, "Fixtures")}
          {tab(`${home}/players`, "Players")}
          {lists !== "none" && tab(`${home}/lists`, "Lists")}
          {tab(`${home}/rules`, "Rules")}
          {club.role === "organiser" && tab(`${home}/organise`, "Organise")}
        </nav>
        {actions && <div class="buttons">{actions}</div>}
      </div>
      {children}
    </Page>
  );
}
