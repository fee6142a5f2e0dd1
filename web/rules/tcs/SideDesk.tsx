// The sandbox as one side sees it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Loaded } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import type { Atlas } from "../../map/atlas";
import { OrderDesk } from "../../map/orders/OrderDesk";
import type { Situation } from "../../map/orders/pieces";
import type { Side } from "./exercise";
import { vetSide } from "./game";
import { knownState, viewOf } from "./knowledge";
import { Lessons } from "./Lessons";
import type { Game } from "./useGame";
import { usePlanned } from "./usePlanned";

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
            {(desk) => (
              <>
                {turn > 1 && !known[side].reports.length && <p>{side} saw nothing last turn.</p>}
                {side === "Blue" && <Lessons desk={desk} tried={tried} />}
              </>
            )}
          </OrderDesk>
        </>
      )}
    </Loaded>
  );
}
