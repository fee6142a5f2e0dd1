// The table and the newest part of its log, kept up to date.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { asProblem, get, getAll, type Problem } from "../lib/api";
import type { Battle, PageOf } from "../lib/types";
import type { Load } from "../lib/useLoad";
import { follow } from "./follow";
import type { LogEvent, Table } from "./types";

const EVENTS_AT_ONCE = 50;
/** Choosing a list is no event, and a stream may be refused. */
const QUICK_POLL_MS = 3000;
/** A stream that the wifi has dropped can look open for a long time. */
const SLOW_POLL_MS = 30_000;

export interface Scene {
  battle: Battle;
  table: Table;
  /** Oldest first, with no gaps, up to the table's `seq`. */
  events: LogEvent[];
}

export interface LiveTable extends Load<Scene> {
  loadEarlier: () => Promise<void>;
}

/** It changes when the reader comes to know more secrets, or fewer. */
const privity = ({ live, sides }: Table): string =>
  JSON.stringify([live, sides.map(({ briefing }) => !!briefing)]);

async function loadScene(path: string, old?: Scene): Promise<Scene> {
  const table = await get<Table>(`${path}/table`);
  const follows =
    old && privity(old.table) === privity(table) && table.seq - old.table.seq <= EVENTS_AT_ONCE;
  const kept = follows ? old.events : [];
  const after = follows ? old.table.seq : Math.max(0, table.seq - EVENTS_AT_ONCE);
  const [battle, later] = await Promise.all([
    follows && old.table.stage !== "waiting" ? old.battle : get<Battle>(path),
    after < table.seq ? getAll<LogEvent>(`${path}/events?after=${after}`) : [],
  ]);
  return { battle, table, events: [...kept, ...later].filter(({ seq }) => seq <= table.seq) };
}

export function useLiveTable(id: string): LiveTable {
  const path = `/battles/${id}`;
  const [state, setState] = useState<{ value?: Scene; problem?: Problem }>({});
  const [streaming, setStreaming] = useState(false);
  const scene = useRef<Scene>();
  const queue = useRef({ last: Promise.resolve(), waiting: false });

  /** One at a time, and all who ask during one share the next. */
  const reload = useCallback((): Promise<void> => {
    const turns = queue.current;
    if (turns.waiting) return turns.last;
    turns.waiting = true;
    return (turns.last = turns.last.then(async () => {
      turns.waiting = false;
      let problem;
      try {
        scene.current = await loadScene(path, scene.current);
      } catch (thrown) {
        problem = asProblem(thrown);
        if (!problem.passing) scene.current = undefined;
      }
      setState({ value: scene.current, problem });
    }));
  }, [path]);

  async function loadEarlier(): Promise<void> {
    const first = scene.current?.events[0]?.seq ?? 1;
    const after = Math.max(0, first - 1 - EVENTS_AT_ONCE);
    if (first === 1) return;
    const { items } = await get<PageOf<LogEvent>>(
      `${path}/events?after=${after}&limit=${first - 1 - after}`,
    );
    await queue.current.last;
    if (scene.current?.events[0]?.seq !== first) return;
    scene.current = { ...scene.current, events: [...items, ...scene.current.events] };
    setState({ value: scene.current });
  }

  useEffect(() => void reload(), [reload]);

  const shown = !!state.value;
  useEffect(() => {
    if (!shown) return undefined;
    const seq = (): number => scene.current?.table.seq ?? 0;
    return follow(id, {
      seq,
      onEvent: (newest) => void (newest <= seq() || reload()),
      onChange(open) {
        setStreaming(open);
        void reload();
      },
    });
  }, [id, shown, reload]);

  const refused = !!state.problem && !state.problem.passing;
  const settled = streaming && !state.problem && state.value?.table.stage !== "waiting";
  useEffect(() => {
    if (refused) return undefined;
    const poll = (): void => void (document.hidden || reload());
    const timer = setInterval(poll, settled ? SLOW_POLL_MS : QUICK_POLL_MS);
    return () => clearInterval(timer);
  }, [refused, settled, reload]);

  return { ...state, reload, loadEarlier };
}
