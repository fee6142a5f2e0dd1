import type { JSX } from "preact";
import { isAnswer, type Offering } from "./Offers";
import type { LogEvent } from "./types";

interface Props extends Offering {
  side: number | null;
  events: LogEvent[];
  draw: (event: LogEvent) => JSX.Element;
}

const requests = {
  start: "asks to start",
  share: "asks to play on one phone",
  undo: "asks to take this back",
};

/** What waits for consent. It is no secret, so one phone answers it without changing sides. */
export function Proposal({ table, offers, side, events, draw, onTake }: Props): JSX.Element | null {
  const { proposal } = table;
  if (!proposal || !table.live) return null;
  const consents = offers.filter(({ type }) => type === "agree");
  const answering = (consents.find((offer) => offer.side === side) ?? consents[0])?.side ?? side;
  const answers = offers.filter((offer) => isAnswer(offer) && offer.side === answering);
  const subject = proposal.kind === "undo" ? table.last_play : proposal.seq;
  const asked = events.find(({ seq }) => seq === subject);
  const nameOf = (place: number | null): string => table.sides[place ?? -1]?.name ?? "";
  return (
    <section class="card proposal stack tight" aria-label="Request">
      <h2>
        {nameOf(proposal.side)} {requests[proposal.kind]}
      </h2>
      {proposal.kind === "share" ? (
        <p>Any player could then act for every side, and see its secrets.</p>
      ) : (
        asked && draw(asked)
      )}
      {answering !== side && <p class="hint">This is for {nameOf(answering)} to answer.</p>}
      {!consents.length && <p class="hint">Waiting for an answer.</p>}
      <div class="buttons">
        {answers.map((offer) => (
          <button
            key={offer.type}
            type="button"
            class={offer.type === "agree" ? "button primary" : "button"}
            onClick={() => onTake(offer)}
          >
            {offer.label}
          </button>
        ))}
      </div>
    </section>
  );
}
