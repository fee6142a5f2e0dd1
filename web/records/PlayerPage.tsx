import type { JSX } from "preact";
import { BattleList } from "../battles/BattleRow";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { LoadedPage } from "../components/Loaded";
import { Empty, Notice } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { get, getAll } from "../lib/api";
import { dotted, formatNumber } from "../lib/format";
import type { Club, PageOf, Player, PlayerRating, Statistic } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { canBeClaimed } from "../people/guests";
import { RateBar, RateKey, Rates } from "./Rates";
import { RatingCard } from "./RatingCard";
import { addressOf, apiPathOf, battlesBehind, type Filters, type View } from "./view";
import { describeRate } from "./words";

function Totals({ record, filters }: { record: Statistic; filters: Filters }): JSX.Element {
  const totals = [
    ["Played", record.played, ""],
    ["Won", record.wins, "win"],
    ["Drawn", record.draws, "draw"],
    ["Lost", record.losses, "loss"],
  ] as const;
  return (
    <div class="card record-totals">
      <ul aria-label="Record">
        {totals.map(([label, count, result]) => (
          <li key={label}>
            <a href={battlesBehind({ ...filters, result })}>
              <b>{formatNumber(count)}</b> {label}
            </a>
          </li>
        ))}
      </ul>
      <div>
        <RateBar statistic={record} />
        <small aria-hidden="true">{describeRate(record)}</small>
      </div>
    </div>
  );
}

function Ratings({ ratings }: { ratings: PlayerRating[] }): JSX.Element {
  return (
    <Section title="Ratings">
      <div class="columns record-ratings">
        {ratings.map((rating) => (
          <RatingCard key={rating.game} rating={rating} />
        ))}
      </div>
      <p class="hint">
        {ratings.length
          ? "Everyone starts at 1500. A rating is provisional until ten games."
          : "No rating yet. It takes a confirmed battle with a date and two sides."}
      </p>
    </Section>
  );
}

function actionFor(club: Club, player: Player): JSX.Element | undefined {
  if (club.role === "organiser" && !player.forgotten)
    return (
      <a class="button" href={`/players/${player.id}/merge`}>
        Merge or unmerge
      </a>
    );
  if (club.role && canBeClaimed(player))
    return (
      <a class="button" href={`/clubs/${club.id}/claim`}>
        Is this you?
      </a>
    );
  return undefined;
}

export function PlayerPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const named = await get<Player>(`/players/${id}`);
    const player = named.merged_into ? await get<Player>(`/players/${named.merged_into}`) : named;
    const filters = { club: player.club, player: player.id };
    const [club, totals, ratings] = await Promise.all([
      get<Club>(`/clubs/${player.club}`),
      get<PageOf<Statistic>>(apiPathOf({ by: "player", filters })),
      getAll<PlayerRating>(`/players/${player.id}/ratings`),
    ]);
    return { named, player, filters, club, record: totals.items[0], ratings };
  });

  return (
    <LoadedPage from={load}>
      {({ named, player, filters, club, record, ratings }) => {
        const explore = (words: string, by?: View["by"]): JSX.Element => (
          <a href={addressOf({ filters, by })}>{words}</a>
        );
        const about = dotted(
          !player.forgotten &&
            { organiser: "Organiser", member: "Member", guest: "Guest" }[player.role],
          !player.active && "Has left the club",
          player.id === club.player && "You",
        );
        const none = (
          <Empty icon="battle">
            <p>No battles yet. Their record starts with the first that is confirmed.</p>
          </Empty>
        );
        const unnamed = <p class="hint">None of their battles names a faction.</p>;
        return (
          <Page
            title={player.name}
            back={backTo(club)}
            about={about}
            actions={actionFor(club, player)}
          >
            <SampleNotice club={club} />
            {named !== player && (
              <Notice>
                <p>
                  {named.name}'s record is now part of{" "}
                  <a href={`/players/${player.id}`}>{player.name}</a>'s.
                </p>
              </Notice>
            )}
            {record && <Totals record={record} filters={filters} />}
            {record && <Ratings ratings={ratings} />}
            <div class="columns">
              {record && (
                <div class="stack">
                  <Section title="Factions" action={explore("Match-ups", "matchup")}>
                    <Rates by="faction" filters={filters} limit={6} empty={unnamed} />
                  </Section>
                  <Section title="Against rivals" action={explore("Explore", "opponent")}>
                    <Rates by="opponent" filters={filters} limit={6} empty={null} />
                    <RateKey />
                  </Section>
                </div>
              )}
              <Section title="Latest battles" action={explore("Search them")}>
                <BattleList query={{ ...filters, limit: "6" }} empty={none} />
              </Section>
            </div>
          </Page>
        );
      }}
    </LoadedPage>
  );
}
