// The downgrades and reinforcements that a force has had, and the form for another.
import type { JSX } from "preact";
import { ActionButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { CountField, ProseField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { Section } from "../components/Page";
import { faultAt } from "../lib/api";
import { counted, dotted, formatDay } from "../lib/format";
import { useDraft } from "../lib/useDraft";
import { giveOrder, orderWords, type ForcePart, type ForceProps } from "./force";

export function ReinforceDialog(
  props: ForceProps & { unit: ForcePart; onClose: () => void },
): JSX.Element {
  const { league, force, unit, onClose } = props;
  const missing = unit.full_strength - unit.strength;
  const draft = useDraft<{ amount?: number; on: string; reason: string }>(
    `reinforce:${league.id}:${force.body.player}:${unit.id}`,
    { amount: missing, on: "", reason: "" },
  );

  async function send(): Promise<void> {
    const amount = unit.destroyed ? undefined : draft.values.amount;
    if (!unit.destroyed && !amount) throw faultAt("/amount", "Say how many.");
    const { on, reason } = draft.values;
    await giveOrder(props, "reinforcements", { unit: unit.id, amount, on: on || null, reason });
    draft.discard();
    onClose();
  }

  return (
    <Dialog
      title={unit.destroyed ? `Raise ${unit.name} again` : `Reinforce ${unit.name}`}
      onClose={onClose}
      browsing
    >
      <Form
        submit={unit.destroyed ? "Raise it" : "Send them"}
        onSubmit={send}
        onCancel={onClose}
        draft={draft}
      >
        {unit.destroyed ? (
          <p>It comes back at full strength, with the honours and downgrades that it had.</p>
        ) : (
          <CountField
            label="Replacements"
            hint={`It is ${counted(missing, unit.counted_in ?? "")} short.`}
            steps={{ least: 1, most: missing }}
            {...draft.bind("amount")}
          />
        )}
        <TextField
          type="date"
          label="Arriving on"
          hint="Leave it empty for today."
          {...draft.bind("on")}
        />
        <ProseField
          label="Reason"
          hint="Optional. It is kept in the log."
          {...draft.bind("reason")}
        />
      </Form>
    </Dialog>
  );
}

export function Orders(props: ForceProps): JSX.Element | null {
  const orders = [...props.force.body.orders].reverse();
  if (!orders.length) return null;
  const damaged = orders.some(({ kind }) => kind === "damage");
  return (
    <div class="screen-only">
      <Section title={`${damaged ? "Damage, downgrades" : "Downgrades"} and reinforcements`}>
        <ul class="rows">
          {orders.map(({ id, kind, unit_name, amount, on, reason, misfit, may_undo }) => (
            <li key={id} class="row">
              <div>
                <strong>{unit_name ?? "A unit that is no longer listed"}</strong>
                <small>{dotted(orderWords(kind, amount), on && formatDay(on), reason)}</small>
                {misfit && <p class="fault">{misfit}</p>}
              </div>
              {may_undo && (
                <ActionButton look="quiet" work={() => giveOrder(props, `orders/${id}/undo`)}>
                  Undo
                </ActionButton>
              )}
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
