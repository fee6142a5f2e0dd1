// The sandbox's game: the truth, what each side has learnt of it, and the steps that led there.
import { post } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import { toolPath } from "../../lib/useTool";
import type { Kind, Orders } from "../../map/orders/orders";
import { worksOf } from "../../map/orders/pieces";
import { legalOf, vet, type Vetted } from "../../map/orders/vetting";
import type { Plan, Unit } from "../../map/types";
import type { Grid } from "../../map/view/scene";
import { firstState, PLACES, ROADBLOCK, type Side, type State } from "./exercise";
import { knownState, learn, type Knowledge } from "./knowledge";

export interface Position {
  turn: number;
  state: State;
  orders: Record<Side, Orders>;
  known: Record<Side, Knowledge>;
  /** The kinds of order that earlier turns carried out. */
  tried: Kind[];
}

export function firstPosition(grid: Grid, options?: State["options"]): Position {
  const state = firstState(grid, options);
  const knowledge = (side: Side): Knowledge => ({
    reports: [],
    sightings: [],
    works: [
      { kind: "obstruction", at: ROADBLOCK },
      ...worksOf(state).filter((work) => work.side === side),
    ],
  });
  return {
    turn: 1,
    state,
    orders: { Blue: [], Red: [] },
    known: { Blue: knowledge("Blue"), Red: knowledge("Red") },
    tried: [],
  };
}

const signed = (side: Side, orders: Orders): Schemas["TcsOrder"][] =>
  orders.map((order) => ({ ...order, side }));

const askPlan = (state: State, orders: Schemas["TcsOrder"][] = []): Promise<Plan> =>
  post(toolPath("tcs", "plan"), { state, orders });

/** From only what the side knows, so that a route gives nothing away. */
export function vetSide({ state, orders, known }: Position, side: Side): Promise<Vetted> {
  const seen = knownState(state, side, known[side]);
  return vet(orders[side], (asked) => askPlan(seen, signed(side, asked)));
}

/** The truth, as both sides' orders would leave it. */
export async function planAll(position: Position): Promise<Plan> {
  const [blue, red] = await Promise.all([legal(position, "Blue"), legal(position, "Red")]);
  return askPlan(position.state, [...blue.orders, ...red.orders]);
}

async function legal(
  position: Position,
  side: Side,
): Promise<{ orders: Schemas["TcsOrder"][]; plan: Plan }> {
  const vetted = await vetSide(position, side);
  return { orders: signed(side, legalOf(vetted.orders, vetted)), plan: vetted.plan };
}

/** Illegal orders are left out, as in a campaign. */
export async function resolved(position: Position): Promise<Position> {
  const { turn, state, known, tried } = position;
  const [Blue, Red] = await Promise.all([legal(position, "Blue"), legal(position, "Red")]);
  const orders = [...Blue.orders, ...Red.orders];
  const asked = { state, orders, in_words: true, places: PLACES };
  const outcome = await post<Schemas["TcsOutcome"]>(toolPath("tcs", "turn"), asked);
  const learnt = (side: Side, given: typeof Blue): Knowledge =>
    learn(known[side], {
      turn,
      reports: outcome.reports[side] ?? [],
      built: worksOf(given.plan.state),
      cleared: given.orders.flatMap(({ order, at }) => (order === "clear" && at ? [at] : [])),
    });
  return {
    turn: turn + 1,
    state: outcome.state,
    orders: { Blue: [], Red: [] },
    known: { Blue: learnt("Blue", Blue), Red: learnt("Red", Red) },
    tried: [...new Set([...tried, ...orders.map(({ order }) => order)])],
  };
}

/** The server says whether the state is a possible one. */
export async function withState(position: Position, changes: Partial<State>): Promise<Position> {
  const state = { ...position.state, ...changes };
  await askPlan(state);
  return { ...position, state };
}

/** Its cargo stays where it was carried to, and its orders go with it. */
export function withoutUnit(position: Position, gone: Unit): Position {
  const { state, orders } = position;
  const side = gone.side as Side;
  const units = state.units
    ?.filter((unit) => unit.side !== side || unit.number !== gone.number)
    .map((unit) =>
      unit.side === side && unit.carrying === gone.number ? { ...unit, carrying: undefined } : unit,
    );
  const left = orders[side].filter(
    ({ unit, cargo }) => unit !== gone.number && cargo !== gone.number,
  );
  return { ...position, state: { ...state, units }, orders: { ...orders, [side]: left } };
}
