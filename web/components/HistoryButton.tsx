import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  way: "undo" | "redo";
  possible: boolean;
  travel: (way: "undo" | "redo") => void;
}

export function HistoryButton({ way, possible, travel }: Props): JSX.Element {
  const label = way === "undo" ? "Undo" : "Redo";
  return (
    <button
      type="button"
      class="button quiet"
      title={label}
      aria-label={label}
      aria-disabled={!possible}
      onClick={() => travel(way)}
    >
      <Icon name={way} />
    </button>
  );
}

/** Ctrl-Z and Ctrl-Y, except in what `leaveAlone` selects, which has an undo of its own. */
export function useUndoKeys(travel: (way: "undo" | "redo") => void, leaveAlone: string): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if (document.activeElement?.matches(leaveAlone)) return;
      event.preventDefault();
      travel(key === "y" || event.shiftKey ? "redo" : "undo");
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [travel, leaveAlone]);
}
