import type { JSX } from "preact";
import { formatNumber } from "../../lib/format";
import { distinct } from "../../lib/lists";
import { costsOf, summed, within, type RosterList, type RosterNode } from "./list";

/** The currencies of the army's totals, with the one that its points are in first. */
export function currenciesOf(list: RosterList, points: number): string[] {
  const nodes = within({ forces: list.forces });
  const totals = costsOf(nodes);
  const stated = [...summed(list.stated_costs ?? []).keys()];
  // As on the server, a type that only forces have is a currency only if the file totals it.
  const priced = stated.length ? nodes.flatMap(({ selections }) => selections ?? []) : nodes;
  const isMain = (currency: string): number => Number(totals.get(currency) === points);
  return distinct([...stated, ...costsOf(priced).keys()]).sort((a, b) => isMain(b) - isMain(a));
}

/** What a node costs, with all that it holds. */
export function Price(props: { node: RosterNode; currencies: string[] }): JSX.Element {
  const costs = costsOf(within(props.node));
  return (
    <span class="roster-price">
      {props.currencies
        .filter((currency) => costs.get(currency))
        .map((currency) => (
          <span key={currency}>
            <b>{formatNumber(costs.get(currency) ?? 0)}</b> {currency}{" "}
          </span>
        ))}
    </span>
  );
}

export function Totals(props: { list: RosterList; currencies: string[] }): JSX.Element {
  const { forces, stated_costs, cost_limits } = props.list;
  const totals = costsOf(within({ forces }));
  const stated = summed(stated_costs ?? []);
  const limits = summed(cost_limits ?? []);

  function total(currency: string): JSX.Element | false {
    const sum = totals.get(currency) ?? 0;
    const claim = stated.get(currency) ?? sum;
    const limit = limits.get(currency) ?? 0;
    const disputed = Math.abs(claim - sum) >= 0.005;
    return (
      (sum !== 0 || disputed) && (
        <li key={currency} class={disputed || (limit > 0 && sum > limit) ? "caution" : undefined}>
          <b>{formatNumber(sum)}</b> {limit > 0 && `of ${formatNumber(limit)} `}
          {currency}
          {disputed && <small>The file says {formatNumber(claim)}</small>}
        </li>
      )
    );
  }
  return (
    <ul class="roster-totals" aria-label="Costs">
      {props.currencies.map(total)}
    </ul>
  );
}
