// IndexedDB, which has room for photos and is shared by every tab. It may be full or switched off,
// and what it will not take is then kept in memory.

const SHELVES = ["parcels", "photos"] as const;

let database: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("adjutant", 1);
    opening.onupgradeneeded = () =>
      SHELVES.forEach((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(new Error("IndexedDB is switched off."));
  });
}

/** The request's result once it is committed, or undefined if it cannot be. */
async function transact<R>(
  name: string,
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest,
): Promise<R | undefined> {
  try {
    const transaction = (await (database ??= open())).transaction(name, mode);
    const request = ask(transaction.objectStore(name));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(request.result as R);
      transaction.onabort = () => resolve(undefined);
    });
  } catch {
    database = undefined; // a phone closes it under a page that is left in the background
    return undefined;
  }
}

export class Shelf<T extends object> {
  private readonly overflow = new Map<string, T>();

  constructor(private readonly name: (typeof SHELVES)[number]) {}

  async get(key: string): Promise<T | undefined> {
    return this.overflow.get(key) ?? transact<T>(this.name, "readonly", (store) => store.get(key));
  }

  async all(): Promise<T[]> {
    const stored = await transact<T[]>(this.name, "readonly", (store) => store.getAll());
    return [...(stored ?? []), ...this.overflow.values()];
  }

  /** Resolves to whether it will outlast this tab. */
  async put(key: string, value: T): Promise<boolean> {
    const stored = await transact(this.name, "readwrite", (store) => store.put(value, key));
    if (!stored) this.overflow.set(key, value);
    return !!stored;
  }

  isOnlyInMemory(key: string): boolean {
    return this.overflow.has(key);
  }

  /** It does not bring back what another tab has removed. */
  async amend(key: string, changes: Partial<T>): Promise<void> {
    const held = this.overflow.get(key);
    if (held) this.overflow.set(key, { ...held, ...changes });
    await transact(this.name, "readwrite", (store) => {
      const reading = store.get(key) as IDBRequest<T | undefined>;
      reading.onsuccess = () => reading.result && store.put({ ...reading.result, ...changes }, key);
      return reading;
    });
  }

  async remove(key: string): Promise<void> {
    this.overflow.delete(key);
    await transact(this.name, "readwrite", (store) => store.delete(key));
  }
}
