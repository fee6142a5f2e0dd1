import type { JSX } from "preact";
import type { Schemas } from "../../lib/types";
import { Calculator } from "../Calculator";
import { Stepper } from "../controls";
import { OddsChart, percent } from "../odds";
import { useInputs } from "../useInputs";

type Reply = Schemas["BookOfWarInitiativeReply"];

function Winner({ result }: Reply): JSX.Element {
  const winner = result?.winner ?? null;
  return (
    <strong>{winner === null ? "Roll again" : `Side ${winner + 1} chooses who goes first`}</strong>
  );
}

export function Initiative(): JSX.Element {
  const inputs = useInputs("book-of-war", { first: 4, second: 3 });
  const { values, bind } = inputs;
  return (
    <Calculator
      inputs={inputs}
      tool="initiative"
      request={{ will: [values.first, values.second] }}
      headline={({ odds }: Reply) => `Side 1 wins it ${percent(odds.wins[0])} of the time`}
      answer={({ odds }) => (
        <OddsChart
          title="Who wins, with the re-rolls"
          outcomes={odds.wins.map((chance, side) => ({ label: `Side ${side + 1}`, chance, side }))}
        />
      )}
      dice={{ sides: () => [6, 6], result: Winner }}
    >
      <div class="card stack tight">
        <h2>The commanders-in-chief</h2>
        <div class="fields">
          <Stepper label="Side 1's Will" min={1} max={20} {...bind("first")} />
          <Stepper label="Side 2's Will" min={1} max={20} {...bind("second")} />
        </div>
      </div>
    </Calculator>
  );
}
