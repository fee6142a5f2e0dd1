import { get } from "../lib/api";
import type { Schemas } from "../lib/types";
import { useLoad, type Load } from "../lib/useLoad";
import { usePoll } from "../lib/usePoll";

export type Night = Schemas["Night"];
export type NightTable = Schemas["NightTable"];

const REFRESH_MS = 10_000;

/** The club's night, kept fresh while it is in view. */
export function useNight(club: string): Load<Night> {
  const night = useLoad(club, () => get<Night>(`/clubs/${club}/tonight`));
  usePoll(night.reload, REFRESH_MS);
  return night;
}
