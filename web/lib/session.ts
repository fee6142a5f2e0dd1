// Who is logged in, and what holds for the whole site.
import { useEffect, useState } from "preact/hooks";
import { get, getAll, login, post } from "./api";
import type { Schemas, User } from "./types";

interface State {
  user: User | null;
  /** The login ended while a page was using it. */
  expired?: boolean;
  site: Schemas["Site"];
  rulesets: Schemas["Ruleset"][];
}

let state: State | undefined;
const listeners = new Set<(state: State) => void>();

/** Pages are drawn only after `startSession` has finished. */
export function session(): State {
  if (!state) throw new Error("The session has not started.");
  return state;
}

function publish(next: State): void {
  state = next;
  for (const listener of listeners) listener(next);
}

function adopt({ user, csrf_token }: Schemas["Session"], expired = false): void {
  login.csrfToken = csrf_token;
  publish({ ...session(), user, expired: expired && !user });
}

export async function startSession(): Promise<void> {
  const [current, site, rulesets] = await Promise.all([
    get<Schemas["Session"]>("/session"),
    get<Schemas["Site"]>("/site"),
    getAll<Schemas["Ruleset"]>("/rulesets"),
  ]);
  state = { user: null, site, rulesets };
  adopt(current);
}

login.recheck = async (): Promise<boolean> => {
  const before = session().user?.id;
  adopt(await get("/session"), !!before || session().expired);
  return !!before && before === session().user?.id;
};

export async function refreshSite(): Promise<void> {
  const site = await get<Schemas["Site"]>("/site");
  publish({ ...session(), site });
}

export async function logIn(username: string, password: string): Promise<void> {
  // When a whole hall logs in at once, each waits their turn.
  adopt(await post("/session", { username, password }, { slow: true }));
}

export async function visitDemo(): Promise<void> {
  adopt(await post("/demo/session"));
}

export function useSession(): State {
  const [, redraw] = useState(state);
  useEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return session();
}

/** What to call a game, which is a rule system's id or else its own name. */
export function gameName(game: string): string {
  return session().rulesets.find(({ id }) => id === game)?.name ?? game;
}

/** Whether a game, by its id or its name as it was typed, is this rule system. */
export function isGame(game: string, ruleset: string): boolean {
  return gameName(game.trim()).toLowerCase() === gameName(ruleset).toLowerCase();
}
