import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  /** It is more for looking than for typing, so a phone's keyboard stays away. */
  browsing?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. The browser keeps the focus inside it. */
export function Dialog({ title, onClose, browsing, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (!browsing || matchMedia("(pointer: fine)").matches)
      element?.querySelector<HTMLElement>("input:not([readonly]), textarea")?.focus();
    return () => element?.close(); // which gives the focus back
  }, [browsing]);

  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" class="button quiet" aria-label="Close" onClick={onClose}>
          <Icon name="cross" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
