// The cards that are still to be drawn this turn, and the one that is up.
import type { JSX } from "preact";
import type { Panel } from "../widget";
import { particularsOf } from "./particulars";

/** Beyond these, the words alone give the count. */
const MOST_DRAWN = 8;

const SUITS = {
  red: "M12 3l7 9-7 9-7-9z",
  black: "M12 3c3 4 8 6 8 10a4 4 0 0 1-7 2l2 6H9l2-6a4 4 0 0 1-7-2c0-4 5-6 8-10",
};

function Card({ colour, up }: { colour: keyof typeof SUITS; up?: boolean }): JSX.Element {
  return (
    <svg class={`mac-card ${colour}${up ? " up" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SUITS[colour]} />
    </svg>
  );
}

export const Deck: Panel = ({ table, briefing }) => {
  const { cards } = particularsOf(briefing);
  if (!cards.length) return null;
  return (
    <section class="mac-deck" aria-label="The deck">
      {cards.map(({ colour, left, up }, side) => (
        <div key={colour}>
          <div class="mac-cards">
            {up && <Card colour={colour} up />}
            {Array.from({ length: Math.min(left, MOST_DRAWN) }, (_, at) => (
              <Card key={at} colour={colour} />
            ))}
          </div>
          <small>
            {table.sides[side]?.name}: {up && "one up, "}
            {left || "no"} {colour} left
          </small>
        </div>
      ))}
    </section>
  );
};
