import type { JSX } from "preact";
import { isSafeZone } from "../atlas";
import type { Cell } from "../view/scene";
import type { Desk } from "./desk";
import { Battles } from "./Overview";
import { PieceName } from "./PieceName";
import { stackAt } from "./pieces";
import { battlesAt } from "./scene";
import { Some } from "./Some";
import { CloseButton } from "./UnitCard";
import { cellWords } from "./words";
import { Zones, zonesAt } from "./Zones";

/** All that can be chosen in one cell: a stack with its cargo, a battle, the bases of zones. */
export function CellCard({ desk, cell }: { desk: Desk; cell: Cell }): JSX.Element {
  return (
    <>
      <div class="desk-head">
        <h2 aria-live="polite">
          {isSafeZone(cell) ? "The safe zone" : cellWords(desk.atlas, cell)}
        </h2>
        <CloseButton desk={desk} />
      </div>
      <Battles battles={battlesAt(desk, cell)} />
      <Some items={stackAt(desk.pieces, cell)}>
        {(piece) => (
          <li key={piece.unit.number}>
            <button
              type="button"
              class="desk-choice"
              onClick={() => desk.choose({ unit: piece.unit.number, cell })}
            >
              <PieceName desk={desk} piece={piece} />
            </button>
          </li>
        )}
      </Some>
      <Zones desk={desk} zones={zonesAt(desk, [cell])} />
    </>
  );
}
