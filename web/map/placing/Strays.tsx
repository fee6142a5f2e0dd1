import type { JSX } from "preact";
import { Notice } from "../../components/Notice";
import { listed } from "../../lib/format";
import { cellOf, holdsGround, inTheField, stranded, typeOf, unitName } from "../atlas";
import { onPaper } from "../editor/sheets";
import type { Unit } from "../types";
import type { Ground } from "../view/scene";
import { sameAt } from "./deeds";
import { whereWords } from "./ruling";
import type { Table } from "./table";

const MOST_NAMED = 3;

/** Counters that stand where the rules allow, but more likely by a slip of the finger. */
export function Strays({ table, ground }: { table: Table; ground: Ground }): JSX.Element {
  const { atlas, outcome } = table;
  const within = onPaper(atlas.layout);
  const cannotTake = ({ side, type, at }: Unit): boolean =>
    !holdsGround(typeOf(atlas, type)) &&
    outcome.places.some((place) => sameAt(place.at, at) && place.holder !== side);

  function caution(where: string, strays: Unit[]): JSX.Element | null {
    if (!strays.length) return null;
    const names = strays
      .slice(0, MOST_NAMED)
      .map((unit) => `${unitName(atlas, unit)} in ${whereWords(unit.at)}`);
    if (strays.length > MOST_NAMED) names.push(`${strays.length - MOST_NAMED} more`);
    return (
      <Notice tone="caution">
        {where}: {listed(names)}.
      </Notice>
    );
  }

  const units = inTheField(outcome.units);
  return (
    <>
      {caution(
        "Off every sheet",
        units.filter(({ at }) => !within(cellOf(at))),
      )}
      {caution("On impassable ground", stranded(atlas, ground, outcome.units))}
      {caution("Scouts and aircraft take no places", units.filter(cannotTake))}
    </>
  );
}
