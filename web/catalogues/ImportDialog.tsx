// Reads a spreadsheet, and shows what it would do to the draft before doing it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { FileDrop } from "../components/FileDrop";
import { Notice } from "../components/Notice";
import { API, Problem, upload } from "../lib/api";
import type { Fault, Schemas } from "../lib/types";
import { Changes } from "./Changes";
import { contentsOf, withKeysFrom, type Catalogue, type Contents } from "./contents";

type Reading = Schemas["CatalogueReading"];

function Lines({ notes }: { notes: Fault[] }): JSX.Element {
  return (
    <ul class="catalogue-lines">
      {notes.map(({ line, detail }, index) => (
        <li key={index}>
          <strong>Line {line}</strong> <span>{detail}</span>
        </li>
      ))}
    </ul>
  );
}

function applied({ catalogue, described }: Reading, draft: Contents): Contents {
  const read = contentsOf(catalogue);
  const entries = withKeysFrom(draft.entries, read.entries);
  return { ...(described ? read : draft), entries, limits: read.limits };
}

interface Props {
  catalogue: Catalogue;
  draft: Contents;
  onImport: (contents: Contents) => void;
  onClose: () => void;
}

function Preview({ reading, draft, onImport, onClose }: Props & { reading: Reading }): JSX.Element {
  const after = applied(reading, draft);
  return (
    <>
      <Changes before={draft} after={after} />
      {reading.warnings.length > 0 && (
        <Notice tone="caution">
          <Lines notes={reading.warnings} />
        </Notice>
      )}
      <p class="hint">Nothing is saved yet. You can go on editing first.</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => onImport(after)}>
          Use this spreadsheet
        </button>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </>
  );
}

export function ImportDialog(props: Props): JSX.Element {
  const { id, club, ruleset } = props.catalogue;
  const [reading, setReading] = useState<Reading>();
  const [refusal, setRefusal] = useState<{ name: string; faults: Fault[] }>();

  async function read(file: File): Promise<void> {
    setRefusal(undefined);
    try {
      setReading(await upload(`/clubs/${club}/catalogues/read?ruleset=${ruleset}`, file));
    } catch (thrown) {
      if (!(thrown instanceof Problem) || !thrown.faults[0]?.line) throw thrown;
      setRefusal({ name: file.name, faults: thrown.faults });
    }
  }

  return (
    <Dialog title="Import a spreadsheet" onClose={props.onClose}>
      {reading ? (
        <Preview {...props} reading={reading} />
      ) : (
        <>
          <FileDrop label="Choose a spreadsheet" mostMiB={2} onFile={read}>
            Excel (.xlsx) or CSV, with at least the columns Name and Points. It replaces the units
            here, once you have seen what would change.
          </FileDrop>
          {refusal && (
            <Notice tone="bad">
              <p>
                <strong>{refusal.name} was not taken.</strong> Mend it, and choose it again.
              </p>
              <Lines notes={refusal.faults} />
            </Notice>
          )}
          <a href={`${API}/catalogues/${id}/export`} download>
            Download the saved version, which has every column
          </a>
        </>
      )}
    </Dialog>
  );
}
