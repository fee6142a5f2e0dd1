import type { JSX } from "preact";
import { Segments } from "../../components/fields";
import { Notice, Stamp } from "../../components/Notice";
import { counted, dotted } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import { Calculator } from "../Calculator";
import { Stepper, Toggle } from "../controls";
import { Die } from "../DiceTray";
import { Distribution, percent } from "../odds";
import { useInputs } from "../useInputs";
import { distance } from "./distance";

type Reply = Schemas["MacDuffFire"];

const weapons = [
  ["musket", "Musket"],
  ["rifle", "Rifle"],
  ["shot", "Shot"],
  ["canister", "Canister"],
] as const;

const targets = [
  ["normal", "Normal"],
  ["difficult", "Difficult"],
] as const;

const usual = {
  weapon: "musket",
  figures: 16,
  guns: 2,
  shaken: false,
  range: 4,
  target: "normal",
  volleys: 1,
  start: 24,
  lost: 0,
};

function headline({ can_hit, odds, hits_to_shake }: Reply): string {
  if (!can_hit) return "This shot cannot hit";
  const shakes = !!hits_to_shake && odds.shaken?.exact !== "0";
  return dotted(
    `${counted(Number(odds.mean.toFixed(1)), "hit")} on average`,
    shakes && `${percent(odds.shaken)} to shake`,
  );
}

/** The natural rolls that score, so that nobody need apply the modifier. */
function ScoringFaces({ hits_by_face }: Reply): JSX.Element {
  return (
    <ul class="scoring-faces" aria-label="What to roll">
      {hits_by_face.map(
        (hits, index) =>
          hits > 0 && (
            <li key={index}>
              <Die face={index + 1} sides={hits_by_face.length} /> {counted(hits, "hit")}
            </li>
          ),
      )}
    </ul>
  );
}

function Shaking({ hits_to_shake: needed, odds }: Reply): JSX.Element {
  if (!needed) return <p>The target is already shaken.</p>;
  return (
    <>
      <p>
        <strong>{percent(odds.shaken)}</strong> to shake the target, which takes{" "}
        {counted(needed, "hit")}.
      </p>
      <div class="meter">
        <span style={{ width: `${100 * (odds.shaken?.value ?? 0)}%` }} />
      </div>
    </>
  );
}

function Fire(reply: Reply): JSX.Element {
  const { dice, modifier, can_hit, odds, reach_inches, reach_yards, range_yards } = reply;
  return (
    <>
      <p>
        <strong>
          {dice} {dice === 1 ? "die" : "dice"} a volley{modifier < 0 && `, at −${-modifier}`}
        </strong>
        <small class="reach">
          The target is {counted(range_yards, "yard")} off. The weapon reaches{" "}
          {distance(reach_inches, reach_yards)}.
        </small>
      </p>
      {can_hit ? (
        <>
          <ScoringFaces {...reply} />
          <Distribution title="Hits" chances={odds.hits} />
          <Shaking {...reply} />
        </>
      ) : (
        <Notice tone="caution">
          {dice ? "Even a 6 misses this target." : "There are too few figures to roll a die."}
        </Notice>
      )}
    </>
  );
}

function Losses({ result }: Reply): JSX.Element {
  return (
    <>
      <strong>{counted(result?.hits ?? 0, "hit")}</strong>
      <p>
        The target has {counted(result?.figures_left ?? 0, "figure")} left.{" "}
        <Stamp tone={result?.shaken ? "bad" : "good"}>{result?.shaken ? "Shaken" : "Steady"}</Stamp>
      </p>
    </>
  );
}

export function Shooting(): JSX.Element {
  const inputs = useInputs("macduff", usual);
  const { values, bind, change } = inputs;
  const { weapon, figures, guns, shaken, range, target, volleys, start, lost } = values;
  const target_unit = { start, figures: start - lost };
  return (
    <Calculator
      inputs={inputs}
      tool="shooting"
      request={{ weapon, figures, guns, shaken, range, target, volleys, target_unit }}
      houseRules={["scale"]}
      headline={headline}
      answer={Fire}
      dice={{
        sides: (reply) => (reply.can_hit ? Array<number>(reply.dice_in_all).fill(6) : []),
        result: Losses,
      }}
    >
      <section class="card stack tight" aria-label="The firer">
        <Segments label="Firing" options={weapons} {...bind("weapon")} />
        <div class="fields">
          {weapon === "shot" || weapon === "canister" ? (
            <Stepper key="guns" label="Guns" min={1} {...bind("guns")} />
          ) : (
            <Stepper key="figures" label="Figures" min={1} {...bind("figures")} />
          )}
          <Stepper label="Range in inches" step={0.5} {...bind("range")} />
        </div>
        <div class="fields firing">
          <Stepper label="Volleys" min={1} {...bind("volleys")} />
          <Toggle label="Firer shaken" {...bind("shaken")} />
        </div>
      </section>
      <section class="card stack tight" aria-label="The target">
        <Segments
          label="Target"
          hint="Cavalry, guns and troops in cover are difficult."
          options={targets}
          {...bind("target")}
        />
        <div class="fields">
          <Stepper
            label="Began with"
            min={1}
            {...bind("start")}
            onChange={(next) => change({ start: next, lost: Math.min(lost, next) })}
          />
          <Stepper label="Has lost" max={start} {...bind("lost")} />
        </div>
      </section>
    </Calculator>
  );
}
