// Entering the faces of dice that were rolled on the table.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CountField } from "../components/fields";
import { Icon } from "../components/Icon";
import { runsOf } from "../lib/lists";
import { Dice, DieFace } from "./Dice";
import type { ThrownDie } from "./types";

const MOST_KEYS = 20;
/** More than this are quicker to enter sorted, several at a tap. */
const FEW = 6;
const HANDFULS = [1, 2, 3, 4, 5, Infinity];

interface Props {
  dice: ThrownDie[];
  faces: number[];
  onChange: (faces: number[]) => void;
}

interface KeysProps {
  sides: number;
  onFace: (face: number) => void;
}

function Keypad({ sides, onFace }: KeysProps): JSX.Element {
  return (
    <div class="keypad" role="group" aria-label="Faces">
      {Array.from({ length: sides }, (_, at) => at + 1).map((face) => (
        <button
          key={face}
          type="button"
          class="button"
          aria-label={String(face)}
          onClick={() => onFace(face)}
        >
          {sides === 6 ? <DieFace sides={6} face={face} /> : face}
        </button>
      ))}
    </div>
  );
}

function TypedFace({ sides, onFace }: KeysProps): JSX.Element {
  const [face, setFace] = useState<number>();
  const fits = face !== undefined && Number.isInteger(face) && face >= 1 && face <= sides;
  function enter(): void {
    if (fits) onFace(face);
    setFace(undefined);
  }
  return (
    <div class="typed-face">
      <CountField label={`Face, from 1 to ${sides}`} name="face" value={face} onChange={setFace} />
      <button type="button" class="button" disabled={!fits} onClick={enter}>
        Enter
      </button>
    </div>
  );
}

export function RealDice({ dice, faces, onChange }: Props): JSX.Element {
  const [handful, setHandful] = useState(1);
  const [alike] = runsOf(dice.slice(faces.length), ({ sides, label }) => `${sides} ${label ?? ""}`);
  const next = dice[faces.length];
  const sides = (next ?? dice[dice.length - 1])?.sides ?? 0;
  const Keys = sides > MOST_KEYS ? TypedFace : Keypad;

  function add(face: number): void {
    onChange([...faces, ...(alike?.items.slice(0, handful).map(() => face) ?? [])]);
    setHandful(1);
  }

  return (
    <div class="real-dice" role="group" aria-label="Your own dice">
      <div class="real-dice-so-far">
        <Dice dice={dice} faces={faces} />
        <button
          type="button"
          class="button quiet"
          aria-label="Take one back"
          disabled={!faces.length}
          onClick={() => onChange(faces.slice(0, -1))}
        >
          <Icon name="undo" />
        </button>
      </div>
      <small role="status">
        {next
          ? `${next.label ? `${next.label}: die` : "Die"} ${faces.length + 1} of ${dice.length}`
          : "All entered."}
        {next && dice.length > FEW && ". Tap how many, then the face."}
      </small>
      {dice.length > FEW && (
        <div class="keypad" role="group" aria-label="How many show it">
          {HANDFULS.map((count) => (
            <button
              key={count}
              type="button"
              class="button handful"
              aria-pressed={count === handful}
              onClick={() => setHandful(count)}
            >
              {count === Infinity ? "Rest" : `${count} ×`}
            </button>
          ))}
        </div>
      )}
      <Keys sides={sides} onFace={add} />
    </div>
  );
}
