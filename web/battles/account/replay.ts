// A log as steps. Events carry their own changes, so no rule is needed to replay them.
import type { LogEvent, TableUnit } from "../../table/types";
import type { Account } from "./types";

export interface ReplayStep {
  turn: number;
  event: LogEvent;
}

const formalities = new Set(["undo", "agree", "decline", "share", "unshare"]);

/** From the start of the battle, less what was undone and the talk about it. */
export function stepsOf({ turns, undone, course }: Account): ReplayStep[] {
  const skipped = new Set(undone);
  const start = course[0]?.seq ?? Infinity;
  return turns
    .flatMap(({ turn, events }) => events.map((event) => ({ turn, event })))
    .filter(
      ({ event: { seq, type } }) =>
        seq === start || (seq > start && !skipped.has(seq) && !formalities.has(type)),
    );
}

/** The first step sets every unit, so nothing is left of how they ended. */
export function unitsAfter(units: TableUnit[], steps: ReplayStep[]): TableUnit[] {
  const stood = [...units];
  for (const { event } of steps)
    for (const { unit, ...change } of event.changes) {
      const was = stood[unit];
      if (was) stood[unit] = { ...was, ...change };
    }
  return stood;
}
