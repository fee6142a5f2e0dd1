// An imported list, as core/rulesets/roster/list.c describes it.
import { distinct } from "../../lib/lists";

export interface Cost {
  name?: string | null;
  value: number;
}

export interface NamedText {
  name?: string | null;
  text?: string | null;
}

export interface Profile {
  name?: string | null;
  type?: string | null;
  characteristics?: NamedText[] | null;
}

/** A force, a unit or an option. */
export interface RosterNode {
  name?: string | null;
  entry_name?: string | null;
  notes?: string | null;
  catalogue?: string | null;
  kind?: "unit" | "model" | "upgrade" | null;
  count?: number | null;
  category?: string | null;
  keywords?: string[] | null;
  costs?: Cost[] | null;
  profiles?: number[] | null;
  rules?: number[] | null;
  selections?: RosterNode[] | null;
  forces?: RosterNode[] | null;
}

export interface RosterList {
  notes?: string | null;
  stated_costs?: Cost[] | null;
  cost_limits?: Cost[] | null;
  forces?: RosterNode[] | null;
  profiles?: Profile[] | null;
  rules?: NamedText[] | null;
}

/** The node and all that it holds, outermost first. */
export function within(node: RosterNode): RosterNode[] {
  const nodes = [node];
  for (const { selections, forces } of nodes) nodes.push(...(selections ?? []), ...(forces ?? []));
  return nodes;
}

/** The list's profiles or rules at these places, once each. */
export function atPlaces<T>(items: T[] | null | undefined, places: number[]): T[] {
  return distinct(places).flatMap((place) => items?.[place] ?? []);
}

/** A sum for each currency. */
export function summed(costs: Cost[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { name, value } of costs) {
    const currency = name?.trim() || "pts";
    sums.set(currency, Math.round(((sums.get(currency) ?? 0) + value) * 1e6) / 1e6);
  }
  return sums;
}

export function costsOf(nodes: RosterNode[]): Map<string, number> {
  return summed(nodes.flatMap(({ costs }) => costs ?? []));
}
