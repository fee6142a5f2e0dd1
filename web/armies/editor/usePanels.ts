import { useLayoutEffect, useState } from "preact/hooks";
import type { Panels } from "./editing";

export const anchorOf = (id: string): string => `part-${id}`;

export function usePanels(): Panels {
  const [open, setAll] = useState<ReadonlySet<string>>(new Set());
  const [wanted, setWanted] = useState<{ id: string; control?: string }>();

  useLayoutEffect(() => {
    const element = wanted && document.getElementById(anchorOf(wanted.id));
    const control = element?.querySelector<HTMLElement>(
      wanted?.control ? `[data-control="${wanted.control}"]` : "summary, input, button",
    );
    control?.scrollIntoView({ block: wanted?.control ? "nearest" : "center" });
    control?.focus({ preventScroll: true });
  }, [wanted]);

  function setOpen(id: string, opened: boolean): void {
    setAll((old) =>
      old.has(id) === opened
        ? old
        : new Set(opened ? [...old, id] : [...old].filter((each) => each !== id)),
    );
  }

  return {
    isOpen: (id) => open.has(id),
    setOpen,
    reveal(id, control) {
      setOpen(id, true);
      setWanted({ id, control });
    },
  };
}
