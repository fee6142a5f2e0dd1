// A side's list of orders, and how it is edited. Whether an order is legal is the server's to say.
import type { Order } from "../types";

export type Orders = readonly Order[];
export type Kind = Order["order"];

const FIELDS = "order unit path target cargo cells at name shape base spot".split(" ");

/** The same for two orders, or lists of them, that say the same. */
export const textOf = (orders: Order | Orders): string => JSON.stringify(orders, FIELDS);

export const sameOrders = (a: Orders, b: Orders): boolean => textOf(a) === textOf(b);

/** The earlier orders to a unit that a new one takes the place of. */
const REPLACES: Partial<Record<Kind, Kind[]>> = {
  move: ["move", "hold", "fire"],
  hold: ["move", "hold"],
  fire: ["move", "fire"],
  deploy: ["move", "deploy"],
  rally: ["rally"],
};

function replaces(order: Order, earlier: Order): boolean {
  if (order.name) return order.name === earlier.name;
  if (order.order === "clear") return textOf(order) === textOf(earlier);
  if (order.order === "pick_up")
    return earlier.unit === order.cargo && !!REPLACES.move?.includes(earlier.order);
  return earlier.unit === order.unit && !!REPLACES[order.order]?.includes(earlier.order);
}

/** It goes last, since a plan says what a unit can do next. */
export function withOrder(orders: Orders, order: Order): Orders {
  return [...orders.filter((earlier) => !replaces(order, earlier)), order];
}

/** Those that the others lack. An order that is there twice counts twice. */
export function lacking(orders: Orders, others: Orders): Orders {
  const spare = new Map<string, number>();
  for (const text of others.map(textOf)) spare.set(text, (spare.get(text) ?? 0) + 1);
  return orders.filter((order) => {
    const left = spare.get(textOf(order)) ?? 0;
    spare.set(textOf(order), left - 1);
    return left <= 0;
  });
}

/**
 * Makes the changes that turned `base` into `ours` again, on `theirs`. Where both gave an order for
 * the same thing, ours stands and theirs is `displaced`.
 */
export function rebased(
  base: Orders,
  ours: Orders,
  theirs: Orders,
): { orders: Orders; displaced: Orders } {
  if (sameOrders(base, theirs)) return { orders: ours, displaced: [] };
  const news = lacking(theirs, base);
  const kept = lacking(theirs, lacking(base, ours));
  const orders = lacking(lacking(ours, base), news).reduce(withOrder, kept);
  return { orders, displaced: lacking(news, orders) };
}
