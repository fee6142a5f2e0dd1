import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Checkbox, ProseField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { asProblem, call, get, type Tagged } from "../lib/api";
import type { Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { Changes } from "./Changes";
import { categoriesOf, type Catalogue, type Contents } from "./contents";
import { EntriesEditor } from "./EntriesEditor";
import { ImportDialog } from "./ImportDialog";
import { LimitsEditor } from "./LimitsEditor";
import { gameOf, rolesOf } from "./traits";
import { useCatalogueDraft, type CatalogueDraft } from "./useCatalogueDraft";

function Overtaken({
  before,
  after,
  bringIn,
}: NonNullable<CatalogueDraft["overtaken"]>): JSX.Element {
  return (
    <Notice tone="caution">
      <div class="stack tight">
        <p>
          <strong>Another organiser has saved since you began.</strong> Your changes are kept. Where
          you both changed the same thing, yours stands.
        </p>
        <Changes before={before} after={after} />
        <button type="button" class="button primary" onClick={bringIn}>
          Bring in their changes
        </button>
      </div>
    </Notice>
  );
}

/** Enter in a field would save, and each save is a version that every list is asked to follow. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

function Editor(props: { loaded: Tagged<Catalogue>; reload: () => Promise<void> }): JSX.Element {
  const catalogue = props.loaded.body;
  const { route } = useLocation();
  const draft = useCatalogueDraft(props.loaded, props.reload);
  const { form } = draft;
  const [open, setOpen] = useState<number>();
  const [importing, setImporting] = useState(false);
  const path = `/catalogues/${catalogue.id}`;

  async function save(): Promise<void> {
    try {
      route(`${path}?saved=${(await draft.save()).version}`);
    } catch (thrown) {
      const problem = asProblem(thrown);
      const entry = /^\/entries\/(\d+)/.exec(problem.faults[0]?.pointer ?? "");
      if (entry) setOpen(Number(entry[1]));
      if (problem.code === "stale") scrollTo(0, 0);
      throw problem;
    }
  }

  function takeImport(contents: Contents): void {
    form.change(contents);
    setOpen(undefined);
    setImporting(false);
  }

  const importButton = (
    <button type="button" class="button" onClick={() => setImporting(true)}>
      Import a spreadsheet
    </button>
  );
  return (
    <Page
      title={`Edit ${catalogue.name}`}
      back={{ href: path, label: catalogue.name }}
      about={`${gameOf(catalogue.ruleset)}. Saving makes version ${catalogue.version + 1}. Existing lists stay on theirs until upgraded.`}
      actions={importButton}
    >
      {draft.overtaken && <Overtaken {...draft.overtaken} />}
      <div class="catalogue-editor" onKeyDown={holdEnter}>
        {/* Another's version, and joining it, each leave the form's complaints out of date. */}
        <Form
          key={`${draft.basis} ${catalogue.version}`}
          submit="Save"
          onSubmit={save}
          draft={draft}
        >
          <div class="catalogue-columns">
            <div class="card stack tight catalogue-about">
              <TextField label="Faction" {...form.bind("name")} />
              <ProseField label="Description" {...form.bind("about")} />
              <Checkbox label="Armies may take only these units" {...form.bind("only_these")} />
            </div>
            <div class="stack catalogue-entries">
              {rolesOf(catalogue.ruleset).map((role) => (
                <EntriesEditor
                  key={role}
                  ruleset={catalogue.ruleset}
                  role={role}
                  entries={form.values.entries}
                  onChange={form.bind("entries").onChange}
                  open={open}
                  onOpen={setOpen}
                />
              ))}
            </div>
            <LimitsEditor categories={categoriesOf(form.values.entries)} {...form.bind("limits")} />
          </div>
        </Form>
      </div>
      {importing && (
        <ImportDialog
          catalogue={catalogue}
          draft={form.values}
          onImport={takeImport}
          onClose={() => setImporting(false)}
        />
      )}
    </Page>
  );
}

export function EditCataloguePage({ id }: { id: string }): JSX.Element {
  const path = `/catalogues/${id}`;
  const load = useLoad(id, async () => {
    const loaded = await call<Catalogue>("GET", path);
    const club = loaded.body.club && (await get<Club>(`/clubs/${loaded.body.club}`));
    return { loaded, allowed: !!club && club.role === "organiser" };
  });
  return (
    <LoadedPage from={load}>
      {({ loaded, allowed }) =>
        allowed ? (
          <Editor loaded={loaded} reload={load.reload} />
        ) : (
          <Page title={loaded.body.name} back={{ href: path, label: "Read it" }} narrow>
            <Notice>
              Only a club's organisers can edit its catalogues. A starter must be copied first.
            </Notice>
          </Page>
        )
      }
    </LoadedPage>
  );
}
