import type { JSX } from "preact";
import { Segments } from "../../components/fields";
import type { Schemas } from "../../lib/types";
import { Calculator } from "../Calculator";
import { Stepper, Toggle } from "../controls";
import { OddsChart, percent } from "../odds";
import { useInputs } from "../useInputs";
import { DieField, RULESET, sidesOf } from "./dice";

type Reply = Schemas["FieldOfBattleMoraleReply"];

const CHECKS = {
  forbidden: "Too early to leave",
  voluntary: "May roll",
  compulsory: "Must roll",
};
const OUTCOMES = {
  holds: "The army holds",
  partial_retreat: "Part of the army retreats",
  full_retreat: "The whole army retreats",
};
const MARGINS = [
  ["", "No roll"],
  ["0", "Pass"],
  ["1", "1"],
  ["2", "2"],
  ["3", "3"],
  ["4", "4+"],
] as const;

function headline({ check, odds, result }: Reply): string {
  if (result) return OUTCOMES[result.outcome];
  return check === "forbidden" ? CHECKS[check] : `${CHECKS[check]}: holds ${percent(odds?.holds)}`;
}

function Odds({ check, odds }: Reply): JSX.Element | null {
  if (!odds) return null;
  return (
    <OddsChart
      title={check === "forbidden" ? "When it can roll" : "On an Army Morale Check card"}
      outcomes={[
        { label: "Holds", chance: odds.holds, side: 2 },
        { label: "Part retreats", chance: odds.partial_retreat, side: 1 },
        { label: "All retreats", chance: odds.full_retreat, side: 3 },
      ]}
    />
  );
}

function Outcome({ result }: Reply): JSX.Element | null {
  if (!result) return null;
  return (
    <>
      <strong>{OUTCOMES[result.outcome]}</strong>
      <p>
        {result.roll &&
          (result.failed_by ? `The roll fails by ${result.failed_by}. ` : "The roll passes. ")}
        {result.extra_downgrade && "Every division takes an extra downgrade after the battle."}
      </p>
    </>
  );
}

export function Morale(): JSX.Element {
  const inputs = useInputs(RULESET, {
    turn: 3,
    morale_points: 5,
    leadership: "d10",
    already_paid: false,
    margin: "",
  });
  const { turn, morale_points, leadership, already_paid, margin } = inputs.values;
  const failed_by = margin ? Number(margin) : undefined;
  const { bind } = inputs;
  return (
    <Calculator
      inputs={inputs}
      tool="morale"
      request={{ turn, morale_points, leadership, already_paid, failed_by }}
      headline={headline}
      answer={(reply) => (reply.result ? <Outcome {...reply} /> : <Odds {...reply} />)}
      dice={{
        sides: ({ check }) => (check === "forbidden" || margin ? [] : [sidesOf(leadership), 12]),
        result: Outcome,
      }}
    >
      <div class="card stack tight">
        <h2>The army</h2>
        <div class="fields">
          <Stepper label="Turn" min={1} {...bind("turn")} />
          <Stepper label="Morale points left" {...bind("morale_points")} />
        </div>
        <DieField label="Commander's leadership" {...bind("leadership")} />
        <div class="buttons">
          <Toggle label="Has already rolled by choice" {...bind("already_paid")} />
        </div>
        <p class="hint">
          Rolling by choice costs every division an extra downgrade, once a battle.
        </p>
        <Segments
          label="If you rolled your own way, it failed by"
          options={MARGINS}
          {...bind("margin")}
        />
      </div>
    </Calculator>
  );
}
