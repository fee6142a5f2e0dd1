import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { unitName } from "../atlas";
import type { Desk } from "./desk";
import { OrderLine, UnitOrders } from "./OrderLines";
import { stateWords } from "./words";
import { standingZones, Zones } from "./Zones";

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    addEventListener("beforeprint", () => setPrinting(true), { signal });
    addEventListener("afterprint", () => setPrinting(false), { signal });
    matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches), {
      signal,
    });
    return () => life.abort();
  }, []);
  return printing;
}

/** Every unit and its orders. There may be thousands, so it is drawn only for the printer. */
export function PrintedOrders({ desk }: { desk: Desk }): JSX.Element | null {
  const { atlas, pieces, orders, side, view } = desk;
  if (!usePrinting()) return null;
  return (
    <div class="print-only desk-printed">
      <h2>
        Orders of {side} for turn {view.turn}
      </h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Unit</th>
            <th scope="col">Where</th>
            <th scope="col">Orders</th>
          </tr>
        </thead>
        <tbody>
          {[...pieces.values()].map((piece) => (
            <tr key={piece.unit.number}>
              <th scope="row">{unitName(atlas, piece.unit)}</th>
              <td>{stateWords(atlas, pieces, piece)}</td>
              <td>
                <UnitOrders desk={desk} piece={piece} bare />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="desk-lines">
        {orders.map(
          (order, i) => order.name && <OrderLine key={i} desk={desk} order={order} bare />,
        )}
      </ul>
      <Zones desk={desk} zones={standingZones(desk)} />
    </div>
  );
}
