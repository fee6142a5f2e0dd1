// A control that one rule system brings, for a question that the general ones cannot ask well.
import type { JSX } from "preact";
import type { Fault, Schemas } from "../lib/types";

export interface WidgetProps {
  question: Schemas["Question"];
  /** What stands at the question's pointer in the event. */
  value: unknown;
  onChange: (value: unknown) => void;
  /** Of the event, with every answer so far. */
  details: unknown;
  /** All that the referee finds wrong with that event. */
  faults: Fault[];
  table: Schemas["Table"];
  side: number | null;
}

export type Widget = (props: WidgetProps) => JSX.Element;

/** What a rule system draws on the table's page, from a briefing's `particulars`. */
export type Panel = (props: {
  table: Schemas["Table"];
  briefing: Schemas["Briefing"];
  side: number | null;
}) => JSX.Element | null;

/** The offer of this `type` is repeated beside each unit that its question at `pointer` lists. */
export interface UnitShortcut {
  type: string;
  pointer: string;
  label: string;
}

export interface TableSystem {
  /** By the `widget` of a question. */
  widgets: Record<string, Widget>;
  Panel?: Panel;
  shortcut?: UnitShortcut;
  /** How to read what is said of the armies' state. */
  armiesHint?: string;
}
