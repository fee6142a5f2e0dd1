import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { Section } from "../components/Page";
import { BattleLosses } from "../forces/BattleLosses";
import { get } from "../lib/api";
import { dotted, formatDay, formatInstant } from "../lib/format";
import { gameName } from "../lib/session";
import type { Campaign, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { SideCards } from "./SideCards";
import { battleName, outcomeOf } from "./words";

export type Step = Schemas["BattleStep"];

export const files = ({ action }: Step): boolean => action === "report" || action === "correct";

const deeds: Record<Step["action"], string> = {
  report: "reported it",
  correct: "corrected it",
  confirm: "confirmed it",
  dispute: "disputed it",
  void: "voided it",
  restore: "restored it",
};

const armiesOf = ({ sides }: Step): string =>
  sides.flatMap(({ participants }) => participants.map(({ army }) => army)).join();

/** Until a battle has had a result, there is nothing in it to correct. */
function deedOf(step: Step, earlier: Step[]): string {
  const before = earlier.filter(files);
  if (!files(step) || before.some(({ status }) => status !== "open")) return deeds[step.action];
  const last = before.pop();
  if (step.status !== "open") return last ? "reported its result" : deeds.report;
  if (!last) return "set it up";
  return armiesOf(last) === armiesOf(step) ? "brought it up to date" : "brought a list";
}

interface VersionProps {
  battle: string;
  step: Step;
}

function Version({ battle, step }: VersionProps): JSX.Element {
  const { campaign, played_on, game, scenario, sides, story } = step;
  const league = useLoad(campaign ?? "", async () =>
    campaign ? (await get<Campaign>(`/campaigns/${campaign}`)).name : "A friendly game",
  ).value;
  return (
    <div class="stack tight">
      <div>
        <h3>{battleName(step)}</h3>
        <small>{dotted(formatDay(played_on), gameName(game), scenario, league)}</small>
      </div>
      <SideCards sides={sides} />
      <BattleLosses old battle={{ id: battle, version: step.version, sides }} />
      {story && <div class="prose">{story}</div>}
    </div>
  );
}

function OldVersion(props: VersionProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="down" />
        Read this version
      </summary>
      {open && <Version {...props} />}
    </details>
  );
}

export function History({ battle, steps }: { battle: string; steps: Step[] }): JSX.Element {
  const replaced = steps.filter(files).slice(0, -1);
  return (
    <Section title="History">
      <ol class="history">
        {steps.map((step, at) => (
          <li key={step.version}>
            <p>
              <strong>{step.name ?? "Silence"}</strong> {deedOf(step, steps.slice(0, at))}
            </p>
            <small>
              {dotted(
                formatInstant(step.created_at),
                files(step) && step.status !== "open" && outcomeOf(step.sides),
              )}
            </small>
            {step.reason && <q class="prose">{step.reason}</q>}
            {replaced.includes(step) && <OldVersion battle={battle} step={step} />}
          </li>
        ))}
      </ol>
    </Section>
  );
}
