import type { JSX } from "preact";
import { ConfirmButton } from "../components/ActionButton";
import { LoadedPage } from "../components/Loaded";
import { Empty, Notice } from "../components/Notice";
import { getLeague, LeagueFrame, type LeagueInClub } from "../leagues/LeagueFrame";
import { get, getAll, post } from "../lib/api";
import { counted, listed } from "../lib/format";
import { useLoad } from "../lib/useLoad";
import { ListCard } from "./ListCard";
import type { CampaignList } from "./ListDialogs";

const MOST_NAMED = 6;

interface Lists extends LeagueInClub {
  /** The reader's comes first, even if they have not entered yet. */
  lists: CampaignList[];
  entered: CampaignList[];
}

async function getLists(id: string): Promise<Lists> {
  const path = `/campaigns/${id}/lists`;
  const [{ league, club }, entered] = await Promise.all([
    getLeague(id),
    getAll<CampaignList>(path),
  ]);
  const takesEntries = league.kind !== "map" && league.settings.lists !== "none";
  const mayEnter = club.player && takesEntries && !league.closed_at;
  const mine =
    entered.find(({ player }) => player === club.player) ??
    (mayEnter ? await get<CampaignList>(`${path}/${club.player}`) : undefined);
  const others = entered.filter(
    ({ player, active, status }) => player !== mine?.player && (active || status !== "missing"),
  );
  return { league, club, entered, lists: mine ? [mine, ...others] : others };
}

type Props = Lists & { reload: () => Promise<void> };

function Secrecy({ league, club, entered, reload }: Props): JSX.Element {
  if (league.kind === "map")
    return (
      <Notice>
        Until the campaign is over, a list is seen only by its own side, and by an umpire who has
        none.
      </Notice>
    );
  const awaited = entered.filter(({ active, status }) => active && status === "missing");
  const names =
    awaited.length > MOST_NAMED
      ? counted(awaited.length, "player")
      : listed(awaited.map(({ name }) => name));
  return (
    <Notice tone="caution">
      <p>
        Lists are hidden until everyone in the league has submitted one.{" "}
        {awaited.length
          ? `Waiting for ${names}.`
          : "Nobody is awaited, so the next list may reveal them. Enter all the players first."}
      </p>
      {club.role === "organiser" && (
        <ConfirmButton
          question="Reveal the lists now?"
          consequence="Everyone who can see the club will see every list, even players who have not submitted theirs. They cannot be hidden again."
          work={() => post(`/campaigns/${league.id}/reveal-lists`).then(reload)}
        >
          Reveal the lists
        </ConfirmButton>
      )}
    </Notice>
  );
}

function AllLists(props: Props): JSX.Element {
  const { league, club, lists, entered, reload } = props;
  if (!lists.length)
    return (
      <Empty icon="army">
        <p>
          {league.settings.lists === "none"
            ? "This league takes no lists. An organiser can change that in its settings."
            : league.kind === "map"
              ? "Each player submits a list here, once the umpire has given them a side."
              : "No lists yet. The club's members submit theirs here."}
        </p>
      </Empty>
    );
  return (
    <>
      {lists.some(({ secret }) => secret) && <Secrecy {...props} />}
      <p class="hint">
        {league.points_limit && `The limit is ${counted(league.points_limit, "point")}. `}A list is
        frozen as it is submitted, so later changes to the army leave it alone.
      </p>
      <ul class="rows">
        {lists.map((list) => (
          <ListCard
            key={list.player}
            league={league}
            list={list}
            mine={list.player === club.player}
            entered={entered.includes(list)}
            reload={reload}
          />
        ))}
      </ul>
    </>
  );
}

export function ListsPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () => getLists(id));
  return (
    <LoadedPage from={load}>
      {(lists) => (
        <LeagueFrame league={lists.league} club={lists.club}>
          <AllLists {...lists} reload={load.reload} />
        </LeagueFrame>
      )}
    </LoadedPage>
  );
}
