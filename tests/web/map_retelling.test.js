import assert from "node:assert/strict";
import { test } from "node:test";
import { importFromWeb } from "../support/modules.js";

const { retold } = await importFromWeb("map/intelligence/retelling.ts");
const { diaryLines } = await importFromWeb("map/intelligence/Lines.tsx");

const told = (kind, ...notices) =>
  retold(notices.map(([side, says]) => ({ kind, side, says, at: [8, 10] }))).map(
    ({ says }) => says,
  );

test("a place that changes hands is told of once each time, and hearsay never", () => {
  const taken = (by, from) => [
    [from, `${by} took Lodi from us.`],
    [by, "Lodi is ours."],
    ["Gold", `${by} took Lodi.`],
  ];
  assert.deepEqual(
    told(
      "place",
      ["Red", "Lodi is ours."],
      ...taken("Blue", "Red"),
      ...taken("Red", "Blue"),
      ...taken("Blue", "Red"),
    ),
    [
      "Red took Lodi.",
      "Blue took Lodi from Red.",
      "Red took Lodi from Blue.",
      "Blue took Lodi from Red.",
    ],
  );
});

test("a meeting is told of once, and so is a third side's joining it", () => {
  assert.deepEqual(
    told(
      "contact",
      ["Blue", "We have met the enemy (Red) at Lodi (8N 10W), and are attacking."],
      ["Red", "We have met the enemy (Blue) at Lodi (8N 10W), and are defending."],
      ["Blue", "More troops have joined the battle at Lodi (8N 10W)."],
      ["Gold", "We have met the enemy (Blue and Red) at Lodi (8N 10W), and are attacking."],
      ["Red", "More troops have joined the battle at Lodi (8N 10W)."],
    ),
    ["Blue attacked Red at Lodi (8N 10W).", "Gold met Blue and Red at Lodi (8N 10W)."],
  );
});

test("the same words to two sides are one event, whatever comes between", () => {
  assert.deepEqual(
    told("battle", ["Blue", "It is off."], ["Blue", "Dusk."], ["Red", "It is off."]),
    ["It is off.", "Dusk."],
  );
});

test("words to two sides that say our are marked with whose they are", () => {
  const toBoth = (says) => ["Blue", "Red"].map((side) => ({ kind: "ruling", side, says }));
  const lines = diaryLines({}, [...toBoth("Our army is new."), ...toBoth("Dusk.")], true);
  assert.deepEqual(
    lines.map(({ note }) => note),
    ["To Blue and Red", ""],
  );
});
