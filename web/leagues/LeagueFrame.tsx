// The heading and tabs that a league's pages share.
import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { Page } from "../components/Page";
import { get } from "../lib/api";
import { gameName } from "../lib/session";
import type { Campaign, Club } from "../lib/types";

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
  const home = `/leagues/${league.id}`;
  const tab = (href: string, label: string): JSX.Element => (
    <a href={href} aria-current={href === path ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <Page
      title={league.name}
      about={`A ${gameName(league.game)} league`}
      back={backTo(club)}
      actions={actions}
    >
      <SampleNotice club={club} />
      <nav class="tabs" aria-label="League">
        {tab(home, "Table")}
        {league.settings.lists !== "none" && tab(`${home}/lists`, "Lists")}
      </nav>
      {children}
    </Page>
  );
}
