import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../lib/format";
import { LogEntry } from "../../table/LogEntry";
import { turnName } from "../words";
import { namesIn, type Account } from "./types";

const DRAWN_AT_ONCE = 500;

/** By turn, such as "Strength lost: Anna 12; Boris 3". */
function tollsOf(account: Account): Map<number, string> {
  const names = namesIn(account);
  const lost = new Map<number, number[]>();
  account.course.forEach(({ strengths }, at) => {
    const before = account.course[at - 1];
    if (!before) return;
    const sums = lost.get(before.turn) ?? [];
    const fall = (side: number): number => (before.strengths[side] ?? 0) - (strengths[side] ?? 0);
    lost.set(
      before.turn,
      names.map((_, side) => (sums[side] ?? 0) + fall(side)),
    );
  });
  const tolls = new Map<number, string>();
  for (const [turn, sums] of lost) {
    const told = sums.flatMap((sum, side) =>
      sum > 0 ? `${names[side]} ${formatNumber(sum)}` : [],
    );
    if (told.length) tolls.set(turn, `Strength lost: ${told.join("; ")}`);
  }
  return tolls;
}

/** `discreet` leaves out secrets, for a phone that the opponent may yet see. */
export function Turns({ account, discreet }: { account: Account; discreet: boolean }): JSX.Element {
  const [most, setMost] = useState(DRAWN_AT_ONCE);
  const names = namesIn(account);
  const undone = new Set(account.undone);
  const tolls = tollsOf(account);
  const all = account.turns.flatMap(({ turn, events }) => events.map((event) => ({ turn, event })));
  const drawn = all.slice(0, most);
  const turns = [...new Set([...drawn.map(({ turn }) => turn), ...tolls.keys()])]
    .filter((turn) => turn <= (all[most]?.turn ?? Infinity))
    .sort((a, b) => a - b);
  if (!turns.length) return <p class="hint">Nothing notable has happened.</p>;
  return (
    <>
      <div class="account-turns">
        {turns.map((turn) => (
          <div key={turn} class="log-turn">
            <h3>{turnName(turn)}</h3>
            <ol class="rows">
              {drawn
                .filter((each) => each.turn === turn)
                .map(({ event }) => (
                  <li key={event.seq}>
                    <LogEntry
                      event={event}
                      names={names}
                      undone={undone.has(event.seq)}
                      discreet={discreet}
                    />
                  </li>
                ))}
              {tolls.has(turn) && <li class="hint">{tolls.get(turn)}</li>}
            </ol>
          </div>
        ))}
      </div>
      {all.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + DRAWN_AT_ONCE)}>
          Show more
        </button>
      )}
    </>
  );
}
