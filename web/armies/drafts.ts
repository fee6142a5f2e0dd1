// Changes to armies that the server does not have yet. Each tab keeps its own.
import { put } from "../lib/api";
import { keysUnder, recall, store } from "../lib/storage";
import type { Schemas } from "../lib/types";
import { draftKey } from "../lib/useDraft";

export type ArmyInput = Schemas["ArmyInput"];

export interface Draft {
  army: ArmyInput;
  /** Of the army as the editing found it. */
  etag: string;
  revision: number;
  /** The sittings of saves that got no answer, which the server may have all the same. */
  doubtful: string[];
}

export const armyKey = (id: string): string => draftKey(`/armies/${id}`);

export const draftsAt = (key: string): [tab: string, draft: Draft][] =>
  Object.entries((recall(key) ?? {}) as Record<string, Draft>);

/** With no draft, forgets that tab's. */
export function storeDraft(key: string, tab: string, draft?: Draft): void {
  const others = draftsAt(key).filter(([other]) => other !== tab);
  const all = draft ? [...others, [tab, draft] as const] : others;
  store(key, all.length ? Object.fromEntries(all) : null);
}

export const hasUnsentChanges = (id: string): boolean => draftsAt(armyKey(id)).length > 0;

/** Sends what closed tabs left behind. A draft that clashes waits for its army to be opened. */
export async function sendLeftovers(): Promise<void> {
  const prefix = armyKey("");
  for (const key of keysUnder(prefix))
    for (const [tab, draft] of draftsAt(key)) {
      const { army, etag, doubtful } = draft;
      const path = `/armies/${key.slice(prefix.length)}?sitting=${doubtful[doubtful.length - 1] ?? ""}`;
      const sent = await put(path, army, { ifMatch: etag }).then(
        () => true,
        () => false,
      );
      const now = draftsAt(key).find(([other]) => other === tab)?.[1];
      if (sent && JSON.stringify(now?.army) === JSON.stringify(army)) storeDraft(key, tab);
    }
}
