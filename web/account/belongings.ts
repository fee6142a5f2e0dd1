// What this device keeps for whoever is logged in.
import { armyKey, draftsAt } from "../armies/drafts";
import { discardParcel, parcelsOf } from "../battles/outbox/parcels";
import { forgetPhotos } from "../battles/photos/unsent";
import { session } from "../lib/session";
import { keysUnder, recall, store } from "../lib/storage";
import { draftKey, memoKey, type Stored } from "../lib/useDraft";

/** A piece of work that the server does not have. */
export interface Unsent {
  kind: string;
  title?: string;
  /** The page on which it can be finished. */
  href?: string;
}

export interface Belongings {
  unsent: Unsent[];
  forgetCopies: () => void;
  forgetAll: () => Promise<void>;
}

function unsentAt(key: string): Unsent {
  const idAfter = (prefix: string): string | undefined =>
    key.startsWith(prefix) ? key.slice(prefix.length).split(":")[0] : undefined;
  const campaign = idAfter(draftKey("orders:"));
  if (campaign) return { kind: "Orders for a map campaign", href: `/campaigns/${campaign}/orders` };
  const battle = idAfter(draftKey("table:"));
  if (battle) return { kind: "A play at a battle's table", href: `/battles/${battle}/table` };
  const army = idAfter(armyKey(""));
  if (army) {
    const title = draftsAt(key)[0]?.[1].army.name;
    return { kind: "Changes to an army", title, href: `/armies/${army}` };
  }
  const kind = idAfter(draftKey("placing:")) ? "Units placed on a map" : "A form that you began";
  return { kind, ...(recall(key) as Stored<unknown> | null)?.page };
}

/** One page may keep several drafts. */
const distinct = (all: Unsent[]): Unsent[] => [
  ...new Map(all.map((work) => [`${work.kind} ${work.href ?? work.title ?? ""}`, work])).values(),
];

const photosOf = (key: string): string[] =>
  (recall(key) as { values?: { photos?: string[] } } | null)?.values?.photos ?? [];

/** They can still be forgotten once the login has ended. */
export async function belongings(): Promise<Belongings> {
  const [drafts, memos] = [draftKey(""), memoKey("")];
  const parcels = await parcelsOf(session().user?.id);
  const reports = parcels
    .filter(({ report, photos }) => report ?? photos.length)
    .map(({ name }) => ({ kind: "A battle's report or photos", title: name }));
  const unsent = distinct([...reports, ...keysUnder(drafts).sort().map(unsentAt)]);

  const forget = (prefix: string): void => keysUnder(prefix).forEach((key) => store(key, null));
  async function forgetAll(): Promise<void> {
    await Promise.all([
      ...parcels.map(discardParcel),
      forgetPhotos(keysUnder(drafts).flatMap(photosOf)),
    ]);
    [drafts, memos].forEach(forget);
  }
  return { unsent, forgetCopies: () => forget(memos), forgetAll };
}
