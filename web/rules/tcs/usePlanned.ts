import { useEffect, useState } from "preact/hooks";
import { useLoad, type Load } from "../../lib/useLoad";
import type { Position } from "./game";

/** Asks again for each new position. The last answer stays while the next is on its way. */
export function usePlanned<T>(position: Position, ask: () => Promise<T>): Load<T> {
  const load = useLoad("plan", ask);
  const [asked, setAsked] = useState(position);
  const { reload } = load;
  useEffect(() => {
    if (position === asked) return;
    setAsked(position);
    void reload();
  }, [position, asked, reload]);
  return load;
}
