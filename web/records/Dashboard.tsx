// The figures on a club's overview.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { SelectField } from "../components/fields";
import { Loaded } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Section } from "../components/Page";
import { getAll, withQuery } from "../lib/api";
import { counted, dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { Club, Statistic } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { Ladder } from "./Ladder";
import { MonthChart } from "./MonthChart";
import { RateKey, Rates } from "./Rates";
import { addressOf, apiPathOf } from "./view";

/** Ratings and factions mean something only within a game. It starts on the most played. */
function ByGame({ club, games }: { club: Club; games: Statistic[] }): JSX.Element {
  const { path, query, route } = useLocation();
  const game = (games.find(({ name }) => name === query.game) ?? games[0])?.name ?? "";
  const filters = { club: club.id, game };
  const unnamed = <p class="hint">Name the factions in a report, and their win rates show here.</p>;
  return (
    <>
      {games.length > 1 && (
        <div class="dashboard-game">
          <SelectField
            name="game"
            label="Ratings and factions for"
            options={games.map(({ name, battles }) => [
              name,
              dotted(gameName(name), counted(battles ?? 0, "battle")),
            ])}
            value={game}
            onChange={(chosen) => route(withQuery(path, { game: chosen }), true)}
          />
        </div>
      )}
      <div class="columns">
        <Section title="Rating ladder">
          <Ladder club={club} game={game} />
        </Section>
        <Section
          title="Faction win rates"
          action={<a href={addressOf({ filters, by: "matchup" })}>Match-ups</a>}
        >
          <Rates by="faction" filters={filters} limit={6} empty={unnamed} />
          <RateKey />
        </Section>
      </div>
    </>
  );
}

export function Dashboard({ club }: { club: Club }): JSX.Element {
  const filters = { club: club.id };
  const path = apiPathOf({ by: "game", filters });
  const load = useLoad(path, () => getAll<Statistic>(path));
  return (
    <Loaded from={load}>
      {(games) =>
        games.length ? (
          <>
            <Section
              title="Battles a month"
              action={<a href={addressOf({ filters, by: "month" })}>Statistics</a>}
            >
              <MonthChart filters={filters} empty={<p class="hint">No battle has a date yet.</p>} />
            </Section>
            <ByGame club={club} games={games} />
          </>
        ) : (
          <Section title="Ratings and statistics">
            <Empty icon="die">
              <p>The rating ladder and faction win rates start with the first confirmed battle.</p>
            </Empty>
          </Section>
        )
      }
    </Loaded>
  );
}
