// What the referee says to the side that holds the phone.
import type { JSX } from "preact";
import { Segments } from "../components/fields";
import { Stamp } from "../components/Notice";
import type { Briefing, Table } from "./types";
import type { ActingSide } from "./useActingSide";

export function SideSwitch({ table, acting }: { table: Table; acting: ActingSide }): JSX.Element {
  return (
    <div class="side-switch">
      <Segments
        label="Acting for"
        name="side"
        options={acting.sides.map((side) => [String(side), table.sides[side]?.name ?? ""])}
        value={String(acting.side)}
        onChange={(side) => acting.choose(Number(side))}
      />
    </div>
  );
}

export function HandOver({ name, onDone }: { name: string; onDone: () => void }): JSX.Element {
  return (
    <div class="card hand-over">
      <h2>Hand the phone to {name}</h2>
      <p class="hint">What comes next is for their eyes alone.</p>
      <button type="button" class="button primary" onClick={onDone}>
        {name} has it
      </button>
    </div>
  );
}

export function Prompt({ briefing }: { briefing: Briefing }): JSX.Element {
  return (
    <p class={briefing.awaited ? "prompt awaited" : "prompt"} role="status">
      {briefing.awaited && <span class="over-to-you">Over to you</span>} {briefing.prompt}
    </p>
  );
}

export function Memos({ table, briefing }: { table: Table; briefing: Briefing }): JSX.Element {
  return (
    <section class="memos" aria-label="For your eyes alone">
      <Stamp>Secret</Stamp>
      <ul>
        {briefing.memos.map(({ group, text, urgent }, at) => {
          const name = table.groups[group ?? -1]?.name;
          return (
            <li key={at} class={urgent ? "urgent" : undefined}>
              {name && !text.includes(name) && <strong>{name}: </strong>}
              {text}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
