// The army's catalogue: choosing another, and upgrading to a newer version.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/Dialog";
import { SelectField } from "../../components/fields";
import { Form } from "../../components/Form";
import { Loaded } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { asProblem, get, getAll, post, Problem } from "../../lib/api";
import type { Catalogue, CatalogueSummary } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import type { ArmyInput, Autosave } from "../autosave";
import { catalogueOptions } from "../catalogues";
import { Changes, type Comparison } from "../Changes";
import { allParts, AS_OWN, withChanges } from "../list";
import type { Part, System } from "../systems";
import type { Check } from "./findings";

/** The list as another catalogue, or another version, would price it. */
async function repriced(autosave: Autosave, pinned: Partial<ArmyInput>): Promise<Part> {
  const { army } = autosave;
  const { list } = await post<Check>("/armies/check", { ...army, ...pinned });
  return autosave.army === army ? list : repriced(autosave, pinned);
}

export function CatalogueField({
  system,
  autosave,
}: {
  system: System;
  autosave: Autosave;
}): JSX.Element {
  const { value: all = [] } = useLoad(system.id, () =>
    getAll<CatalogueSummary>(`/catalogues?ruleset=${system.id}`),
  );
  const [problem, setProblem] = useState<Problem>();
  const current = autosave.army.catalogue ?? "";
  const options = catalogueOptions(all, system.id);

  async function choose(id: string): Promise<void> {
    const chosen = all.find((each) => each.id === id);
    const pinned = { catalogue: chosen?.id ?? null, catalogue_version: chosen?.version ?? null };
    let list = await repriced(autosave, chosen ? pinned : {});
    if (chosen) list = { ...list, faction: chosen.name };
    else
      for (const { path, kind } of allParts(system, list))
        if (kind) list = withChanges(list, path, AS_OWN);
    autosave.change({ ...pinned, list });
    setProblem(undefined);
  }

  return (
    <SelectField
      label="Catalogue"
      name="catalogue"
      hint={problem?.reason ?? "With another, no unit is dropped: one that it lacks is marked."}
      options={
        options.some(([id]) => id === current)
          ? options
          : [[current, "The one that it has"], ...options]
      }
      value={current}
      onChange={(id) => void choose(id).catch((thrown: unknown) => setProblem(asProblem(thrown)))}
    />
  );
}

function UpgradeDialog(props: {
  catalogue: Catalogue;
  autosave: Autosave;
  onClose: () => void;
}): JSX.Element {
  const { autosave, onClose } = props;
  const version = props.catalogue.newest_version;
  const preview = useLoad(String(version), async () => {
    await autosave.flush();
    if (!autosave.saved)
      throw new Problem(409, "unsaved", "The army must be saved before it is upgraded.");
    return get<Comparison>(`${autosave.path}/upgrade?version=${version}`);
  });

  async function upgrade(): Promise<void> {
    const pinned = { catalogue_version: version };
    autosave.change({ ...pinned, list: await repriced(autosave, pinned) });
    onClose();
  }

  return (
    <Dialog title={`Upgrade to version ${version}?`} onClose={onClose}>
      <Loaded from={preview}>
        {(comparison) => (
          <Form submit="Upgrade" onSubmit={upgrade} onCancel={onClose}>
            <Changes comparison={comparison} />
            <p class="hint">No unit is dropped, and the upgrade can be undone.</p>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}

export function UpgradeNotice({
  catalogue,
  autosave,
}: {
  catalogue: Catalogue;
  autosave: Autosave;
}): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  if (catalogue.version >= catalogue.newest_version) return null;
  return (
    <>
      <Notice tone="caution">
        <p>
          {catalogue.name} has changed. This army is still priced by version {catalogue.version}.
        </p>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          See what would change
        </button>
      </Notice>
      {asking && (
        <UpgradeDialog catalogue={catalogue} autosave={autosave} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
