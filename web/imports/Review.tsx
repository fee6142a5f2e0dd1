// A sheet as it was read, with the means to correct that, and the button that imports it.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Notice } from "../components/Notice";
import { upload } from "../lib/api";
import { counted, dotted, formatNumber } from "../lib/format";
import { randomId } from "../lib/random";
import type { Fault } from "../lib/types";
import { useAction } from "../lib/useAction";
import { withChoices, type Choices, type Import, type Preview } from "./choices";
import { Columns } from "./Columns";
import { FirstBattles } from "./FirstBattles";
import { Lines } from "./Lines";
import { Names } from "./Names";
import { SavingProgress, SendingProgress } from "./Progress";
import { Questions } from "./Questions";
import { usePreview, type Reading } from "./usePreview";

/** For a fault that an answer on this page settles, what to ask for. */
function askingFor({ parameter = "" }: Fault): string | undefined {
  if (parameter === "game") return "Say which game was played.";
  if (parameter === "date_order") return "Say which way round the dates are.";
  if (parameter.startsWith("name.")) return "Say which player is meant.";
}

function summaryOf({ faults, imported, duplicates, guests }: Preview): string {
  if (faults.length) return faults.map(askingFor).find(Boolean) ?? "Mend the faults first.";
  if (!imported && duplicates) return "Every battle in this sheet is already here.";
  return dotted(
    counted(imported, "new battle"),
    guests > 0 && counted(guests, "new guest"),
    duplicates > 0 && `${formatNumber(duplicates)} already here`,
  );
}

function Findings({ preview }: { preview: Preview }): JSX.Element {
  const faults = preview.faults.filter((fault) => !askingFor(fault));
  return (
    <>
      {faults.length > 0 && (
        <Notice tone="bad">
          <p>
            <strong>This sheet cannot be imported yet.</strong> Check the columns below, or mend the
            sheet and choose it again.
          </p>
          <Lines notes={faults} />
        </Notice>
      )}
      {preview.warnings.length > 0 && (
        <Notice tone="caution">
          <Lines notes={preview.warnings} />
        </Notice>
      )}
    </>
  );
}

interface Props {
  club: string;
  first: Reading;
  onLeave: (choices: Choices, made?: Import) => void;
}

export function Review({ club, first, onLeave }: Props): JSX.Element {
  const { file } = first;
  const { stale, problem, ...choosing } = usePreview(club, first);
  const { preview, choices, choose } = choosing;
  const path = withChoices(`/clubs/${club}/imports`, file, choices);
  // A retry after a lost reply is told what the first try made.
  const request = useMemo(() => ({ path, idempotencyKey: randomId() }), [path]);
  const [sent, setSent] = useState(0);
  const saving = useAction(async () => {
    setSent(0);
    const { idempotencyKey } = request;
    onLeave(choices, await upload<Import>(path, file, { idempotencyKey, onSent: setSent }));
  });
  const ready = !stale && !preview.faults.length && preview.imported > 0;
  const failure = problem ?? saving.problem;

  return (
    <>
      <fieldset class="stack import-review" disabled={saving.busy}>
        <div class="import-file">
          <strong>{file.name}</strong>
          <button type="button" class="button" onClick={() => onLeave(choices)}>
            Choose another file
          </button>
        </div>
        <Questions club={club} {...choosing} />
        <Findings preview={preview} />
        <Columns {...choosing} />
        <div class="columns">
          <Names {...choosing} />
          <FirstBattles preview={preview} />
        </div>
      </fieldset>
      <div class="import-bar" aria-busy={stale && !problem}>
        {saving.busy && (sent < 1 ? <SendingProgress sent={sent} /> : <SavingProgress club={club} />)}
        {!saving.busy && (
          <>
            <p role="status" class={failure && "fault"}>
              {failure?.reason ?? (stale ? "Reading it again…" : summaryOf(preview))}
            </p>
            {problem ? (
              <button type="button" class="button" onClick={() => choose({})}>
                Try again
              </button>
            ) : (
              <button type="button" class="button primary" disabled={!ready} onClick={saving.run}>
                Import
              </button>
            )}
          </>
        )}
      </div>
    </>
  );
}
