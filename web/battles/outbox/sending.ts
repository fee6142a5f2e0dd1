// Getting parcels to the server: at once for a player who is waiting, and otherwise when it can be.
import { asProblem, hasCode, login, post, Problem, upload, type Options } from "../../lib/api";
import { randomId } from "../../lib/random";
import { session } from "../../lib/session";
import type { Battle, Schemas } from "../../lib/types";
import { forgetPhotos, outlastsThisTab, unsentPhoto } from "../photos/unsent";
import {
  amendParcel,
  keepParcel,
  parcelsOf,
  removeParcel,
  type Parcel,
  type Report,
} from "./parcels";

export type Match = Schemas["BattleMatch"];

/** How long a player is kept waiting on wifi that hangs. */
const WATCHED_PATIENCE_MS = 6000;
/** The server remembers an Idempotency-Key for 30 days. */
const KEY_LIFE_MS = 29 * 24 * 3600 * 1000;

/** The report was not sent, because the club may have it already. */
export class Matched extends Problem {
  constructor(readonly matches: Match[]) {
    super(409, "matched", "It looks like a game that has been reported already.");
  }
}

/** The keys of the parcels that a form in this tab is sending. */
export const watched = new Set<string>();

/** Called straight before each request. If another tab has changed the login meanwhile, the server
 * refuses the request for its CSRF token. */
function checkAccount({ account }: Parcel): void {
  if (session().user?.id !== account)
    throw new Problem(401, "login_needed", "Log in to send this.");
}

export async function matchesOf({ club, body }: Report, options?: Options): Promise<Match[]> {
  const path = `/clubs/${club}/battles/check`;
  return (await post<Schemas["BattleMatches"]>(path, body, options)).matches;
}

/** After a try that got no reply, the player's own like battle is likely to be this very report.
 * Sending that again is harmless for as long as the server knows its key. */
function toAskAbout(matches: Match[], { tried, madeAt }: Parcel): Match[] {
  if (!tried || !matches.some(({ own }) => own)) return matches.filter(({ own }) => !own);
  return Date.now() - madeAt < KEY_LIFE_MS ? [] : matches;
}

async function sendReport(parcel: Parcel, report: Report, patience?: number): Promise<string> {
  const matches = report.distinct ? [] : toAskAbout(await matchesOf(report, { patience }), parcel);
  if (matches.length) throw new Matched(matches);
  await amendParcel(parcel.key, { tried: true });
  checkAccount(parcel);
  try {
    const options = { idempotencyKey: parcel.key, patience };
    return (await post<Battle>(`/clubs/${report.club}/battles`, report.body, options)).id;
  } catch (thrown) {
    if (!hasCode(thrown, "fixture_played")) throw thrown;
    const taken = await matchesOf(report, { patience });
    throw taken.length ? new Matched(taken) : thrown;
  }
}

async function sendPhotos(parcel: Parcel, battle: string): Promise<void> {
  for (const [index, id] of parcel.photos.entries()) {
    const photo = await unsentPhoto(id);
    checkAccount(parcel);
    if (photo) await upload(`/battles/${battle}/photos`, photo, { idempotencyKey: id });
    await forgetPhotos([id]);
    await amendParcel(parcel.key, { photos: parcel.photos.slice(index + 1) });
  }
}

async function sendParcel(parcel: Parcel): Promise<void> {
  const { key, report } = parcel;
  const battle = report ? await sendReport(parcel, report) : parcel.battle;
  if (report) await amendParcel(key, { battle, report: undefined, held: undefined, news: true });
  if (battle) await sendPhotos(parcel, battle);
  if (!report && !parcel.news) await removeParcel(key);
}

export const isWaiting = ({ key, report, photos, held }: Parcel): boolean =>
  !held && !watched.has(key) && (!!report || photos.length > 0);

/** Away from its form, a fault has to name its own field. */
function refusalOf({ faults: [fault], reason }: Problem): string {
  const field = /[a-z_]+$/.exec(fault?.pointer ?? "")?.[0];
  return field ? `Check its ${field.replaceAll("_", " ")} field. ${reason}` : reason;
}

async function sendRound(): Promise<void> {
  const waiting = (await parcelsOf(session().user?.id)).filter(isWaiting);
  if (!waiting.length || !(await login.recheck().catch(() => false))) return;
  for (const parcel of waiting) {
    try {
      await sendParcel(parcel);
    } catch (thrown) {
      const problem = asProblem(thrown);
      if (problem.status === 0 || problem.status === 401 || problem.code === "csrf") return;
      if (problem.passing) continue;
      await amendParcel(parcel.key, {
        held: refusalOf(problem),
        matched: problem instanceof Matched,
      });
    }
  }
}

let running: Promise<void> = Promise.resolve();
let next: Promise<void> | undefined;

/** Sends whatever is waiting, after any round that has begun. */
export function sendWaiting(): Promise<void> {
  next ??= running.then(() => {
    next = undefined;
    return (running = sendRound());
  });
  return next;
}

function newParcel(key: string, name: string, photos: string[]): Parcel {
  return { key, name, photos, account: session().user?.id ?? "", madeAt: Date.now() };
}

export async function sendPhotosTo(battle: string, name: string, photos: string[]): Promise<void> {
  if (!photos.length) return;
  await keepParcel({ ...newParcel(randomId(), name, photos), battle });
  void sendWaiting();
}

interface Handover {
  key: string;
  name: string;
  report: Report;
  /** Called once the outbox has it safe, so that a tab closed mid-way leaves only one copy. */
  onKept: () => void;
}

/** Resolves to the battle's id, or to nothing if the report is left waiting. A report that is
 * refused goes back to its form. */
export async function sendOrKeep({ key, name, report, onKept }: Handover): Promise<string | null> {
  const parcel = { ...newParcel(key, name, report.values.photos ?? []), report };
  watched.add(key);
  const safe = (await keepParcel(parcel)) && parcel.photos.every(outlastsThisTab);
  if (safe) onKept();
  try {
    const battle = await sendReport(parcel, report, WATCHED_PATIENCE_MS);
    await sendPhotosTo(battle, name, parcel.photos);
    await removeParcel(key);
    return battle;
  } catch (thrown) {
    if (safe && thrown instanceof Problem && thrown.passing) return null;
    await removeParcel(key);
    throw thrown;
  } finally {
    watched.delete(key);
    await amendParcel(key, {}); // so that it shows, if it is still there
  }
}
