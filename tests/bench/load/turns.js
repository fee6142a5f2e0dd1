// Resolving and storing the turns of a map campaign.
import assert from "node:assert/strict";
import { Campaign } from "./campaigns.js";
import { inMs, quantile, report, secondsFor, under } from "./figures.js";

const TURNS = 5;

// About one cell in nine holds a unit.
const SIZES = [
  { sides: 2, units: 200, width: 60, target: under(100) },
  { sides: 8, units: 2000, width: 380, target: under(3000) },
];

export async function turns({ server }) {
  for (const { target, ...size } of SIZES) {
    const campaign = await new Campaign().start(server, size);
    const taken = [];
    while (taken.length < TURNS) {
      await campaign.orderEveryUnit();
      taken.push(1000 * (await secondsFor(() => campaign.resolve())));
    }
    const { turn, units } = await campaign.view();
    const engaged = units.filter((unit) => unit.engaged).length;
    assert.deepEqual([turn, units.length], [TURNS + 1, size.sides * size.units]);
    assert.ok(engaged > 0);

    const work = `A map turn of ${size.sides} × ${size.units.toLocaleString("en")} units`;
    const beside = `worst ${Math.max(...taken).toFixed(0)} ms, ${engaged} engaged`;
    const ms = quantile(taken, 0.5);
    report(work, inMs(ms), beside, ms, target);
  }
}
