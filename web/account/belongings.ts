// What this device keeps for whoever is logged in.
import { armyKey } from "../armies/drafts";
import { discardParcel, parcelsOf } from "../battles/outbox/parcels";
import { forgetPhotos } from "../battles/photos/unsent";
import { session } from "../lib/session";
import { keysUnder, recall, store } from "../lib/storage";
import { draftKey, memoKey } from "../lib/useDraft";

export interface Belongings {
  /** Each kind of work that the server does not have, in words. */
  unsent: string[];
  forgetCopies: () => void;
  forgetAll: () => Promise<void>;
}

function kindOf(key: string): string {
  if (key.startsWith(draftKey("orders:"))) return "Orders for a map campaign";
  if (key.startsWith(draftKey("placing:"))) return "Units placed on a map";
  if (key.startsWith(draftKey("table:"))) return "A play at a battle's table";
  return key.startsWith(armyKey("")) ? "Changes to an army" : "A form that you began";
}

const photosOf = (key: string): string[] =>
  (recall(key) as { values?: { photos?: string[] } } | null)?.values?.photos ?? [];

/** They can still be forgotten once the login has ended. */
export async function belongings(): Promise<Belongings> {
  const [drafts, memos] = [draftKey(""), memoKey("")];
  const parcels = await parcelsOf(session().user?.id);
  const unsent = new Set(keysUnder(drafts).map(kindOf));
  if (parcels.some(({ report, photos }) => report ?? photos.length))
    unsent.add("A battle's report or photos");

  const forget = (prefix: string): void => keysUnder(prefix).forEach((key) => store(key, null));
  async function forgetAll(): Promise<void> {
    await Promise.all([
      ...parcels.map(discardParcel),
      forgetPhotos(keysUnder(drafts).flatMap(photosOf)),
    ]);
    [drafts, memos].forEach(forget);
  }
  return { unsent: [...unsent].sort(), forgetCopies: () => forget(memos), forgetAll };
}
