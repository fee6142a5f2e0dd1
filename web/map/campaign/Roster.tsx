import type { ComponentChildren, JSX } from "preact";
import { Stamp } from "../../components/Notice";
import { listed } from "../../lib/format";
import type { Briefing, MapSide } from "../types";
import { SideMark } from "../view/chips";

function Readiness({ side, overdue }: { side: MapSide; overdue: boolean }): JSX.Element {
  if (side.ready) return <Stamp tone="good">Ready</Stamp>;
  if (side.has_orders) return <Stamp tone="caution">Orders in</Stamp>;
  return overdue ? <Stamp tone="bad">Late</Stamp> : <Stamp>Not ready</Stamp>;
}

function commandWords({ commands, ready: allReady }: MapSide): string {
  const names = commands.map(({ name, guest, ready }) => {
    if (!name) return "a vacant command";
    return guest ? `${name} (guest)` : ready && !allReady ? `${name} (ready)` : name;
  });
  return listed(names) || "No players yet";
}

interface Props {
  briefing: Briefing;
  /** More for the end of a side's row. */
  children?: (side: MapSide) => ComponentChildren;
}

/** The sides, their players and, in play, who is ready. */
export function Roster({ briefing, children }: Props): JSX.Element {
  const { sides, stage, overdue } = briefing;
  if (!sides.length) return <p class="hint">The umpire has not named the sides yet.</p>;
  return (
    <ul class="rows campaign-rows">
      {sides.map((side) => (
        <li key={side.name} class="row" aria-label={side.name}>
          <div>
            <strong>
              <SideMark colour={side.colour}>{side.name}</SideMark>
            </strong>
            <small>{commandWords(side)}</small>
          </div>
          {stage === "playing" && <Readiness side={side} overdue={overdue} />}
          {children?.(side)}
        </li>
      ))}
    </ul>
  );
}
