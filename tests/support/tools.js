import { legalArmy } from "./fixtures.js";

const unit = (side, at) => ({ side, number: 1, type: "infantry", at });

/** A good request for each rule tool, by its operation's name. */
export const TOOL_REQUESTS = {
  bookOfWarCheck: { list: legalArmy().list },
  bookOfWarInitiative: { will: [3, 4], roll: [5, 6] },
  bookOfWarCommand: { units: [{ will: 3 }, { will: 4 }], roll: [4, 6] },
  bookOfWarBreak: { groups: [{ size: 4, lost: 2 }] },
  fieldOfBattleCheck: { list: {} },
  fieldOfBattleMelee: { attacker: { dice: "12/10" }, defender: { dice: "10/4" }, roll: [3, 3] },
  fieldOfBattleMeleeGrid: {},
  fieldOfBattleDeployment: {
    table: { length: 144 },
    role: "defender",
    divisions: [{ units: [{ x: 1, y: 1 }] }],
  },
  fieldOfBattleMorale: { turn: 3, morale_points: 5, failed_by: 2 },
  macduffCheck: { list: {} },
  macduffMove: { arm: "cavalry", mode: "charge" },
  macduffClock: { turn: 20, start: "09:00" },
  macduffShooting: { weapon: "shot", guns: 2, target_unit: { start: 4, figures: 4 }, roll: [5, 6] },
  tcsCheck: { list: {} },
  tcsPlan: {
    state: { units: [unit("blue", [5, 5])] },
    orders: [{ side: "blue", unit: 1, order: "move", path: [[9, 5]] }],
  },
  tcsTurn: {
    state: { grid: "hex", units: [unit("blue", [5, 5]), unit("red", [7, 5])] },
    orders: [{ side: "blue", unit: 1, order: "move", path: [[9, 5]] }],
  },
};
