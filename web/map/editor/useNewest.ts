import { useRef, useState } from "preact/hooks";

interface Newest<T> {
  value: T;
  /** For work that outlasts the render that began it. */
  now: () => T;
  set: (fetched: T) => void;
}

/** What the page loaded, or what a save has fetched, whichever came last. */
export function useNewest<T>(loaded: T): Newest<T> {
  const held = useRef({ loaded, value: loaded });
  const [, redraw] = useState(loaded);
  if (held.current.loaded !== loaded) held.current = { loaded, value: loaded };
  return {
    value: held.current.value,
    now: () => held.current.value,
    set(fetched) {
      held.current.value = fetched;
      redraw(fetched);
    },
  };
}
