// What every part of the desk shares.
import { isSafeZone } from "../atlas";
import type { Order } from "../types";
import type { Cell } from "../view/scene";
import type { Orders } from "./orders";
import type { Piece, Pieces, Situation } from "./pieces";
import type { Tool } from "./tools";
import type { Vetted } from "./vetting";

/** What the panel is about: a unit, perhaps taken by one of its cells, or all that is in a cell. */
export interface Choice {
  unit?: number;
  cell?: Cell;
  tool?: Tool;
}

export interface Desk extends Situation {
  orders: Orders;
  vetted: Vetted;
  pieces: Pieces;
  /** Each unit's orders for this turn. */
  given: ReadonlyMap<number, Orders>;
  /** No more orders are taken. */
  closed: boolean;
  /** Tells this desk's drafts from another's. */
  name: string;
  choice: Choice;
  choose: (choice: Choice) => void;
  give: (order: Order, inPlaceOf?: Order) => void;
  withdraw: (order: Order) => void;
}

export function byUnit(orders: Orders): Map<number, Order[]> {
  const given = new Map<number, Order[]>();
  for (const order of orders)
    if (typeof order.unit === "number")
      given.set(order.unit, [...(given.get(order.unit) ?? []), order]);
  return given;
}

export const ordersTo = (desk: Desk, { unit }: Piece): Orders => desk.given.get(unit.number) ?? [];

export function newOrder(desk: Desk, piece: Piece, kind: Order["order"]): Order | undefined {
  return ordersTo(desk, piece).find(
    (order) => order.order === kind && !desk.vetted.refusals.has(order),
  );
}

/** What it goes on doing from an earlier turn. */
export function standingOrder(desk: Desk, piece: Piece): Order | undefined {
  const { number: unit, path, target } = piece.unit;
  const before = desk.view.units.find(({ number }) => number === unit);
  const stands = (now: unknown, then: unknown): boolean =>
    JSON.stringify(now) === JSON.stringify(then);
  if (newOrder(desk, piece, "move") ?? newOrder(desk, piece, "fire")) return undefined;
  if (path?.length && stands(path, before?.path)) return { order: "move", unit, path };
  return !isSafeZone(target) && stands(target, before?.target)
    ? { order: "fire", unit, target }
    : undefined;
}
