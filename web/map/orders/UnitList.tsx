// The desk as a list, which needs no pointer.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SelectField, TextField } from "../../components/fields";
import { counted, formatNumber } from "../../lib/format";
import { typeTitle, unitName } from "../atlas";
import { ordersTo, type Desk } from "./desk";
import { UnitOrders } from "./OrderLines";
import { PieceName } from "./PieceName";
import { isIdle, type Piece } from "./pieces";
import { Some } from "./Some";
import { TypedOrder } from "./TypedOrder";
import { UnitControls } from "./UnitCard";
import { useKeptFocus } from "./useKeptFocus";
import { stateWords } from "./words";

const ROWS = 50;

const SHOWINGS = [
  ["all", "All units"],
  ["ours", "Mine to order"],
  ["idle", "Without orders"],
  ["ordered", "With new orders"],
  ["refused", "With refused orders"],
] as const;
type Showing = (typeof SHOWINGS)[number][0];

const SHOWS: Record<Showing, (desk: Desk, piece: Piece) => boolean> = {
  all: () => true,
  ours: (_, piece) => !piece.teammate,
  idle: (desk, piece) => isIdle(piece) && !ordersTo(desk, piece).length,
  ordered: (desk, piece) => ordersTo(desk, piece).length > 0,
  refused: (desk, piece) => ordersTo(desk, piece).some((order) => desk.vetted.refusals.has(order)),
};

function matches({ atlas, pieces }: Desk, piece: Piece, sought: string[]): boolean {
  if (!sought.length) return true;
  const { unit, teammate } = piece;
  const about = [unitName(atlas, unit), typeTitle(atlas, unit.type), teammate];
  const words = [...about, stateWords(atlas, pieces, piece)].join(" ").toLowerCase();
  return sought.every((word) => words.includes(word));
}

function Row({ desk, piece }: { desk: Desk; piece: Piece }): JSX.Element {
  const { number } = piece.unit;
  const { unit, tool } = desk.choice;
  const open = unit === number;
  return (
    <li class={open ? "desk-row open" : "desk-row"}>
      <button
        type="button"
        class="desk-choice"
        aria-expanded={open}
        data-focus={open || undefined}
        onClick={() => desk.choose(open ? {} : { unit: number })}
      >
        <PieceName desk={desk} piece={piece} />
      </button>
      {!open ? (
        <UnitOrders desk={desk} piece={piece} bare />
      ) : tool ? (
        <TypedOrder desk={desk} piece={piece} tool={tool} />
      ) : (
        <UnitControls desk={desk} piece={piece} />
      )}
    </li>
  );
}

export function UnitList({ desk }: { desk: Desk }): JSX.Element {
  const [text, setText] = useState("");
  const [showing, setShowing] = useState<Showing>("all");
  const list = useKeptFocus<HTMLElement>();
  const sought = text.toLowerCase().split(" ").filter(Boolean);
  const chosen = desk.pieces.get(desk.choice.unit ?? NaN);
  // The open row stays, even once its orders no longer suit the filter.
  const found = [...desk.pieces.values()].filter(
    (piece) => piece === chosen || (SHOWS[showing](desk, piece) && matches(desk, piece, sought)),
  );
  // One that was chosen elsewhere may be far down, where the list has not been drawn.
  const [beyond] = useState(() =>
    chosen && found.indexOf(chosen) >= ROWS ? chosen.unit.number : -1,
  );
  const rank = ({ unit }: Piece): number => Number(unit.number !== beyond);
  const filterBy =
    <V,>(set: (value: V) => void) =>
    (value: V): void => {
      set(value);
      desk.choose({});
    };

  return (
    <section ref={list} class="stack tight" aria-label="Units" tabIndex={-1}>
      <div class="fields">
        <TextField
          label="Find a unit"
          type="search"
          name="find"
          placeholder="Number, name or cell"
          value={text}
          onChange={filterBy(setText)}
        />
        <SelectField
          label="Show"
          name="show"
          options={SHOWINGS}
          value={showing}
          onChange={filterBy(setShowing)}
        />
      </div>
      <p class="hint" role="status">
        {found.length < desk.pieces.size && `${formatNumber(found.length)} of `}
        {counted(desk.pieces.size, "unit")}
      </p>
      <Some items={found.sort((a, b) => rank(a) - rank(b))} step={ROWS} class="rows">
        {(piece) => <Row key={piece.unit.number} desk={desk} piece={piece} />}
      </Some>
    </section>
  );
}
