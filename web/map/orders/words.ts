// Orders and cells in a player's words, written and read.
import { counted, listed } from "../../lib/format";
import { cellOf, isSafeZone, typeOf, unitName, type Atlas } from "../atlas";
import type { Order } from "../types";
import { cellName, parseCell, sameCell } from "../view/geometry";
import type { Cell } from "../view/scene";
import { IMPASSABLE, TERRAINS } from "../view/signs";
import { SAFE_ZONE, type Piece, type Pieces } from "./pieces";

const WAYPOINTS_NAMED = 3;

export function cellWords({ layout }: Atlas, at: readonly number[] | null | undefined): string {
  if (isSafeZone(at)) return "the safe zone";
  const cell = cellOf(at);
  const place = layout.places?.find((each) => sameCell(cellOf(each.at), cell));
  return place ? `${place.name} (${cellName(cell)})` : cellName(cell);
}

/** Reads "12N 5W, Lodi, safe zone". It gives the cells, or else the part that is no cell. */
export function readCells({ layout }: Atlas, text: string): Cell[] | string {
  const read = (part: string): Cell | null => {
    const words = part.trim().toLowerCase();
    const place = layout.places?.find(({ name }) => name.toLowerCase() === words);
    if (place) return cellOf(place.at);
    return /^(the )?safe zone$/.test(words) ? SAFE_ZONE : parseCell(words);
  };
  const only = read(text);
  if (only) return [only];
  const parts = text
    .replace(/(\d ?w) +(?=\d+ ?n)/gi, "$1,")
    .split(/[,;]|\bthen\b/i)
    .filter((part) => part.trim());
  const cells = parts.map(read);
  return parts[cells.indexOf(null)]?.trim() ?? cells.filter((cell) => cell !== null);
}

export function nameOf(atlas: Atlas, pieces: Pieces, number: number | null | undefined): string {
  const piece = pieces.get(number ?? NaN);
  return piece ? unitName(atlas, piece.unit) : `Unit ${number ?? ""}`;
}

function marchWords(atlas: Atlas, path: number[][]): string {
  const by = path.slice(0, -1).map((cell) => cellWords(atlas, cell));
  const way = by.length > WAYPOINTS_NAMED ? counted(by.length, "waypoint") : listed(by);
  return `Move to ${cellWords(atlas, path.at(-1))}${way && ` by ${way}`}`;
}

export function orderWords(atlas: Atlas, pieces: Pieces, order: Order): string {
  const where = (at: number[] | null | undefined): string => cellWords(atlas, at);
  switch (order.order) {
    case "move":
      return order.path?.length ? marchWords(atlas, order.path) : "Hold";
    case "fire":
      return isSafeZone(order.target) ? "Cease fire" : `Fire on ${where(order.target)}`;
    case "pick_up":
      return `Pick up ${nameOf(atlas, pieces, order.cargo)}`;
    case "deploy":
      return `Deploy over ${listed(order.cells?.map(where) ?? [])}`;
    case "rally":
      return `Rally at ${where(order.at)}`;
    case "clear":
      return `Clear ${where(order.at)}`;
    case "zone":
      return `Watch “${order.name ?? ""}”, ${extentWords(atlas, order)}`;
    case "remove_zone":
      return `Remove the zone “${order.name ?? ""}”`;
    case "hold":
      return "Hold";
    case "drop":
      return "Drop its cargo, before moving";
    case "assemble":
      return "Assemble";
    case "mine":
      return "Lay a mine";
    case "obstruct":
      return "Build an obstruction";
  }
}

/** With the name of the unit that it is to. */
export function fullOrderWords(atlas: Atlas, pieces: Pieces, order: Order): string {
  const words = orderWords(atlas, pieces, order);
  return order.name ? words : `${nameOf(atlas, pieces, order.unit)}: ${words}`;
}

export function extentWords(atlas: Atlas, zone: Pick<Order, "shape" | "base" | "spot">): string {
  const shape = zone.shape === "line" ? "a line" : "an area";
  return `${shape} from ${cellWords(atlas, zone.base)} to ${cellWords(atlas, zone.spot)}`;
}

function obstacleWords({ layout }: Atlas, cell: Cell): string {
  const [north, west] = cell;
  const letter = layout.terrain
    ?.map(({ at, cells }) => (cellOf(at)[0] === north ? cells[west - cellOf(at)[1]] : undefined))
    .find((each) => each && IMPASSABLE.includes(each));
  const ground = letter && TERRAINS[letter]?.name.toLowerCase();
  if (ground) return ground;
  const marked = layout.impassable?.some((at) => sameCell(cellOf(at), cell));
  return marked ? "impassable ground" : "an obstacle";
}

/** How long its route takes, or where it will be stopped. */
export function prospectWords(atlas: Atlas, { prospect }: Piece): string | undefined {
  const at = prospect.blocked_at;
  if (at)
    return `It will be stopped by ${obstacleWords(atlas, cellOf(at))} at ${cellWords(atlas, at)}`;
  return prospect.turns ? counted(prospect.turns, "turn") : undefined;
}

/** Where it is, and in what state. */
export function stateWords(atlas: Atlas, pieces: Pieces, { unit, carrier }: Piece): string {
  if (carrier) return `Aboard ${unitName(atlas, carrier)}`;
  const { speed } = typeOf(atlas, unit.type);
  return [
    isSafeZone(unit.at) ? "Safe zone" : cellWords(atlas, unit.at),
    unit.deployed?.length ? "deployed" : speed ? `speed ${speed}` : "needs transport",
    typeof unit.carrying === "number" && `carrying ${nameOf(atlas, pieces, unit.carrying)}`,
    unit.engaged && "engaged",
  ]
    .filter(Boolean)
    .join(" · ");
}
