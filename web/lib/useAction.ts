import { useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "./api";

export interface Action {
  run: () => void;
  busy: boolean;
  problem?: Problem;
}

/** Something that the reader sets off. A second tap while it runs does nothing. */
export function useAction(work: () => Promise<unknown>): Action {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  const running = useRef(false);

  function run(): void {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    work()
      .then(() => setState({ busy: false }))
      .catch((thrown: unknown) => setState({ busy: false, problem: asProblem(thrown) }))
      .finally(() => (running.current = false));
  }
  return { ...state, run };
}
