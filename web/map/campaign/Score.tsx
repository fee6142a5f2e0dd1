import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { Section } from "../../components/Page";
import { counted, dotted } from "../../lib/format";
import { colourOf, type Atlas } from "../atlas";
import { Lines } from "../intelligence/Lines";
import type { View } from "../types";
import { SideMark } from "../view/chips";
import type { Cell } from "../view/scene";

function caveatOf({ everything, side }: View): string | false {
  if (everything) return false;
  return side ? "As far as this side knows." : "As they were at the start. The rest is under fog.";
}

/** Who holds what, by one view. */
export function Score(props: {
  atlas: Atlas;
  view: View;
  find: (cell: Cell) => void;
}): JSX.Element | null {
  const { atlas, view, find } = props;
  if (!view.places.length) return null;
  const by = atlas.layout.victory?.by ?? "points";
  const target = atlas.layout.victory?.target;
  const goal = target && `The target is ${counted(target, by === "places" ? "place" : "point")}.`;
  const caveat = [caveatOf(view), goal].filter(Boolean).join(" ");
  const places = view.places.map(({ name, at, points, holder }) => ({
    words: name,
    at,
    note: dotted(!!points && counted(points, "point"), `Holder: ${holder ?? "nobody"}`),
    mark: holder && <SideMark colour={colourOf(atlas, holder)} />,
  }));
  return (
    <Section title="Places held">
      {caveat && <p class="hint">{caveat}</p>}
      <table class="standings" aria-label="The score">
        <thead>
          <tr>
            <th scope="col" class="name">
              Side
            </th>
            <th scope="col">Places</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {[...view.scores]
            .sort((a, b) => b[by] - a[by])
            .map(({ side, places, points }) => (
              <tr key={side} class={side === view.side ? "me" : undefined}>
                <th scope="row" class="name">
                  <SideMark colour={colourOf(atlas, side)}>{side}</SideMark>
                </th>
                <td class={by === "places" ? "points" : undefined}>{places}</td>
                <td class={by === "points" ? "points" : undefined}>{points}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <details class="more screen-only">
        <summary>
          <Icon name="down" />
          Every place
        </summary>
        <Lines lines={places} find={find} />
      </details>
    </Section>
  );
}
