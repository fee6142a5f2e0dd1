import { useEffect } from "preact/hooks";

/** Calls `look` at this interval while the page is in view, or never for false. Each call waits for
 * the last, since on slow wifi it would overtake it. */
export function usePoll(look: () => Promise<unknown>, ms: number | false): void {
  useEffect(() => {
    if (ms === false) return undefined;
    let watching = true;
    const again = async (): Promise<void> => {
      if (!document.hidden) await look();
      if (watching) timer = wait();
    };
    const wait = (): number => window.setTimeout(() => void again(), ms);
    let timer = wait();
    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [look, ms]);
}
