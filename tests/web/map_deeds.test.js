import assert from "node:assert/strict";
import { test } from "node:test";
import { importFromWeb } from "../support/modules.js";

const { outcomeOf } = await importFromWeb("map/placing/deeds.ts");
const { putDown } = await importFromWeb("map/placing/hand.ts");
const { rulingFor } = await importFromWeb("map/placing/ruling.ts");

const blue = (number, type, at) => ({ side: "Blue", number, type, at });
const viewWith = (...units) => ({ units, fallen: [], zones: [], works: [], places: [] });

/** The counters that saving would send. */
const sent = (view, deeds) =>
  rulingFor(view, outcomeOf("square", view, deeds)).units.map(
    ({ number, type, at, carrying }) => `${number} ${type} ${at} ${carrying ?? "empty"}`,
  );

test("cargo whose number a teammate has taken stays aboard, and theirs stays where it is", () => {
  const deeds = [
    { do: "put", key: "guns", unit: blue(1, "mortar", [2, 2]) },
    { do: "put", key: "lorry", unit: blue(2, "light_transport", [2, 2]) },
    { do: "load", key: "lorry", cargo: "guns" },
    { do: "move", key: "lorry", to: [3, 3] },
  ];
  assert.deepEqual(sent(viewWith(blue(1, "infantry", [7, 7])), deeds), [
    "3 mortar 3,3 empty",
    "2 light_transport 3,3 3",
  ]);
});

test("counters put down together never share a number", () => {
  const view = viewWith();
  const hand = { holds: "counters", units: [blue(12, "infantry"), blue(12, "mortar")] };
  const { deeds } = putDown({ outcome: view }, hand, [0, 0], 2);
  assert.deepEqual(sent(view, deeds), ["12 infantry 0,0 empty", "13 mortar 0,0 empty"]);
});

test("to load the counter numbered 0 is a change", () => {
  const cargo = { ...blue(0, "mortar", [2, 2]), path: [] };
  const view = viewWith(cargo, blue(1, "light_transport", [2, 2]));
  const deeds = [{ do: "load", key: "1 Blue", cargo: "0 Blue" }];
  assert.deepEqual(sent(view, deeds), ["1 light_transport 2,2 0"]);
});
