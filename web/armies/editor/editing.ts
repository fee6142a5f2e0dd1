// What every part of the editor shares.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalogue, SheetLine } from "../../lib/types";
import type { Load } from "../../lib/useLoad";
import type { Part, System } from "../systems";
import type { Check, Finding } from "./findings";

export interface Editing {
  system: System;
  list: Part;
  /** `what` names the field, if one is being typed in. */
  setList: (list: Part, what?: string) => void;
  /** As setList, with an offer to undo it. A `whole` group is also left in the history. */
  removeFromList: (list: Part, name: string, whole: boolean) => void;
  /** Missing if the army has none. */
  catalogue?: Load<Catalogue | null>;
  check: Check;
  points: string;
  lines: Map<string, SheetLine>;
  findings: Finding[];
  panels: Panels;
}

/** Which parts are open to show their fields. */
export interface Panels {
  isOpen: (id: string) => boolean;
  setOpen: (id: string, open: boolean) => void;
  /** Opens it, scrolls to it, and gives the focus to it, or to its button with this label. */
  reveal: (id: string, control?: string) => void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("This belongs inside the army's editor.");
  return editing;
}
