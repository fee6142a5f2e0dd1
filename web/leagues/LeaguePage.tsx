import type { JSX } from "preact";
import { BattleList } from "../battles/BattleRow";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { Icon } from "../components/Icon";
import { LoadedPage } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { get, getAll } from "../lib/api";
import { gameName } from "../lib/session";
import type { Campaign, Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { systems } from "../rules/systems";
import { Table, type Standing } from "./Table";

function Actions({ league, club }: { league: Campaign; club: Club }): JSX.Element {
  return (
    <>
      {club.role && (
        <a class="button primary" href={`/clubs/${club.id}/report?league=${league.id}`}>
          <Icon name="battle" />
          Report a battle
        </a>
      )}
      {systems.has(league.game) && (
        <a class="button" href={`/rules/${league.game}`}>
          Rules and odds
        </a>
      )}
      {club.role === "organiser" && (
        <a class="button" href={`/leagues/${league.id}/edit`}>
          Edit
        </a>
      )}
    </>
  );
}

export function LeaguePage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const [league, standings] = await Promise.all([
      get<Campaign>(`/campaigns/${id}`),
      getAll<Standing>(`/campaigns/${id}/standings`),
    ]);
    return { league, standings, club: await get<Club>(`/clubs/${league.club}`) };
  });
  return (
    <LoadedPage from={load}>
      {({ league, standings, club }) => (
        <Page
          title={league.name}
          about={`A ${gameName(league.game)} league`}
          back={backTo(club)}
          actions={<Actions league={league} club={club} />}
        >
          <SampleNotice club={club} />
          {league.description && <p class="prose">{league.description}</p>}
          <div class="columns">
            <Section title="The table">
              {standings.length ? (
                <div class="card">
                  <Table league={league} standings={standings} me={club.player} />
                </div>
              ) : (
                <Empty icon="flag">
                  <p>
                    The table starts with the first confirmed result. Playing a game enters you.
                  </p>
                </Empty>
              )}
              <p class="hint">
                3 points for a win and 1 for a draw. Wins break a tie. Only confirmed results count.
              </p>
            </Section>
            <Section title="Battles">
              <BattleList
                query={{ campaign: league.id, limit: "10" }}
                empty={<p class="hint">None reported yet.</p>}
              />
            </Section>
          </div>
        </Page>
      )}
    </LoadedPage>
  );
}
