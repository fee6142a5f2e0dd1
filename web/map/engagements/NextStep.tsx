// The way from a sheet to its battle.
import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { get } from "../../lib/api";
import { formatDay } from "../../lib/format";
import type { Battle, Schemas } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { TableLink } from "../../table/PlayLink";
import type { Briefing } from "../types";
import type { Field } from "./field";
import { formPath, whoFights } from "./sheet";

const STATES: Partial<Record<Battle["status"], string>> = {
  open: "Its table is open.",
  reported: "Its result is in. Nothing changes on the map until that is confirmed.",
  disputed: "Its result is disputed. Nothing changes on the map until that is settled.",
};

const WAITS: Partial<Record<Briefing["stage"], string>> = {
  last_battles: "The last turn is over, and the campaign waits for this battle.",
  over: "The campaign ended before it was settled.",
};

const UNTIL_ANSWERED = "The map keeps the confirmed result until this change to it is settled.";

function ItsBattle({ id, club, sheet }: Field & { id: string }): JSX.Element | null {
  const path = `/battles/${id}`;
  const { value, problem } = useLoad(`${path} ${sheet.status}`, async () => ({
    status: (await get<Battle>(path)).status,
    actions: club.role ? (await get<Schemas["BattleActions"]>(`${path}/actions`)).actions : [],
  }));
  if (!value && !problem) return null;
  const pending = value && STATES[value.status];
  const state = pending && sheet.status === "fought" ? UNTIL_ANSWERED : pending;
  const open = value?.status === "open";
  const confirms = value?.status === "reported" && value.actions.includes("confirm");
  return (
    <>
      {state && <p>{state}</p>}
      <div class="buttons">
        {open && <TableLink battle={id} />}
        {open && value.actions.includes("correct") ? (
          <a class="button" href={`${path}/correct`}>
            Enter the result
          </a>
        ) : (
          <a class={confirms ? "button primary" : "button"} href={path}>
            {confirms ? "Check and confirm it" : "See the battle"}
          </a>
        )}
      </div>
    </>
  );
}

export function NextStep(props: Field): JSX.Element {
  const { campaign, club, briefing, sheet } = props;
  const waiting = sheet.status === "waiting";
  const wait = WAITS[briefing.stage] ?? "These counters cannot move until it is settled.";
  return (
    <>
      {waiting && (
        <p>
          <strong>{whoFights(sheet)}.</strong> {wait}
          {sheet.due_on && ` It is to be fought by ${formatDay(sheet.due_on)}.`}
        </p>
      )}
      {sheet.battle && <ItsBattle {...props} id={sheet.battle} />}
      {sheet.actions.includes("report") && (
        <div class="buttons">
          <a class="button primary" href={formPath("report", club.id, campaign.id, sheet.id)}>
            Report the result
          </a>
          <a class="button" href={formPath("play", club.id, campaign.id, sheet.id)}>
            <Icon name="die" />
            Play with the referee
          </a>
        </div>
      )}
    </>
  );
}
