import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { CountField, SelectField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Page } from "../components/Page";
import type { Army } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { firstList, loadCatalogues, RULESET, type Catalogue } from "./book-of-war/list";

function NewArmyForm({ catalogues }: { catalogues: Catalogue[] }): JSX.Element {
  const { route } = useLocation();
  const draft = useDraft("new-army", {
    name: "",
    faction: catalogues[0]?.faction ?? "",
    limit: 1000 as number | undefined,
  });
  const { name, faction, limit } = draft.values;
  const catalogue = catalogues.find((each) => each.faction === faction);

  async function start(): Promise<void> {
    const army = await draft.create<Army>("/armies", {
      name,
      ruleset: RULESET,
      list: firstList(catalogue, limit),
    });
    route(`/armies/${army.id}`, true);
  }

  return (
    <Form submit="Start building" onSubmit={start} draft={draft}>
      <TextField label="Army name" {...draft.bind("name")} />
      <SelectField
        label="Faction"
        hint={
          catalogue?.about ?? "You enter each unit's numbers yourself, or borrow from any faction."
        }
        options={[
          ...catalogues.map((each) => [each.faction, each.faction] as const),
          ["", "One of my own"],
        ]}
        {...draft.bind("faction")}
      />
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
  return (
    <LoadedPage from={useLoad(RULESET, loadCatalogues)}>
      {(catalogues) => (
        <Page
          title="A new army"
          about="For Book of War."
          back={{ href: "/armies", label: "Your armies" }}
          narrow
        >
          <div class="card">
            <NewArmyForm catalogues={catalogues} />
          </div>
        </Page>
      )}
    </LoadedPage>
  );
}
