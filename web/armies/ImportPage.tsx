import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { FileDrop } from "../components/FileDrop";
import { Notice } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { upload } from "../lib/api";

interface Imported {
  armies: { id: string; name: string }[];
  warnings: string[];
}

function Outcome({ armies, warnings }: Imported): JSX.Element {
  return (
    <Section title={armies.length === 1 ? "Imported" : `Imported ${armies.length} armies`}>
      {warnings.map((warning) => (
        <Notice key={warning} tone="caution">
          {warning}
        </Notice>
      ))}
      <ul class="rows">
        {armies.map(({ id, name }) => (
          <li key={id} class="row">
            <strong>{name}</strong>
            <a class="button primary" href={`/armies/${id}`} aria-label={`Open ${name}`}>
              Open
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ImportPage(): JSX.Element {
  const { route } = useLocation();
  const [imported, setImported] = useState<Imported>();

  async function send(file: File): Promise<void> {
    setImported(undefined);
    const reply = await upload<Imported>("/armies/import", file);
    const [army, another] = reply.armies;
    if (army && !another && !reply.warnings.length) route(`/armies/${army.id}`);
    else setImported(reply);
  }

  return (
    <Page title="Import an army" back={{ href: "/armies", label: "Your armies" }} narrow>
      {imported && <Outcome {...imported} />}
      <FileDrop
        label={imported ? "Choose another file" : "Choose a file"}
        mostMiB={10}
        onFile={send}
      >
        A .rosz, .ros or .json file, for any game.
      </FileDrop>
      <Section title="Which file?">
        <p>
          <strong>New Recruit:</strong> export the list as .rosz, .ros or JSON.
        </p>
        <p>
          <strong>BattleScribe:</strong> the .rosz file that it saves.
        </p>
        <p>
          <strong>Adjutant:</strong> a JSON export of one army, or of all of them.
        </p>
        <p class="hint">
          A roster keeps its units, options, profiles and rules, and can be taken into battles like
          any other army. Its costs are added up, but its legality is not checked.
        </p>
      </Section>
    </Page>
  );
}
