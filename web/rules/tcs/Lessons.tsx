// What to try as Blue. Each leads to its unit, since a beginner cannot yet read the counters.
import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { faceOf } from "../../map/atlas";
import type { Desk } from "../../map/orders/desk";
import type { Kind } from "../../map/orders/orders";
import { legalOf } from "../../map/orders/vetting";
import { CounterChip } from "../../map/view/chips";

// prettier-ignore
const LESSONS: [unit: number, words: string, ...orders: Kind[]][] = [
  [11, "Move Armour 11 along the road. The numbers on its route show where each turn ends.", "move"],
  [17, "Scouts 17 have a standing order to march. Tell them to hold.", "hold"],
  [20, "Have the naval guns fire on Milltown, from the safe zone.", "fire"],
  [19, "Put Airborne infantry 19 aboard, and fly out. Next turn, drop them.", "pick_up", "drop"],
  [12, "Deploy Infantry 12 over a few cells, then move its rally point.", "deploy", "rally"],
  [13, "Infantry 13 is deployed. Assemble it, so that it can march.", "assemble"],
  [12, "Give Infantry 12 an area or a line to watch.", "zone"],
  [13, "Remove the zone “The hills”.", "remove_zone"],
  [14, "Have Engineers 14 clear the roadblock at 6N 6W.", "clear"],
  [14, "Lay a mine and build an obstruction. Then march Red into them.", "mine", "obstruct"],
];

/** `tried` are the kinds of order that earlier turns carried out. */
export function Lessons({ desk, tried }: { desk: Desk; tried: Kind[] }): JSX.Element {
  const { atlas, pieces, vetted } = desk;
  const done = new Set([...tried, ...legalOf(vetted.orders, vetted).map(({ order }) => order)]);
  return (
    <section aria-label="Things to try">
      <h2>Things to try</h2>
      <ul class="desk-lines">
        {LESSONS.map(([unit, words, ...kinds]) => {
          const piece = pieces.get(unit);
          return (
            piece && (
              <li key={words}>
                <button
                  type="button"
                  class="desk-choice lesson"
                  onClick={() => desk.choose({ unit })}
                >
                  <CounterChip {...faceOf(atlas, piece.unit)} />
                  <span class="lesson-words">{words}</span>
                  {kinds.every((kind) => done.has(kind)) && (
                    <span class="lesson-done">
                      <Icon name="tick" />
                      <span class="unseen">Tried</span>
                    </span>
                  )}
                </button>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
