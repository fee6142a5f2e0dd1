import type { ComponentChildren, JSX } from "preact";
import { HistoryButton, useUndoKeys } from "../../components/HistoryButton";

type Way = "undo" | "redo";

interface Props {
  /** Whether there is anything to save, in words. */
  status: string;
  history: { canUndo: boolean; canRedo: boolean };
  travel: (way: Way) => void;
  /** The button that saves. */
  children: ComponentChildren;
}

/** Undo, redo and save, which stay in sight above a map that is being changed. */
export function SaveBar({ status, history, travel, children }: Props): JSX.Element {
  useUndoKeys(travel, "dialog *, textarea, input:not([type=radio])");

  return (
    <div class="save-bar screen-only">
      <HistoryButton way="undo" possible={history.canUndo} travel={travel} />
      <HistoryButton way="redo" possible={history.canRedo} travel={travel} />
      <p role="status">{status}</p>
      {children}
    </div>
  );
}
