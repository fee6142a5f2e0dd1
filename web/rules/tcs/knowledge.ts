// What a side of the sandbox remembers of its reports, and how they read.
import type { Schemas } from "../../lib/types";
import { typeTitle, unitName, type Atlas } from "../../map/atlas";
import { distinctWorks } from "../../map/orders/pieces";
import { cellWords } from "../../map/orders/words";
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

export function reportWords(atlas: Atlas, state: State, side: string, report: Report): string {
  const where = cellWords(atlas, report.at);
  const type = typeTitle(atlas, report.type ?? "");
  const unit = state.units?.find((each) => each.side === side && each.number === report.unit);
  const ours = unit ? unitName(atlas, unit) : `Unit ${report.unit ?? ""}`;
  const zone = `our zone “${report.zone ?? ""}”`;
  return {
    contact: `${type} ${report.number ?? ""}, of ${report.side ?? ""}, last seen at ${where}.`,
    zone: `${type} seen at ${where}, from ${zone}.`,
    spotter: `The enemy has a lookout at ${where}.`,
    zone_lost: `The base of ${zone} was overrun. The zone is lost.`,
    shelled: `${ours} came under shellfire at ${where}.`,
    mine: `${ours} ran into mines at ${where}.`,
    blocked: `${ours} found the way blocked at ${where}, and halted.`,
    air: `Enemy aircraft last seen over ${where}.`,
  }[report.kind];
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
    dispatches: known.reports.map((report) => reportWords(atlas, state, side ?? "", report)),
    places: atlas.layout.places ?? [],
    overlay: { lines: [], near: [], far: [] },
    fallen: [],
    scores: [],
  };
}
