// The sheet that a player is filling in. It outlasts a reload, the opponent's events, and closing.
import { useRef } from "preact/hooks";
import { offerKey, questionKey } from "./answers";
import type { Filled } from "./Sheet";
import type { Offer, Table } from "./types";
import { useKept } from "./useKept";

interface Draft extends Filled {
  key: string;
  type: string;
  title: string;
  /** Of the table when it was opened. */
  seq: number;
  open: boolean;
}

export interface OpenSheet {
  /** Null while none is open. */
  draft: Draft | null;
  /** Undefined if the table no longer has it. */
  offer?: Offer;
  open: (offer: Offer) => void;
  change: (change: (old: Filled) => Filled) => void;
  close: () => void;
  /** An event of this type has been stored. */
  sent: (type: string) => void;
}

/** Logging out would warn of any that is kept. The dice of a free roll are remembered elsewhere. */
function isWorthKeeping(draft: Draft | null): draft is Draft {
  if (!draft || draft.type === "roll") return false;
  return !!draft.roll || Object.values(draft.answers).some((answer) => answer !== undefined);
}

export function useSheet(battle: string, table: Table): OpenSheet {
  const [draft, setDraft] = useKept<Draft>(`table:${battle}:sheet`);
  const latest = useRef(draft);

  function keep(next: Draft | null): void {
    latest.current = next;
    setDraft(next);
  }

  /** Once play has moved on the referee's own answers are the likelier, so only words are kept. */
  function leftOver(offer: Offer): Filled {
    if (draft?.key !== offerKey(offer)) return { answers: {} };
    if (draft.seq === table.seq) return draft;
    const texts = offer.questions.filter(({ kind }) => kind === "text").map(questionKey);
    return { answers: Object.fromEntries(texts.map((key) => [key, draft.answers[key]])) };
  }

  function open(offer: Offer): void {
    const unit = table.units[offer.unit ?? -1]?.name;
    const title = unit && !offer.label.includes(unit) ? `${unit}: ${offer.label}` : offer.label;
    const { type } = offer;
    keep({ ...leftOver(offer), key: offerKey(offer), type, title, seq: table.seq, open: true });
  }

  return {
    draft: draft?.open ? draft : null,
    offer: draft?.open ? table.offers.find((offer) => offerKey(offer) === draft.key) : undefined,
    open,
    change: (change) => keep(latest.current && { ...latest.current, ...change(latest.current) }),
    close: () => keep(isWorthKeeping(latest.current) ? { ...latest.current, open: false } : null),
    sent: (type) => keep(latest.current?.type === type ? null : latest.current),
  };
}
