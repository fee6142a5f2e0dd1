import type { JSX } from "preact";
import { Segments } from "../../components/fields";
import type { Schemas } from "../../lib/types";
import { Calculator } from "../Calculator";
import { useInputs } from "../useInputs";
import { distance } from "./distance";

type Reply = Schemas["MacDuffAllowance"];

const arms = [
  ["infantry", "Infantry"],
  ["cavalry", "Cavalry"],
  ["foot_artillery", "Foot guns"],
  ["horse_artillery", "Horse guns"],
] as const;

const modes = [
  ["full", "Full"],
  ["march_column", "March column"],
  ["charge", "Charge"],
  ["deploy", "Deploy"],
] as const;

const AHEAD = { viewBox: "-3 -4 30 12", ruler: [0, 6, 12, 18, 24], rulerAt: 4 };
const ALL_ROUND = { viewBox: "-15 -10 30 24", ruler: [0, 6, 12], rulerAt: 10 };

/** Drawn in inches at one size, so that two moves can be compared by eye. */
function Move({ inches, yards, any_direction }: Reply): JSX.Element {
  const { viewBox, ruler, rulerAt } = any_direction ? ALL_ROUND : AHEAD;
  const way = any_direction ? "In any direction and formation" : "Into the forward arc";
  return (
    <>
      <p>
        <strong>{distance(inches, yards)}</strong>
        <small class="reach">{way}</small>
      </p>
      <svg
        class="march"
        viewBox={viewBox}
        role="img"
        aria-label={`A move of ${distance(inches, yards)}, against a ruler`}
      >
        {any_direction && <circle class="ground" r={inches} />}
        <rect class="unit" x={-1.2} y={-3} width={1.2} height={6} />
        <rect class="unit moved" x={inches - 1.2} y={-3} width={1.2} height={6} />
        <path class="arrow" d={`M0 0H${inches - 1.4}m-1 -1l1 1l-1 1`} />
        <g transform={`translate(0 ${rulerAt})`}>
          <path class="ruler" d={ruler.map((inch) => `M0 0H${inch}v1`).join("")} />
          {ruler.map((inch) => (
            <text key={inch} x={inch} y={3}>
              {inch}″
            </text>
          ))}
        </g>
      </svg>
    </>
  );
}

export function Moving(): JSX.Element {
  const inputs = useInputs("macduff", { arm: "infantry", mode: "full" });
  const { values, bind } = inputs;
  return (
    <Calculator
      inputs={inputs}
      tool="move"
      request={{ arm: values.arm, mode: values.mode }}
      houseRules={["scale"]}
      headline={({ inches, yards }: Reply) => `Up to ${distance(inches, yards)}`}
      answer={Move}
    >
      <div class="card stack tight">
        <Segments label="Arm" options={arms} {...bind("arm")} />
        <Segments label="Move" options={modes} {...bind("mode")} />
      </div>
    </Calculator>
  );
}
