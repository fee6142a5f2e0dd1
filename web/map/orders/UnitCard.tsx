// One unit: what it can be told to do, why it cannot, and what it has been told.
import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { isSafeZone, typeOf } from "../atlas";
import { ordersTo, type Desk } from "./desk";
import { offersTo } from "./offers";
import { UnitOrders } from "./OrderLines";
import { PieceName } from "./PieceName";
import { can, footprintOf, isIdle, type Piece } from "./pieces";
import { Some } from "./Some";
import { basedIn, Zones, zonesAt } from "./Zones";

interface Props {
  desk: Desk;
  piece: Piece;
}

/** The next unit with nothing to do, going round by number. */
export function nextIdle(desk: Desk, after = -1): Piece | undefined {
  const idle = [...desk.pieces.values()].filter(
    (piece) => isIdle(piece) && piece.unit.number !== after && !ordersTo(desk, piece).length,
  );
  return desk.closed ? undefined : (idle.find(({ unit }) => unit.number > after) ?? idle[0]);
}

function Hindrance({ desk, piece }: Props): JSX.Element | null {
  const [battle, another] = desk.battles;
  const href = another ? `/campaigns/${desk.atlas.campaign ?? ""}/engagements` : battle?.href;
  if (piece.teammate) return <p class="hint">{piece.teammate} gives this unit its orders.</p>;
  if (!piece.unit.engaged) return null;
  return (
    <p class="hint">
      It is engaged, and cannot move until <a href={href}>its battle</a> is settled.
    </p>
  );
}

function adviceFor({ desk, piece }: Props): string | undefined {
  const { unit, carrier } = piece;
  if (desk.closed || piece.teammate) return undefined;
  if (carrier) return "It takes no orders until it is dropped.";
  if (can(piece, "drop"))
    return typeOf(desk.atlas, unit.type).air
      ? "A drop comes before any move. Fly to the spot this turn, and drop in a later one."
      : "A drop comes before any move. Move this turn, and drop in a later one.";
  if (can(piece, "assemble")) return "It must assemble before it moves.";
  if (can(piece, "fire") && isSafeZone(unit.at)) return "It can fire on any cell from here.";
  return undefined;
}

export function UnitControls({ desk, piece }: Props): JSX.Element {
  const cells = footprintOf(piece.unit);
  const advice = adviceFor({ desk, piece });
  return (
    <>
      <Hindrance desk={desk} piece={piece} />
      <Some items={offersTo(desk, piece)} step={16} class="desk-offers">
        {({ label, wide, given, take }) => (
          <li key={label} class={wide ? "wide" : undefined}>
            <button type="button" class="button" aria-pressed={given} onClick={take}>
              {label}
            </button>
          </li>
        )}
      </Some>
      <UnitOrders
        desk={desk}
        piece={piece}
        watches={desk.orders.filter(({ base }) => basedIn(cells, base))}
      />
      <Zones desk={desk} zones={zonesAt(desk, cells)} />
      {advice && <p class="hint">{advice}</p>}
    </>
  );
}

export function CloseButton({ desk }: { desk: Desk }): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label="Close" onClick={() => desk.choose({})}>
      <Icon name="cross" />
    </button>
  );
}

export function UnitCard({ desk, piece }: Props): JSX.Element {
  const next = nextIdle(desk, piece.unit.number);
  return (
    <>
      <div class="desk-head">
        <h2 aria-live="polite">
          <PieceName desk={desk} piece={piece} />
        </h2>
        {next && (
          <button
            type="button"
            class="button quiet"
            aria-label="Next unit without orders"
            onClick={() => desk.choose({ unit: next.unit.number })}
          >
            Next
          </button>
        )}
        <CloseButton desk={desk} />
      </div>
      <UnitControls desk={desk} piece={piece} />
    </>
  );
}
