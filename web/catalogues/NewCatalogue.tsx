// The two ways for a club to get a catalogue. Both go on to the editor.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Dialog } from "../components/Dialog";
import { SelectField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import type { Club } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { contentsOf, type Catalogue } from "./contents";
import { games } from "./traits";

export function NewCatalogueDialog(props: { club: Club; onClose: () => void }): JSX.Element {
  const { route } = useLocation();
  const path = `/clubs/${props.club.id}/catalogues`;
  const draft = useDraft(path, { name: "", ruleset: games[0]?.[0] ?? "" });
  const start = async (): Promise<void> =>
    route(`/catalogues/${(await draft.create<Catalogue>(path)).id}/edit`);
  return (
    <Dialog title="A new catalogue" onClose={props.onClose}>
      <Form submit="Start it" onSubmit={start} onCancel={props.onClose} draft={draft}>
        <TextField label="Faction" {...draft.bind("name")} />
        <SelectField
          label="Game"
          hint="Next, add its units one by one, or import a spreadsheet."
          options={games}
          {...draft.bind("ruleset")}
        />
      </Form>
    </Dialog>
  );
}

interface CopyProps {
  catalogue: Catalogue;
  /** Those that the reader organises. There is at least one. */
  clubs: Club[];
  onClose: () => void;
}

export function CopyDialog({ catalogue, clubs, onClose }: CopyProps): JSX.Element {
  const { route } = useLocation();
  const draft = useDraft(`/catalogues/${catalogue.id}/copy`, {
    name: `Our ${catalogue.name}`,
    club: clubs[0]?.id ?? "",
  });

  async function copy(): Promise<void> {
    const { name, club } = draft.values;
    const body = { ...contentsOf(catalogue), ruleset: catalogue.ruleset, name };
    const made = await draft.create<Catalogue>(`/clubs/${club}/catalogues`, body);
    route(`/catalogues/${made.id}/edit`);
  }

  return (
    <Dialog title={`Copy ${catalogue.name}`} onClose={onClose}>
      <Form submit="Copy and edit" onSubmit={copy} onCancel={onClose} draft={draft}>
        <TextField
          label="Name of the copy"
          hint="Changing the copy never touches the original."
          {...draft.bind("name")}
        />
        <SelectField
          label="Club"
          options={clubs.map(({ id, name }) => [id, name] as const)}
          {...draft.bind("club")}
        />
      </Form>
    </Dialog>
  );
}
