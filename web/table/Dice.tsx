import type { JSX } from "preact";
import type { ThrownDie } from "./types";

/** Where a d6 has its pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The outline that players know each die by. */
const SHAPES: Record<number, string> = {
  4: "M18 2 35 33H1z",
  8: "M18 1 35 18 18 35 1 18z",
  10: "M18 1 34 15v8L18 35 2 23v-8z",
  12: "M18 1 35 14 28.5 34h-21L1 14z",
  20: "M18 1 33 9.5v17L18 35 3 26.5v-17z",
};
const SQUARE = "M8 2h20a6 6 0 0 1 6 6v20a6 6 0 0 1-6 6H8a6 6 0 0 1-6-6V8a6 6 0 0 1 6-6z";

/** With no face, it has yet to be rolled. */
export function DieFace({ sides, face }: { sides: number; face?: number }): JSX.Element {
  const pips = sides === 6 && face ? PIPS[face - 1] : undefined;
  const text = String(face ?? `d${sides}`);
  return (
    <svg class={face ? "die-face" : "die-face blank"} viewBox="0 0 36 36" aria-hidden="true">
      <path d={SHAPES[sides] ?? SQUARE} />
      {pips?.map((pip) => (
        <circle key={pip} cx={10 + 8 * (pip % 3)} cy={10 + 8 * Math.floor(pip / 3)} r="2.9" />
      ))}
      {!pips && (
        <text x="18" y={sides === 4 ? 24 : 19} font-size={face && text.length < 3 ? 18 : 11}>
          {text}
        </text>
      )}
    </svg>
  );
}

export function Dice({ dice, faces }: { dice: ThrownDie[]; faces: number[] }): JSX.Element {
  const words = faces.length ? `Dice showing ${faces.join(", ")}` : "Dice to roll";
  return (
    <span class={dice.length > 8 ? "thrown many" : "thrown"} role="img" aria-label={words}>
      {dice.map(({ sides }, at) => (
        <DieFace key={at} sides={sides} face={faces[at]} />
      ))}
    </span>
  );
}
