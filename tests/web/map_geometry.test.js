import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { seeded } from "../support/history.js";
import { importFromWeb } from "../support/modules.js";

const { ACROSS, blockOver, boxAround, cellAt, cellsToward, centreOf, ...geometry } =
  await importFromWeb("map/view/geometry.ts");
const { inBlock, outlineOf, parseCell, shifted } = geometry;
const { changesBetween } = await importFromWeb("map/view/changes.ts");

const LAST = 65535;
const { below } = seeded(1815);
const anyCell = () => [below(LAST + 1), below(LAST + 1)];
const CELLS = [[0, 0], [0, LAST], [LAST, 0], [LAST, LAST], ...Array.from({ length: 300 }, anyCell)];

/** T2. */
const distance = (grid, [n1, w1], [n2, w2]) =>
  Math.max(Math.abs(n1 - n2), Math.abs(w1 - w2), grid === "hex" ? Math.abs(n1 - n2 - w1 + w2) : 0);
const toward = (from, to, part) => from.map((start, axis) => start + (to[axis] - start) * part);
const holds = (box, [x, y]) => x > box.left && x < box.right && y > box.bottom && y < box.top;

test("north is up and west is right, or on hexes up-left and up-right", () => {
  assert.deepEqual(centreOf("square", [12, 5]), [5, 12]);
  assert.deepEqual(centreOf("hex", [1, 0]), [-Math.sqrt(3) / 2, 0.5]);
  assert.deepEqual(centreOf("hex", [0, 1]), [Math.sqrt(3) / 2, 0.5]);
});

for (const grid of ["square", "hex"])
  describe(`a ${grid} grid`, () => {
    test("a cell holds its centre and its corners, and its neighbours lie across its edges", () => {
      for (const cell of CELLS) {
        const centre = centreOf(grid, cell);
        assert.deepEqual(cellAt(grid, centre), cell);
        outlineOf(grid, cell).forEach((corner, i, corners) => {
          const edge = toward(corner, corners[(i + 1) % corners.length], 0.5);
          const neighbour = shifted(cell, ACROSS[grid][i]);
          assert.equal(distance(grid, cell, neighbour), 1);
          assert.deepEqual(cellAt(grid, toward(centre, corner, 0.999)), cell);
          assert.deepEqual(cellAt(grid, toward(centre, edge, 1.001)), neighbour);
        });
      }
    });

    test("a line goes from neighbour to neighbour, by a shortest way", () => {
      for (const from of CELLS) {
        const to = shifted(from, [below(41) - 20, below(41) - 20]);
        const line = [from, ...cellsToward(grid, from, to)];
        assert.deepEqual(line.at(-1), to);
        assert.equal(line.length - 1, distance(grid, from, to));
        line.slice(1).forEach((cell, i) => assert.equal(distance(grid, line[i], cell), 1));
      }
    });

    test("the block over a box has every cell that the box touches", () => {
      for (const cell of CELLS) {
        const box = boxAround(grid, [cell, shifted(cell, [below(9), below(9)])]);
        const { left, right, bottom, top } = box;
        const point = [left + ((right - left) * below(11)) / 10, below(2) ? bottom : top];
        assert.ok(holds(box, centreOf(grid, cell)));
        assert.ok(inBlock(blockOver(grid, box), cellAt(grid, point)));
      }
    });

    test("painting a cell redraws the ground there, and nowhere far from it", () => {
      const wood = { at: [500, 500], cells: "w".repeat(100) };
      for (const at of CELLS) {
        const [bare, painted] = [[wood], [wood, { at, cells: "h" }]].map((terrain) => ({
          ground: { grid, terrain },
        }));
        const expected = [{ groundToo: true, boxes: [boxAround(grid, [at])] }];
        assert.deepEqual(changesBetween(bare, painted), expected);
        assert.deepEqual(changesBetween(painted, bare), expected);
      }
    });
  });

test("a changed route redraws where it was and where it is, and other changes redraw all", () => {
  const ground = { grid: "square" };
  const [kept, was, is] = [10, 20, 30].map((n) => ({
    cells: [
      [n, 1],
      [n, 4],
    ],
  }));
  const scene = { ground, routes: [kept, was] };
  assert.deepEqual(changesBetween(scene, { ...scene, ground: { ...ground } }), []);
  assert.deepEqual(changesBetween(scene, { ground, routes: [kept, is] }), [
    { groundToo: false, boxes: [was, is].map(({ cells }) => boxAround("square", cells)) },
  ]);
  assert.deepEqual(changesBetween(scene, { ...scene, mines: [] }), [{ groundToo: false }]);
  assert.deepEqual(changesBetween(scene, { ...scene, ground: { grid: "hex" } }), [
    { groundToo: true },
  ]);
});

test("a cell is read however it is typed, and nothing else is", () => {
  for (const text of ["12N 5W", "5w12n", "N12 W5", "w5 n12", "12, 5", " 12 north 5 west", "[12,5]"])
    assert.deepEqual(parseCell(text), [12, 5], text);
  for (const text of ["", "12", "12N 5N", "-1 5", "1.5 2", "65536N 0W", "1 2 3", "Ligny"])
    assert.equal(parseCell(text), null, text);
});
