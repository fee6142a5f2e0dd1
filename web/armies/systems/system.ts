import type { JSX } from "preact";
import type { Option } from "../../components/fields";
import { capital } from "../../lib/format";

/** A list, or a group, leader or unit in one. A program may have left any field out, or null. */
export interface Part {
  id?: string | null;
  name?: string | null;
  notes?: string | null;
  entry?: string | null;
  entry_name?: string | null;
  options?: string[] | null;
  points?: number | null;
  [field: string]: unknown;
}

export interface Trait {
  name: string;
  label: string;
  kind: "count" | "text" | "choice" | "flag";
  /**
   * What a catalogue's entry does to it: fixes it, gives a size that the player may vary, or only
   * suggests it. A catalogue has no say in the player's "own".
   */
  use: "fixed" | "size" | "default" | "own";
  choices?: readonly Option<string>[];
  placeholder?: string;
  /** Left blank, it has a value all the same, so a catalogue always decides it. */
  blankCounts?: boolean;
  /** Fields that say the same in another way, and are emptied when it is set. */
  replaces?: string[];
  /** It is hidden, and emptied, while this is false. */
  applies?: (values: Part) => boolean;
  /** Only one part of the list may have this flag, or this number. */
  unique?: boolean;
}

export interface PieceKind {
  noun: string;
  traits: Trait[];
  /** Where one of the player's own starts from. */
  blank: Part;
  pointsLabel?: string;
  Picture: (props: { part: Part }) => JSX.Element;
}

/** One tier of groups. The last tier holds `units`. */
export interface Level {
  key: string;
  noun: string;
  traits?: Trait[];
  /** The member that holds its leader. */
  leader?: string;
}

export interface System {
  id: string;
  name: string;
  levels: [Level, ...Level[]];
  unit: PieceKind;
  leader?: PieceKind;
  /** The member of the list that holds the whole army's leader. */
  commander?: string;
  /** Fields of the list itself. */
  traits?: Trait[];
  /** What its sheet's figures take for granted. */
  footnote?: string;
}

export const numberAt = (part: Part, field: string): number | undefined =>
  typeof part[field] === "number" ? part[field] : undefined;

export const textAt = (part: Part, field: string): string =>
  typeof part[field] === "string" ? part[field] : "";

/** "close_order_foot" is shown as "Close order foot". */
export function choicesOf(...keys: string[]): Option<string>[] {
  return keys.map((key) => [key, capital(key.replaceAll("_", " "))]);
}
