import type { JSX } from "preact";
import { BattleList } from "../battles/BattleRow";
import { Loaded, LoadedPage } from "../components/Loaded";
import { Empty, Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { LeagueCard } from "../leagues/LeagueCard";
import { get, getAll } from "../lib/api";
import type { Campaign, Club, PageOf, Player } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { CampaignCard } from "../map/campaign/CampaignCard";
import { LatestNews } from "../night/NewsPage";
import { ClubFrame } from "./ClubFrame";
import { InviteButton } from "./Invites";

function Leagues({ club, leagues }: { club: Club; leagues: Campaign[] }): JSX.Element {
  const start = `/clubs/${club.id}/leagues/new`;
  const organiser = club.role === "organiser";
  return (
    <Section
      title="Leagues"
      action={organiser && leagues.length > 0 && <a href={start}>Start a league</a>}
    >
      {leagues.map((league) => (
        <LeagueCard key={league.id} league={league} me={club.player} />
      ))}
      {!leagues.length && (
        <Empty icon="flag">
          <p>
            No league yet.{" "}
            {organiser ? "Start one, and its table keeps itself." : "An organiser can start one."}
          </p>
          {organiser && (
            <a class="button" href={start}>
              Start a league
            </a>
          )}
        </Empty>
      )}
    </Section>
  );
}

function MapCampaigns({ club, maps }: { club: Club; maps: Campaign[] }): JSX.Element | null {
  const organiser = club.role === "organiser";
  if (!maps.length && !organiser) return null;
  return (
    <Section title="Map campaigns">
      {maps.map((campaign) => (
        <CampaignCard key={campaign.id} campaign={campaign} />
      ))}
      {!maps.length && (
        <p class="hint">Sides move in secret on a map, and fight where they meet.</p>
      )}
      {organiser && (
        <a class="button" href={`/clubs/${club.id}/campaigns/new`}>
          Start a map campaign
        </a>
      )}
    </Section>
  );
}

function Figures({ club }: { club: Club }): JSX.Element {
  const code = useLoad("records", () => import("../records/pages"));
  return <Loaded from={code}>{({ Dashboard }) => <Dashboard club={club} />}</Loaded>;
}

export function ClubPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([
      get<Club>(`/clubs/${id}`),
      getAll<Campaign>(`/clubs/${id}/campaigns`),
      get<PageOf<Player>>(`/clubs/${id}/players?limit=2`),
    ]),
  );
  const none = (
    <Empty icon="battle">
      <p>No battles yet. When a game ends, either player reports it.</p>
    </Empty>
  );
  return (
    <LoadedPage from={load}>
      {([club, campaigns, players]) => (
        <ClubFrame club={club}>
          {club.role === "organiser" && players.items.length < 2 && (
            <Notice>
              <p>You are the only player so far.</p>
              <InviteButton club={club} />
            </Notice>
          )}
          <div class="columns">
            <div class="stack club-affairs">
              <Leagues club={club} leagues={campaigns.filter(({ kind }) => kind === "league")} />
              <MapCampaigns club={club} maps={campaigns.filter(({ kind }) => kind === "map")} />
              <LatestNews club={club} />
            </div>
            <Section
              title="Latest battles"
              action={<a href={`/battles?club=${club.id}`}>Search them</a>}
            >
              <BattleList query={{ club: club.id, limit: "4" }} empty={none} />
              {club.role === "organiser" && (
                <p class="hint screen-only">
                  Results in a spreadsheet?{" "}
                  <a href={`/clubs/${club.id}/import`}>Import past battles</a>
                </p>
              )}
            </Section>
          </div>
          <Figures club={club} />
        </ClubFrame>
      )}
    </LoadedPage>
  );
}
