import type { JSX } from "preact";
import { Counter, sideClass } from "../components/Counter";
import { dotted, formatNumber } from "../lib/format";
import type { Table } from "./types";

interface Props {
  table: Table;
  phase: string | null;
  inTouch: boolean;
}

function SideFigures({ table, side }: { table: Table; side: number }): JSX.Element | null {
  const figures = table.sides[side];
  if (!figures) return null;
  const { name, strength, began, score, condition } = figures;
  const scored = !table.rules || table.sides.some((each) => each.score !== 0);
  return (
    <li class={sideClass(side)}>
      <div class="scoreboard-name">
        <Counter side={side} />
        <strong>{name}</strong>
        {scored && (
          <span class="score">
            <span class="unseen">Score </span>
            {formatNumber(score)}
          </span>
        )}
      </div>
      <span class="scoreboard-bar" aria-hidden="true">
        <i style={{ width: `${began ? (100 * strength) / began : 100}%` }} />
      </span>
      <small>{dotted(began > 0 && `${strength} of ${began}`, condition)}</small>
    </li>
  );
}

export function Scoreboard({ table, phase, inTouch }: Props): JSX.Element {
  const started = table.stage !== "waiting";
  return (
    <section class="scoreboard" aria-label="The state of the battle">
      <div class="scoreboard-head">
        <h2>{started ? dotted(`Turn ${table.turn}`, phase) : "Before the battle"}</h2>
        <span class={inTouch ? "touch" : "touch lost"} role="status">
          {inTouch ? table.live && "Live" : "Out of touch"}
        </span>
      </div>
      {started && (
        <ul>
          {table.sides.map((_, side) => (
            <SideFigures key={side} table={table} side={side} />
          ))}
        </ul>
      )}
    </section>
  );
}
