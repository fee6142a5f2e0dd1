// The table, to scale, and the tray of units that are not on it yet. The baseline is at the bottom.
import type { ComponentChildren, CSSProperties, JSX, TargetedPointerEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sideClass } from "../../components/Counter";
import type { Schemas } from "../../lib/types";
import { clamped, onArrow } from "./arrows";

type Zone = Schemas["FieldOfBattleZone"];

/** In inches from the left edge, and from the baseline. */
export interface Spot {
  x: number;
  y: number;
}

export interface Piece {
  name: string;
  /** Its name and what that stands for, such as "A1 Old Guard". */
  title?: string;
  division: number;
  index: number;
  /** None while it is in the tray. */
  spot?: Spot;
}

interface Ground {
  length: number;
  depth: number;
  zone: Zone;
  enemyZone?: Zone;
}

interface Props extends Ground {
  pieces: Piece[];
  isAtFault: (piece: Piece) => boolean;
  chosen?: Piece;
  onMove: (piece: Piece, spot?: Spot) => void;
  /** Whether `onMove` hears of each inch of a drag, and not only of where it ends. */
  eager?: boolean;
  /** Drawn on the cloth, under the pieces. */
  children?: ComponentChildren;
}

/** A piece under a finger. `grip` is from the finger to its centre, so that a tap leaves it be. */
interface Held {
  piece: Piece;
  grip: Spot;
  spot?: Spot;
}

const FOOT = 12;
const LONG_STEP = 6;
const REACH_PX = 18;
export const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

export const letterOf = (division: number): string => String.fromCharCode(65 + (division % 26));

export const clothStyle = ({ length, depth }: Ground): CSSProperties => ({
  aspectRatio: `${length} / ${depth}`,
  backgroundSize: `${share(FOOT, length)} ${share(FOOT, depth)}`,
});

export function Zones(props: Ground & { labels?: [near: string, far: string] }): JSX.Element {
  const { length, depth, zone, enemyZone, labels: [near, far] = ["Your zone", "Enemy"] } = props;
  const box = ({ flank, depth: deep }: Zone): CSSProperties => ({
    insetInline: share(flank, length),
    height: share(deep, depth),
  });
  return (
    <>
      {enemyZone && (
        <div class="zone enemy" style={box(enemyZone)}>
          <span>{far}</span>
        </div>
      )}
      <div class="zone own" style={box(zone)}>
        <span>{near}</span>
      </div>
      <div class="rear-strip" style={{ height: share(zone.rear, depth) }} />
    </>
  );
}

export function Table(props: Props): JSX.Element {
  const { length, depth, zone, pieces, chosen, isAtFault, onMove } = props;
  const cloth = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef(false);
  const [held, setHeld] = useState<Held>();

  useEffect(() => {
    if (wantsFocus.current) cloth.current?.querySelector<HTMLElement>(".chosen")?.focus();
    wantsFocus.current = false;
  });

  function under({ clientX, clientY }: PointerEvent): Spot & { reach: number } {
    const { left, bottom, width } = cloth.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = length / width;
    return { x: (clientX - left) * scale, y: (bottom - clientY) * scale, reach: REACH_PX * scale };
  }

  const onTable = ({ x, y }: Spot): Spot => ({ x: clamped(x, length), y: clamped(y, depth) });

  /** To the nearest inch, or nowhere if the finger is well off the table. */
  function landing(event: PointerEvent, grip: Spot): Spot | undefined {
    const finger = under(event);
    if (distance(finger, onTable(finger)) > finger.reach / 2) return undefined;
    return onTable({ x: Math.round(finger.x + grip.x), y: Math.round(finger.y + grip.y) });
  }

  function hold(event: TargetedPointerEvent<HTMLElement>, next: Held): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setHeld(next);
  }

  /** A counter is smaller than a thumb, so the nearest is taken. Open ground takes only a new one. */
  function touchCloth(event: TargetedPointerEvent<HTMLElement>): void {
    const finger = under(event);
    const away = ({ spot }: Piece): number => (spot ? distance(spot, finger) : Infinity);
    const [near] = pieces
      .filter((each) => away(each) <= finger.reach)
      .sort((a, b) => away(a) - away(b));
    const waiting = chosen && !chosen.spot;
    if (near?.spot && !waiting) {
      const grip = { x: near.spot.x - finger.x, y: near.spot.y - finger.y };
      hold(event, { piece: near, grip, spot: near.spot });
    } else if (waiting) {
      const grip = { x: 0, y: 0 };
      hold(event, { piece: chosen, grip, spot: landing(event, grip) });
    }
  }

  function drag(event: PointerEvent): void {
    if (!held) return;
    const spot = landing(event, held.grip);
    setHeld({ ...held, spot });
    const moved = spot && (!held.spot || distance(spot, held.spot) > 0);
    // A piece from the tray must stay there until it is dropped, since it holds the pointer.
    if (props.eager && moved && held.piece.spot) onMove(held.piece, spot);
  }

  function drop(): void {
    if (held) onMove(held.piece, held.spot);
    setHeld(undefined);
  }

  function placeByKey(piece: Piece): void {
    wantsFocus.current = true;
    onMove(piece, onTable({ x: Math.round(length / 2), y: zone.depth }));
  }

  function look(piece: Piece): string {
    const isChosen = piece.name === (held?.piece ?? chosen)?.name;
    return `piece ${sideClass(piece.division)}${isChosen ? " chosen" : ""}`;
  }

  function counter(piece: Piece): JSX.Element | undefined {
    const spot = piece.name === held?.piece.name ? held.spot : piece.spot;
    if (!spot) return undefined;
    const { x, y } = onTable(spot);
    const atFault = isAtFault(piece);
    const fault = atFault ? ", outside the zone" : "";
    const nudge = (event: KeyboardEvent): void =>
      onArrow(event, (right, down) => {
        const step = event.shiftKey ? LONG_STEP : 1;
        onMove(piece, onTable({ x: x + right * step, y: y - down * step }));
      });
    return (
      <button
        key={piece.name}
        type="button"
        class={look(piece) + (atFault ? " at-fault" : "")}
        style={{ left: share(x, length), bottom: share(y, depth) }}
        aria-label={`${piece.title ?? piece.name}, ${spot.x}″ from the left and ${spot.y}″ in${fault}`}
        onClick={(event) => event.detail === 0 && onMove(piece, spot)}
        onKeyDown={nudge}
      >
        {piece.name}
      </button>
    );
  }

  return (
    <div
      class="stack tight"
      onPointerMove={drag}
      onPointerUp={drop}
      onPointerCancel={() => setHeld(undefined)}
    >
      <div
        ref={cloth}
        class="cloth"
        role="group"
        aria-label="The table"
        style={clothStyle(props)}
        onPointerDown={touchCloth}
      >
        <Zones {...props} />
        {props.children}
        {pieces.map(counter)}
        {held?.spot && (
          <span class="readout">
            {held.piece.title ?? held.piece.name}: {held.spot.x}″ along, {held.spot.y}″ in
          </span>
        )}
      </div>
      <div class="tray screen-only" role="group" aria-label="Still to place">
        {pieces
          .filter(({ spot }) => !spot)
          .map((piece) => (
            <button
              key={piece.name}
              type="button"
              class={look(piece)}
              aria-label={piece.title}
              onPointerDown={(event) => hold(event, { piece, grip: { x: 0, y: 0 } })}
              onClick={(event) => event.detail === 0 && placeByKey(piece)}
            >
              {piece.name}
            </button>
          ))}
      </div>
    </div>
  );
}
