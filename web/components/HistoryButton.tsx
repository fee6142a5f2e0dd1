import type { JSX } from "preact";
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
