// Which side a phone acts for, when it may act for several.
import { useLayoutEffect } from "preact/hooks";
import { memoKey } from "../lib/useDraft";
import type { LogEvent, Table } from "./types";
import { useKept } from "./useKept";

interface Holder {
  side: number;
  /** The phone has yet to be handed over. */
  covered: boolean;
  /** Of the table when the side was settled. */
  seq: number;
}

export interface ActingSide {
  /** Null for a spectator. */
  side: number | null;
  /** All that the reader acts for. */
  sides: number[];
  covered: boolean;
  choose: (side: number) => void;
  uncover: () => void;
}

/** It follows whoever is awaited after each event, unless the player is `busy` with a sheet. */
export function useActingSide(
  battle: string,
  table: Table,
  events: LogEvent[],
  busy: boolean,
): ActingSide {
  const [kept, keep] = useKept<Holder>(`table:${battle}:side`, memoKey);
  const { seq } = table;
  const sides = table.sides.flatMap(({ briefing }, side) => (briefing ? [side] : []));
  const awaited = sides.filter((side) => table.sides[side]?.briefing?.awaited);

  const hasSecrets = (side: number): boolean =>
    !!table.sides[side]?.briefing?.memos.length ||
    events.some((event) => event.side === side && event.says_in_secret.length > 0);
  const takenBy = (side: number): Holder => ({ side, covered: hasSecrets(side), seq });

  function settle(): Holder | null {
    const [first] = sides;
    if (first === undefined || sides.length < 2) return null;
    if (!kept || !sides.includes(kept.side)) {
      const home = table.your_side ?? first;
      return takenBy(awaited.includes(home) ? home : (awaited[0] ?? home));
    }
    if (kept.seq === seq || busy) return kept;
    const next = awaited.includes(kept.side) ? undefined : awaited[0];
    return next === undefined ? { ...kept, seq } : takenBy(next);
  }

  const holder = settle();
  useLayoutEffect(() => {
    if (holder !== kept) keep(holder);
  });

  return {
    side: holder?.side ?? sides[0] ?? null,
    sides,
    covered: table.live && !!holder?.covered,
    choose: (side) => keep(side === holder?.side ? holder : takenBy(side)),
    uncover: () => keep(holder && { ...holder, covered: false }),
  };
}
