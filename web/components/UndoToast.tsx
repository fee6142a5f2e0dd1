import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";

const DOUBLE_TAP_MS = 400;

interface Props {
  /** A new object for each removal. */
  removal: { name: string };
  onUndo: () => void;
  onDismiss: () => void;
}

export function UndoToast({ removal, onUndo, onDismiss }: Props): JSX.Element {
  const undo = useRef<HTMLButtonElement>(null);

  // The button that had the focus has gone, and something else has moved under the finger.
  useLayoutEffect(() => {
    undo.current?.focus({ preventScroll: true });
    const { style } = document.body;
    const release = (): void => void style.removeProperty("pointer-events");
    style.setProperty("pointer-events", "none");
    const timer = setTimeout(release, DOUBLE_TAP_MS);
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [removal]);

  return (
    <div class="toast" role="status">
      Removed {removal.name}.
      <button ref={undo} type="button" class="button" onClick={onUndo}>
        Undo
      </button>
      <button type="button" class="button" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="cross" />
      </button>
    </div>
  );
}
