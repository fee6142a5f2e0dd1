// The battle records. The filters live in the address, under the API's own names.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useState } from "preact/hooks";
import { SelectField, TextField, type Option } from "../components/fields";
import { Icon } from "../components/Icon";
import { Empty } from "../components/Notice";
import { Page } from "../components/Page";
import { get, getAll, withQuery } from "../lib/api";
import { useSession } from "../lib/session";
import type { Campaign, Club, Player } from "../lib/types";
import { valuesOf, type Values } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { BattleList } from "./BattleRow";
import { resultOptions, statusWords } from "./words";

const TYPING_MS = 250;
const names = [
  "q",
  "club",
  "campaign",
  "player",
  "opponent",
  "result",
  "faction",
  "game",
  "status",
  "from",
  "to",
] as const;
type Filters = Record<(typeof names)[number], string>;

function optionsOf(any: string, things: { id: string; name: string }[] = []): Option<string>[] {
  return [["", any], ...things.map(({ id, name }) => [id, name] as const)];
}

function ClubFilters({ filters: { values, bind } }: { filters: Values<Filters> }): JSX.Element {
  const path = `/clubs/${encodeURIComponent(values.club)}`;
  const [leagues, players] =
    useLoad(path, () =>
      Promise.all([getAll<Campaign>(`${path}/campaigns`), getAll<Player>(`${path}/players`)]),
    ).value ?? [];
  return (
    <>
      <SelectField label="League" options={optionsOf("Any", leagues)} {...bind("campaign")} />
      <SelectField label="Player" options={optionsOf("Anyone", players)} {...bind("player")} />
      <SelectField label="Against" options={optionsOf("Anyone", players)} {...bind("opponent")} />
    </>
  );
}

function FilterFields({ filters }: { filters: Values<Filters> }): JSX.Element {
  const { values, bind, change } = filters;
  const { site, rulesets } = useSession();
  const clubs = useLoad("clubs", async () => {
    const seen = await getAll<Club>("/clubs");
    const unlisted = site.demo_club && !seen.some(({ demo }) => demo) ? site.demo_club : null;
    return unlisted ? [...seen, await get<Club>(`/clubs/${unlisted}`)] : seen;
  }).value?.map((club) => ({ ...club, name: club.demo ? `${club.name} (sample)` : club.name }));
  const more = names.slice(2).filter((name) => values[name]).length;
  const [startsOpen] = useState(more > 0);
  const statuses = Object.entries(statusWords).map(([status, [words]]) => [status, words] as const);

  return (
    <div class="card stack tight" role="search">
      <div class="fields wide">
        <TextField label="Search titles and stories" type="search" {...bind("q")} />
        <SelectField
          label="Club"
          options={optionsOf("Any", clubs)}
          {...bind("club")}
          onChange={(club) => change({ club, campaign: "", player: "", opponent: "" })}
        />
      </div>
      <details class="more" open={startsOpen}>
        <summary>
          <Icon name="down" />
          More filters{more > 0 && ` (${more} set)`}
        </summary>
        <div class="fields">
          {values.club && <ClubFilters filters={filters} />}
          <TextField label="Faction" {...bind("faction")} />
          {(values.player || values.faction || values.result) && (
            <SelectField
              label="Their result"
              options={[["", "Any"], ...resultOptions]}
              {...bind("result")}
            />
          )}
          <TextField
            label="Game"
            placeholder="Its full name"
            suggestions={rulesets.map(({ name }) => name)}
            {...bind("game")}
          />
          <SelectField
            label="Status"
            options={[["", "All but void"], ...statuses]}
            {...bind("status")}
          />
        </div>
        <div class="fields">
          <TextField label="From" type="date" {...bind("from")} />
          <TextField label="To" type="date" {...bind("to")} />
        </div>
        {!values.club && <p class="hint">Choose a club to pick its leagues and players.</p>}
      </details>
    </div>
  );
}

export function BattlesPage(): JSX.Element {
  const { query, route } = useLocation();
  const { site } = useSession();
  const values = Object.fromEntries(names.map((name) => [name, query[name] ?? ""])) as Filters;
  const filters = valuesOf(values, (changes) =>
    route(withQuery("/battles", { ...values, ...changes }), true),
  );

  // The list follows the address once the typing pauses.
  const asked = JSON.stringify(values);
  const [shown, setShown] = useState(asked);
  useEffect(() => {
    const timer = setTimeout(() => setShown(asked), TYPING_MS);
    return () => clearTimeout(timer);
  }, [asked]);

  const none = (
    <Empty icon="battle">
      {Object.values(values).some(Boolean) ? (
        <p>
          No battle matches. <a href="/battles">Clear the filters</a>
        </p>
      ) : (
        <p>
          No battles yet. Report one from <a href="/clubs">your club</a>
          {site.demo_club && (
            <>
              , or <a href={`/battles?club=${site.demo_club}`}>search the sample club's</a>
            </>
          )}
          .
        </p>
      )}
    </Empty>
  );
  return (
    <Page title="Battles" about="From every club that you can see, newest first.">
      <FilterFields filters={filters} />
      <BattleList query={JSON.parse(shown) as Filters} empty={none} />
    </Page>
  );
}
