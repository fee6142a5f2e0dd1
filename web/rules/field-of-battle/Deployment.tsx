import type { JSX } from "preact";
import { Violations } from "../../armies/parts";
import { Counter } from "../../components/Counter";
import { Segments } from "../../components/fields";
import { PrintButton } from "../../components/PrintButton";
import { counted, dotted } from "../../lib/format";
import { changedAt, resized } from "../../lib/lists";
import type { Schemas } from "../../lib/types";
import { useTool } from "../../lib/useTool";
import { Calculator } from "../Calculator";
import { Stepper, Toggle } from "../controls";
import { useInputs } from "../useInputs";
import { RULESET } from "./dice";
import { letterOf, Table, type Piece, type Spot } from "./Table";

type Reply = Schemas["FieldOfBattleDeploymentReply"];

const MOST_DIVISIONS = 12;
const MOST_UNITS = 12;
const ROLES = [
  ["attacker", "Attacker"],
  ["defender", "Defender"],
] as const;

const inTray = { unplaced: true, x: 0, y: 0 };
const fresh = { off_table: false, units: [inTray, inTray, inTray] };
type Division = typeof fresh;

const nameOf = (division: number, index: number): string => `${letterOf(division)}${index + 1}`;
function piecesOf(divisions: Division[]): Piece[] {
  return divisions.flatMap(({ off_table, units }, division) =>
    (off_table ? [] : units).map(({ unplaced, x, y }, index) => ({
      name: nameOf(division, index),
      division,
      index,
      spot: unplaced ? undefined : { x, y },
    })),
  );
}

function Shares({ zone, at_rear, off_table }: Reply): JSX.Element {
  return (
    <ul class="table-key">
      <li class="own">
        Your zone: {zone.depth}″ deep, {zone.flank}″ from each flank
      </li>
      <li class="rear-strip">
        Rear {zone.rear}″: {counted(at_rear.count, "unit")}, of {at_rear.most} allowed
      </li>
      <li>
        Off table: {counted(off_table.count, "division")}, of {off_table.most} allowed
      </li>
    </ul>
  );
}

function Positions({ divisions }: { divisions: Division[] }): JSX.Element {
  const where = ({ unplaced, x, y }: typeof inTray): string =>
    unplaced ? "not placed" : `${x}″ along, ${y}″ in`;
  return (
    <ul class="print-only">
      {divisions.map(({ off_table, units }, division) => (
        <li key={division}>
          <strong>Division {letterOf(division)}:</strong>{" "}
          {off_table
            ? `${counted(units.length, "unit")} off table`
            : dotted(...units.map((unit, index) => `${nameOf(division, index)} ${where(unit)}`))}
        </li>
      ))}
    </ul>
  );
}

function Measures(props: {
  piece: Piece;
  far: Spot;
  onMove: (piece: Piece, spot?: Spot) => void;
}): JSX.Element {
  const { piece, far, onMove } = props;
  const spot = piece.spot ?? { x: 0, y: 0 };
  const measure = (axis: "x" | "y", label: string): JSX.Element => (
    <Stepper
      label={label}
      name={axis}
      max={far[axis]}
      value={spot[axis]}
      onChange={(value) => onMove(piece, { ...spot, [axis]: value })}
    />
  );
  return (
    <div class="fields screen-only">
      {measure("x", `${piece.name} from the left`)}
      {measure("y", `${piece.name} from baseline`)}
    </div>
  );
}

function Army(props: {
  divisions: Division[];
  onChange: (divisions: Division[]) => void;
}): JSX.Element {
  const { divisions, onChange } = props;
  return (
    <section class="card stack tight screen-only">
      <h2>The army</h2>
      <Stepper
        label="Divisions"
        name="divisions"
        min={1}
        max={MOST_DIVISIONS}
        value={divisions.length}
        onChange={(length) => onChange(resized(divisions, length, fresh))}
      />
      {divisions.map(({ off_table, units }, at) => (
        <div key={at} class="division" role="group" aria-label={`Division ${letterOf(at)}`}>
          <Counter side={at} />
          <Stepper
            label={`Units in ${letterOf(at)}`}
            name="units"
            min={1}
            max={MOST_UNITS}
            value={units.length}
            onChange={(length) =>
              onChange(changedAt(divisions, at, { units: resized(units, length, inTray) }))
            }
          />
          <Toggle
            label="Off table"
            name="off_table"
            value={off_table}
            onChange={(next) => onChange(changedAt(divisions, at, { off_table: next }))}
          />
        </div>
      ))}
    </section>
  );
}

export function Deployment(): JSX.Element {
  const inputs = useInputs(RULESET, {
    role: "defender",
    length: 144,
    depth: 72,
    chosen: "A1",
    divisions: [fresh, fresh, fresh, fresh],
  });
  const { values, bind, change } = inputs;
  const { role, length, depth, divisions } = values;
  const table = { length, depth };
  const enemyRole = role === "attacker" ? "defender" : "attacker";
  const enemy = useTool<Reply>(RULESET, "deployment", { table, role: enemyRole });
  const pieces = piecesOf(divisions);
  const chosen = pieces.find(({ name }) => name === values.chosen);
  const left = pieces.filter(({ spot }) => !spot).length;
  const named = divisions.map(({ off_table, units }, division) => ({
    off_table,
    units: units.map((unit, index) => ({ ...unit, name: nameOf(division, index) })),
  }));

  function move({ name, division, index }: Piece, spot?: Spot): void {
    const unit = spot ? { ...spot, unplaced: false } : inTray;
    const units = changedAt(divisions[division]?.units ?? [], index, unit);
    change({ chosen: name, divisions: changedAt(divisions, division, { units }) });
  }

  function headline({ legal, violations }: Reply): string {
    if (legal && !left) return `A legal deployment for the ${role}`;
    return dotted(
      !legal && counted(violations.length, "fault"),
      left > 0 && `${counted(left, "unit")} to place`,
    );
  }

  function answer(reply: Reply): JSX.Element {
    const faulty = new Set(reply.violations.map(({ pointer }) => pointer));
    return (
      <>
        <Table
          {...table}
          zone={reply.zone}
          enemyZone={enemy.reply?.zone}
          pieces={pieces}
          chosen={chosen}
          isAtFault={({ division, index }) => faulty.has(`/divisions/${division}/units/${index}`)}
          onMove={move}
        />
        <p class="hint screen-only">
          Drag a unit, or tap one in the tray and then the table. With a keyboard, Enter puts it
          down and the arrows move it.
        </p>
        <Violations violations={reply.violations} />
        {chosen && <Measures piece={chosen} far={{ x: length, y: depth }} onMove={move} />}
        <Shares {...reply} />
        <p class="hint">
          You are the {role}. The table is {length}″ by {depth}″, and each square is a foot.
        </p>
        <Positions divisions={divisions} />
        <PrintButton />
      </>
    );
  }

  return (
    <Calculator
      wide
      inputs={inputs}
      tool="deployment"
      request={{ table, role, divisions: named }}
      headline={headline}
      answer={answer}
    >
      <div class="columns">
        <section class="card stack tight screen-only">
          <h2>The table</h2>
          <Segments label="You are the" options={ROLES} {...bind("role")} />
          <div class="fields">
            <Stepper label="Length, in inches" min={48} max={480} step={12} {...bind("length")} />
            <Stepper label="Depth, in inches" min={36} max={144} step={6} {...bind("depth")} />
          </div>
        </section>
        <Army divisions={divisions} onChange={(next) => change({ divisions: next })} />
      </div>
    </Calculator>
  );
}
