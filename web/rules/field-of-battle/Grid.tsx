import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Segments } from "../../components/fields";
import type { Schemas } from "../../lib/types";
import { useTool } from "../../lib/useTool";
import { Calculator } from "../Calculator";
import { Stepper } from "../controls";
import { changedOptions } from "../houseRules";
import { OddsChart, percent, type Chance } from "../odds";
import { useInputs } from "../useInputs";
import { clamped, onArrow } from "./arrows";
import { meleeOutcomes, RULESET } from "./dice";

type Reply = Schemas["FieldOfBattleGridReply"];
type Cell = Schemas["FieldOfBattleGridCell"];

const HOUSE_RULES = ["carry_downs", "cap_at_12"];
const VIEWS = [
  { key: "attacker", label: "Attacker wins", side: 0 },
  { key: "tie", label: "A tie", side: 2 },
  { key: "defender", label: "Defender wins", side: 1 },
] as const;
type View = (typeof VIEWS)[number];

interface Place {
  row: number;
  column: number;
}

const cellAt = (reply: Reply | undefined, { row, column }: Place): Cell | undefined =>
  reply?.rows[row]?.against[column];
const matchOf = (cell: Cell): string => `${cell.attacker_die} against ${cell.defender_die}`;

/** Only what cannot happen is 0, and only what must is 100. */
function wholePercent({ exact, value }: Chance): number {
  return exact.includes("/") ? Math.max(1, Math.min(99, Math.round(100 * value))) : 100 * value;
}

function DieHeading({ die, scope }: { die: string; scope: "row" | "col" }): JSX.Element {
  const [name, bonus] = die.split("+");
  return (
    <th scope={scope}>
      {name}
      {bonus && <span>+{bonus}</span>}
    </th>
  );
}

interface ChartProps {
  reply: Reply;
  /** The default, if there is a house rule to tell from it. */
  usual?: Reply;
  view: View;
  picked: Place;
  onPick: (place: Place) => void;
}

function Chart({ reply, usual, view, picked, onPick }: ChartProps): JSX.Element {
  const body = useRef<HTMLTableSectionElement>(null);
  const last = reply.rows.length - 1;
  const { row, column } = { row: clamped(picked.row, last), column: clamped(picked.column, last) };

  function step(right: number, down: number): void {
    const next = { row: clamped(row + down, last), column: clamped(column + right, last) };
    onPick(next);
    body.current?.rows[next.row]?.querySelectorAll("button")[next.column]?.focus();
  }

  function square(cell: Cell, place: Place): JSX.Element {
    const chance = cell.odds[view.key];
    const before = cellAt(usual, place)?.odds[view.key] ?? chance;
    const here = place.row === row && place.column === column;
    const [sign, change] = chance.value > before.value ? ["▲", "higher"] : ["▼", "lower"];
    return (
      <td key={place.column} style={{ "--chance": chance.value }}>
        <button
          type="button"
          aria-pressed={here}
          tabIndex={here ? 0 : -1}
          onClick={() => onPick(place)}
          onKeyDown={(event) => onArrow(event, step)}
        >
          {wholePercent(chance)}
          {before.exact !== chance.exact && (
            <i role="img" aria-label={`${change} than the default`}>
              {sign}
            </i>
          )}
        </button>
      </td>
    );
  }

  return (
    <table class={`melee-grid side-${view.side}`}>
      <caption>
        {view.label}, in 100
        <small>Attacker at the side, defender along the top.</small>
      </caption>
      <thead>
        <tr>
          <td />
          {reply.rows.map(({ die }) => (
            <DieHeading key={die} die={die} scope="col" />
          ))}
        </tr>
      </thead>
      <tbody ref={body}>
        {reply.rows.map(({ die, against }, index) => (
          <tr key={die}>
            <DieHeading die={die} scope="row" />
            {against.map((cell, at) => square(cell, { row: index, column: at }))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Grid(): JSX.Element {
  const inputs = useInputs(RULESET, {
    show: "attacker",
    attacker_modifier: 0,
    defender_modifier: 0,
    picked: { row: 2, column: 1 },
  });
  const { values, bind, change } = inputs;
  const { attacker_modifier, defender_modifier, picked } = values;
  const request = { attacker_modifier, defender_modifier };
  const view = VIEWS.find(({ key }) => key === values.show) ?? VIEWS[0];
  const comparing = Object.keys(changedOptions(RULESET, HOUSE_RULES, values.options)).length > 0;
  const usual = useTool<Reply>(RULESET, "melee-grid", comparing ? request : null);

  function headline(reply: Reply): string {
    const cell = cellAt(reply, picked);
    if (!cell) return "Tap a square";
    return `${matchOf(cell)}: ${view.label.toLowerCase()} ${percent(cell.odds[view.key])}`;
  }

  function answer(reply: Reply): JSX.Element {
    const cell = cellAt(reply, picked);
    return (
      <div class="grid-and-odds">
        <Chart
          reply={reply}
          usual={usual.current ? usual.reply : undefined}
          view={view}
          picked={picked}
          onPick={(place) => change({ picked: place })}
        />
        {cell && <OddsChart title={matchOf(cell)} outcomes={meleeOutcomes(cell.odds)} />}
      </div>
    );
  }

  return (
    <Calculator
      wide
      inputs={inputs}
      tool="melee-grid"
      request={request}
      houseRules={HOUSE_RULES}
      headline={headline}
      answer={answer}
    >
      <div class="card stack tight">
        <Segments
          label="Show"
          options={VIEWS.map(({ key, label }) => [key, label] as const)}
          {...bind("show")}
        />
        <div class="fields">
          <Stepper label="Attacker's ups" min={-20} max={20} {...bind("attacker_modifier")} />
          <Stepper label="Defender's ups" min={-20} max={20} {...bind("defender_modifier")} />
        </div>
        <p class="hint">
          Go below 0 for downs. Nothing is added here for charging.
          {comparing && " ▲ and ▼ mark the chances that the house rule changes."}
        </p>
      </div>
    </Calculator>
  );
}
