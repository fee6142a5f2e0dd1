// The map as the orders would leave it.
import { counted } from "../../lib/format";
import { cellOf, colourOf, counterOf, inTheField, isSafeZone, piecesOf, typeOf } from "../atlas";
import type { View } from "../types";
import { sameCell } from "../view/geometry";
import type { Cell, Route, Scene, Shade } from "../view/scene";
import { newOrder, type Desk } from "./desk";
import { distinctWorks, footprintOf, worksOf, type Piece } from "./pieces";
import { cellsOf } from "./tools";

/** With more routes than this, only the chosen unit's has its turns marked. */
const ROUTES_MARKED = 12;

function routeOf(desk: Desk, piece: Piece, marked: boolean): Route[] {
  const { unit, prospect } = piece;
  const order = newOrder(desk, piece, "move");
  const common = { colour: colourOf(desk.atlas, unit.side) ?? 0, draft: !!order };
  const from = cellOf(unit.at);
  // Until the server has plotted it, a route is drawn straight through its waypoints.
  if (order && !desk.vetted.orders.includes(order))
    return [{ ...common, cells: [from, ...cellsOf(order)] }];
  if (!prospect.route?.length) return [];

  const steps = prospect.route.map(cellOf);
  if (!marked) return [{ ...common, cells: [from, ...steps] }];
  const speed = typeOf(desk.atlas, unit.type).speed ?? 1;
  const ends = !!prospect.blocked_at || Math.ceil(steps.length / speed) === prospect.turns;
  const turns = steps.filter((_, i) => (i + 1) % speed === 0 || (ends && i === steps.length - 1));
  const label = prospect.blocked_at ? "Blocked" : counted(prospect.turns ?? 0, "turn");
  return [{ ...common, cells: [from, ...steps], turns, label }];
}

/** Where a route will be stopped, what is to be cleared, and what a refused order named. */
function shadesOf(desk: Desk, chosen: Piece | undefined): Shade[] {
  const { pieces, orders, vetted, choice } = desk;
  const blocked = [...pieces.values()].flatMap(({ prospect: { blocked_at } }) =>
    blocked_at ? [cellOf(blocked_at)] : [],
  );
  const refused = orders.filter((order) => vetted.refusals.has(order));
  const cleared = orders.filter((order) => order.order === "clear" && !refused.includes(order));
  const own = chosen ? footprintOf(chosen.unit) : choice.cell ? [choice.cell] : [];
  const shades: Shade[] = [
    { kind: "illegal", cells: [...blocked, ...refused.flatMap(cellsOf)] },
    { kind: "legal", cells: cleared.flatMap(cellsOf) },
    { kind: choice.tool?.kind === "rally" ? "legal" : "selection", cells: own },
  ];
  return shades
    .map((shade) => ({ ...shade, cells: shade.cells.filter((cell) => !isSafeZone(cell)) }))
    .filter(({ cells }) => cells.length);
}

/** The side's view, with the units, zones and works of the plan. */
function plannedView({ view, pieces, vetted: { plan } }: Desk): View {
  return {
    ...view,
    units: [...pieces.values()].map(({ unit }) => unit),
    zones: plan.state.zones ?? [],
    overlay: plan.overlay,
    works: distinctWorks([...worksOf(plan.state), ...view.works]),
  };
}

export function plannedScene(desk: Desk): Omit<Scene, "ground"> {
  const view = plannedView(desk);
  const scene = piecesOf(desk.atlas, view);
  const chosen = desk.pieces.get(desk.choice.unit ?? NaN);
  const top = chosen?.carrier ?? chosen?.unit;
  const place = top ? inTheField(view.units).indexOf(top) : -1;
  const marching = [...desk.pieces.values()].filter(
    (piece) => piece.prospect.route ?? newOrder(desk, piece, "move"),
  );
  const drawn = new Set(desk.orders.map(({ name }) => name));
  return {
    ...scene,
    counters: scene.counters?.map((counter, i) =>
      top && i === place ? { ...counterOf(desk.atlas, top), selected: true } : counter,
    ),
    routes: marching.flatMap((piece) =>
      routeOf(desk, piece, piece === chosen || marching.length <= ROUTES_MARKED),
    ),
    zones: scene.zones?.map((zone) => ({ ...zone, draft: drawn.has(zone.name) })),
    shades: [...(scene.shades ?? []), ...shadesOf(desk, chosen)],
    markers: [
      ...(scene.markers ?? []),
      ...desk.battles.map(({ at }) => ({ kind: "battle" as const, at })),
    ],
  };
}

export const battlesAt = ({ battles }: Desk, cell: Cell): Desk["battles"] =>
  battles.filter(({ at }) => sameCell(at, cell));
