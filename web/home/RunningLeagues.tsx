import type { JSX } from "preact";
import { Section } from "../components/Page";
import { homeOf } from "../leagues/ToTheMap";
import { getAll } from "../lib/api";
import { dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { Campaign, Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";

/** The open leagues and map campaigns of the reader's clubs, so that a table is one tap from home. */
export function RunningLeagues({ clubs }: { clubs: Club[] }): JSX.Element | null {
  const leagues = useLoad(clubs.map(({ id }) => id).join(), async () => {
    const lists = clubs.map(({ id }) => getAll<Campaign>(`/clubs/${id}/campaigns`));
    return (await Promise.all(lists)).flat().filter(({ closed_at }) => !closed_at);
  }).value;
  if (!leagues?.length) return null;
  return (
    <Section title={leagues.some(({ kind }) => kind === "map") ? "Under way" : "Running leagues"}>
      <ul class="rows">
        {leagues.map(({ id, name, game, kind, round, club }) => (
          <li key={id}>
            <a class="row" href={homeOf({ id, kind })}>
              <span>
                <strong>{name}</strong>
                <small>
                  {dotted(
                    gameName(game),
                    kind === "map" && "Map campaign",
                    round !== null && `Round ${round}`,
                    clubs.length > 1 && clubs.find((one) => one.id === club)?.name,
                  )}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
