import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { ConfirmButton } from "../components/ActionButton";
import { LoadedPage, Paged } from "../components/Loaded";
import { Notice, Stamp } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { API, get, getAll, remove, withQuery } from "../lib/api";
import { dotted, formatInstant } from "../lib/format";
import { useSession } from "../lib/session";
import type { Club, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Catalogue } from "./contents";
import { Listing } from "./Listing";
import { CopyDialog } from "./NewCatalogue";
import { gameOf } from "./traits";

function Versions({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const path = `/catalogues/${catalogue.id}`;
  return (
    <Section title="Versions">
      <Paged<Schemas["CatalogueVersion"]> path={`${path}/versions?limit=5`} empty={null}>
        {({ version, name, created_at }) => (
          <li key={version}>
            <a class="row" href={`${path}?version=${version}`}>
              <div>
                <strong>Version {version}</strong>
                <small>{dotted(name, formatInstant(created_at))}</small>
              </div>
              {version === catalogue.version && <Stamp>Shown</Stamp>}
            </a>
          </li>
        )}
      </Paged>
    </Section>
  );
}

function VersionNotice({ catalogue }: { catalogue: Catalogue }): JSX.Element | null {
  const { id, version, newest_version } = catalogue;
  const { saved } = useLocation().query;
  if (version < newest_version)
    return (
      <Notice tone="caution">
        <p>This is an older version. The newest is {newest_version}.</p>
        <a class="button" href={`/catalogues/${id}`}>
          See the newest
        </a>
      </Notice>
    );
  if (saved !== String(version)) return null;
  return (
    <div class="screen-only">
      <Notice tone="good">
        Saved as version {version}. Existing lists stay on their own version until their owners
        upgrade them.
      </Notice>
    </div>
  );
}

/** `clubs` are those that the reader organises. */
function Reading({ catalogue, clubs }: { catalogue: Catalogue; clubs: Club[] }): JSX.Element {
  const { id, club, club_name, version } = catalogue;
  const { route } = useLocation();
  const [copying, setCopying] = useState(false);
  const path = `/catalogues/${id}`;
  const mine = clubs.some((organised) => organised.id === club);
  const home = club ? `/clubs/${club}/catalogues` : "/catalogues";

  const actions = (
    <>
      <a class="button primary" href={`/armies/new?catalogue=${id}`}>
        Build an army
      </a>
      {mine && (
        <a class="button" href={`${path}/edit`}>
          Edit
        </a>
      )}
      {clubs.length > 0 && (
        <button type="button" class="button" onClick={() => setCopying(true)}>
          Copy to my club
        </button>
      )}
    </>
  );
  return (
    <Page
      title={catalogue.name}
      back={{ href: home, label: club_name ?? "Catalogues" }}
      about={dotted(gameOf(catalogue.ruleset), !club && "Starter", `Version ${version}`)}
      actions={actions}
    >
      <VersionNotice catalogue={catalogue} />
      {catalogue.about && <p class="prose">{catalogue.about}</p>}
      {catalogue.only_these && (
        <p class="catalogue-terms">An army may take only what is listed here.</p>
      )}
      <Listing catalogue={catalogue} />
      <div class="buttons">
        <PrintButton />
        <a class="button" href={`${API}${path}/export?version=${version}`} download>
          Download spreadsheet
        </a>
        {mine && (
          <ConfirmButton
            question={`Delete ${catalogue.name}?`}
            consequence="Nobody can start an army from it again. Armies that use it keep their prices."
            work={() => remove(path).then(() => route(home, true))}
          >
            Delete
          </ConfirmButton>
        )}
      </div>
      {catalogue.newest_version > 1 && (
        <div class="screen-only">
          <Versions catalogue={catalogue} />
        </div>
      )}
      {copying && (
        <CopyDialog catalogue={catalogue} clubs={clubs} onClose={() => setCopying(false)} />
      )}
    </Page>
  );
}

async function organisedClubs(): Promise<Club[]> {
  return (await getAll<Club>("/clubs?mine=true")).filter(({ role }) => role === "organiser");
}

export function CataloguePage({ id }: { id: string }): JSX.Element {
  const { user } = useSession();
  const path = withQuery(`/catalogues/${id}`, { version: useLocation().query.version });
  const load = useLoad(path, () =>
    Promise.all([get<Catalogue>(path), user ? organisedClubs() : []]),
  );
  return (
    <LoadedPage from={load}>
      {([catalogue, clubs]) => <Reading catalogue={catalogue} clubs={clubs} />}
    </LoadedPage>
  );
}
