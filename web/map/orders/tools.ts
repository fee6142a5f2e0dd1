// The orders that need cells, and how taps on the map build them.
import { cellOf } from "../atlas";
import type { Order } from "../types";
import { cellName, sameCell } from "../view/geometry";
import type { Cell } from "../view/scene";
import { ordersTo, type Desk } from "./desk";
import { stands, type Piece } from "./pieces";

export type Tool =
  | { kind: "move" | "fire" | "deploy" | "rally" | "clear" }
  | { kind: "zone"; shape: "area" | "line"; name: string; base: Cell };

const listOf = (cells: readonly Cell[]): number[][] => cells.map((cell) => [...cell]);

export function zoneTool(desk: Desk, { unit }: Piece, shape: "area" | "line"): Tool {
  const taken = new Set([...desk.view.zones, ...desk.orders].map(({ name }) => name));
  let number = 1;
  while (taken.has(`Zone ${number}`)) number++;
  const { cell } = desk.choice;
  const base = cell && stands(unit, cell) ? cell : cellOf(unit.at);
  return { kind: "zone", shape, name: `Zone ${number}`, base };
}

/** Those that take one cell take the last. */
export function orderOf(tool: Tool, piece: Piece, cells: readonly Cell[]): Order {
  const unit = piece.unit.number;
  const at = [...cellOf(cells.at(-1))];
  switch (tool.kind) {
    case "move":
      return { order: "move", unit, path: listOf(cells) };
    case "deploy": {
      const own = cellOf(piece.unit.at);
      const spread = new Map([own, ...cells].map((cell) => [cellName(cell), cell]));
      return { order: "deploy", unit, cells: listOf([...spread.values()]) };
    }
    case "fire":
      return { order: "fire", unit, target: at };
    case "zone":
      return { order: "zone", name: tool.name, shape: tool.shape, base: [...tool.base], spot: at };
    default:
      return { order: tool.kind, unit, at };
  }
}

/** The order that a tool is still adding to. */
export function orderInHand(desk: Desk, piece: Piece, tool: Tool): Order | undefined {
  if (tool.kind === "zone") return desk.orders.find(({ name }) => name === tool.name);
  if (tool.kind !== "move" && tool.kind !== "deploy") return undefined;
  return ordersTo(desk, piece).find(({ order }) => order === tool.kind);
}

export function cellsOf(order: Order | undefined): Cell[] {
  const one = order?.target ?? order?.at ?? order?.spot;
  return (order?.path ?? order?.cells ?? (one ? [one] : [])).map(cellOf);
}

/** With no cells but the unit's own, the order is withdrawn. */
export function setCells(desk: Desk, piece: Piece, tool: Tool, cells: readonly Cell[]): void {
  const inHand = orderInHand(desk, piece, tool);
  if (cells.length > (tool.kind === "deploy" ? 1 : 0)) desk.give(orderOf(tool, piece, cells));
  else if (inHand) desk.withdraw(inHand);
}

/** Where a route that is being drawn has got to. */
export function routeEnd(desk: Desk, piece: Piece): Cell {
  return cellsOf(orderInHand(desk, piece, { kind: "move" })).at(-1) ?? cellOf(piece.unit.at);
}

export function tapWith(desk: Desk, piece: Piece, tool: Tool, cell: Cell): void {
  const cells = cellsOf(orderInHand(desk, piece, tool));
  const own = cellOf(piece.unit.at);
  if (tool.kind === "move") {
    if (!sameCell(routeEnd(desk, piece), cell)) setCells(desk, piece, tool, [...cells, cell]);
  } else if (tool.kind === "deploy") {
    const others = cells.filter((at) => !sameCell(at, cell) && !sameCell(at, own));
    const had = [own, ...cells].some((at) => sameCell(at, cell));
    setCells(desk, piece, tool, [own, ...others, ...(had ? [] : [cell])]);
  } else {
    desk.give(orderOf(tool, piece, [cell]));
    if (tool.kind !== "zone") desk.choose({ unit: piece.unit.number });
  }
}

/** A stroke's waypoints: where it turns, and where it ends. */
export function cornersOf(stroke: readonly Cell[]): Cell[] {
  return stroke.filter(([north, west], i) => {
    const [before, after] = [stroke[i - 1], stroke[i + 1]];
    return !!before && !sameCell(after, [2 * north - before[0], 2 * west - before[1]]);
  });
}
