// A player's own layout, to drag about. The referee's faults mark the units that are to blame.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Table, type Piece, type Spot } from "../../rules/field-of-battle/Table";
import type { WidgetProps } from "../widget";
import { Deployed, Marks } from "./Deployments";
import { divisionsOf, fieldOf, nearAndFar, type Layout } from "./field";

export function DeploymentWidget(props: WidgetProps): JSX.Element {
  const { question, table, faults, onChange } = props;
  const [chosen, setChosen] = useState<number>();
  const { layout } = props.details as { layout: Layout };
  const { length, depth, armies } = fieldOf(table);
  const [near, far] = nearAndFar(props.side);
  const { zone } = armies[near];
  const divisions = divisionsOf(table, near, layout).filter(
    ({ group }) => !layout.off_table.includes(group),
  );
  const pieces = divisions
    .flatMap((division) => division.pieces)
    .filter(({ index }) => table.units[index]?.fate === "fighting")
    .map((piece) => ({ ...piece, division: near }));

  /** In order of unit, so that a fault still points at the same one after a move. */
  function move({ index: unit }: Piece, spot?: Spot): void {
    const others = layout.units.filter((each) => each.unit !== unit);
    const units = spot ? [...others, { unit, x: spot.x, y: spot.y }] : others;
    setChosen(unit);
    onChange({ ...layout, units: units.sort((a, b) => a.unit - b.unit) });
  }

  function isAtFault({ index }: Piece): boolean {
    const place = layout.units.findIndex(({ unit }) => unit === index);
    return faults.some(({ pointer }) => pointer === `${question.pointer}/units/${place}`);
  }

  return (
    <div class="deployment-widget stack tight">
      <p class="hint">
        Drag each unit to where it stands, or use the arrow keys. Each square is a foot, and the
        hatched strip is your rear.
      </p>
      <Table
        eager
        {...{ length, depth, zone, pieces, isAtFault }}
        enemyZone={armies[far].zone}
        chosen={pieces.find(({ index }) => index === chosen)}
        onMove={move}
      >
        <Deployed table={table} side={far} far />
      </Table>
      <Marks divisions={divisions} />
    </div>
  );
}
