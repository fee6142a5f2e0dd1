// Asks the server what a list of orders would do.
import { Problem } from "../../lib/api";
import type { Order, Plan } from "../types";
import type { Orders } from "./orders";

export interface Vetted {
  /** Those that were asked about. Any given since are not in the plan. */
  orders: Orders;
  plan: Plan;
  /** Why each illegal one is. */
  refusals: ReadonlyMap<Order, string>;
}

export const legalOf = (orders: Orders, { refusals }: Vetted): Orders =>
  orders.filter((order) => !refusals.has(order));

/** An order that is past one of the API's limits is refused as an illegal one is, and alone. */
export async function vet(orders: Orders, ask: (orders: Orders) => Promise<Plan>): Promise<Vetted> {
  const refusals = new Map<Order, string>();
  for (;;) {
    const asked = orders.filter((order) => !refusals.has(order));
    const refuse = (place: number, why: string): void => {
      const order = asked[place];
      if (order) refusals.set(order, why);
    };
    try {
      const plan = await ask(asked);
      for (const { order, detail } of plan.refusals) refuse(order, detail);
      return { orders, plan, refusals };
    } catch (thrown) {
      const before = refusals.size;
      for (const { pointer, detail } of thrown instanceof Problem ? thrown.faults : [])
        refuse(Number(/^\/orders\/(\d+)/.exec(pointer ?? "")?.[1]), detail);
      if (refusals.size === before) throw thrown;
    }
  }
}
