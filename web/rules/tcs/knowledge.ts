// What a side of the sandbox remembers of its reports.
import type { Schemas } from "../../lib/types";
import type { Atlas } from "../../map/atlas";
import { distinctWorks } from "../../map/orders/pieces";
import type { View } from "../../map/types";
import type { Side, State } from "./exercise";

type Report = Schemas["TcsReport"];

export type Knowledge = Pick<View, "reports" | "sightings" | "works">;

interface News {
  turn: number;
  reports: Report[];
  built: View["works"];
  cleared: number[][];
}

export function learn(before: Knowledge, { turn, reports, built, cleared }: News): Knowledge {
  const seen = reports.flatMap(({ kind, side = "", number = 0, type = "", at = [] }) =>
    kind === "contact" ? { side, number, type, at, turn, age: 0 } : [],
  );
  const older = before.sightings
    .filter((old) => !seen.some(({ side, number }) => side === old.side && number === old.number))
    .map((old) => ({ ...old, age: old.age + 1 }));
  const met = reports.flatMap(({ kind, at = [] }): View["works"] =>
    kind === "mine" ? [{ kind, at }] : kind === "blocked" ? [{ kind: "obstruction", at }] : [],
  );
  const left = [...built, ...before.works].filter(
    ({ at }) => !cleared.some((cell) => cell.join() === at.join()),
  );
  return { reports, sightings: [...seen, ...older], works: distinctWorks([...left, ...met]) };
}

export function knownState(state: State, side: Side, { works }: Knowledge): State {
  const impassable = new Set(state.impassable?.map((cell) => cell.join()));
  return {
    ...state,
    units: state.units?.filter((unit) => unit.side === side),
    zones: state.zones?.filter((zone) => zone.side === side),
    mines: works.flatMap((work) => (work.side === side ? { side, at: work.at } : [])),
    obstructions: works.flatMap(({ kind, at }) =>
      kind === "obstruction" && !impassable.has(at.join()) ? [at] : [],
    ),
  };
}

/** A state as a campaign would show it. The shapes of its zones come with a plan. */
export function viewOf(
  atlas: Atlas,
  turn: number,
  state: State,
  side: Side | null,
  known: Knowledge,
): View {
  return {
    ...known,
    turn,
    side,
    everything: !side,
    units: state.units ?? [],
    zones: state.zones ?? [],
    dispatches: known.reports.map(({ says }) => says ?? ""),
    places: atlas.layout.places ?? [],
    overlay: { lines: [], near: [], far: [] },
    fallen: [],
    scores: [],
  };
}
