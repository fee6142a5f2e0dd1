// An army's revisions, to compare, read and restore.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ActionButton } from "../components/ActionButton";
import { SelectField, type Option } from "../components/fields";
import { Icon } from "../components/Icon";
import { Loaded } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Section } from "../components/Page";
import { get, getAll, post, withQuery, type Tagged } from "../lib/api";
import { counted, dotted, formatInstant } from "../lib/format";
import type { Army, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { ArmySheet } from "./ArmySheet";
import { Changes, type Comparison } from "./Changes";
import { LegalStamp } from "./parts";

type Revision = Schemas["ArmyRevision"];

function OldSheet({ path }: { path: string }): JSX.Element {
  return (
    <Loaded from={useLoad(path, () => get<Army>(path))}>
      {(army) => <ArmySheet army={army} />}
    </Loaded>
  );
}

function Compared({
  loaded,
  revisions,
}: {
  loaded: Tagged<Army>;
  revisions: Revision[];
}): JSX.Element {
  const { path: page, query, route } = useLocation();
  const path = `/armies/${loaded.body.id}`;
  const numbers = revisions.map(({ revision }) => String(revision));
  const known = (wanted = "", otherwise = ""): string =>
    numbers.includes(wanted) ? wanted : otherwise;
  const [from, to] = [known(query.from, numbers[1]), known(query.to, numbers[0])];
  const changes = withQuery(`${path}/changes`, { from, to });
  const comparison = useLoad(changes, () => get<Comparison>(changes));
  const address = (span: Record<string, string>): string => withQuery(page, { from, to, ...span });

  // Autosaves leave gaps in the server's numbers, which would only puzzle.
  const nameAt = (place: number): string =>
    place ? `Revision ${revisions.length - place}` : "As it is now";
  const options = revisions.map(({ revision, updated_at }, place): Option<string> => [
    String(revision),
    dotted(nameAt(place), formatInstant(updated_at)),
  ]);
  const older = nameAt(numbers.indexOf(from)).toLowerCase();

  async function restore(): Promise<void> {
    await post(`${path}/restore`, { revision: Number(from) }, { ifMatch: loaded.etag });
    route(path);
  }

  return (
    <div class="columns">
      <Section title="Compare">
        <div class="fields wide">
          <SelectField
            label="From"
            name="from"
            options={options}
            value={from}
            onChange={(from) => route(address({ from }), true)}
          />
          <SelectField
            label="To"
            name="to"
            options={options}
            value={to}
            onChange={(to) => route(address({ to }), true)}
          />
        </div>
        <Loaded from={comparison}>{(found) => <Changes comparison={found} />}</Loaded>
        {from !== numbers[0] && (
          <>
            <details class="more">
              <summary>
                Read {older} <Icon name="down" />
              </summary>
              <OldSheet path={`${path}/revisions/${from}`} />
            </details>
            <ActionButton look="primary" work={restore}>
              Restore {older}
            </ActionButton>
            <p class="hint">The army as it is now stays in the history.</p>
          </>
        )}
      </Section>
      <Section title="Revisions">
        <ul class="rows revisions">
          {revisions.map(({ revision, updated_at, points, legal, played }, place) => (
            <li key={revision}>
              <a
                class="row"
                href={withQuery(page, { from: String(revision) })}
                aria-current={String(revision) === from ? "true" : undefined}
              >
                <div>
                  <strong>{nameAt(place)}</strong>
                  <small>
                    {dotted(
                      formatInstant(updated_at),
                      counted(points, "point"),
                      played && "Taken into battle",
                    )}
                  </small>
                </div>
                <LegalStamp legal={legal} />
              </a>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}

export function Revisions({ loaded }: { loaded: Tagged<Army> }): JSX.Element {
  const path = `/armies/${loaded.body.id}/revisions`;
  return (
    <Loaded from={useLoad(path, () => getAll<Revision>(path))}>
      {(revisions) =>
        revisions.length > 1 ? (
          <Compared loaded={loaded} revisions={revisions} />
        ) : (
          <Empty icon="army">
            <p>
              This is the army's only revision. As you edit it, one is kept every few minutes, to
              compare and restore.
            </p>
          </Empty>
        )
      }
    </Loaded>
  );
}
