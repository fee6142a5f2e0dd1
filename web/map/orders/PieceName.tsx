import type { JSX } from "preact";
import { dotted } from "../../lib/format";
import { faceOf, unitName } from "../atlas";
import { CounterChip } from "../view/chips";
import type { Desk } from "./desk";
import type { Piece } from "./pieces";
import { stateWords } from "./words";

/** A unit's counter, its name and where it is. */
export function PieceName({ desk, piece }: { desk: Desk; piece: Piece }): JSX.Element {
  const { atlas, pieces } = desk;
  return (
    <span class="desk-piece">
      <CounterChip {...faceOf(atlas, piece.unit)} />
      <span>
        <strong>{unitName(atlas, piece.unit)}</strong>{" "}
        <small>
          {dotted(stateWords(atlas, pieces, piece), piece.teammate && `${piece.teammate}’s`)}
        </small>
      </span>
    </span>
  );
}
