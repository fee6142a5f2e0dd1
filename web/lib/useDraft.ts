// What has been typed into a form, kept on this device until the server has it.
import { useRef, useState } from "preact/hooks";
import { call, hasCode, post, Problem } from "./api";
import { randomId } from "./random";
import { session } from "./session";
import { recall, store } from "./storage";

export interface Stored<T> {
  values: T;
  /** Makes a retry on bad wifi one thing and not two. */
  idempotencyKey: string;
  /** Of the thing as it was when the editing began. */
  etag?: string;
  /** Where it was typed, so that the question at a log out can lead back there. */
  page?: { href: string; title: string };
}

export interface Values<T> {
  values: T;
  change: (changes: Partial<T>) => void;
  /** The props that tie an input to one member. */
  bind: <K extends keyof T & string>(name: K) => Bound<T[K]>;
}

export interface Bound<V> {
  name: string;
  value: V;
  onChange: (value: V) => void;
}

export interface Draft<T> extends Values<T> {
  /** It was left over from an earlier visit. */
  restored: boolean;
  discard: () => void;
  /** For a form that makes several things, each with a key made from this. */
  idempotencyKey: string;
  /** Has `send` make the thing, with the draft's Idempotency-Key. If that takes a lasting copy of
   * its own, it calls `release`. */
  createBy: <R>(send: (key: string, release: () => void) => Promise<R>) => Promise<R>;
  create: <R>(path: string, body?: unknown) => Promise<R>;
  update: <R>(path: string, body?: unknown) => Promise<R>;
}

export function valuesOf<T>(values: T, change: Values<T>["change"], prefix = ""): Values<T> {
  return {
    values,
    change,
    bind: (name) => ({
      name: prefix + name,
      value: values[name],
      onChange: (value) => change({ [name]: value } as unknown as Partial<T>),
    }),
  };
}

/** For a form with a password in it, which must not be kept. */
export function useValues<T>(initial: T): Values<T> {
  const [values, setValues] = useState(initial);
  return valuesOf(values, (changes) => setValues((old) => ({ ...old, ...changes })));
}

/** Where this account's typed work is kept. Logging out asks before it forgets any. */
export function draftKey(name: string): string {
  return `draft:${session().user?.id ?? ""}:${name}`;
}

/** The same for copies and habits, which nobody would miss. */
export function memoKey(name: string): string {
  return `memo:${session().user?.id ?? ""}:${name}`;
}

const thisPage = (): Stored<unknown>["page"] => ({
  href: location.pathname + location.search,
  title: document.querySelector("h1")?.textContent ?? "",
});

/** Leaves values for another page's `useDraft` to find. */
export function leaveDraft(name: string, values: unknown, etag: string): void {
  store(draftKey(name), { values, etag, idempotencyKey: randomId() } satisfies Stored<unknown>);
}

export const hasDraft = (name: string): boolean => !!recall(draftKey(name));

/** `etag` is that of the thing being edited, if it exists already. */
export function useDraft<T>(name: string, initial: T, etag?: string): Draft<T> {
  const [key] = useState(() => draftKey(name));
  const fresh = (): Stored<T> => ({ values: initial, idempotencyKey: randomId(), etag });
  const [found, setFound] = useState(() => recall(key) as Stored<T> | null);
  const [draft, setDraft] = useState(() => found ?? fresh());
  const latest = useRef(draft);

  function keep(changes: Partial<Stored<T>>): void {
    latest.current = { ...latest.current, ...changes };
    store(key, latest.current);
    setDraft(latest.current);
  }

  function discard(): void {
    keep(fresh());
    store(key, null);
    setFound(null);
  }

  async function createBy<R>(send: (key: string, release: () => void) => Promise<R>): Promise<R> {
    keep({});
    try {
      const made = await send(latest.current.idempotencyKey, () => store(key, null));
      discard();
      return made;
    } catch (thrown) {
      keep({});
      if (!hasCode(thrown, "idempotency_key_reused")) throw thrown;
      keep({ idempotencyKey: randomId() });
      throw new Problem(
        409,
        thrown.code,
        "Your earlier try did get through, before these changes. Send this again only if you want both.",
      );
    }
  }

  const create = <R>(path: string, body: unknown = draft.values): Promise<R> =>
    createBy((idempotencyKey) => post<R>(path, body, { idempotencyKey }));

  async function update<R>(path: string, body: unknown = draft.values): Promise<R> {
    try {
      const saved = await call<R>("PUT", path, { body, ifMatch: draft.etag });
      keep({ etag: saved.etag });
      store(key, null);
      setFound(null);
      return saved.body;
    } catch (thrown) {
      if (!hasCode(thrown, "stale")) throw thrown;
      keep({ etag: (await call("GET", path)).etag });
      throw new Problem(
        412,
        thrown.code,
        "Someone has changed this since you began, so yours was not saved. Save again to replace theirs.",
      );
    }
  }

  const change = (changes: Partial<T>): void =>
    keep({ values: { ...latest.current.values, ...changes }, page: thisPage() });
  return {
    ...valuesOf(draft.values, change),
    restored: !!found,
    idempotencyKey: draft.idempotencyKey,
    discard,
    createBy,
    create,
    update,
  };
}
