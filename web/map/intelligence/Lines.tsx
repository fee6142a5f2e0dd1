// Reports in words, each of which can be found on the map.
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../components/Icon";
import { getAll, withQuery } from "../../lib/api";
import { dotted, listed } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import { cellOf, colourOf, isSafeZone, type Atlas } from "../atlas";
import type { View } from "../types";
import { SideMark } from "../view/chips";
import type { Cell } from "../view/scene";
import { retold } from "./retelling";

export type Notice = Schemas["MapNotice"];

export interface Line {
  words: string;
  note?: string;
  at?: readonly number[] | null;
  mark?: ComponentChildren;
  /** How far down a tree it is. */
  depth?: number;
}

/** One turn's, oldest first. With no side, it is all that the reader may see. */
export async function getDiary(path: string, turn: number, side?: string): Promise<Notice[]> {
  return (
    await getAll<Notice>(withQuery(`${path}/notices`, { turn: String(turn), side }))
  ).reverse();
}

export function dispatchLines({ dispatches, reports }: View): Line[] {
  return dispatches.map((words, index) => ({ words, at: reports[index]?.at }));
}

export type Entry = Pick<Notice, "says"> & Partial<Notice>;

function lineOf({ says, at, actor_name, reason }: Entry, to?: string): Line {
  const note = dotted(to && `To ${to}`, actor_name && `By ${actor_name}`, reason && `“${reason}”`);
  return { words: says, at, note };
}

/** Where several diaries are `mingled`, a line that is still one side's own says whose it is. */
export function diaryLines(atlas: Atlas, notices: Entry[], mingled: boolean): Line[] {
  if (!mingled) return notices.map((notice) => lineOf(notice));
  return retold(notices).map(({ notice, says, sides }) => {
    const isShared = sides.length > 1;
    if (says !== notice.says || (isShared && !/\b(we|us|our)\b/i.test(says)))
      return lineOf({ ...notice, says });
    const { side } = notice;
    const mark = !isShared && side && <SideMark colour={colourOf(atlas, side)} />;
    return { ...lineOf(notice, listed(sides.map((each) => each ?? "the umpire"))), mark };
  });
}

interface Props {
  lines: Line[];
  find: (cell: Cell) => void;
  none?: string;
}

export function Lines({ lines, find, none }: Props): JSX.Element {
  if (!lines.length) return <p class="hint">{none}</p>;
  return (
    <ul class="rows campaign-lines">
      {lines.map(({ words, note, at, mark, depth }, index) => {
        const said = (
          <>
            {mark}
            <span>
              {words} {note && <small>{note}</small>}
            </span>
          </>
        );
        return (
          <li key={index} class={depth ? `depth-${depth}` : undefined}>
            {isSafeZone(at) ? (
              <p class="campaign-line">{said}</p>
            ) : (
              <button
                type="button"
                class="campaign-line"
                title="Find it on the map"
                onClick={() => find(cellOf(at))}
              >
                {said}
                <Icon name="pin" />
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
