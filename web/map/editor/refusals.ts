import type { Problem } from "../../lib/api";
import type { Layout } from "../types";

const LISTS: Record<string, string | undefined> = {
  terrain: "The terrain",
  ways: "Roads, rivers and railways",
  sheets: "The sheets",
  places: "The places",
  set_up: "The set-up areas",
  types: "The types of unit",
};

/** Why a layout was refused, with the name of the sheet, place or type at fault. */
export function refusalWords(problem: Problem, layout: Layout): string {
  if (problem.code === "invalid_state")
    return `That would not suit a counter that is on the map, so change or remove it first. ${problem.reason}`;
  if (problem.status === 413) return "The map has too much drawn on it to be saved. Rub some out.";
  const [, list = "", index] = problem.faults[0]?.pointer?.split("/") ?? [];
  const names: Record<string, (string | null | undefined)[] | undefined> = {
    sheets: layout.sheets?.map(({ name }) => name),
    places: layout.places?.map(({ name }) => name),
    types: layout.types?.map(({ title }) => title),
  };
  const culprit = names[list]?.[Number(index)] ?? LISTS[list];
  return culprit ? `${culprit}: ${problem.reason}` : problem.reason;
}
