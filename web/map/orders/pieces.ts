// What the desk works from: one side's situation, and its units as the orders leave them.
import type { Schemas } from "../../lib/types";
import { cellOf, isSafeZone, type Atlas } from "../atlas";
import type { Plan, Unit, View } from "../types";
import { sameCell } from "../view/geometry";
import type { Cell } from "../view/scene";
import type { Kind } from "./orders";

export const SAFE_ZONE: Cell = [0, 0];

export interface Battle {
  at: Cell;
  where: string;
  href: string;
}

export interface Situation {
  atlas: Atlas;
  side: string;
  /** Before this turn's orders. */
  view: View;
  /** Those still to be fought. */
  battles: readonly Battle[];
  /** The name of the player who holds each command that is not ours to order. */
  teammates: ReadonlyMap<string, string>;
}

export interface Piece {
  unit: Unit;
  prospect: Schemas["TcsProspect"];
  carrier?: Unit;
  teammate?: string;
}

/** By their numbers. */
export type Pieces = ReadonlyMap<number, Piece>;

export function piecesIn({ view, teammates }: Situation, plan: Plan): Pieces {
  const before = new Map(view.units.map((unit) => [unit.number, unit]));
  const pieces = new Map<number, Piece>();
  plan.state.units?.forEach((planned, i) => {
    const { command, engaged, strength, full_strength } = before.get(planned.number) ?? {};
    const prospect = plan.prospects[i];
    const unit = { ...planned, engaged, strength, full_strength };
    if (prospect)
      pieces.set(unit.number, { unit, prospect, teammate: teammates.get(command ?? "") });
  });
  for (const { unit } of pieces.values()) {
    const cargo = pieces.get(unit.carrying ?? NaN);
    if (cargo) cargo.carrier = unit;
  }
  return pieces;
}

export const can = ({ prospect }: Piece, kind: Kind): boolean => prospect.can.includes(kind);

export const footprintOf = (unit: Unit): Cell[] =>
  (unit.deployed?.length ? unit.deployed : [unit.at]).map(cellOf);

export const stands = (unit: Unit, cell: Cell): boolean =>
  footprintOf(unit).some((at) => sameCell(at, cell));

/** Cargo included. */
export const stackAt = (pieces: Pieces, cell: Cell): Piece[] =>
  [...pieces.values()].filter(({ unit }) => stands(unit, cell));

/** It is ours, could do something, and has been told neither to march nor to fire. */
export const isIdle = ({ unit, prospect }: Piece): boolean =>
  prospect.can.length > 0 && !unit.path?.length && isSafeZone(unit.target);

export const worksOf = ({ mines, obstructions }: Plan["state"]): View["works"] => [
  ...(mines ?? []).map(({ side, at }) => ({ kind: "mine" as const, side, at: at ?? [] })),
  ...(obstructions ?? []).map((at) => ({ kind: "obstruction" as const, at })),
];

/** Of several of a kind in one cell, the first. */
export function distinctWorks(works: View["works"]): View["works"] {
  const keyed = works.map((work) => [`${work.kind} ${work.at.join()}`, work] as const);
  return [...new Map(keyed.reverse()).values()];
}
