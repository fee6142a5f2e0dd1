import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { CountField, SelectField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Page } from "../components/Page";
import { get, getAll } from "../lib/api";
import type { Army, Catalogue, CatalogueSummary } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { catalogueOptions } from "./catalogues";
import { newPiece, rowKey, unclaimedFlags } from "./list";
import { systemOf, systems, type Part, type System } from "./systems";

/**
 * One group, with a leader of the middling sort where the game has them. It has no ids, so that a
 * retry is the same request.
 */
function firstList(system: System, catalogue?: Catalogue): Part {
  const leaders = catalogue?.entries.filter(({ role }) => role === "leader") ?? [];
  const entry = leaders[Math.floor((leaders.length - 1) / 2)];
  const leader = system.leader && {
    ...newPiece(system.leader, entry),
    ...unclaimedFlags(system, {}, system.leader),
    id: undefined,
  };
  const holder = (tier: number): Part => {
    const key = tier ? system.levels[tier - 1]?.leader : system.commander;
    const members = tier < system.levels.length ? [holder(tier + 1)] : [];
    return { ...(key && { [key]: leader }), [rowKey(system, tier)]: members };
  };
  return holder(0);
}

function NewArmyForm({
  catalogues,
  wanted,
}: {
  catalogues: CatalogueSummary[];
  wanted?: CatalogueSummary;
}): JSX.Element {
  const { route } = useLocation();
  const firstOf = (game: string): string =>
    catalogues.find(({ ruleset }) => ruleset === game)?.id ?? "";
  const firstGame = wanted?.ruleset ?? systems[0]?.id ?? "";
  const draft = useDraft(`new-army${wanted?.id ?? ""}`, {
    name: "",
    ruleset: firstGame,
    game: "",
    catalogue: wanted?.id ?? firstOf(firstGame),
    limit: 1000 as number | undefined,
  });
  const { name, ruleset, game, limit } = draft.values;
  const system = systemOf(ruleset);
  const chosen = catalogues.find(({ id }) => id === draft.values.catalogue);
  const factions = catalogueOptions(catalogues, ruleset);

  async function start(): Promise<void> {
    const catalogue = chosen && (await get<Catalogue>(`/catalogues/${chosen.id}`));
    const heading = {
      faction: chosen?.name,
      points_limit: limit,
      game: ruleset === "plain" ? game : undefined,
    };
    const army = await draft.create<Army>("/armies", {
      name,
      ruleset,
      catalogue: chosen?.id,
      list: { ...heading, ...(system && firstList(system, catalogue)) },
    });
    route(`/armies/${army.id}`, true);
  }

  return (
    <Form submit="Start building" onSubmit={start} draft={draft}>
      <TextField label="Army name" {...draft.bind("name")} />
      <SelectField
        label="Game"
        options={systems.map((each) => [each.id, each.name] as const)}
        {...draft.bind("ruleset")}
        onChange={(other) => draft.change({ ruleset: other, catalogue: firstOf(other) })}
      />
      {ruleset === "plain" && (
        <TextField
          label="Which game?"
          hint="You list groups, units and costs. Its rules are not checked."
          {...draft.bind("game")}
          name="list/game"
        />
      )}
      {factions.length > 1 && (
        <SelectField
          label="Faction"
          hint={chosen ? (chosen.about ?? undefined) : "You enter each unit's numbers yourself."}
          options={factions}
          {...draft.bind("catalogue")}
        />
      )}
      <CountField
        label="Points limit"
        hint="Leave it empty for none."
        {...draft.bind("limit")}
        name="list/points_limit"
      />
    </Form>
  );
}

export function NewArmyPage(): JSX.Element {
  const { catalogue } = useLocation().query;
  const load = useLoad(catalogue ?? "", async () => {
    const all = await getAll<CatalogueSummary>("/catalogues");
    if (!catalogue || all.some(({ id }) => id === catalogue)) return all;
    return [...all, await get<CatalogueSummary>(`/catalogues/${encodeURIComponent(catalogue)}`)];
  });
  return (
    <LoadedPage from={load}>
      {(catalogues) => (
        <Page title="A new army" back={{ href: "/armies", label: "Your armies" }} narrow>
          <div class="card">
            <NewArmyForm
              catalogues={catalogues}
              wanted={catalogues.find(({ id }) => id === catalogue)}
            />
          </div>
          <p class="hint">
            Is it in New Recruit or BattleScribe already? <a href="/armies/import">Import it.</a>
          </p>
        </Page>
      )}
    </LoadedPage>
  );
}
