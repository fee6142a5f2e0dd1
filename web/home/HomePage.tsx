import type { JSX } from "preact";
import { SiteAlert } from "../admin/SiteAlert";
import { ArmyList } from "../armies/ArmiesPage";
import { MyClubs } from "../clubs/ClubsPage";
import { Icon } from "../components/Icon";
import { Loaded } from "../components/Loaded";
import { Page, Section } from "../components/Page";
import { getAll } from "../lib/api";
import { useSession } from "../lib/session";
import type { Club, User } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { RunningLeagues } from "./RunningLeagues";
import { Tasks } from "./Tasks";
import { Welcome } from "./Welcome";

function ReportButtons({ clubs }: { clubs: Club[] }): JSX.Element {
  return (
    <>
      {clubs.map((club) => (
        <a key={club.id} class="button primary" href={`/clubs/${club.id}/report`}>
          <Icon name="battle" />
          {clubs.length === 1 ? "Report a battle" : `Report at ${club.name}`}
        </a>
      ))}
    </>
  );
}

function Dispatches({ user }: { user: User }): JSX.Element {
  const clubs = useLoad(user.id, () => getAll<Club>("/clubs?mine=true"));
  return (
    <Page title={`Hello, ${user.username}`} actions={<ReportButtons clubs={clubs.value ?? []} />}>
      {user.admin && <SiteAlert />}
      {clubs.value?.length !== 0 && (
        <Section title="Waiting for you">
          <Tasks clubs={clubs.value ?? []} />
        </Section>
      )}
      <div class="columns">
        <div class="stack">
          <Section title="Your clubs">
            <Loaded from={clubs}>{(mine) => <MyClubs clubs={mine} />}</Loaded>
          </Section>
          <RunningLeagues clubs={clubs.value ?? []} />
        </div>
        <Section title="Your armies" action={<a href="/armies/new">New army</a>}>
          <ArmyList limit={5} />
        </Section>
      </div>
    </Page>
  );
}

export function HomePage(): JSX.Element {
  const { user } = useSession();
  return user ? <Dispatches key={user.id} user={user} /> : <Welcome />;
}
