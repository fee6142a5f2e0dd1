// The one way that pages reach the server: its public API.
import { sendFile } from "./sendFile";
import type { Fault, PageOf, Schemas } from "./types";

export const API = "/api/v1";

const PATIENCE_MS = 20_000;
const UPLOAD_PATIENCE_MS = 180_000;

export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly faults: Fault[] = [],
    /** How many seconds the server asked us to wait, or 0. */
    readonly retryAfter = 0,
  ) {
    super(detail);
  }

  /** What to tell a player: the first fault, without the pointer that `message` has. */
  get reason(): string {
    return this.faults[0]?.detail ?? this.message;
  }

  /** Whether the same request might work later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** A fault that the page found itself, to show in the same way as the server's. */
export function faultAt(pointer: string, detail: string): Problem {
  return new Problem(422, "invalid", detail, [{ pointer, detail }]);
}

export function hasCode(thrown: unknown, code: string): thrown is Problem {
  return thrown instanceof Problem && thrown.code === code;
}

export function asProblem(thrown: unknown): Problem {
  if (thrown instanceof Problem) return thrown;
  console.error(thrown);
  return new Problem(500, "page_error", "Something went wrong on this page. Try reloading it.");
}

export interface Tagged<T> {
  body: T;
  etag: string;
}

export interface Options {
  body?: unknown;
  /** Sent as it is, in place of a body. */
  file?: Blob;
  /** Told how much of the file has gone, from 0 to 1. */
  onSent?: (fraction: number) => void;
  /** It is given as long as a file is. */
  slow?: boolean;
  /** How many milliseconds to wait, in place of the usual. */
  patience?: number;
  /** The reply is wanted as text, and not read as JSON. */
  asText?: boolean;
  /** The reply is a file to save. */
  asBlob?: boolean;
  ifMatch?: string;
  idempotencyKey?: string;
}

/** Kept up to date by the session, which this module cannot import. */
export const login = {
  csrfToken: null as string | null,
  /** Asks who is logged in now. Resolves to whether it is still the same person. */
  recheck: (): Promise<boolean> => Promise.resolve(false),
};

async function exchange<T>(method: string, path: string, options: Options): Promise<Tagged<T>> {
  const headers = new Headers();
  if (options.body !== undefined) headers.set("Content-Type", "application/json");
  if (options.file) headers.set("Content-Type", "application/octet-stream");
  if (options.ifMatch) headers.set("If-Match", options.ifMatch);
  if (options.idempotencyKey) headers.set("Idempotency-Key", options.idempotencyKey);
  if (method !== "GET" && login.csrfToken) headers.set("X-CSRF-Token", login.csrfToken);

  const patience = new AbortController();
  const slow = options.slow ?? !!options.file;
  const wait = options.patience ?? (slow ? UPLOAD_PATIENCE_MS : PATIENCE_MS);
  const timer = setTimeout(() => patience.abort(), wait);
  let response: Response;
  let body: unknown;
  try {
    const sending = {
      method,
      headers,
      body: options.file ?? JSON.stringify(options.body),
      signal: patience.signal,
    };
    const url = API + path;
    response = await (options.onSent
      ? sendFile(url, sending, options.onSent)
      : fetch(url, sending));
    if (response.ok && options.asText) body = await response.text();
    else if (response.ok && options.asBlob) body = await response.blob();
    else body = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new Problem(0, "offline", "Adjutant cannot be reached. Check the wifi and try again.");
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return { body: body as T, etag: response.headers.get("ETag") ?? "" };
  const { code, detail, errors } = body as Schemas["Problem"];
  const retryAfter = Number(response.headers.get("Retry-After"));
  throw new Problem(response.status, code, detail, errors, retryAfter);
}

async function exchangeAsSamePerson<T>(
  method: string,
  path: string,
  options: Options,
): Promise<Tagged<T>> {
  try {
    return await exchange<T>(method, path, options);
  } catch (thrown) {
    // Another admin may have removed this one, whose pages should then go.
    if (hasCode(thrown, "admin_only")) await login.recheck();
    // The login has ended, or another tab has replaced it.
    const doubted = thrown instanceof Problem && ["csrf", "login_needed"].includes(thrown.code);
    if (doubted && (await login.recheck())) return exchange<T>(method, path, options);
    throw thrown;
  }
}

let saving: Promise<unknown> = Promise.resolve();

/** A read waits for a save that is on its way, so that the next page shows what the last one saved. */
export async function call<T>(
  method: string,
  path: string,
  options: Options = {},
): Promise<Tagged<T>> {
  // A save may itself ask who is logged in, and must not wait for itself.
  if (method === "GET" && path !== "/session") await saving;
  const reply = exchangeAsSamePerson<T>(method, path, options);
  if (method === "PUT") saving = reply.catch(() => undefined);
  return reply;
}

export async function get<T>(path: string): Promise<T> {
  return (await call<T>("GET", path)).body;
}

/** Nothing, if there is no such thing or it is not the reader's to see. */
export async function getIfThere<T>(path: string | false | undefined): Promise<T | undefined> {
  try {
    return path ? await get<T>(path) : undefined;
  } catch (thrown) {
    if (thrown instanceof Problem && !thrown.passing) return undefined;
    throw thrown;
  }
}

export async function getText(path: string): Promise<string> {
  return (await call<string>("GET", path, { asText: true })).body;
}

export async function post<T>(path: string, body: unknown = {}, options?: Options): Promise<T> {
  return (await call<T>("POST", path, { ...options, body })).body;
}

export async function put<T>(path: string, body: unknown, options?: Options): Promise<T> {
  return (await call<T>("PUT", path, { ...options, body })).body;
}

export async function upload<T>(path: string, file: Blob, options?: Options): Promise<T> {
  return (await call<T>("POST", path, { ...options, file })).body;
}

export async function remove(path: string): Promise<void> {
  await call("DELETE", path);
}

/** The path with those of the parameters that have a value. */
export function withQuery(path: string, query: Record<string, string | null | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  if (!given.length) return path;
  return `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given).toString()}`;
}

/** Every page of a list. */
export async function getAll<T>(path: string): Promise<T[]> {
  const items: T[] = [];
  let cursor: string | null = null;
  do {
    const page: PageOf<T> = await get(withQuery(path, { limit: "200", cursor }));
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}
