// Tapping the order dice onto units. The referee says which die serves whom, and checks the whole.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dotted } from "../../lib/format";
import { Chip, Chips } from "../Chips";
import { DieFace } from "../Dice";
import type { WidgetProps } from "../widget";

interface Order {
  die: number;
  units: number[];
  kind: "any" | "move" | "wheel" | "fire";
  touching: boolean;
}

interface Member {
  unit: number;
  will: number;
  duty: string | null;
  /** That can serve it. */
  dice: number[];
  /** The units that it can share an order with. */
  joins: number[];
}

interface Pool {
  roll: number[];
  units: Member[];
  most_orders: number;
  suggested: { orders: Order[] };
}

const KINDS: { value: Order["kind"]; label: string }[] = [
  { value: "any", label: "Any" },
  { value: "move", label: "Move" },
  { value: "wheel", label: "Wheel" },
  { value: "fire", label: "Fire" },
];

function orderWords({ kind, units }: Order): string {
  if (units.length > 1) return kind === "any" ? "group" : `group ${kind}`;
  return kind === "any" ? "" : kind;
}

interface RowProps {
  name: string;
  member: Member;
  roll: number[];
  held: Order[];
  /** The one in hand. */
  die: number;
  /** Why it cannot take that die. */
  hindrance?: string;
  onTap: () => void;
}

function UnitRow({ name, member, roll, held, die, hindrance, onTap }: RowProps): JSX.Element {
  const state = dotted(`Will ${member.will}`, hindrance, member.duty);
  return (
    <button
      type="button"
      class="order-unit"
      aria-pressed={held.some((order) => order.die === die)}
      disabled={!!hindrance}
      onClick={onTap}
    >
      <span>
        <strong>{name}</strong>
        <small>{state}</small>
      </span>
      {held.map((order) => (
        <span key={order.die} class="order-held">
          <DieFace sides={6} face={roll[order.die]} />
          <span class="unseen">Has a {roll[order.die]}</span> <small>{orderWords(order)}</small>
        </span>
      ))}
    </button>
  );
}

interface TrayProps {
  pool: Pool;
  orders: Order[];
  die: number;
  onPick: (die: number) => void;
}

const isUseful = (pool: Pool, die: number): boolean =>
  pool.units.some(({ dice }) => dice.includes(die));

function Tray({ pool, orders, die, onPick }: TrayProps): JSX.Element {
  return (
    <div class="order-tray" role="group" aria-label="Order dice">
      {pool.roll.map((face, at) => {
        const given = orders.some((order) => order.die === at);
        const state = given ? "given" : isUseful(pool, at) ? "spare" : "too high";
        return (
          <button
            key={at}
            type="button"
            aria-pressed={at === die}
            disabled={!isUseful(pool, at)}
            onClick={() => onPick(at)}
          >
            <DieFace sides={6} face={face} />
            <span class="unseen">{`Die ${at + 1}: ${face},`}</span> <small>{state}</small>
          </button>
        );
      })}
    </div>
  );
}

function Instruction(props: { order: Order; onChange: (order: Order) => void }): JSX.Element {
  const { order, onChange } = props;
  const shared = order.units.length > 1;
  return (
    <>
      <Chips
        label="This die's order"
        options={KINDS}
        chosen={[order.kind]}
        onChange={([kind = "any"]) => onChange({ ...order, kind })}
      />
      {shared && order.kind === "move" && (
        <p class="hint">Straight ahead, and all the same distance.</p>
      )}
      {shared && order.kind === "wheel" && (
        <Chip
          label="The units touch"
          checked={order.touching}
          onChange={(touching) => onChange({ ...order, touching })}
        />
      )}
    </>
  );
}

export function OrderDice({ question, value, onChange, table }: WidgetProps): JSX.Element {
  const pool = question.data as unknown as Pool;
  const suggested = pool.suggested.orders;
  const orders = (value ?? []) as Order[];
  const [picked, setPicked] = useState<number>();
  /** The die that is to be shared, though it has yet to reach a second unit. */
  const [sharing, setSharing] = useState<number>();

  const die = picked ?? suggested[0]?.die ?? 0;
  const order = orders.find((each) => each.die === die);
  const holders = order?.units ?? [];
  const shared = holders.length > 1 || sharing === die;
  const heldBy = (unit: number): Order[] => orders.filter(({ units }) => units.includes(unit));

  function put(next: Order): void {
    const others = orders.filter((each) => each.die !== next.die);
    onChange((next.units.length ? [...others, next] : others).sort((a, b) => a.die - b.die));
  }

  function give(units: number[]): void {
    put({ kind: "any", touching: false, ...order, die, units });
  }

  function tap(unit: number): void {
    if (holders.includes(unit)) give(holders.filter((each) => each !== unit));
    else give(shared ? [...holders, unit].sort((a, b) => a - b) : [unit]);
  }

  function share(on: boolean): void {
    setSharing(on ? die : undefined);
    if (!on) give(holders.slice(0, 1));
  }

  function hindranceTo({ unit, dice, joins }: Member): string | undefined {
    if (holders.includes(unit)) return undefined;
    if (!dice.includes(die)) return "this die is too high";
    if (heldBy(unit).length >= pool.most_orders) return "has all it can take";
    return shared && !holders.every((each) => joins.includes(each)) ? "another type" : undefined;
  }

  function restore(): void {
    setSharing(undefined);
    onChange(suggested);
  }

  const changed = JSON.stringify(orders) !== JSON.stringify(suggested);
  return (
    <div class="order-dice" role="group" aria-label={question.label}>
      <Tray {...{ pool, orders, die }} onPick={setPicked} />
      {pool.units.map((member) => (
        <UnitRow
          key={member.unit}
          {...{ member, die }}
          name={table.units[member.unit]?.name ?? ""}
          roll={pool.roll}
          held={heldBy(member.unit)}
          hindrance={hindranceTo(member)}
          onTap={() => tap(member.unit)}
        />
      ))}
      {pool.units.some(({ joins }) => joins.length > 1) && (
        <Chip
          label="Group order"
          hint="Share this die among units"
          checked={shared}
          onChange={share}
        />
      )}
      {order && <Instruction order={order} onChange={put} />}
      {changed && (
        <button type="button" class="button quiet" onClick={restore}>
          Back to the suggestion
        </button>
      )}
    </div>
  );
}
