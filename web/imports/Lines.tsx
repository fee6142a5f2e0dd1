import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault } from "../lib/types";

const AT_FIRST = 6;

/** Faults or warnings, each beside its row's number in the spreadsheet. */
export function Lines({ notes }: { notes: Fault[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const shown = all ? notes : notes.slice(0, AT_FIRST);
  return (
    <>
      <ul class="import-lines">
        {shown.map(({ line, detail }, index) => (
          <li key={index}>
            {line && <strong>Line {line}</strong>} <span>{detail}</span>
          </li>
        ))}
      </ul>
      {shown.length < notes.length && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          Show {notes.length - shown.length} more
        </button>
      )}
    </>
  );
}
