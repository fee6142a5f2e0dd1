import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { Stamp } from "../../components/Notice";
import { counted, dotted } from "../../lib/format";
import { changedAt, resized } from "../../lib/lists";
import type { Schemas } from "../../lib/types";
import { valuesOf, type Values } from "../../lib/useDraft";
import { Calculator } from "../Calculator";
import { Stepper } from "../controls";
import { useInputs } from "../useInputs";

type Reply = Schemas["BookOfWarBreakReply"];

const fresh = { models: 20, lost: 0, points: 100, gone: false };
type Unit = typeof fresh;
const groupOf = (size: number): { units: Unit[] } => ({ units: Array<Unit>(size).fill(fresh) });

/** Marking a unit as gone leaves its count of losses alone, so that a wrong tap can be undone. */
const casualtiesOf = ({ gone, ...unit }: Unit): Schemas["BookOfWarCasualties"] =>
  gone ? { ...unit, lost: unit.models } : unit;

function UnitLosses({
  name,
  form: { values, bind, change },
}: {
  name: string;
  form: Values<Unit>;
}): JSX.Element {
  const { models, lost, points, gone } = values;
  return (
    <div class="casualties" role="group" aria-label={name}>
      <details class="entry">
        <summary class="situation">
          <span>
            <strong>{name}</strong>{" "}
            <small>
              {dotted(
                `${gone ? 0 : models - lost} of ${counted(models, "model")}`,
                counted(points, "point"),
              )}
            </small>
          </span>
          <Icon name="down" />
        </summary>
        <div class="fields">
          <Stepper
            label="Models"
            min={1}
            max={1000}
            {...bind("models")}
            onChange={(next) => change({ models: next, lost: Math.min(lost, next) })}
          />
          <Stepper label="Models lost" max={models} {...bind("lost")} />
          <Stepper label="Points" max={100000} step={5} {...bind("points")} />
        </div>
      </details>
      <button
        type="button"
        class="button toggle"
        aria-pressed={gone}
        onClick={() => change({ gone: !gone })}
      >
        Lost
      </button>
    </div>
  );
}

function Verdict({
  groups_broken,
  counted_lost,
  size,
  breaks_at,
  army_broken,
}: Reply): JSX.Element {
  return (
    <>
      <p>
        <strong>{counted_lost}</strong> of {size} count as lost. The army breaks at {breaks_at}.
      </p>
      <div class={army_broken ? "meter over" : "meter"}>
        <span style={{ width: `${Math.min(100, (100 * counted_lost) / breaks_at)}%` }} />
      </div>
      <ul class="stack tight">
        {groups_broken.map((broken, index) => (
          <li key={index}>
            Group {index + 1}{" "}
            <Stamp tone={broken ? "bad" : "good"}>{broken ? "Broken" : "Holds"}</Stamp>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Breaking(): JSX.Element {
  const inputs = useInputs("book-of-war", { groups: [groupOf(4), groupOf(3)] });
  const { groups } = inputs.values;
  const setUnits = (index: number, units: Unit[]): void =>
    inputs.change({ groups: changedAt(groups, index, { units }) });
  const resize = (length: number): void =>
    inputs.change({ groups: resized(groups, length, groupOf(3)) });

  return (
    <Calculator
      inputs={inputs}
      tool="break"
      request={{ groups: groups.map(({ units }) => ({ units: units.map(casualtiesOf) })) }}
      houseRules={["break_by"]}
      headline={({ army_broken, breaks_at, counted_lost }: Reply) =>
        army_broken
          ? "The army is broken"
          : `The army holds, ${breaks_at - counted_lost} from breaking`
      }
      answer={Verdict}
    >
      <div class="card">
        <Stepper
          label="Groups"
          name="groups"
          min={1}
          max={12}
          value={groups.length}
          onChange={resize}
        />
      </div>
      {groups.map(({ units }, index) => (
        <section key={index} class="card group" aria-label={`Group ${index + 1}`}>
          <div class="fields">
            <h2>Group {index + 1}</h2>
            <Stepper
              label="Units"
              name="units"
              min={1}
              max={20}
              value={units.length}
              onChange={(length) => setUnits(index, resized(units, length, fresh))}
            />
          </div>
          <div class="units">
            {units.map((unit, place) => (
              <UnitLosses
                key={place}
                name={`Unit ${place + 1}`}
                form={valuesOf(unit, (changes) =>
                  setUnits(index, changedAt(units, place, changes)),
                )}
              />
            ))}
          </div>
        </section>
      ))}
    </Calculator>
  );
}
