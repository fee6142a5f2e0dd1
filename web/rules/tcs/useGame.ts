import { useCallback, useState } from "preact/hooks";
import { recall, store } from "../../lib/storage";
import { firstPosition, type Position } from "./game";

const KEY = "tcs-sandbox";
const STEPS_KEPT = 30;

interface Kept {
  now: Position;
  /** Oldest first. */
  before: Position[];
}

export interface Game {
  position: Position;
  /** Changes the position, as an order does. */
  amend: (changes: Partial<Position>) => void;
  /** Goes on to one that can be stepped back from. */
  advance: (next: Position) => void;
  stepBack?: () => void;
}

/** It is kept on this device, whoever is logged in. */
export function useGame(): Game {
  const [{ now, before }, setKept] = useState(
    (): Kept => (recall(KEY) as Kept | null) ?? { now: firstPosition("square"), before: [] },
  );
  const keep = useCallback((change: (kept: Kept) => Kept): void => {
    setKept((old) => {
      const kept = change(old);
      store(KEY, kept);
      return kept;
    });
  }, []);
  const last = before.at(-1);
  return {
    position: now,
    amend: (changes) => keep((kept) => ({ ...kept, now: { ...kept.now, ...changes } })),
    advance: (next) =>
      keep((kept) => ({ now: next, before: [...kept.before, kept.now].slice(-STEPS_KEPT) })),
    stepBack: last && (() => keep(() => ({ now: last, before: before.slice(0, -1) }))),
  };
}
