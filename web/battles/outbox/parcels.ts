// Reports and photos that are kept on this device until the server has them.
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../../lib/session";
import type { Schemas } from "../../lib/types";
import type { ReportDraft } from "../draft";
import { forgetPhotos } from "../photos/unsent";
import { Shelf } from "./shelf";

export interface Report {
  club: string;
  body: Schemas["BattleInput"];
  /** The form, to open again. */
  values: ReportDraft;
  /** Its player has seen the battles like it, and says that it is another game. */
  distinct: boolean;
}

export interface Parcel {
  /** Also its report's Idempotency-Key, which lets any tab send it any number of times. */
  key: string;
  account: string;
  /** Such as "Anna against Boris". */
  name: string;
  madeAt: number;
  /** The ids of those still to go. */
  photos: string[];
  /** A parcel has its report until that is sent, and from then on its battle. */
  report?: Report;
  battle?: string;
  /** The report has been posted, so the server may have it. */
  tried?: boolean;
  /** Why it will not be sent until its player has looked at it. */
  held?: string;
  /** It is held because the club may have it already. */
  matched?: boolean;
  /** It was sent while its player was elsewhere, and they have yet to be told. */
  news?: boolean;
}

const shelf = new Shelf<Parcel>("parcels");
const listeners = new Set<() => void>();
const otherTabs = "BroadcastChannel" in window ? new BroadcastChannel("outbox") : undefined;

const tellThisTab = (): void => listeners.forEach((listener) => listener());
otherTabs?.addEventListener("message", tellThisTab);

function changed(): void {
  tellThisTab();
  otherTabs?.postMessage("changed");
}

export async function parcelsOf(account?: string): Promise<Parcel[]> {
  const all = account ? await shelf.all() : [];
  return all.filter((parcel) => parcel.account === account).sort((a, b) => a.madeAt - b.madeAt);
}

/** Resolves to whether it will outlast this tab. */
export const keepParcel = (parcel: Parcel): Promise<boolean> =>
  shelf.put(parcel.key, parcel).finally(changed);

export const amendParcel = (key: string, changes: Partial<Parcel>): Promise<void> =>
  shelf.amend(key, changes).finally(changed);

/** Its photos stay, for the form or the parcel that has them now. */
export const removeParcel = (key: string): Promise<void> => shelf.remove(key).finally(changed);

export async function discardParcel({ key, photos }: Parcel): Promise<void> {
  await removeParcel(key);
  await forgetPhotos(photos);
}

/** Those of whoever is logged in, as they change in any tab. */
export function useParcels(): Parcel[] {
  const account = useSession().user?.id;
  const [parcels, setParcels] = useState<Parcel[]>([]);
  useEffect(() => {
    const read = (): void => void parcelsOf(account).then(setParcels);
    read();
    listeners.add(read);
    return () => void listeners.delete(read);
  }, [account]);
  return parcels.filter((parcel) => parcel.account === account);
}
