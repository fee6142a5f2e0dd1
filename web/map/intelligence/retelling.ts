// Several sides' diaries as one. Each side is told of an event in its own words, as "we".
import type { Entry } from "./Lines";

export interface Telling {
  /** The first that told of it. */
  notice: Entry;
  says: string;
  /** Whose diaries have it. Null is the umpire's. */
  sides: (string | null)[];
}

interface Account {
  /** The same in every side's account of one event. */
  event: string;
  says: string;
  /** The fullest account is the one that is told. */
  fullness: number;
}

/** Nothing, for hearsay of a capture: those who took part have told of it, perhaps turns ago. */
function ofPlace(says: string, side: string): Account | undefined {
  const won = /^(.*) is ours\.$/.exec(says)?.[1];
  if (won) return { event: `${side} took ${won}`, says: `${side} took ${won}.`, fullness: 0 };
  const lost = /^(.*) from us\.$/.exec(says)?.[1];
  if (lost) return { event: lost, says: `${lost} from ${side}.`, fullness: 1 };
  return says.startsWith("Nobody now holds ") ? { event: says, says, fullness: 0 } : undefined;
}

/** A defender knows who came. Those who were fighting already know only that somebody did. */
function ofContact(says: string, side: string): Omit<Account, "event"> {
  const [, enemies, where, role] =
    /^We have met the enemy \((.*)\) at (.*), and are (\w+)\.$/.exec(says) ?? [];
  if (role === "defending")
    return { says: `${enemies} attacked ${side} at ${where}.`, fullness: 3 };
  if (role) return { says: `${side} met ${enemies} at ${where}.`, fullness: 2 };
  return { says, fullness: says.startsWith("We ") ? 0 : 1 };
}

function accountIn({ kind, says, side }: Entry): Account | undefined {
  if (side && kind === "place") return ofPlace(says, side);
  if (side && kind === "contact") return { event: kind, ...ofContact(says, side) };
  return { event: says, says, fullness: 0 };
}

/** Each event once, in order. What a side is told a second time has happened a second time. */
export function retold(notices: Entry[]): Telling[] {
  const tellings: Telling[] = [];
  const latest = new Map<string, Telling & Account>();
  for (const notice of notices) {
    const account = accountIn(notice);
    if (!account) continue;
    const side = notice.side ?? null;
    // Only a place's latest capture can still be being told.
    const key = `${notice.at?.join()} ${notice.kind === "place" ? "" : account.event}`;
    const known = latest.get(key);
    if (known?.event === account.event && !known.sides.includes(side)) {
      known.sides.push(side);
      if (account.fullness > known.fullness) Object.assign(known, account);
    } else {
      const telling = { ...account, notice, sides: [side] };
      tellings.push(telling);
      latest.set(key, telling);
    }
  }
  return tellings;
}
