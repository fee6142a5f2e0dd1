import { useEffect } from "preact/hooks";
import { get } from "../../lib/api";
import { useLoad, type Load } from "../../lib/useLoad";
import { getTheatre, type Theatre } from "../CampaignFrame";
import type { Briefing } from "../types";

const POLL_MS = 20_000;

/** A campaign as one of its pages has it. */
export interface Loaded extends Theatre {
  /** The campaign's, both among the pages and in the API. */
  path: string;
  reload: () => Promise<void>;
}

/** Loads a campaign and what `more` gives. While the page is in sight, a change to the briefing,
 * such as a new turn, loads it all again. */
export function useTheatre<T>(
  id: string,
  more: (theatre: Theatre, path: string) => Promise<T> | T,
): Load<Loaded & T> {
  const path = `/campaigns/${id}`;
  const load = useLoad(id, async () => {
    const theatre = await getTheatre(id);
    return { ...theatre, path, ...(await more(theatre, path)) };
  });
  const { value, reload } = load;
  const shown = value?.briefing;

  useEffect(() => {
    if (!shown || shown.stage === "over") return undefined;
    async function look(): Promise<void> {
      if (document.hidden) return;
      const now = await get<Briefing>(`${path}/briefing`).catch(() => shown);
      if (JSON.stringify(now) !== JSON.stringify(shown)) await reload();
    }
    const timer = setInterval(() => void look(), POLL_MS);
    return () => clearInterval(timer);
  }, [path, shown, reload]);

  return { ...load, value: value && { ...value, reload } };
}

export const nothingMore = (): object => ({});
