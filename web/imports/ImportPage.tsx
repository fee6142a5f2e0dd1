// Brings a club's results in from a spreadsheet: choose it, check how it was read, import it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backTo } from "../clubs/ClubFrame";
import { FileDrop } from "../components/FileDrop";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { get } from "../lib/api";
import type { Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { NO_CHOICES, type Choices, type Import } from "./choices";
import { Outcome, PastImports } from "./PastImports";
import { SendingProgress } from "./Progress";
import { Review } from "./Review";
import { readSheet, type Reading } from "./usePreview";

const MOST_MIB = 30;

function Importing({ club }: { club: Club }): JSX.Element {
  const [reading, setReading] = useState<Reading>();
  const [setAside, setSetAside] = useState<{ name: string; choices: Choices }>();
  const [sent, setSent] = useState<number>();
  const [made, setMade] = useState<Import>();

  async function read(file: File): Promise<void> {
    setMade(undefined);
    // A mended file needs the same answers as before.
    const choices = setAside?.name === file.name ? setAside.choices : NO_CHOICES;
    setReading(await readSheet(club.id, file, choices, setSent).finally(() => setSent(undefined)));
  }

  function leave(name: string, choices: Choices, outcome?: Import): void {
    setSetAside({ name, choices });
    setReading(undefined);
    setMade(outcome);
    scrollTo(0, 0);
  }

  if (reading)
    return (
      <Review
        club={club.id}
        first={reading}
        onLeave={(choices, outcome) => leave(reading.file.name, choices, outcome)}
      />
    );
  return (
    <>
      {made && <Outcome made={made} />}
      <FileDrop label="Choose a spreadsheet" mostMiB={MOST_MIB} onFile={read}>
        Excel (.xlsx) or CSV, with a row for each battle or for each player in one. It needs the
        players and who won, or their scores. You will see how it was read before anything is saved.
      </FileDrop>
      {sent !== undefined && sent < 1 && <SendingProgress sent={sent} />}
      <PastImports club={club.id} onUndo={() => setMade(undefined)} />
    </>
  );
}

export function ImportPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () => get<Club>(`/clubs/${id}`));
  return (
    <LoadedPage from={load}>
      {(club) => (
        <Page title="Import battles" back={backTo(club)}>
          {club.role === "organiser" ? (
            <Importing club={club} />
          ) : (
            <Notice>Only the club's organisers can import battles.</Notice>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}
