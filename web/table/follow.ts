// Hears of a log's new events, for as long as this tab is in view.
import { API } from "../lib/api";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

interface Listener {
  /** The newest `seq` that it has. */
  seq: () => number;
  onEvent: (seq: number) => void;
  /** The stream has opened or failed, or the tab is back in view. Anything may have been missed. */
  onChange: (streaming: boolean) => void;
}

/** Returns what stops it. A browser gives up after an error status, so this does its own retrying. */
export function follow(battle: string, listener: Listener): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let pause = FIRST_PAUSE_MS;

  function close(): void {
    clearTimeout(timer);
    source?.close();
  }

  function open(): void {
    close();
    if (document.hidden) return;
    source = new EventSource(`${API}/battles/${battle}/events?after=${listener.seq()}`);
    source.onmessage = ({ lastEventId }) => listener.onEvent(Number(lastEventId));
    source.onopen = () => {
      pause = FIRST_PAUSE_MS;
      listener.onChange(true);
    };
    source.onerror = () => {
      close();
      // Spread out, so that a hall's phones do not all come back at once.
      timer = setTimeout(open, pause * (0.5 + Math.random()));
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
      listener.onChange(false);
    };
  }

  function resume(): void {
    open();
    if (!document.hidden) listener.onChange(false);
  }

  open();
  document.addEventListener("visibilitychange", resume);
  addEventListener("online", resume);
  addEventListener("offline", resume);
  return () => {
    close();
    document.removeEventListener("visibilitychange", resume);
    removeEventListener("online", resume);
    removeEventListener("offline", resume);
  };
}
