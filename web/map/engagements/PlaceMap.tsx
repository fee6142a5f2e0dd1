// The ground about an engagement, with its counters where they met.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Section } from "../../components/Page";
import { cellOf, colourOf, counterOf, groundOf } from "../atlas";
import { shifted } from "../view/geometry";
import { MapView } from "../view/MapView";
import type { Cell, Scene } from "../view/scene";
import type { Field } from "./field";
import { unitOf } from "./sheet";

/** From a counter to the corners of the ground that is shown about it. */
const SURROUNDINGS: Cell[] = [
  [-2, -2],
  [2, 2],
];

function sceneOf({ atlas, sheet, view }: Pick<Field, "atlas" | "sheet" | "view">): Scene {
  return {
    ground: groundOf(atlas, view.places),
    counters: sheet.forces.flatMap((force) =>
      force.counters.map((counter) => counterOf(atlas, unitOf(force, counter))),
    ),
    routes: sheet.forces.flatMap(({ side, counters }) =>
      counters.flatMap(({ at, fell_back_to }) =>
        fell_back_to
          ? { colour: colourOf(atlas, side) ?? 0, cells: [cellOf(at), cellOf(fell_back_to)] }
          : [],
      ),
    ),
  };
}

export function PlaceMap({ atlas, sheet, view }: Field): JSX.Element {
  const scene = useMemo(() => sceneOf({ atlas, sheet, view }), [atlas, sheet, view]);
  const opening = scene.counters?.flatMap(({ at }) => SURROUNDINGS.map((by) => shifted(at, by)));
  return (
    <Section title="The ground">
      <div class="place-map">
        <MapView scene={scene} label={`The ground at ${sheet.where}`} opening={opening} />
      </div>
    </Section>
  );
}
