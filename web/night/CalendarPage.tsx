import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton, ConfirmButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";
import { Loaded } from "../components/Loaded";
import { Section } from "../components/Page";
import { Secret } from "../components/Secret";
import { API, getAll, post, remove } from "../lib/api";
import { formatInstant } from "../lib/format";
import type { Club, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { ClubTab } from "../clubs/ClubTab";
import { LeagueChoice, useChosenLeague } from "./LeagueChoice";

type Link = Schemas["CalendarLink"];

/** The address is the one by which this browser reached the server. */
function Subscription({ path, hint }: { path: string; hint: string }): JSX.Element {
  return (
    <>
      <Secret label="Calendar address" value={location.origin + path} hint={hint} />
      <a class="button" href={`webcal://${location.host}${path}`}>
        Open in your calendar app
      </a>
    </>
  );
}

function Links({ club, campaign }: { club: Club; campaign: string }): JSX.Element {
  const path = `/clubs/${club.id}/calendar-links`;
  const links = useLoad(path, () => getAll<Link>(path));
  const [made, setMade] = useState<Link>();

  async function make(): Promise<void> {
    setMade(await post<Link>(path, campaign ? { campaign } : {}));
    await links.reload();
  }

  const row = (link: Link): JSX.Element => (
    <li key={link.id} class="row errand">
      <div>
        <p>{link.campaign_name ?? "Your own games"}</p>
        <small>Link made {formatInstant(link.created_at)}</small>
      </div>
      <ConfirmButton
        question="Revoke this link?"
        consequence="Any calendar that uses it stops being updated."
        work={() => remove(`${path}/${link.id}`).then(links.reload)}
      >
        Revoke
      </ConfirmButton>
    </li>
  );
  return (
    <>
      <ActionButton look="primary" work={make}>
        Make a secret link
      </ActionButton>
      <Loaded from={links}>
        {(all) => all.length > 0 && <ul class="rows">{all.map(row)}</ul>}
      </Loaded>
      {made?.url && (
        <Dialog title="Your calendar link" onClose={() => setMade(undefined)} browsing>
          <Subscription
            path={new URL(made.url).pathname}
            hint="It is shown only once. Whoever has it can read this calendar, and nothing else."
          />
        </Dialog>
      )}
    </>
  );
}

function Calendars({ club }: { club: Club }): JSX.Element {
  const campaign = useChosenLeague();
  const path = campaign
    ? `${API}/campaigns/${encodeURIComponent(campaign)}/calendar`
    : club.player && `${API}/players/${club.player}/calendar`;
  return (
    <div class="columns">
      <Section title="Fixtures in your calendar">
        <p>Each fixture and round that has a deadline becomes an event.</p>
        <LeagueChoice
          club={club}
          label="Calendar of"
          none={club.player ? "Your own games" : "Choose a league or campaign"}
        />
        {path && (
          <a class="button" href={path} download>
            <Icon name="download" />
            Download it as it stands
          </a>
        )}
      </Section>
      {path && (
        <Section title="Keep it up to date">
          <p>
            Subscribe in your calendar app, and deadlines move there when they move here. The app
            must be able to reach this server.
          </p>
          {club.role ? (
            <Links club={club} campaign={campaign} />
          ) : (
            <Subscription path={path} hint="It works for as long as the club is public." />
          )}
        </Section>
      )}
    </div>
  );
}

export function CalendarPage({ id }: { id: string }): JSX.Element {
  return <ClubTab id={id}>{(club) => <Calendars club={club} />}</ClubTab>;
}
