import { useEffect } from "preact/hooks";
import { get } from "../lib/api";
import type { Schemas } from "../lib/types";
import { useLoad, type Load } from "../lib/useLoad";

export type Night = Schemas["Night"];
export type NightTable = Schemas["NightTable"];

const REFRESH_MS = 10_000;

/** The club's night, kept fresh while it is in view. */
export function useNight(club: string): Load<Night> {
  const night = useLoad(club, () => get<Night>(`/clubs/${club}/tonight`));
  const { reload } = night;
  useEffect(() => {
    let timer: number | undefined;
    let watching = true;
    // The next look waits for this one, or on slow wifi each would overtake the last.
    async function look(): Promise<void> {
      if (!document.hidden) await reload();
      if (watching) wait();
    }
    function wait(): void {
      timer = window.setTimeout(() => void look(), REFRESH_MS);
    }
    wait();
    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [reload]);
  return night;
}
