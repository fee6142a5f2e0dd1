import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasUnsentChanges } from "../armies/drafts";
import { Dialog } from "../components/Dialog";
import { ProseField, SelectField, type Option } from "../components/fields";
import { Form } from "../components/Form";
import { Loaded } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { faultAt, getAll, post, put } from "../lib/api";
import { counted, dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { ArmySummary, Campaign, Schemas } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";

export type CampaignList = Schemas["CampaignList"];

export interface ListProps {
  league: Campaign;
  list: CampaignList;
  mine: boolean;
  reload: () => Promise<void>;
}

type Props = ListProps & { onClose: () => void };

export function listPath({ league, list }: ListProps): string {
  return `/campaigns/${league.id}/lists/${list.player}`;
}

/** Those of the league's game come first. */
function armyOptions(armies: ArmySummary[], league: Campaign): Option<string>[] {
  const fits = ({ game }: ArmySummary): boolean => game === league.game;
  return [...armies.filter(fits), ...armies.filter((army) => !fits(army))].map((army) => [
    army.id,
    dotted(
      army.name,
      counted(army.points, "point"),
      !fits(army) && army.game && gameName(army.game),
      army.legal === false && "not legal",
      hasUnsentChanges(army.id) && "without your unsent changes",
    ),
  ]);
}

function SubmitForm(props: Props & { armies: ArmySummary[] }): JSX.Element {
  const { league, list, mine, armies, reload, onClose } = props;
  const [army, setArmy] = useState(mine && armies.length === 1 ? (armies[0]?.id ?? "") : "");

  async function send(): Promise<void> {
    if (!army) throw faultAt("/army", "Choose an army.");
    await put(listPath(props), { army });
    await reload();
    onClose();
  }

  return (
    <Form submit="Submit the list" onSubmit={send} onCancel={onClose}>
      <p>
        It is checked and frozen as it is now.{" "}
        {list.submitted_on && league.settings.forces_persist
          ? "Submit the same army, changed, so that its units keep their losses and honours."
          : "If it has a fault, you can mend it and submit it again."}
      </p>
      <SelectField
        label="Army"
        hint={mine ? undefined : `One of your own, lent to ${list.name}. The log will say so.`}
        name="army"
        value={army}
        onChange={setArmy}
        options={[["", "Choose…"], ...armyOptions(armies, league)]}
      />
    </Form>
  );
}

export function SubmitDialog(props: Props): JSX.Element {
  const armies = useLoad("armies", () => getAll<ArmySummary>("/armies"));
  const title = props.mine ? "Submit my list" : `Submit a list for ${props.list.name}`;
  return (
    <Dialog title={title} onClose={props.onClose}>
      <Loaded from={armies}>
        {(all) =>
          all.length ? (
            <SubmitForm {...props} armies={all} />
          ) : (
            <Empty icon="army">
              <p>You have no armies yet. Build or import one, then come back.</p>
              <a class="button primary" href="/armies">
                Go to my armies
              </a>
            </Empty>
          )
        }
      </Loaded>
    </Dialog>
  );
}

interface RulingProps extends Props {
  action: string;
  title: string;
  submit: string;
  consequence: string;
  hint: string;
  fault?: string;
}

function RulingDialog(props: RulingProps): JSX.Element {
  const { action, fault, reload, onClose } = props;
  const path = `${listPath(props)}/${action}`;
  const draft = useDraft(`${path} ${fault ?? ""}`, { reason: "" });

  async function send(): Promise<void> {
    await post(path, { ...draft.values, fault });
    draft.discard();
    await reload();
    onClose();
  }

  return (
    <Dialog title={props.title} onClose={onClose}>
      <Form submit={props.submit} onSubmit={send} onCancel={onClose} draft={draft}>
        <p>{props.consequence}</p>
        <ProseField label="Reason" hint={props.hint} {...draft.bind("reason")} />
      </Form>
    </Dialog>
  );
}

export function WaiveDialog(props: Props & { fault: Schemas["ListFault"] }): JSX.Element {
  return (
    <RulingDialog
      {...props}
      action="waive"
      title="Waive this fault"
      submit="Waive it"
      consequence={props.fault.detail}
      hint="It is shown with the list, and kept in the log."
      fault={props.fault.key}
    />
  );
}

export function UnfreezeDialog(props: Props): JSX.Element {
  return (
    <RulingDialog
      {...props}
      action="unfreeze"
      title="Unfreeze this list"
      submit="Unfreeze it"
      consequence={`${props.list.name} can then submit one more list. This one stands until they do, and earlier battles keep it.`}
      hint="Optional. It is kept in the log."
    />
  );
}
