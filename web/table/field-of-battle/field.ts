// The table and its two deployments, as the referee gives them.
import type { Schemas } from "../../lib/types";
import { letterOf, type Piece } from "../../rules/field-of-battle/Table";
import type { Table } from "../types";

export interface Layout {
  units: Schemas["FieldOfBattleSpot"][];
  off_table: number[];
}

export interface Army {
  role: "attacker" | "defender";
  zone: Schemas["FieldOfBattleZone"];
  layout: Layout;
}

export interface Field {
  length: number;
  depth: number;
  deploying: boolean;
  armies: [Army, Army];
}

export const fieldOf = (table: Table): Field => table.briefing.particulars as unknown as Field;

/** The armies at the bottom of the drawing and at its top. A spectator stands behind the first. */
export const nearAndFar = (side: number | null): [0, 1] | [1, 0] => (side === 1 ? [1, 0] : [0, 1]);

export interface Division {
  group: number;
  name: string;
  /** Each has its place among the table's units as its `index`, and a mark such as "B2". */
  pieces: Piece[];
}

export function divisionsOf(table: Table, side: number, layout: Layout): Division[] {
  const groups = table.groups.flatMap((each, group) => (each.side === side ? [group] : []));
  const units = table.units.map((unit, index) => ({ ...unit, index }));
  return groups
    .map((group, division) => ({
      group,
      name: table.groups[group]?.name ?? "",
      pieces: units
        .filter((unit) => unit.group === group && unit.began > 0)
        .map(({ name, index }, place) => ({
          name: `${letterOf(division)}${place + 1}`,
          title: `${letterOf(division)}${place + 1} ${name}`,
          division,
          index,
          spot: layout.units.find(({ unit }) => unit === index),
        })),
    }))
    .filter(({ pieces }) => pieces.length > 0);
}
