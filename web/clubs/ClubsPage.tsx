import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Form } from "../components/Form";
import { Paged } from "../components/Loaded";
import { Empty, Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { useSession } from "../lib/session";
import type { Club } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { ClubFields, type ClubValues } from "./ClubFields";
import { ClubRow } from "./ClubRow";

function StartButton(): JSX.Element {
  return (
    <a class="button primary" href="/clubs/new">
      Start a club
    </a>
  );
}

export function MyClubs({ clubs }: { clubs: Club[] }): JSX.Element {
  const { site } = useSession();
  if (!clubs.length)
    return (
      <Empty icon="club">
        <p>You are not in a club yet. Start one, or ask an organiser for an invitation.</p>
        <StartButton />
        {site.demo_club && <a href={`/clubs/${site.demo_club}`}>Look round the sample club</a>}
      </Empty>
    );
  return (
    <ul class="rows">
      {clubs.map((club) => (
        <ClubRow key={club.id} club={club} />
      ))}
    </ul>
  );
}

export function ClubsPage(): JSX.Element {
  const { site, user } = useSession();
  const none = (
    <Empty icon="club">
      <p>
        There is no club here that you can see. Start one, or ask an organiser for an invitation.
      </p>
    </Empty>
  );
  return (
    <Page
      title="Clubs"
      about={user ? "Yours, and the public ones." : "The public ones."}
      actions={<StartButton />}
    >
      <Paged<Club> path="/clubs" empty={none}>
        {(club) => <ClubRow key={club.id} club={club} />}
      </Paged>
      {site.demo_club && !user?.demo_club && (
        <p>
          To see how one looks, <a href={`/clubs/${site.demo_club}`}>look round the sample club</a>.
        </p>
      )}
    </Page>
  );
}

export function NewClubPage(): JSX.Element {
  const { route } = useLocation();
  const { user } = useSession();
  const draft = useDraft<ClubValues>("new-club", {
    name: "",
    visibility: "private",
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });

  async function start(): Promise<void> {
    route(`/clubs/${(await draft.create<Club>("/clubs")).id}`, true);
  }

  return (
    <Page
      title="Start a club"
      about="You will be its organiser."
      back={{ href: "/clubs", label: "Clubs" }}
      narrow
    >
      {user?.demo_club ? (
        <Notice>
          <p>
            A visitor stays in the sample club. <a href="/signup?next=/clubs/new">Sign up</a> to
            start your own.
          </p>
        </Notice>
      ) : (
        <div class="card">
          <Form submit="Start the club" onSubmit={start} draft={draft}>
            <ClubFields form={draft} />
          </Form>
        </div>
      )}
    </Page>
  );
}
