// Map campaigns to measure, made through the API by their umpire.
import { seeded } from "../../support/history.js";

const SIDES = ["Blue", "Red", "Gold", "Green", "Purple", "Sky", "Orange", "Slate"];
const GROUND_TYPES = ["infantry", "armored", "mobile_infantry", "engineer", "heavy_artillery"];
const TYPES = [...GROUND_TYPES, ...GROUND_TYPES, "scout", "helicopter"];
const [MARCH, REACH, ROAD_SPACING] = [8, 5, 20];

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Patches a few cells across, which leave no cell unpainted. */
function terrainAt(north, west) {
  const height = Math.sin(north * 0.47) + Math.cos(west * 0.41 + north * 0.13);
  const growth = Math.sin(west * 0.33) * Math.cos(north * 0.37);
  if (Math.abs(height) > 1.9) return height > 0 ? "x" : "l";
  if (Math.abs(height) > 1.2) return height > 0 ? "h" : "m";
  return growth > 0.2 ? "w" : growth < -0.8 ? "t" : "f";
}

function groundOf(width) {
  const across = (n) => times(width, (step) => [n + Math.round(2 * Math.sin(step / 5)), step + 1]);
  const lines = times(Math.floor(width / ROAD_SPACING), (n) => 10 + n * ROAD_SPACING);
  return {
    sheets: [{ name: "The front", corner: [1, 1], rows: width, columns: width }],
    terrain: times(width, (row) => ({
      at: [row + 1, 1],
      cells: times(width, (column) => terrainAt(row + 1, column + 1)).join(""),
    })),
    ways: lines.flatMap((n) => [
      { kind: "road", cells: across(n) },
      { kind: "river", cells: across(n).map(([north, west]) => [west, north]) },
    ]),
    places: lines
      .flatMap((north) => lines.map((west) => [north, west]))
      .map((at, n) => ({ name: `Village ${n + 1}`, at, points: n % 4 })),
  };
}

export class Campaign {
  turn = 1;
  random = seeded(1989);

  /** A square sheet, on which each side holds a band from south to north. */
  async start(server, { grid = "square", sides, units, width }) {
    const club = await server.json("/clubs", JSON.stringify({ name: "Map players" }));
    const body = { name: "The front", game: "book-of-war", kind: "map" };
    const { id } = await server.json(`/clubs/${club.id}/campaigns`, JSON.stringify(body));
    Object.assign(this, { server, width, path: `/campaigns/${id}`, sides: SIDES.slice(0, sides) });
    const layout = { grid, ...groundOf(width), limits: { units, zones: units / 2 } };
    const armies = this.sides.flatMap((side, band) =>
      times(units, (n) => this.unit(side, band, n)),
    );
    await server.put(`${this.path}/layout`, JSON.stringify(layout));
    await server.put(`${this.path}/map`, JSON.stringify({ grid, units: armies }));
    return this;
  }

  unit(side, band, n) {
    const { below, one } = this.random;
    const breadth = Math.floor(this.width / this.sides.length);
    let at;
    do at = [1 + below(this.width), 1 + band * breadth + below(breadth)];
    while ("xl".includes(terrainAt(...at)));
    return { side, number: 1000 + n, type: one(n % 2 ? TYPES : GROUND_TYPES), at };
  }

  near(cell, reach) {
    const moved = cell.map((part) => part - reach + this.random.below(2 * reach + 1));
    return moved.map((part) => Math.max(1, Math.min(this.width, part)));
  }

  /** It marches, unless it is engaged. Every other unit also watches a zone. */
  ordersFor({ number, at, engaged }) {
    const path = [this.near(at, MARCH), this.near(at, MARCH)];
    const order = engaged ? { order: "hold", unit: number } : { order: "move", unit: number, path };
    if (number % 2 || this.turn > 1) return [order];
    const shape = number % 4 ? "area" : "line";
    const spot = this.near(at, REACH);
    return [{ order: "zone", name: `Zone ${number}`, shape, base: at, spot }, order];
  }

  view() {
    return this.server.json(`${this.path}/view`);
  }

  async orderEveryUnit() {
    const { units } = await this.view();
    for (const side of this.sides) {
      const orders = units.flatMap((unit) => (unit.side === side ? this.ordersFor(unit) : []));
      const path = `${this.path}/turns/${this.turn}/orders/${side}`;
      await this.server.put(path, JSON.stringify({ orders }));
    }
  }

  resolve() {
    return this.server.json(`${this.path}/turns/${this.turn++}/resolve`, "{}");
  }
}
