import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../components/ActionButton";
import { Paged } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { call, withQuery } from "../lib/api";
import { counted, dotted, formatInstant, formatNumber } from "../lib/format";
import type { Import } from "./choices";

const battlesOf = ({ club, id }: Import): string => withQuery("/battles", { club, import: id });
const nameOf = (made: Import): string => made.file_name ?? "A spreadsheet";

function extras({ guests, duplicates }: Import): string {
  return dotted(
    guests > 0 && counted(guests, "new guest"),
    duplicates > 0 && `${formatNumber(duplicates)} already here`,
  );
}

export function Outcome({ made }: { made: Import }): JSX.Element {
  return (
    <Notice tone="good">
      <p>
        <strong>{counted(made.imported, "battle")} imported.</strong> {extras(made)}
      </p>
      <a class="button primary" href={battlesOf(made)}>
        See the battles
      </a>
    </Notice>
  );
}

function consequenceOfUndo({ imported, guests, changed }: Import): string {
  const sentences = [
    `This erases its ${counted(imported, "battle")} from the records, tables and ratings.`,
    changed > 0 &&
      `${formatNumber(changed)} of them ${changed === 1 ? "has" : "have"} been changed since, and those changes will be lost.`,
    guests > 0 && "The guests that it added go too, unless they are in other battles.",
    "You can import the file again afterwards.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function ImportRow({ made, undo }: { made: Import; undo: () => Promise<void> }): JSX.Element {
  return (
    <li class="row">
      <div class="import-past">
        <strong>{nameOf(made)}</strong>
        <p>
          <a href={battlesOf(made)}>{counted(made.imported, "battle")}</a>
          {extras(made) && ` · ${extras(made)}`}
        </p>
        <p class="hint">{dotted(made.created_at && formatInstant(made.created_at), made.by)}</p>
      </div>
      <ConfirmButton
        label={`Undo ${nameOf(made)}`}
        question="Undo this import?"
        consequence={consequenceOfUndo(made)}
        work={undo}
      >
        Undo
      </ConfirmButton>
    </li>
  );
}

export function PastImports({ club, onUndo }: { club: string; onUndo: () => void }): JSX.Element {
  const [undone, setUndone] = useState<Import>();

  async function undo(made: Import): Promise<void> {
    await call("DELETE", `/imports/${made.id}`, { slow: true });
    setUndone(made);
    onUndo();
  }

  return (
    <Section title="Past imports">
      {undone && <Notice tone="good">Undone: {counted(undone.imported, "battle")} erased.</Notice>}
      <Paged<Import>
        key={undone?.id}
        path={`/clubs/${club}/imports`}
        empty={<p class="hint">None yet. Each will be listed here, and can be undone.</p>}
      >
        {(made) => <ImportRow key={made.id} made={made} undo={() => undo(made)} />}
      </Paged>
    </Section>
  );
}
