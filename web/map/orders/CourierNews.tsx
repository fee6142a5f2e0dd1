// Whether the orders are safe, and what became of any that are not.
import type { JSX } from "preact";
import { Notice } from "../../components/Notice";
import { dotted, formatDeadline } from "../../lib/format";
import type { Briefing } from "../types";
import type { Courier } from "./courier";
import { withOrder, type Orders } from "./orders";
import { piecesIn, type Situation } from "./pieces";
import { Some } from "./Some";
import { fullOrderWords } from "./words";

export const refusedOf = ({ orders, vetted }: Courier): number =>
  orders.filter((order) => vetted?.refusals.has(order)).length;

function savingWords(courier: Courier, open: boolean): [tone: string, words: string] {
  const refused = refusedOf(courier);
  if (!open) return ["plain", "Orders are closed"];
  if (!courier.vetted) return ["plain", ""];
  if (!courier.saved) return courier.problem ? ["bad", "Not saved"] : ["plain", "Saving…"];
  if (refused) return ["bad", `Saved, ${refused} refused`];
  return courier.orders.length ? ["good", "Orders saved"] : ["plain", "No new orders"];
}

export function Saving(props: { courier: Courier; briefing: Briefing }): JSX.Element {
  const { turn, deadline, overdue, may } = props.briefing;
  const [tone, words] = savingWords(props.courier, may.includes("order"));
  const due = deadline && formatDeadline(deadline);
  return (
    <p class={`desk-saving ${tone}`}>
      <strong role="status">{words}</strong>
      <small>
        {due ? `${overdue ? "Was due" : "Due"} ${due}` : dotted(`Turn ${turn}`, "no deadline")}
      </small>
    </p>
  );
}

interface Props {
  courier: Courier;
  situation: Situation;
  open: boolean;
}

/** Orders that are not in force, with a way to give them after all. */
function Strays(
  props: Props & { news: "displaced" | "missed"; orders: Orders; about: string; give: string },
): JSX.Element | null {
  const { courier, situation, open, news, orders } = props;
  if (!orders.length || !courier.vetted) return null;
  const pieces = piecesIn(situation, courier.vetted.plan);
  function give(): void {
    courier.change(orders.reduce(withOrder, courier.orders));
    courier.dismiss(news);
  }
  return (
    <Notice tone="caution">
      <div>
        <p>{props.about}</p>
        <Some items={orders} step={3}>
          {(order, i) => <li key={i}>{fullOrderWords(situation.atlas, pieces, order)}</li>}
        </Some>
      </div>
      <div class="buttons">
        {open && (
          <button type="button" class="button" onClick={give}>
            {props.give}
          </button>
        )}
        <button type="button" class="button" onClick={() => courier.dismiss(news)}>
          Dismiss
        </button>
      </div>
    </Notice>
  );
}

export function CourierNews(props: Props): JSX.Element {
  const { problem, saved, vetted, missed, displaced } = props.courier;
  return (
    <>
      {problem && !saved && (
        <Notice tone="bad">
          {problem.passing && vetted
            ? "Adjutant cannot be reached. Your orders are kept on this device, and will be sent while this page is open."
            : problem.reason}
        </Notice>
      )}
      <Strays
        {...props}
        news="missed"
        orders={missed?.orders ?? []}
        about={`Turn ${missed?.turn ?? ""} closed without these orders:`}
        give="Give them now"
      />
      <Strays
        {...props}
        news="displaced"
        orders={displaced}
        about="Yours have replaced these, which were given elsewhere meanwhile:"
        give="Use those instead"
      />
    </>
  );
}
