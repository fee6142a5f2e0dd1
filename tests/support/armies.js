// A small catalogue, and armies that are built from it.
import { legalArmy, times } from "./fixtures.js";

const foot = { type: "foot", will: 3, models: 20, base_mm: 20, files: 5 };

/** `change` is given the entries by their keys, and may alter or delete them. */
export function townWatch(change = () => {}) {
  const entries = {
    colonel: { name: "Colonel", role: "leader", points: 70, profile: { will: 4 } },
    pikes: {
      name: "Pikes",
      points: 100,
      profile: foot,
      options: [{ name: "Veterans", points: 1, each: true, profile: { will: 4 } }],
    },
    guard: { name: "Guard", points: 150, profile: foot, limit: { most: 1 } },
  };
  change(entries);
  const keyed = Object.entries(entries).map(([key, entry]) => ({ key, ...entry }));
  return { name: "Town Watch", ruleset: "book-of-war", entries: keyed };
}

/** By default a colonel, two of pikes and the guard, which make 420 points. */
export const watchArmy = (catalogue, units = ["pikes", "pikes", "guard"]) => ({
  ...legalArmy({
    groups: [
      {
        name: "Centre",
        general: { entry: "colonel", commander_in_chief: true },
        units: units.map((unit) => (typeof unit === "string" ? { entry: unit } : unit)),
      },
    ],
  }),
  catalogue: catalogue.id,
});

/** A plain list of 37.5 points. */
export const plainArmy = (list) => ({
  name: "The Night Tide",
  ruleset: "plain",
  list: {
    game: "Smugglers",
    faction: "Owlers",
    groups: [{ name: "Crew", units: [{ name: "Hands", count: 5, points: 7.5 }] }],
    ...list,
  },
});

/** A plain list with 25 groups of 99 of this unit: as many parts as a list may have. */
export const fullArmy = (unit) =>
  plainArmy({ groups: times(25, () => ({ units: times(99, () => unit) })) });

/** What a program would send back, having read this army. */
export const inputOf = ({ name, ruleset, list, catalogue, catalogue_version }) => ({
  name,
  ruleset,
  list,
  catalogue,
  catalogue_version,
});
