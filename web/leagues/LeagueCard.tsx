import type { JSX } from "preact";
import { Loaded } from "../components/Loaded";
import { Stamp } from "../components/Notice";
import { get } from "../lib/api";
import { gameName } from "../lib/session";
import type { Campaign, PageOf } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { Table } from "./Table";
import type { Standing } from "./types";

/** A league with the top of its table. */
export function LeagueCard({ league, me }: { league: Campaign; me: string | null }): JSX.Element {
  const top = useLoad(league.id, () =>
    get<PageOf<Standing>>(`/campaigns/${league.id}/standings?limit=5`),
  );
  const href = `/leagues/${league.id}`;
  return (
    <article class="card stack tight">
      <div>
        <h3>
          <a href={href}>{league.name}</a>
        </h3>
        <small>
          {gameName(league.game)} {league.closed_at && <Stamp>Closed</Stamp>}
        </small>
      </div>
      <Loaded from={top}>
        {({ items, next }) => (
          <>
            {items.length ? (
              <Table league={league} standings={items} me={me} />
            ) : (
              <p class="hint">No confirmed results yet.</p>
            )}
            {next && <a href={href}>The whole table</a>}
          </>
        )}
      </Loaded>
    </article>
  );
}
