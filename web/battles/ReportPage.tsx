import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useState } from "preact/hooks";
import { backTo } from "../clubs/ClubFrame";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { get, Problem } from "../lib/api";
import { session } from "../lib/session";
import { useLoad } from "../lib/useLoad";
import { engagementName, sheetPath } from "../map/engagements/sheet";
import { choicesOrKept, type Choices, type Fixture } from "./choices";
import { contactOrKept, type Contact } from "./contact";
import type { ReportDraft } from "./draft";
import { engagementDraft, firstDraft, fixtureDraft, friendlyDraft } from "./firstDraft";
import { FixtureOffers } from "./FixtureOffers";
import { NewReport } from "./NewReport";
import { parcelsOf, useParcels, type Parcel } from "./outbox/parcels";
import { fixturePlace } from "./words";

interface Start {
  choices: Choices;
  fixture?: Fixture;
  fixtureGone?: boolean;
  unsent?: Parcel;
}

/** With no connection the plain form will do, since the server finds a report's fixture. */
async function lookUpFixture(id: string): Promise<Partial<Start>> {
  try {
    return { fixture: await get<Fixture>(`/fixtures/${encodeURIComponent(id)}`) };
  } catch (thrown) {
    if (thrown instanceof Problem && thrown.passing) return {};
    if (thrown instanceof Problem && thrown.status === 404) return { fixtureGone: true };
    throw thrown;
  }
}

async function loadStart(club: string, query: Record<string, string>): Promise<Start> {
  const choices = await choicesOrKept(club);
  if (query.unsent) {
    const parcels = await parcelsOf(session().user?.id);
    const unsent = parcels.find(({ key, held }) => held && key === query.unsent);
    const { campaign = "", engagement } = unsent?.report?.values ?? {};
    // Its engagement may be gone, and what was typed must still be shown.
    const contact = engagement && (await contactOrKept(campaign, engagement).catch(() => null));
    return { choices: contact ? { ...choices, contact } : choices, unsent };
  }
  if (query.campaign && query.engagement) {
    const contact = await contactOrKept(query.campaign, query.engagement);
    return { choices: { ...choices, contact } };
  }
  if (!query.fixture) return { choices };
  const waiting = [...choices.fixtures, ...(choices.othersFixtures ?? [])];
  const fixture = waiting.find(({ id }) => id === query.fixture);
  return fixture ? { choices, fixture } : { choices, ...(await lookUpFixture(query.fixture)) };
}

function startingDraft({ choices, fixture }: Start, query: Record<string, string>): ReportDraft {
  if (fixture) return fixtureDraft(choices, fixture);
  if (choices.contact) return engagementDraft(choices, choices.contact);
  if (query.players) return friendlyDraft(choices, query.players.split(","));
  return firstDraft(choices, query.league);
}

/** Stands in place of the form, and follows its report to the battle or back to a form. */
function Kept(props: { club: string; parcel: string; onAnother: () => void }): JSX.Element {
  const { route } = useLocation();
  const { battle, held, key } = useParcels().find(({ key }) => key === props.parcel) ?? {};
  const next = battle ? `/battles/${battle}` : held && `/clubs/${props.club}/report?unsent=${key}`;
  useEffect(() => scrollTo(0, 0), []);
  useEffect(() => {
    if (next) route(next, true);
  }, [next, route]);
  return (
    <div class="card stack tight">
      <p>
        <strong>Adjutant cannot be reached, so your report is kept on this device.</strong> It will
        be sent when any of these pages is next open and connected. You can close this one.
      </p>
      <button type="button" class="button" onClick={props.onAnother}>
        Report another battle
      </button>
    </div>
  );
}

const backToSheet = ({ campaign, sheet }: Contact): { href: string; label: string } => ({
  href: sheetPath(campaign.id, sheet.id),
  label: engagementName(sheet),
});

function Overtaken({ contact }: { contact: Contact }): JSX.Element | null {
  const { status, battle } = contact.sheet;
  if (status === "waiting" && !battle) return null;
  return (
    <Notice tone="caution">
      <p>This battle has been {battle ? "begun or reported" : "settled"} already.</p>
      <a class="button" href={battle ? `/battles/${battle}` : backToSheet(contact).href}>
        See it
      </a>
    </Notice>
  );
}

function Reporting(props: Start & { reloadChoices: () => Promise<void> }): JSX.Element {
  const { choices, fixture, unsent } = props;
  const { query, route } = useLocation();
  const [kept, setKept] = useState<string>();
  const club = choices.club.id;

  function startAnother(): void {
    setKept(undefined);
    route(`/clubs/${club}/report`, true);
  }

  if (!choices.club.role) return <Notice>Only the club's members can report its battles.</Notice>;
  if (kept) return <Kept club={club} parcel={kept} onAnother={startAnother} />;
  if (fixture?.players.length === 1) return <Notice>This is a bye, so there is no game.</Notice>;
  return (
    <>
      {unsent && <Notice tone="caution">This report has not been sent. {unsent.held}</Notice>}
      {fixture && fixture.status !== "waiting" && (
        <Notice tone="caution">
          <p>This fixture has been {fixture.battle ? "reported" : "settled"} already.</p>
          <a
            class="button"
            href={fixture.battle ? `/battles/${fixture.battle}` : `/fixtures/${fixture.id}`}
          >
            See it
          </a>
        </Notice>
      )}
      {choices.contact && <Overtaken contact={choices.contact} />}
      {props.fixtureGone && (
        <Notice tone="caution">The pairings have changed, and that fixture has gone.</Notice>
      )}
      {!fixture && !choices.contact && !unsent && !query.players && (
        <FixtureOffers choices={choices} league={query.league} />
      )}
      <NewReport
        {...props}
        draftName={`/clubs/${club}/battles:${query.unsent ?? query.fixture ?? query.engagement ?? query.players ?? query.league ?? ""}`}
        initial={unsent?.report?.values ?? startingDraft(props, query)}
        onKept={setKept}
      />
    </>
  );
}

export function ReportPage({ id }: { id: string }): JSX.Element {
  const { url, query } = useLocation();
  const load = useLoad(url, () => loadStart(id, query));
  return (
    <LoadedPage from={load}>
      {(start) => (
        <Page
          key={url}
          title="Report a battle"
          about={start.fixture ? fixturePlace(start.fixture) : start.choices.contact?.campaign.name}
          back={
            start.choices.contact ? backToSheet(start.choices.contact) : backTo(start.choices.club)
          }
        >
          <Reporting {...start} reloadChoices={load.reload} />
        </Page>
      )}
    </LoadedPage>
  );
}
