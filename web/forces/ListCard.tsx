// How one player's list stands, and what the reader may do about it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../components/ActionButton";
import { Stamp, type Tone } from "../components/Notice";
import { homeOf } from "../leagues/ToTheMap";
import { post } from "../lib/api";
import { counted, dotted, formatDay } from "../lib/format";
import type { Schemas } from "../lib/types";
import {
  listPath,
  SubmitDialog,
  UnfreezeDialog,
  WaiveDialog,
  type CampaignList,
  type ListProps,
} from "./ListDialogs";

function stampOf({ status, frozen }: CampaignList): [string, Tone] {
  if (status === "accepted") return [frozen ? "Frozen" : "Accepted", "good"];
  if (status === "faulty") return ["Has faults", "bad"];
  return status === "hidden" ? ["Sealed", "plain"] : ["Awaited", "caution"];
}

function FaultRow(props: ListProps & { fault: Schemas["ListFault"] }): JSX.Element {
  const { fault, list, reload } = props;
  const [waiving, setWaiving] = useState(false);
  const withdraw = (): Promise<void> =>
    post(`${listPath(props)}/withdraw-waiver`, { fault: fault.key }).then(reload);
  return (
    <li class={`notice ${fault.waiver ? "plain" : "bad"}`}>
      <div>
        {fault.detail}
        {fault.waiver && <small class="prose">Waived: {fault.waiver}</small>}
      </div>
      {list.may_waive &&
        (fault.waiver ? (
          <ActionButton look="quiet" work={withdraw}>
            Withdraw the waiver
          </ActionButton>
        ) : (
          <button type="button" class="button" onClick={() => setWaiving(true)}>
            Waive
          </button>
        ))}
      {waiving && <WaiveDialog {...props} onClose={() => setWaiving(false)} />}
    </li>
  );
}

export function ListCard(props: ListProps & { entered: boolean }): JSX.Element {
  const { league, list, mine, entered } = props;
  const [dialog, setDialog] = useState<"submit" | "unfreeze">();
  const close = (): void => setDialog(undefined);
  const [stamp, tone] = stampOf(list);
  const home = homeOf(league);
  const needed = mine && entered && list.status !== "accepted";
  return (
    <li class="league-list" aria-label={list.name}>
      <div>
        <strong>{list.name}</strong>
        {list.army_name && (
          <p>
            <a href={`${home}/lists/${list.player}`}>{list.army_name}</a>
          </p>
        )}
        <small>
          {dotted(
            list.faction,
            list.points !== null && counted(list.points, "point"),
            list.submitted_on && `Submitted on ${formatDay(list.submitted_on)}`,
            !entered && "Not in this league yet. Submitting a list enters you.",
            !list.active && "No longer playing",
          )}
        </small>
      </div>
      {entered && <Stamp tone={tone}>{stamp}</Stamp>}
      {!!list.faults.length && (
        <ul class="stack tight">
          {list.faults.map((fault) => (
            <FaultRow key={fault.key} {...props} fault={fault} />
          ))}
        </ul>
      )}
      <div class="buttons">
        {list.may_submit && (
          <button
            type="button"
            class={needed ? "button primary" : "button"}
            onClick={() => setDialog("submit")}
          >
            {list.submitted_on ? "Submit again" : mine ? "Submit my list" : "Submit for them"}
          </button>
        )}
        {list.army_name && league.settings.forces_persist && (
          <a class="button" href={`${home}/forces/${list.player}`}>
            See the force
          </a>
        )}
        {list.may_unfreeze && (
          <button type="button" class="button quiet" onClick={() => setDialog("unfreeze")}>
            Unfreeze
          </button>
        )}
      </div>
      {dialog === "submit" && <SubmitDialog {...props} onClose={close} />}
      {dialog === "unfreeze" && <UnfreezeDialog {...props} onClose={close} />}
    </li>
  );
}
