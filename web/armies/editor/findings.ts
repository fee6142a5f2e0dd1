// What the server last said of the list, tied to ids so that it survives moves made since.
import type { Fault, Schemas, SheetLine, Violation } from "../../lib/types";
import { allParts, partAt, pathOf, pointerOf } from "../list";
import type { Part, System } from "../systems";
import { numberAt } from "../systems/system";

export type Check = Schemas["ArmyCheck"];

/** Stands for an id, for the army as a whole and for its own fields. */
export const WHOLE_ARMY = "army";
export const HEADING = "heading";

export interface Finding extends Violation {
  id: string;
}

export function linesById({ sheet }: Check): Map<string, SheetLine> {
  return new Map(sheet.lines.map((line) => [line.id ?? line.pointer, line]));
}

/** The innermost part with an id that the pointer is in. */
function partOn(list: Part, pointer: string): Part | undefined {
  const path = pathOf(pointer);
  for (let length = path.length; length > 0; length--) {
    const part = partAt(list, path.slice(0, length));
    if (part?.id) return part;
  }
  return undefined;
}

export function findingsOf({ violations, list }: Check): Finding[] {
  const found = violations.map((violation) => ({
    ...violation,
    id:
      partOn(list, violation.pointer)?.id ??
      (violation.pointer === "/points_limit" ? HEADING : WHOLE_ARMY),
  }));
  return found.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

const labels: Record<string, string> = {
  name: "Name",
  notes: "Notes",
  faction: "Faction",
  catalogue: "Catalogue",
  points_limit: "Points limit",
  points: "Points",
};

function labelOf(system: System | undefined, field: string): string {
  const holders = [system, system?.unit, system?.leader, ...(system?.levels ?? [])];
  const trait = holders.flatMap((each) => each?.traits ?? []).find(({ name }) => name === field);
  return trait?.label ?? labels[field] ?? "Size";
}

/** A value that cannot be saved, put as a violation so that it shows even on a closed unit. */
export function asFinding(
  system: System | undefined,
  list: Part,
  { pointer = "", detail }: Fault,
): Finding {
  const part = partOn(list, pointer.replace(/^\/list/, ""));
  const owner = part ? part.name?.slice(0, 40) || "Unnamed" : "The army";
  return {
    id: part?.id ?? HEADING,
    code: "invalid",
    severity: "error",
    pointer,
    detail: `${owner}, “${labelOf(system, pointer.split("/").pop() ?? "")}”: ${detail}`,
  };
}

/** The line as the server gave it, with whatever is typed as it is now. */
export function lineFor(
  part: Part,
  known: SheetLine | undefined,
  unnamed: string,
): Partial<SheetLine> & { name: string } {
  return {
    ...known,
    name: part.name?.trim() || known?.name || unnamed,
    notes: part.notes ?? undefined,
    options: part.options ?? undefined,
    points: known?.points ?? part.points ?? undefined,
  };
}

/** A total for when the server cannot be asked. It misses changes of size and options. */
export function roughPoints(system: System, list: Part, lines: Map<string, SheetLine>): number {
  let total = 0;
  for (const { part, path, kind } of allParts(system, list)) {
    const priced = part.entry ? lines.get(part.id ?? pointerOf(path))?.points : undefined;
    if (kind) total += priced ?? (part.points ?? 0) * (numberAt(part, "count") ?? 1);
  }
  return total;
}
