import type { JSX } from "preact";
import { Counter } from "../../components/Counter";
import type { Schemas } from "../../lib/types";
import { valuesOf, type Values } from "../../lib/useDraft";
import { Calculator } from "../Calculator";
import { Stepper, Toggle } from "../controls";
import { OddsChart, percent } from "../odds";
import { useInputs } from "../useInputs";
import { DieField, meleeOutcomes, RULESET, sidesOf } from "./dice";

type Reply = Schemas["FieldOfBattleMeleeReply"];

const line = {
  combat: "d10",
  defence: "d6",
  column: false,
  disordered: false,
  cavalry: false,
  stands_lost: 0,
  modifier: 0,
};
type Unit = typeof line;

function Fighter(props: { name: string; side: number; form: Values<Unit> }): JSX.Element {
  const { values, bind } = props.form;
  return (
    <section class="card stack tight" aria-label={props.name}>
      <h2 class="fighter">
        <Counter side={props.side} />
        {props.name}
        <span>{`${values.combat}/${values.defence}`.replaceAll("d", "")}</span>
      </h2>
      <DieField label="Combat die" {...bind("combat")} />
      <DieField label="Defence die" {...bind("defence")} />
      <div class="states">
        <Toggle label="Column" {...bind("column")} />
        <Toggle label="Disordered" {...bind("disordered")} />
        <Toggle label="Cavalry" {...bind("cavalry")} />
      </div>
      <div class="fields">
        <Stepper label="Stands lost" max={20} {...bind("stands_lost")} />
        <Stepper label="Other ups" min={-20} max={20} {...bind("modifier")} />
      </div>
    </section>
  );
}

function Odds({ attacker_die, defender_die, odds }: Reply): JSX.Element {
  return (
    <>
      <p class="match">
        <strong class="side-0">{attacker_die}</strong> against{" "}
        <strong class="side-1">{defender_die}</strong>
      </p>
      <OddsChart title="Who wins" outcomes={meleeOutcomes(odds)} />
    </>
  );
}

function Winner({ result }: Reply): JSX.Element | null {
  if (!result) return null;
  const { winner, margin, attacker_score, defender_score } = result;
  return (
    <>
      <strong>{winner === "tie" ? "A tie" : `The ${winner} wins by ${margin}`}</strong>
      <p>
        The attacker scores {attacker_score}, and the defender {defender_score}.
      </p>
    </>
  );
}

export function Melee(): JSX.Element {
  const inputs = useInputs(RULESET, { attacker: line, defender: line });
  const { attacker, defender } = inputs.values;
  const formOf = (role: "attacker" | "defender"): Values<Unit> =>
    valuesOf(inputs.values[role], (changes) =>
      inputs.change({ [role]: { ...inputs.values[role], ...changes } }),
    );
  return (
    <Calculator
      inputs={inputs}
      tool="melee"
      request={{ attacker, defender }}
      houseRules={["melee_die", "carry_downs", "cap_at_12"]}
      headline={({ attacker_die, defender_die, odds }: Reply) =>
        `${attacker_die} against ${defender_die}: attacker wins ${percent(odds.attacker)}`
      }
      answer={Odds}
      dice={{
        sides: (reply) => [reply.attacker_die, reply.defender_die].map(sidesOf),
        result: Winner,
      }}
    >
      <Fighter name="Attacker" side={0} form={formOf("attacker")} />
      <Fighter name="Defender" side={1} form={formOf("defender")} />
    </Calculator>
  );
}
