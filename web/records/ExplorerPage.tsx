import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { BattleList } from "../battles/BattleRow";
import { Empty } from "../components/Notice";
import { Page } from "../components/Page";
import { useSession } from "../lib/session";
import { Chips } from "./Chips";
import { FilterFields } from "./FilterFields";
import { useFilterWords } from "./labels";
import { Matchups } from "./Matchups";
import { Statistics } from "./Statistics";
import { ForPrograms, TakeAway } from "./TakeAway";
import { addressOf, viewOf, type Filters, type View } from "./view";

function Nothing({ view }: { view: View }): JSX.Element {
  const { site } = useSession();
  if (Object.keys(view.filters).length)
    return (
      <Empty icon="battle">
        <p>
          {view.by ? "No confirmed battle that matches has this recorded." : "No battle matches."}{" "}
          <a href={addressOf({ ...view, filters: {} })}>Clear the filters</a>
        </p>
      </Empty>
    );
  const sample = site.demo_club && addressOf({ ...view, filters: { club: site.demo_club } });
  return (
    <Empty icon="battle">
      <p>
        {view.by ? "Nothing to count yet. Report a battle" : "No battles yet. Report one"} from{" "}
        <a href="/clubs">your club</a>
        {sample && (
          <>
            , or <a href={sample}>search the sample club's</a>
          </>
        )}
        .
      </p>
    </Empty>
  );
}

function Tabs({ view: { filters, by } }: { view: View }): JSX.Element {
  const tab = (label: string, to: View["by"]): JSX.Element => (
    <a href={addressOf({ filters, by: to })} aria-current={to === by ? "page" : undefined}>
      {label}
    </a>
  );
  const first = filters.player ? "opponent" : "player";
  return (
    <nav class="tabs" aria-label="Views">
      {tab("Battles", undefined)}
      {tab("Statistics", by && by !== "matchup" ? by : first)}
      {tab("Match-ups", "matchup")}
    </nav>
  );
}

export function ExplorerPage(): JSX.Element {
  const { query, route } = useLocation();
  const view = viewOf(query);
  const { filters, by } = view;
  const words = useFilterWords(filters);
  const empty = <Nothing view={view} />;

  function change(changes: Filters, refining = false): void {
    // Leagues and players belong to one club.
    const moved = changes.club && filters.club && changes.club !== filters.club;
    const dropped = moved ? { campaign: "", player: "", opponent: "", import: "" } : {};
    const next = addressOf({ by, filters: { ...filters, ...dropped, ...changes } });
    if (next !== addressOf(view)) route(next, refining);
  }

  return (
    <Page
      title="Battles"
      about={view.filters.club ? undefined : "From every club that you can see."}
    >
      <div class="stack tight">
        <FilterFields filters={filters} words={words} change={change} />
        <Chips view={view} words={words} />
      </div>
      <div class="stack tight">
        <div class="explorer-bar">
          <TakeAway view={view} />
          <Tabs view={view} />
        </div>
        {!by && <BattleList query={filters} empty={empty} />}
        {by === "matchup" && <Matchups filters={filters} empty={empty} />}
        {by && by !== "matchup" && <Statistics by={by} filters={filters} empty={empty} />}
      </div>
      <ForPrograms view={view} />
    </Page>
  );
}
