import { createContext, type ComponentChildren, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../lib/types";
import { useAction } from "../lib/useAction";
import { Notice } from "./Notice";

/** A field named "a/b" shows the fault whose pointer is "/a/b". */
export const Faults = createContext<Fault[]>([]);

interface Props {
  submit: string;
  onSubmit: () => Promise<unknown>;
  onCancel?: () => void;
  danger?: boolean;
  draft?: { restored: boolean; discard: () => void };
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, onCancel, danger, draft, children }: Props): JSX.Element {
  const { run, busy, problem } = useAction(onSubmit);
  const form = useRef<HTMLFormElement>(null);
  const [marked, setMarked] = useState(false);

  useLayoutEffect(() => {
    const fields = [...(form.current?.querySelectorAll<HTMLElement>("[data-pointer]") ?? [])];
    const first = fields.find(({ dataset }) =>
      problem?.faults.some(({ pointer }) => pointer === dataset.pointer),
    );
    setMarked(!!first);
    first?.closest("details")?.setAttribute("open", "");
    first?.querySelector<HTMLElement>("input, select, textarea")?.focus();
  }, [problem]);

  function send(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    run();
  }

  return (
    <form ref={form} class="form" noValidate onSubmit={send}>
      {draft?.restored && (
        <Notice>
          <p>This is what you typed last time. It has not been sent.</p>
          <button type="button" class="button quiet" onClick={draft.discard}>
            Start again
          </button>
        </Notice>
      )}
      <Faults.Provider value={problem?.faults ?? []}>{children}</Faults.Provider>
      {problem && !marked && <Notice tone="bad">{problem.reason}</Notice>}
      <div class="buttons">
        <button type="submit" class={danger ? "button danger" : "button primary"} aria-busy={busy}>
          {submit}
        </button>
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
