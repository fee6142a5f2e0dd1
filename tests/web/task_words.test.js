import assert from "node:assert/strict";
import { test } from "node:test";
import { importFromWeb } from "../support/modules.js";

const { errandOf } = await importFromWeb("night/words.ts");

const side = (result, ...names) => ({ names, result, score: null });
const toAlice = (kind, more, whose) =>
  errandOf({ kind, name: "Alice", sides: [], ...more }, whose).words;

test("a task calls its reader you, ahead of any ally", () => {
  const sides = [side("loss", "Bob"), side("win", "Cy", "Alice")];
  assert.deepEqual(
    ["confirm_result", "mend_report", "play_battle"].map((kind) => toAlice(kind, { sides })),
    [
      "Confirm that you and Cy beat Bob",
      "Your report that you and Cy beat Bob is disputed",
      "Your battle against Bob is on the table",
    ],
  );
});

test("a score has the winner's first, and is joined so that it stays on one line", () => {
  const sides = [
    { ...side("loss", "Alice"), score: 4 },
    { ...side("win", "Bob"), score: 7 },
  ];
  assert.equal(toAlice("confirm_result", { sides }), "Confirm that Bob beat you, 7–\u20604");
});

test("a playing umpire is told that they are not ready themselves", () => {
  assert.deepEqual(
    [["Alice"], ["Adam", "Alice"], ["Bob"]].map((awaited) =>
      toAlice("publish_turn", { round: 2, awaited }),
    ),
    [
      "Publish turn 2: you are not ready",
      "Publish turn 2: you and Adam are not ready",
      "Publish turn 2: Bob is not ready",
    ],
  );
});

test("an organiser reads another's task with every name in it", () => {
  const sides = [side("win", "Bob"), side("loss", "Alice")];
  assert.equal(toAlice("confirm_result", { sides }, "their"), "Confirm that Bob beat Alice");
});

test("an organiser is not taken for a namesake in a battle that they rule on", () => {
  const sides = [side("win", "Alice"), side("loss", "Bob")];
  assert.deepEqual(
    ["confirm_for_others", "rule_on_dispute"].map((kind) => toAlice(kind, { sides })),
    ["Nobody has confirmed that Alice beat Bob", "It is disputed that Alice beat Bob"],
  );
});

test("a reader with a namesake in the battle is named, like the other", () => {
  const sides = [side("win", "Alice"), side("loss", "Alice")];
  assert.equal(toAlice("confirm_result", { sides }), "Confirm that Alice beat Alice");
  assert.equal(toAlice("play_battle", { sides }), "Alice against Alice is on the table");
});

test("an organiser's own claim is called theirs, and no other is", () => {
  const claim = { other_name: "Al" };
  assert.equal(toAlice("answer_claim", claim), "You claim the record of Al");
  assert.equal(toAlice("answer_claim", claim, "Alice's"), "Alice claims the record of Al");
});
