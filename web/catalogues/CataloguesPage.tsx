import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClubFrame } from "../clubs/ClubFrame";
import { Icon } from "../components/Icon";
import { Loaded, LoadedPage } from "../components/Loaded";
import { Empty, Stamp } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { get, getAll } from "../lib/api";
import { dotted } from "../lib/format";
import type { Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { CatalogueSummary } from "./contents";
import { NewCatalogueDialog } from "./NewCatalogue";
import { games } from "./traits";

function CatalogueRow({ catalogue }: { catalogue: CatalogueSummary }): JSX.Element {
  const { id, name, about, club_name, version } = catalogue;
  const firstSentence = about?.match(/^[^.]*\.?/)?.[0];
  return (
    <li>
      <a class="row" href={`/catalogues/${id}`}>
        <div>
          <strong>{name}</strong>
          <small>{club_name ? dotted(club_name, `Version ${version}`) : firstSentence}</small>
        </div>
        {!club_name && <Stamp>Starter</Stamp>}
      </a>
    </li>
  );
}

/** In each game, the clubs' own come before the starters. */
function ByGame({ catalogues }: { catalogues: CatalogueSummary[] }): JSX.Element {
  const ordered = [...catalogues].sort((a, b) => Number(!a.club) - Number(!b.club));
  return (
    <div class="columns">
      {games.map(([game, name]) => {
        const own = ordered.filter(({ ruleset }) => ruleset === game);
        return own.length ? (
          <Section key={game} title={name}>
            <ul class="rows">
              {own.map((catalogue) => (
                <CatalogueRow key={catalogue.id} catalogue={catalogue} />
              ))}
            </ul>
          </Section>
        ) : null;
      })}
    </div>
  );
}

export function CataloguesPage(): JSX.Element {
  const all = useLoad("catalogues", () => getAll<CatalogueSummary>("/catalogues"));
  return (
    <Page
      title="Catalogues"
      about="Each faction's units, with their costs and limits. A club's organisers can copy one and make it their own."
    >
      <Loaded from={all}>{(catalogues) => <ByGame catalogues={catalogues} />}</Loaded>
    </Page>
  );
}

function ClubCatalogues(props: { club: Club; catalogues: CatalogueSummary[] }): JSX.Element {
  const { club, catalogues } = props;
  const [starting, setStarting] = useState(false);
  const organiser = club.role === "organiser";
  const actions = (
    <div class="buttons">
      <a class="button" href="/catalogues">
        {organiser ? "Copy a starter" : "See the starters"}
      </a>
      {organiser && (
        <button type="button" class="button" onClick={() => setStarting(true)}>
          <Icon name="plus" />
          New catalogue
        </button>
      )}
    </div>
  );
  return (
    <ClubFrame club={club}>
      {catalogues.length ? (
        <>
          <ByGame catalogues={catalogues} />
          {actions}
        </>
      ) : (
        <Empty icon="army">
          <p>
            The club has no catalogues of its own yet. One lists a faction's units at the club's
            prices, and armies are checked against it.
          </p>
          {actions}
        </Empty>
      )}
      {starting && <NewCatalogueDialog club={club} onClose={() => setStarting(false)} />}
    </ClubFrame>
  );
}

export function ClubCataloguesPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([get<Club>(`/clubs/${id}`), getAll<CatalogueSummary>(`/catalogues?club=${id}`)]),
  );
  return (
    <LoadedPage from={load}>
      {([club, catalogues]) => <ClubCatalogues club={club} catalogues={catalogues} />}
    </LoadedPage>
  );
}
