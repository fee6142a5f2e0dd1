import type { JSX } from "preact";
import { Pennant } from "./pictures";
import { choicesOf, numberAt, type Part, type System } from "./system";

const MOST_DRAWN = 200;

/** The unit's bases from above, with its front at the top. Small units are all to one scale. */
function Formation({ part }: { part: Part }): JSX.Element {
  const models = Math.max(0, Math.min(numberAt(part, "models") ?? 0, MOST_DRAWN));
  const files = Math.max(1, Math.min(numberAt(part, "files") ?? models, models));
  const base = Math.max(1, numberAt(part, "base_mm") ?? 20);
  const [width, depth] = [files * base, Math.ceil(models / files) * base];
  const scale = Math.max(1, width / 150, depth / 110);
  const [frameWidth, frameDepth] = [160 * scale, 120 * scale];
  const gap = Math.min(3 * scale, base / 3);
  return (
    <svg
      class="formation"
      viewBox={`${(width - frameWidth) / 2} ${(depth - frameDepth) / 2} ${frameWidth} ${frameDepth}`}
      aria-hidden="true"
    >
      {Array.from({ length: models }, (_, model) => (
        <rect
          key={model}
          class={model < files ? "front" : undefined}
          x={(model % files) * base + gap / 2}
          y={Math.floor(model / files) * base + gap / 2}
          width={base - gap}
          height={base - gap}
          rx={part.type === "skirmishers" ? base : gap / 2}
        />
      ))}
    </svg>
  );
}

const types = choicesOf(
  "close_order_foot",
  "missile_foot",
  "skirmishers",
  "cavalry",
  "monsters",
  "artillery",
);

export const bookOfWar: System = {
  id: "book-of-war",
  name: "Book of War",
  levels: [{ key: "groups", noun: "group", leader: "general" }],
  unit: {
    noun: "unit",
    traits: [
      { name: "type", label: "Type", kind: "choice", use: "fixed", choices: types },
      { name: "models", label: "Models", kind: "count", use: "size" },
      { name: "files", label: "In front", kind: "count", use: "default" },
      { name: "base_mm", label: "Base, mm", kind: "count", use: "fixed" },
      { name: "will", label: "Will", kind: "count", use: "fixed" },
      { name: "attacks", label: "Attack dice", kind: "count", use: "fixed" },
      { name: "hits_on", label: "Hits on", kind: "count", use: "fixed" },
      { name: "dread", label: "Dread", kind: "flag", use: "fixed" },
      { name: "mindless", label: "Mindless", kind: "flag", use: "fixed" },
      { name: "impetuous", label: "Impetuous", kind: "flag", use: "fixed" },
    ],
    blank: { type: "close_order_foot", will: 3, models: 15, base_mm: 20, files: 5 },
    Picture: Formation,
  },
  leader: {
    noun: "general",
    traits: [
      { name: "will", label: "Will", kind: "count", use: "fixed" },
      {
        name: "commander_in_chief",
        label: "Commander-in-chief",
        kind: "flag",
        use: "own",
        unique: true,
      },
    ],
    blank: { will: 4 },
    Picture: ({ part }) => <Pennant chief={!!part.commander_in_chief} />,
  },
  footnote:
    "A group's odds are for a die a unit, at the Will in the list, before its general's help or any other modifier.",
};
