import type { JSX } from "preact";
import { Segments } from "../../components/fields";
import { Icon } from "../../components/Icon";
import { counted, dotted } from "../../lib/format";
import { changedAt, resized } from "../../lib/lists";
import type { Schemas } from "../../lib/types";
import { valuesOf, type Values } from "../../lib/useDraft";
import { Calculator } from "../Calculator";
import { Stepper, Toggle } from "../controls";
import { Die } from "../DiceTray";
import { Distribution, percent } from "../odds";
import { useInputs } from "../useInputs";

type Reply = Schemas["BookOfWarCommandReply"];

const trained = { will: 3, enemy: "0", general: "near", dread: "", ranks: 1, stress: 0, spent: 0 };
type Unit = typeof trained;

// A player answers in bands. Each stands for a distance that is within it.
const enemies = [
  ["0", "Within 8″"],
  ["10", "Over 8″"],
  ["15", "Over 12″"],
] as const;
const generals = [
  ["with", "With it"],
  ["near", "Within 8″"],
  ["far", "Over 8″"],
] as const;
const dreads = [
  ["", "None"],
  ["closer", "Closing"],
  ["away", "Leaving"],
] as const;

function situationOf(unit: Unit): Schemas["BookOfWarSituation"] {
  return {
    will: unit.will,
    ranks: unit.ranks,
    stress: unit.stress,
    stress_spent: unit.spent,
    enemy_distance: Number(unit.enemy),
    with_commander: unit.general === "with",
    commander_distance: unit.general === "far" ? 10 : 0,
    dread: (unit.dread || null) as Schemas["BookOfWarSituation"]["dread"],
  };
}

function summarise({ will, enemy, general, dread, spent }: Unit): string {
  return dotted(
    `Will ${will}`,
    enemy !== "0" && `enemy over ${enemy === "10" ? 8 : 12}″`,
    general === "with" && "with the general",
    general === "far" && "far from the general",
    !!dread && "Dread",
    spent > 0 && `${spent} stress spent`,
  );
}

function UnitInputs({ name, form }: { name: string; form: Values<Unit> }): JSX.Element {
  const { values, bind, change } = form;
  return (
    <li>
      <details class="entry" role="group" aria-label={name}>
        <summary class="situation">
          <span>
            <strong>{name}</strong> <small>{summarise(values)}</small>
          </span>
          <Icon name="down" />
        </summary>
        <div class="stack tight">
          <div class="fields">
            <Stepper label="Will" min={1} max={20} {...bind("will")} />
            <Stepper label="Ranks" min={1} max={20} {...bind("ranks")} />
            <Stepper
              label="Stress"
              max={100}
              {...bind("stress")}
              onChange={(stress) => change({ stress, spent: Math.min(values.spent, stress) })}
            />
            <Stepper
              label="Stress spent"
              max={100}
              {...bind("spent")}
              onChange={(spent) => change({ spent, stress: Math.max(values.stress, spent) })}
            />
          </div>
          <Segments label="Nearest enemy" options={enemies} {...bind("enemy")} />
          <Segments label="The general" options={generals} {...bind("general")} />
          <Segments label="Dread within 8″" options={dreads} {...bind("dread")} />
        </div>
      </details>
    </li>
  );
}

/** A row for each unit, with the dice that could serve it. Those that it should take are solid. */
function Assignment({ will, result }: Reply): JSX.Element | null {
  if (!result) return null;
  const { roll, dice, orders, group_orders } = result;
  const unused = roll.filter((_, die) => dice[die]?.unit === null);
  return (
    <>
      <strong>
        {orders
          ? `${counted(orders, "order")}, or ${group_orders} for the whole group`
          : "A blunder: no orders"}
      </strong>
      {orders > 0 && (
        <>
          <ul class="units">
            {will.map((needs, unit) => (
              <li key={unit} class="situation">
                <span>
                  Unit {unit + 1}{" "}
                  <small>
                    {dotted(
                      `Will ${needs}`,
                      counted(dice.filter((die) => die.unit === unit).length, "order"),
                    )}
                  </small>
                </span>
                <span class="dice">
                  {dice.map(
                    (die, at) =>
                      die.serves.includes(unit) && (
                        <Die key={at} face={roll[at]} sides={6} spent={die.unit !== unit} />
                      ),
                  )}
                </span>
              </li>
            ))}
          </ul>
          <small>
            Solid dice are one way to buy the most orders. Dashed ones could serve that unit
            instead.
            {unused.length > 0 && ` Left over: ${unused.join(", ")}.`}
          </small>
        </>
      )}
    </>
  );
}

export function Orders(): JSX.Element {
  const inputs = useInputs("book-of-war", {
    units: [trained, trained, { ...trained, will: 4 }],
    chief: false,
    alone: false,
    holding: false,
  });
  const { values, bind, change } = inputs;
  const { units } = values;

  /** The general is with one unit at most, and is then not alone. */
  function changeUnit(index: number, changes: Partial<Unit>): void {
    const joins = changes.general === "with";
    change({
      units: changedAt(joins ? leftByGeneral() : units, index, changes),
      alone: values.alone && !joins,
    });
  }
  function leftByGeneral(): Unit[] {
    return units.map((unit) => (unit.general === "with" ? { ...unit, general: "near" } : unit));
  }
  const resize = (length: number): void => change({ units: resized(units, length, trained) });

  return (
    <Calculator
      inputs={inputs}
      tool="command"
      request={{
        units: units.map(situationOf),
        commander_in_chief: values.chief,
        general_alone: values.alone,
        holding_initiative: values.holding,
      }}
      headline={({ odds }: Reply) =>
        `${odds.expected_orders.toFixed(1)} orders on average; ${percent(odds.orders[0])} blunder`
      }
      answer={({ odds, will }) => (
        <>
          <p>
            Will, with modifiers: <strong>{will.join(", ")}</strong>
          </p>
          <Distribution
            title="Orders"
            chances={odds.orders}
            label={(count) => (count ? String(count) : "Blunder")}
          />
          <Distribution
            title="Orders for the whole group, if of one type"
            chances={odds.group_orders}
            label={(count) => (count ? String(count) : "None")}
          />
        </>
      )}
      dice={{ sides: ({ dice }) => Array<number>(dice).fill(6), result: Assignment }}
    >
      <div class="card stack tight">
        <h2>The group</h2>
        <div class="fields">
          <Stepper
            label="Units"
            name="units"
            min={1}
            max={30}
            value={units.length}
            onChange={resize}
          />
        </div>
        <div class="buttons">
          <Toggle label="Commander-in-chief" {...bind("chief")} />
          <Toggle
            label="General alone"
            {...bind("alone")}
            onChange={(alone) => change({ alone, units: alone ? leftByGeneral() : units })}
          />
          <Toggle label="Holding the initiative" {...bind("holding")} />
        </div>
        <ul class="units">
          {units.map((unit, index) => (
            <UnitInputs
              key={index}
              name={`Unit ${index + 1}`}
              form={valuesOf(unit, (changes) => changeUnit(index, changes))}
            />
          ))}
        </ul>
      </div>
    </Calculator>
  );
}
