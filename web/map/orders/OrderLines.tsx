// Orders as lines of words, each with its fault or its prospect, and a way to withdraw it.
import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import type { Order } from "../types";
import { ordersTo, standingOrder, type Desk } from "./desk";
import { textOf, type Orders } from "./orders";
import type { Piece } from "./pieces";
import { Some } from "./Some";
import { fullOrderWords, orderWords, prospectWords } from "./words";

interface Props {
  desk: Desk;
  order: Order;
  standing?: boolean;
  /** It says which unit it is to. */
  named?: boolean;
  /** It has no button. */
  bare?: boolean;
}

export function OrderLine({ desk, order, standing, named, bare }: Props): JSX.Element {
  const { atlas, pieces, vetted } = desk;
  const piece = pieces.get(order.unit ?? NaN);
  const refusal = vetted.refusals.get(order);
  const plotted = order.order === "move" && !refusal && (standing ?? vetted.orders.includes(order));
  const prospect = plotted && piece && prospectWords(atlas, piece);
  const words = (named ? fullOrderWords : orderWords)(atlas, pieces, order);
  const [look, tag] = refusal ? ["bad", "Refused"] : standing ? ["", "Standing"] : ["good", "New"];
  return (
    <li class={`desk-order ${look}`}>
      <div>
        <span class="desk-tag">{tag}</span> {words}
        {prospect && (
          <span class={piece.prospect.blocked_at ? "fault" : "hint"}> · {prospect}</span>
        )}
        {named && piece?.teammate && <span class="hint"> · {piece.teammate}’s</span>}
        {refusal && (
          <p class="fault" role={bare ? undefined : "alert"}>
            {refusal}
          </p>
        )}
      </div>
      {!standing && !bare && !desk.closed && !piece?.teammate && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Withdraw: ${words}`}
          title="Withdraw"
          onClick={() => desk.withdraw(order)}
        >
          <Icon name="undo" />
        </button>
      )}
    </li>
  );
}

/** A withdrawn order's button must not pass, with the focus, to the order below. */
export const lineKey = (order: Order, place: number): string => `${place} ${textOf(order)}`;

export function refusedFirst({ vetted }: Desk, orders: Orders): Orders {
  const rank = (order: Order): number => (vetted.refusals.has(order) ? 0 : 1);
  return [...orders].sort((a, b) => rank(a) - rank(b));
}

interface UnitProps extends Pick<Props, "desk" | "bare"> {
  piece: Piece;
  /** Those for zones that are based where it stands. */
  watches?: Orders;
}

export function UnitOrders({ desk, piece, bare, watches = [] }: UnitProps): JSX.Element {
  const standing = standingOrder(desk, piece);
  const given = refusedFirst(desk, [...ordersTo(desk, piece), ...watches]);
  const orders = standing ? [...given, standing] : given;
  return (
    <Some items={orders}>
      {(order, i) => (
        <OrderLine
          key={lineKey(order, i)}
          desk={desk}
          order={order}
          standing={order === standing || undefined}
          bare={bare}
        />
      )}
    </Some>
  );
}
