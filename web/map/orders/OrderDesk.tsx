// Where one side's orders are given, on the map or from a list. It knows only what the plan says.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { asked, putInAddress } from "./address";
import { byUnit, type Choice, type Desk } from "./desk";
import { DeskMap } from "./DeskMap";
import { withOrder, type Orders } from "./orders";
import { Overview } from "./Overview";
import { piecesIn, type Situation } from "./pieces";
import { PrintedOrders } from "./PrintedOrders";
import { UnitList } from "./UnitList";
import type { Vetted } from "./vetting";

interface Props {
  situation: Situation;
  orders: Orders;
  vetted: Vetted;
  /** With none, the orders can only be read. */
  onChange?: (orders: Orders) => void;
  listed: boolean;
  /** Under which this device keeps the map's view, and what is half typed. */
  name: string;
  /** Shown with the side's orders and reports. */
  children?: (desk: Desk) => ComponentChildren;
}

export function OrderDesk(props: Props): JSX.Element {
  const { situation, orders, vetted, onChange, listed, name, children } = props;
  const [choice, choose] = useState<Choice>(() => ({ unit: parseInt(asked("unit") ?? "") }));
  const pieces = useMemo(() => piecesIn(situation, vetted.plan), [situation, vetted]);
  const unit = pieces.get(choice.unit ?? NaN)?.unit.number;
  useEffect(() => putInAddress("unit", unit?.toString() ?? null), [unit]);

  const desk = useMemo((): Desk => {
    const but = (order: unknown): Orders => orders.filter((each) => each !== order);
    return {
      ...situation,
      orders,
      vetted,
      pieces,
      given: byUnit(orders),
      closed: !onChange,
      name,
      choice: onChange ? choice : { ...choice, tool: undefined },
      choose,
      give: (order, inPlaceOf) => onChange?.(withOrder(but(inPlaceOf), order)),
      withdraw: (order) => onChange?.(but(order)),
    };
  }, [situation, orders, vetted, pieces, onChange, name, choice]);

  const overview = <Overview desk={desk}>{children?.(desk)}</Overview>;
  return (
    <>
      {listed ? (
        <div class="desk-lists">
          <UnitList desk={desk} />
          {overview}
        </div>
      ) : (
        <DeskMap desk={desk}>{overview}</DeskMap>
      )}
      <PrintedOrders desk={desk} />
    </>
  );
}
