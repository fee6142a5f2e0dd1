// The whole side at a glance: its orders, battles, zones and reports.
import type { ComponentChildren, JSX } from "preact";
import type { Desk } from "./desk";
import { lineKey, OrderLine, refusedFirst } from "./OrderLines";
import type { Battle } from "./pieces";
import { Some } from "./Some";
import { nextIdle } from "./UnitCard";
import { useKeptFocus } from "./useKeptFocus";
import { standingZones, Zones } from "./Zones";

export function Battles({ battles }: { battles: readonly Battle[] }): JSX.Element {
  return (
    <Some items={battles}>
      {({ href, where }) => (
        <li key={href} class="desk-order">
          <a href={href}>The battle at {where}</a>
        </li>
      )}
    </Some>
  );
}

function Part(props: { title: string; count: number; children: JSX.Element }): JSX.Element | null {
  return props.count ? (
    <section aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  ) : null;
}

export function Overview(props: { desk: Desk; children: ComponentChildren }): JSX.Element {
  const { desk, children } = props;
  const { orders, battles, view } = desk;
  const holder = useKeptFocus<HTMLDivElement>();
  const zones = standingZones(desk);
  const next = nextIdle(desk);
  return (
    <div ref={holder} class="desk-overview" tabIndex={-1}>
      <div class="desk-head desk-invitation">
        <p>
          {!desk.pieces.size
            ? "This side has no units left."
            : desk.closed
              ? "Tap a unit to see its orders."
              : "Tap a unit to give it orders."}
        </p>
        {next && (
          <button
            type="button"
            class="button quiet"
            onClick={() => desk.choose({ unit: next.unit.number })}
          >
            Next without orders
          </button>
        )}
      </div>
      <Part title="Battles to fight" count={battles.length}>
        <Battles battles={battles} />
      </Part>
      <Part title="This turn’s orders" count={orders.length}>
        <Some items={refusedFirst(desk, orders)} step={20}>
          {(order, i) => <OrderLine key={lineKey(order, i)} desk={desk} order={order} named />}
        </Some>
      </Part>
      <Part title="Last turn’s reports" count={view.dispatches.length}>
        <Some items={view.dispatches} step={20}>
          {(words, i) => (
            <li key={i} class="desk-order">
              {words}
            </li>
          )}
        </Some>
      </Part>
      {children}
      <Part title="Zones" count={zones.length}>
        <Zones desk={desk} zones={zones} />
      </Part>
    </div>
  );
}
