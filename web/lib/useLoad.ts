import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "./api";

export interface Load<T> {
  value?: T;
  problem?: Problem;
  /** Loads it again. What is shown stays until the new value comes. */
  reload: () => Promise<void>;
}

/** Runs `load` now, whenever `key` changes, when the reader comes back to the tab, when the wifi
 * returns after a failure, and when a busy server said to. */
export function useLoad<T>(key: string, load: () => Promise<T>): Load<T> {
  const [state, setState] = useState<{ key: string; value?: T; problem?: Problem }>({ key });
  const latest = useRef({ load, turn: 0 });
  latest.current.load = load;

  const reload = useCallback(async (): Promise<void> => {
    const turn = ++latest.current.turn;
    try {
      const value = await latest.current.load();
      if (turn === latest.current.turn) setState({ key, value });
    } catch (thrown) {
      const problem = asProblem(thrown);
      if (turn !== latest.current.turn) return;
      setState((old) =>
        old.key === key && problem.passing ? { ...old, problem } : { key, problem },
      );
    }
  }, [key]);

  useEffect(() => {
    const whenSeen = (): void => void (document.hidden || reload());
    void reload();
    document.addEventListener("visibilitychange", whenSeen);
    return () => document.removeEventListener("visibilitychange", whenSeen);
  }, [reload]);

  const cutOff = state.problem?.status === 0;
  useEffect(() => {
    if (!cutOff) return undefined;
    const retry = (): void => void reload();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [cutOff, reload]);

  const { problem } = state;
  useEffect(() => {
    if (!problem?.retryAfter) return undefined;
    // Spread out, so that a hall's phones do not all come back at once.
    const pause = 1000 * problem.retryAfter * (1 + Math.random());
    const timer = setTimeout(() => void (document.hidden || reload()), pause);
    return () => clearTimeout(timer);
  }, [problem, reload]);

  return state.key === key ? { ...state, reload } : { reload };
}
