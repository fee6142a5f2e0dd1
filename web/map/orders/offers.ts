// The controls that a unit has, from what the plan says that it can do.
import { cellOf, isSafeZone, unitName } from "../atlas";
import type { Order } from "../types";
import { sameCell } from "../view/geometry";
import { ordersTo, standingOrder, type Desk } from "./desk";
import type { Kind } from "./orders";
import { can, SAFE_ZONE, type Piece } from "./pieces";
import { zoneTool, type Tool } from "./tools";
import { nameOf } from "./words";

export interface Offer {
  label: string;
  /** It names a unit, so needs more room. */
  wide?: boolean;
  /** Its order has been given, and to take it again withdraws that. */
  given?: boolean;
  take: () => void;
}

/** Loading and unloading, from the transport's side or the cargo's. They lead to whichever acts next. */
function cargoOffers(desk: Desk, piece: Piece): Offer[] {
  const { atlas, pieces } = desk;
  const { number, carrying } = piece.unit;
  const offer = (label: string, order: Order, next: number): Offer => ({
    label,
    wide: true,
    take() {
      // To undo a loading is to withdraw it: cargo that has been dropped cannot board again.
      const loading = desk.given.get(order.unit ?? NaN)?.find(({ cargo }) => cargo === next);
      if (order.order === "drop" && loading) desk.withdraw(loading);
      else desk.give(order);
      desk.choose({ unit: next });
    },
  });
  const pickUp = (label: string, unit: number, cargo: number): Offer =>
    offer(label, { order: "pick_up", unit, cargo }, unit);
  const carrier = pieces.get(piece.carrier?.number ?? NaN);
  if (carrier)
    return can(carrier, "drop")
      ? [offer("Drop here", { order: "drop", unit: carrier.unit.number }, number)]
      : [];
  const dropped = `Drop ${nameOf(atlas, pieces, carrying)} here`;
  return [
    ...(can(piece, "drop") ? [offer(dropped, { order: "drop", unit: number }, carrying ?? 0)] : []),
    ...((can(piece, "pick_up") && piece.prospect.cargo) || []).map((cargo) =>
      pickUp(`Pick up ${nameOf(atlas, pieces, cargo)}`, number, cargo),
    ),
    ...[...pieces.values()]
      .filter((each) => can(each, "pick_up") && each.prospect.cargo?.includes(number))
      .map(({ unit }) => pickUp(`Board ${unitName(atlas, unit)}`, unit.number, number)),
  ];
}

export function offersTo(desk: Desk, piece: Piece): Offer[] {
  if (desk.closed || piece.teammate) return [];
  const { number: unit, at, target } = piece.unit;
  const { mines, obstructions } = desk.vetted.plan.state;
  const here = (cell: number[] | null | undefined): boolean => sameCell(cellOf(cell), cellOf(at));
  const tool = (label: string, chosen: Tool): Offer | false =>
    can(piece, chosen.kind) && { label, take: () => desk.choose({ unit, tool: chosen }) };
  const plain = (label: string, order: Kind, more?: Partial<Order>): Offer | false =>
    can(piece, order) && { label, take: () => desk.give({ order, unit, ...more }) };
  // It stays in place once pressed, or a second tap would land on the next control.
  const build = (label: string, kind: Kind, built: boolean): Offer | false => {
    const orders = ordersTo(desk, piece);
    const order = orders.filter((each) => each.order === kind).at(-1);
    if (order && (built || order === orders.at(-1)))
      return { label, given: true, take: () => desk.withdraw(order) };
    return !built && plain(label, kind);
  };

  return [
    tool("Move", { kind: "move" }),
    plain("Hold", "hold"),
    tool("Fire", { kind: "fire" }),
    !isSafeZone(target) &&
      !!standingOrder(desk, piece) &&
      plain("Cease fire", "fire", { target: [...SAFE_ZONE] }),
    ...cargoOffers(desk, piece),
    tool("Deploy", { kind: "deploy" }),
    plain("Assemble", "assemble"),
    tool("Rally point", { kind: "rally" }),
    tool("Area zone", zoneTool(desk, piece, "area")),
    tool("Line zone", zoneTool(desk, piece, "line")),
    build("Mine", "mine", !!mines?.some((mine) => here(mine.at))),
    build("Obstruct", "obstruct", !!obstructions?.some(here)),
    tool("Clear", { kind: "clear" }),
  ].filter((offer) => offer !== false);
}
