import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { turnName } from "../battles/words";
import { ActionButton } from "../components/ActionButton";
import { Section } from "../components/Page";
import { runsOf } from "../lib/lists";
import type { LogEvent } from "./types";

const FIRST_SHOWN = 10;
const MORE_SHOWN = 40;

interface Props {
  events: LogEvent[];
  loadEarlier: () => Promise<void>;
  draw: (event: LogEvent) => JSX.Element;
}

/** Newest first, by turn. Only as much is drawn as has been asked for. */
export function Log({ events, loadEarlier, draw }: Props): JSX.Element {
  const [count, setCount] = useState(FIRST_SHOWN);
  const shown = events.slice(-count).reverse();
  const oldest = shown[shown.length - 1]?.seq ?? 1;

  async function showEarlier(): Promise<void> {
    if (events.length < count + MORE_SHOWN) await loadEarlier();
    setCount(count + MORE_SHOWN);
  }

  return (
    <Section title="Log">
      {!shown.length && <p class="hint">Every action, roll and note will be written here.</p>}
      {runsOf(shown, ({ turn }) => turn).map(({ key: turn, items }) => (
        <div key={items[items.length - 1]?.seq} class="log-turn">
          <h3>{turnName(turn)}</h3>
          <ol class="rows">
            {items.map((event) => (
              <li key={event.seq}>{draw(event)}</li>
            ))}
          </ol>
        </div>
      ))}
      {oldest > 1 && <ActionButton work={showEarlier}>Show earlier</ActionButton>}
    </Section>
  );
}
