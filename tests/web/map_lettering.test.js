// What the map writes, and where, as told to a canvas that only takes notes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importFromWeb } from "../support/modules.js";

const { Easel } = await importFromWeb("map/view/draw/easel.ts");
const { berthsOf } = await importFromWeb("map/view/draw/berths.ts");
const { counterSize } = await importFromWeb("map/view/draw/counters.ts");
const { centreOf, meet } = await importFromWeb("map/view/geometry.ts");
const { stacksOf } = await importFromWeb("map/view/stacks.ts");
const { drawGround } = await importFromWeb("map/view/draw/ground.ts");
const { drawPieces } = await importFromWeb("map/view/draw/pieces.ts");

globalThis.Path2D = Object;

const LIGNY = { name: "Ligny", at: [5, 5], points: 3 };
const counter = (number, at) => ({ colour: 0, symbol: "infantry", number, at });

/** Each stroke and word in the order of drawing, with its pixels below Ligny's centre. */
function marksOf(scene, scale, grid = "square") {
  const marks = [];
  const frame = { left: -10, top: 15, scale, width: 30 * scale, height: 30 * scale };
  const notes = {
    fillText: (text, _, y) => marks.push({ text, below: y - 10 * scale }),
    stroke: () => marks.push({}),
  };
  const context = new Proxy(notes, { get: (known, name) => known[name] ?? (() => undefined) });
  const easel = new Easel({ width: frame.width, getContext: () => context }, frame, grid, String);
  const sheets = [{ corner: [1, 1], rows: 10, columns: 10 }];
  const ground = { grid, sheets, places: [LIGNY] };
  drawGround(easel, ground);
  drawPieces(easel, { ...scene, ground });
  return marks;
}

const flankOf = (marks, words) =>
  marks.find(({ text }) => text === words).below > 0 ? "below" : "above";

test("a hex with a place in it is not labelled with its coordinates", () => {
  const words = marksOf({}, 30, "hex").map(({ text }) => text);
  const labels = words.flatMap((text, i) => (/N$/.test(text) ? `${text} ${words[i + 1]}` : []));
  assert.deepEqual(labels, ["5N 10W", "10N 5W", "10N 10W"]);
});

test("a place's name moves off a neighbour's counter, and other words make way for it", () => {
  const cells = [[7, 5], LIGNY.at];
  const routes = [{ colour: 0, cells, label: "2 turns" }];
  const alone = marksOf({ routes, counters: [counter(1, LIGNY.at)] }, 30);
  assert.deepEqual([flankOf(alone, "Ligny"), flankOf(alone, "2 turns")], ["below", "above"]);

  const markers = [{ kind: "sighting", at: LIGNY.at, label: "Armour" }];
  const crowded = marksOf({ routes, markers, counters: [counter(1, [4, 5])] }, 30);
  assert.deepEqual(
    ["Ligny", "2 turns", "Armour"].map((words) => flankOf(crowded, words)),
    ["above", "below", "below"],
  );
});

test("a place's name stands off from counters on both flanks, to the nearest clear ground", () => {
  const [scale, halfCounter] = [22, 9.3];
  const row = (north) => [4, 5, 6].map((west) => counter(1, [north, west]));
  const nameAmong = (...norths) =>
    marksOf({ counters: norths.flatMap(row) }, scale).find(({ text }) => text === "Ligny").below;
  const below = nameAmong(4, 6, 7);
  assert.ok(below - 12 > scale + halfCounter && below < 3 * scale, `${below} px below`);
  const above = -nameAmong(3, 4, 6);
  assert.ok(above > scale + halfCounter && above < 2 * scale, `${above} px above`);
});

test("no counter starts on a place's name in a scenario, from cells of 16 pixels up", () => {
  for (const id of ["curlew", "ehrenbruck"]) {
    const file = new URL(`../../core/map/scenarios/${id}.json`, import.meta.url);
    const { layout, sides } = JSON.parse(readFileSync(file, "utf8"));
    const { grid } = layout;
    const ground = { ...layout, places: layout.places.map((place) => ({ ...place, holder: 0 })) };
    const counters = sides.flatMap((side) => side.detachments).flatMap(({ counters }) => counters);
    for (let scale = 16; scale <= 64; scale++) {
      const half = counterSize({ grid, scale }) / scale / 2 - 1e-9;
      const squares = counters
        .map(({ at }) => centreOf(grid, at))
        .map(([x, y]) => ({ left: x - half, right: x + half, bottom: y - half, top: y + half }));
      const berths = [...berthsOf({ grid, scale }, ground, stacksOf(counters)).values()];
      const covered = berths.filter(({ box }) => squares.some((square) => meet(square, box)));
      assert.ok(berths.length > 5 && squares.length > 5);
      assert.deepEqual(
        covered.map(({ place }) => place.name),
        [],
        `${id}, at ${scale} px`,
      );
    }
  }
});

test("a place's name lies over every route, and over counters that it cannot hide", () => {
  const routes = [{ colour: 0, cells: [[2, 5], LIGNY.at], draft: true }];
  const counters = [counter(1, [4, 5]), counter(2, [6, 5])];
  assert.equal(marksOf({ routes, counters }, 30).at(-1).text, "Ligny");
  assert.equal(marksOf({ routes }, 12).at(-1).text, "Ligny");
  assert.notEqual(marksOf({ routes, counters }, 12).at(-1).text, "Ligny");
});

test("a counter shows four digits from cells of 24 pixels, and five from 31", () => {
  const counters = [counter(1131, [1, 1]), counter(11311, [1, 2])];
  const shown = (scale) =>
    marksOf({ counters }, scale).flatMap(({ text }) => (/^11/.test(text) ? text : []));
  assert.deepEqual([23, 24, 31].map(shown), [[], ["1131"], ["1131", "11311"]]);
});
