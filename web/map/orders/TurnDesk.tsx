// A campaign's desk for one side: its orders save themselves, and it follows the turns.
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { Notice } from "../../components/Notice";
import { put } from "../../lib/api";
import type { Atlas } from "../atlas";
import type { MapSide } from "../types";
import { Courier, ordersPath, type Errand } from "./courier";
import { CourierNews, refusedOf, Saving } from "./CourierNews";
import { DeskFrame } from "./DeskFrame";
import { useSituation, type Front } from "./front";
import { OrderDesk } from "./OrderDesk";
import type { Orders } from "./orders";
import type { Situation } from "./pieces";
import { isReady, Readiness } from "./Readiness";

interface Props {
  campaign: string;
  atlas: Atlas;
  side: MapSide;
  front: Front;
  reload: () => Promise<void>;
}

/** A new one for each turn. It looks for others' changes whenever the front has been loaded again. */
function useCourier(
  { campaign, side, turn, open }: Errand,
  front: Front,
  situation: Situation,
): Courier {
  const courier = useMemo(
    () => new Courier({ campaign, side, turn, open }),
    [campaign, side, turn, open],
  );
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const planned = useRef(situation);
  useEffect(() => {
    const retry = (): void => courier.refresh();
    const stop = courier.start(() => redraw(0));
    addEventListener("online", retry);
    return () => {
      removeEventListener("online", retry);
      stop();
    };
  }, [courier]);
  useEffect(() => {
    courier.refresh(planned.current !== situation);
    planned.current = situation;
  }, [courier, front, situation]);
  return courier;
}

export function TurnDesk({ campaign, atlas, side, front, reload }: Props): JSX.Element {
  const { briefing } = front;
  const { turn } = briefing;
  const open = briefing.may.includes("order");
  const errand = { campaign, side: side.name, turn, open };
  const situation = useSituation(atlas, side.name, front);
  const courier = useCourier(errand, front, situation);
  const change = useCallback((orders: Orders) => courier.change(orders), [courier]);
  const [turnSeen, setTurnSeen] = useState(turn);

  // A refusal to save means that the turn has moved on, and a save takes back readiness.
  const { problem, saved, vetted } = courier;
  const refusal = problem && !problem.passing ? problem.code : undefined;
  const unsaid = isReady(briefing, side) && saved && vetted;
  useEffect(() => {
    if (refusal ?? unsaid) void reload();
  }, [refusal, unsaid, reload]);

  async function declare(ready: boolean, whole_side: boolean): Promise<void> {
    await courier.hurry();
    if (ready && courier.problem) throw courier.problem;
    await put(`${ordersPath(errand, turn)}/ready`, { ready, whole_side }).finally(reload);
  }

  const bar = (
    <>
      <Saving courier={courier} briefing={briefing} />
      {open && (
        <Readiness
          key={turn}
          briefing={briefing}
          side={side}
          refused={refusedOf(courier)}
          declare={declare}
        />
      )}
    </>
  );
  const notices = (
    <>
      {turn > turnSeen && (
        <Notice tone="good">
          <p>
            Turn {turn - 1} has been resolved. This is turn {turn}.
          </p>
          <button
            type="button"
            class="button quiet"
            aria-label="Understood"
            onClick={() => setTurnSeen(turn)}
          >
            <Icon name="cross" />
          </button>
        </Notice>
      )}
      {!open && (
        <Notice>The deadline has passed. These orders stand until the turn is resolved.</Notice>
      )}
      <CourierNews courier={courier} situation={situation} open={open} />
    </>
  );
  return (
    <DeskFrame bar={bar} notices={notices}>
      {(listed) =>
        vetted ? (
          <OrderDesk
            key={turn}
            situation={situation}
            orders={courier.orders}
            vetted={vetted}
            onChange={open ? change : undefined}
            listed={listed}
            name={`orders:${campaign}:${side.name}`}
          />
        ) : (
          !problem && <div class="loading" role="progressbar" aria-label="Loading" />
        )
      }
    </DeskFrame>
  );
}
