// What a side knows in the open turn, kept up to date while its page is open.
import { useEffect, useMemo } from "preact/hooks";
import { get, getAll, withQuery } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import { useLoad, type Load } from "../../lib/useLoad";
import { cellOf, type Atlas } from "../atlas";
import type { Briefing, View } from "../types";
import type { Battle, Situation } from "./pieces";

const POLL_MS = 20_000;
const SOONEST_MS = 2000;

export interface Front {
  briefing: Briefing;
  view: View;
  battles: Battle[];
}

async function getFront(campaign: string, side: string): Promise<Front> {
  const path = `/campaigns/${campaign}`;
  const briefing = await get<Briefing>(`${path}/briefing`);
  const [view, engagements] = await Promise.all([
    get<View>(withQuery(`${path}/view`, { side, turn: String(briefing.turn) })),
    getAll<Schemas["Engagement"]>(`${path}/engagements?waiting=true`),
  ]);
  const battles = engagements
    .filter(({ sides }) => sides.includes(side))
    .map(({ id, at, where }) => ({ at: cellOf(at), where, href: `${path}/engagements/${id}` }));
  return { briefing, view, battles };
}

/** It looks again every so often, and as the deadline passes. */
export function useFront(campaign: string, side: string): Load<Front> {
  const front = useLoad(`${campaign} ${side}`, () => getFront(campaign, side));
  const { value, problem, reload } = front;
  useEffect(() => {
    const { deadline, overdue } = value?.briefing ?? {};
    const left = deadline && !overdue ? Date.parse(deadline) - Date.now() : Infinity;
    const wait = Math.max(SOONEST_MS, Math.min(POLL_MS, left));
    const timer = setTimeout(() => void (document.hidden || reload()), wait);
    return () => clearTimeout(timer);
  }, [value, problem, reload]);
  return front;
}

/** The same object for as long as it says the same, so that nothing is drawn or planned again. */
function useSteady<T>(value: T): T {
  const text = useMemo(() => JSON.stringify(value), [value]);
  return useMemo(() => JSON.parse(text) as T, [text]);
}

export function useSituation(anyAtlas: Atlas, side: string, front: Front): Situation {
  const { sides, command, sees_all } = front.briefing;
  const atlas = useSteady({
    ...anyAtlas,
    layout: undefined,
    sides: sides.map(({ name, colour }) => ({ name, colour })),
  });
  const layout = useSteady(anyAtlas.layout);
  const view = useSteady(front.view);
  const battles = useSteady(front.battles);
  const others = useSteady(
    (sides.find(({ name }) => name === side)?.commands ?? []).flatMap(({ id, name, guest }) =>
      name && !guest && id !== command && !sees_all ? [[id, name] as const] : [],
    ),
  );
  return useMemo(
    () => ({ atlas: { ...atlas, layout }, side, view, battles, teammates: new Map(others) }),
    [atlas, layout, side, view, battles, others],
  );
}
