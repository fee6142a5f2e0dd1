import { numberAt, type System } from "./system";

export const plain: System = {
  id: "plain",
  name: "Any other game",
  levels: [{ key: "groups", noun: "group" }],
  traits: [{ name: "game", label: "Game", kind: "text", use: "own" }],
  unit: {
    noun: "unit",
    traits: [
      { name: "stats", label: "Stats", kind: "text", use: "fixed" },
      { name: "models", label: "Models", kind: "count", use: "size" },
      { name: "count", label: "How many", kind: "count", use: "own", placeholder: "1" },
    ],
    blank: {},
    pointsLabel: "Cost each",
    Picture: ({ part }) => (
      <span class="unit-count" aria-hidden="true">
        {numberAt(part, "count") ?? 1}×
      </span>
    ),
  },
};
