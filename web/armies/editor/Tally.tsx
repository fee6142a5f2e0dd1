import type { JSX } from "preact";
import { HistoryButton } from "../../components/HistoryButton";
import { Stamp } from "../../components/Notice";
import { counted, formatNumber } from "../../lib/format";
import type { Autosave } from "../autosave";
import { LegalStamp } from "../parts";

function saveWords({ saved, problem, theirs }: Autosave): string {
  if (saved) return "Saved";
  if (problem?.passing) return "No connection. Kept on this device";
  if (theirs) return "Not saved. Choose a version, at the top of the page";
  if (problem?.status === 404) return "This army has been deleted. Make a copy to keep it";
  if (problem?.faults.length) return "Not saved until what is marked in red is mended";
  return problem ? `Not saved. ${problem.message}` : "Saving…";
}

interface Props {
  points: number;
  limit?: number;
  /** The server could not be asked, so the points may be out. */
  rough: boolean;
  legal: boolean | null;
  faults: number;
  autosave: Autosave;
  onFaults: () => void;
}

export function Tally({
  points,
  limit,
  rough,
  legal,
  faults,
  autosave,
  onFaults,
}: Props): JSX.Element {
  return (
    <div class="tally">
      <div>
        <p role="status" aria-label="Points and faults">
          <span>
            {rough && "About "}
            <strong>{formatNumber(points)}</strong>{" "}
            {limit ? `of ${counted(limit, "point")}` : "points"}
          </span>{" "}
          {faults ? (
            <button type="button" class="as-link" onClick={onFaults}>
              <Stamp tone="bad">{counted(faults, "fault")}</Stamp>
            </button>
          ) : (
            <LegalStamp legal={rough ? null : legal} />
          )}
        </p>
        {!!limit && (
          <div class={points > limit ? "meter over" : "meter"}>
            <span style={{ width: `${Math.min(100, (100 * points) / limit)}%` }} />
          </div>
        )}
      </div>
      <div class="tally-foot">
        <small
          class={(autosave.problem ?? autosave.theirs) && !autosave.saved ? "fault" : undefined}
        >
          {saveWords(autosave)}
        </small>
        <HistoryButton
          way="undo"
          possible={autosave.history.canUndo}
          travel={(way) => autosave.travel(way)}
        />
        <HistoryButton
          way="redo"
          possible={autosave.history.canRedo}
          travel={(way) => autosave.travel(way)}
        />
      </div>
    </div>
  );
}
