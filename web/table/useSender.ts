// Sends one event at a time, until the server has answered. However often it goes, it is stored once.
import { useEffect, useRef, useState } from "preact/hooks";
import { asProblem, getAll, post, Problem } from "../lib/api";
import { randomId } from "../lib/random";
import type { LogEvent, NewEvent } from "./types";
import { useKept } from "./useKept";

const RETRY_MS = 2000;
const PATIENCE_MS = 8000;
/** After this, whoever opens the page again no longer expects it to go. */
const STALE_MS = 3600 * 1000;

interface Parcel {
  event: NewEvent;
  key: string;
  packedAt: number;
}

export interface Sender {
  send: (event: NewEvent) => void;
  /** On its way. Nothing else can be sent meanwhile. */
  sending?: NewEvent;
  /** It has had no answer, and is being tried again. */
  delayed: boolean;
  giveUp: () => void;
  refusal?: Problem;
  dismiss: () => void;
}

const overtaken = new Problem(
  409,
  "log_moved_on",
  "Something else happened first, so this was not sent. See what changed, then try again.",
);

/** The same event at the log's new end, unless what came between could change its meaning. */
async function moveUp(path: string, event: NewEvent): Promise<NewEvent> {
  const between = await getAll<LogEvent>(`${path}?after=${event.after}`);
  const newest = between[between.length - 1];
  const harmless =
    ["note", "roll"].includes(event.type) || between.every(({ type }) => type === "note");
  if (!newest || !harmless) throw overtaken;
  return { ...event, after: newest.seq };
}

interface Outcomes {
  /** Brings the page up to date. */
  reload: () => Promise<void>;
  onStored: (event: LogEvent) => void;
}

export function useSender(battle: string, outcomes: Outcomes): Sender {
  const [parcel, setParcel] = useKept<Parcel>(`table:${battle}:sending`);
  const [delayed, setDelayed] = useState(false);
  const [refusal, setRefusal] = useState<Problem>();
  const latest = useRef({ ...outcomes, parcel });
  latest.current = { ...outcomes, parcel };

  useEffect(() => {
    setDelayed(false);
    if (!parcel) return undefined;
    const { event, key, packedAt } = parcel;
    const path = `/battles/${battle}/events`;
    let wanted = true;
    let timer: number | undefined;

    /** Resolves to what is left to do, if the parcel is still wanted by then. */
    async function deliver(): Promise<() => void> {
      try {
        const options = { idempotencyKey: key, patience: PATIENCE_MS };
        const stored = await post<LogEvent>(path, event, options);
        await latest.current.reload();
        return () => {
          setParcel(null);
          latest.current.onStored(stored);
        };
      } catch (thrown) {
        if (asProblem(thrown).code !== "log_moved_on") throw thrown;
        await latest.current.reload();
        const moved = await moveUp(path, event);
        return () => setParcel({ event: moved, key: randomId(), packedAt });
      }
    }

    function fail(problem: Problem): void {
      if (problem.passing) {
        setDelayed(true);
        timer = setTimeout(attempt, RETRY_MS);
      } else {
        setRefusal(problem);
        setParcel(null);
      }
    }

    function attempt(): void {
      deliver().then(
        (finish) => wanted && finish(),
        (thrown: unknown) => wanted && fail(asProblem(thrown)),
      );
    }

    if (Date.now() - packedAt > STALE_MS) setParcel(null);
    else attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [battle, parcel, setParcel]);

  function send(event: NewEvent): void {
    if (latest.current.parcel) return;
    latest.current.parcel = { event, key: randomId(), packedAt: Date.now() };
    setRefusal(undefined);
    setParcel(latest.current.parcel);
  }

  return {
    send,
    sending: parcel?.event,
    delayed,
    giveUp: () => setParcel(null),
    refusal,
    dismiss: () => setRefusal(undefined),
  };
}
