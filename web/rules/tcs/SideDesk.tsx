// The sandbox as one side sees it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { Loaded } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import type { Atlas } from "../../map/atlas";
import { OrderDesk } from "../../map/orders/OrderDesk";
import type { Kind } from "../../map/orders/orders";
import type { Situation } from "../../map/orders/pieces";
import { legalOf } from "../../map/orders/vetting";
import { LESSONS, type Side } from "./exercise";
import { vetSide } from "./game";
import { knownState, viewOf } from "./knowledge";
import type { Game } from "./useGame";
import { usePlanned } from "./usePlanned";

function Lessons({ tried }: { tried: Kind[] }): JSX.Element {
  return (
    <section aria-label="Things to try">
      <h2>Things to try</h2>
      <ul class="desk-lines">
        {LESSONS.map(([words, ...kinds]) => (
          <li key={words} class="desk-order">
            {words}
            {kinds.every((kind) => tried.includes(kind)) && (
              <span class="lesson-done">
                <Icon name="tick" />
                <span class="unseen">Done</span>
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  game: Game;
  atlas: Atlas;
  side: Side;
  listed: boolean;
}

export function SideDesk({ game, atlas, side, listed }: Props): JSX.Element {
  const { position, amend } = game;
  const { turn, state, orders, known, tried } = position;
  const load = usePlanned(position, () => vetSide(position, side));
  const situation = useMemo((): Situation => {
    const view = viewOf(atlas, turn, knownState(state, side, known[side]), side, known[side]);
    return { atlas, side, view, battles: [], teammates: new Map() };
  }, [atlas, turn, state, side, known]);
  return (
    <Loaded from={load}>
      {(vetted) => (
        <>
          {load.problem && <Notice tone="bad">{load.problem.reason}</Notice>}
          <OrderDesk
            situation={situation}
            orders={orders[side]}
            vetted={vetted}
            onChange={(given) => amend({ orders: { ...orders, [side]: given } })}
            listed={listed}
            name="sandbox"
          >
            {turn > 1 && !known[side].reports.length && <p>{side} saw nothing last turn.</p>}
            {side === "Blue" && (
              <Lessons
                tried={[...tried, ...legalOf(vetted.orders, vetted).map(({ order }) => order)]}
              />
            )}
          </OrderDesk>
        </>
      )}
    </Loaded>
  );
}
