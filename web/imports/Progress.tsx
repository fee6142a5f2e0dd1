import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../lib/api";
import { formatNumber } from "../lib/format";
import type { Schemas } from "../lib/types";

const POLL_MS = 500;

/** With no fraction, the bar only shows that something is happening. */
function Bar({ label, fraction }: { label: string; fraction?: number }): JSX.Element {
  return (
    <label class="import-progress">
      {label}
      {fraction === undefined ? <progress key="waiting" /> : <progress value={fraction} />}
    </label>
  );
}

export function SendingProgress({ sent }: { sent: number }): JSX.Element {
  return <Bar label={`Sending the file: ${Math.floor(sent * 100)}%`} fraction={sent} />;
}

/** How far the server has got with the club's import, for as long as this is drawn. */
export function SavingProgress({ club }: { club: string }): JSX.Element {
  const [progress, setProgress] = useState<Schemas["ImportProgress"]>();
  useEffect(() => {
    let watching = true;
    async function watch(): Promise<void> {
      while (watching) {
        // A lost poll only leaves the bar where it was.
        const now = await get<Schemas["ImportProgress"]>(`/clubs/${club}/imports/progress`).catch(
          () => undefined,
        );
        if (now?.running) setProgress(now);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    }
    void watch();
    return () => void (watching = false);
  }, [club]);

  if (!progress?.total) return <Bar label="Checking every row…" />;
  const { stored, total } = progress;
  const label = `Saving battles: ${formatNumber(stored)} of ${formatNumber(total)}`;
  return <Bar label={label} fraction={stored / total} />;
}
