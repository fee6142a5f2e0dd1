// Unsaved changes to a layout. Only the members that were changed are kept, and they are saved over
// the server's newest, so the map's page and the terms' page cannot undo each other's work.
import { useMemo, useRef, useState } from "preact/hooks";
import { History } from "../../lib/history";
import { call, hasCode, Problem, put } from "../../lib/api";
import { listed } from "../../lib/format";
import { useDraft } from "../../lib/useDraft";
import type { Layout } from "../types";
import { alike } from "./alike";
import { useNewest } from "./useNewest";

type Member = keyof Layout;
export type Changes = Partial<Layout>;

const TRIES = 3;

/** `base` has each changed member as it was when it was first changed. */
const NO_CHANGES: { changes: Changes; base: Changes } = { changes: {}, base: {} };

const MEMBER_WORDS: Record<Member, string> = {
  grid: "the grid",
  options: "the rules’ options",
  sheets: "the sheets",
  terrain: "the terrain",
  impassable: "the impassable cells",
  ways: "the roads, rivers and railways",
  places: "the places",
  set_up: "the set-up areas",
  period: "the period",
  types: "the types of unit",
  limits: "the limits",
  victory: "the victory conditions",
  pace: "the pace",
};

export interface Clash {
  /** Such as "the terrain and the places". */
  over: string;
  /** Lets the next save replace theirs. */
  keepMine: () => void;
  takeTheirs: () => void;
  dismiss: () => void;
}

export interface LayoutDraft {
  /** As saved, with the changes over it. */
  layout: Layout;
  /** The same, for work that outlasts the render that began it. */
  layoutNow: () => Layout;
  saved: Layout;
  unsaved: boolean;
  restored: boolean;
  /** Quick changes to the same `what` are undone together. */
  change: (changes: Changes, what?: string) => void;
  history: { canUndo: boolean; canRedo: boolean };
  travel: (way: "undo" | "redo") => void;
  discard: () => void;
  /** Resolves to what was saved, or to null if there is a `clash` to be settled first. */
  save: () => Promise<Layout | null>;
  clash?: Clash;
}

const membersOf = (changes: Changes): Member[] => Object.keys(changes) as Member[];

function only(layout: Changes, members: Member[]): Changes {
  return Object.fromEntries(members.map((member) => [member, layout[member]]));
}

export function useLayoutDraft(page: string, campaign: string, loaded: Layout): LayoutDraft {
  const path = `/campaigns/${campaign}/layout`;
  const draft = useDraft(`${page}:${campaign}`, NO_CHANGES);
  const [history, setHistory] = useState(() => new History<Changes>());
  const newest = useNewest(loaded);
  const [contested, setContested] = useState<Member[]>([]);
  const saved = newest.value;
  const { changes } = draft.values;
  const layout = useMemo(() => ({ ...saved, ...changes }), [saved, changes]);
  const now = useRef(draft.values);
  now.current = draft.values;

  function keep(values: Partial<typeof draft.values>): void {
    now.current = { ...now.current, ...values };
    draft.change(values);
  }

  function change(more: Changes, what?: string): void {
    const { changes, base } = now.current;
    const untouched = membersOf(more).filter((member) => !(member in changes));
    history.record(changes, what);
    keep({ changes: { ...changes, ...more }, base: { ...base, ...only(newest.now(), untouched) } });
  }

  function travel(way: "undo" | "redo"): void {
    const changes = history.travel(way, now.current.changes);
    if (changes) keep({ changes });
  }

  function discard(): void {
    now.current = NO_CHANGES;
    draft.discard();
    setHistory(new History());
  }

  async function send(tries: number): Promise<Layout | null> {
    const { changes, base } = now.current;
    const { body: theirs, etag } = await call<Layout>("GET", path);
    const clashes = membersOf(changes).filter(
      (member) => !alike(theirs[member], base[member]) && !alike(theirs[member], changes[member]),
    );
    setContested(clashes);
    newest.set(theirs);
    if (clashes.length) return null;
    try {
      return await put<Layout>(path, { ...theirs, ...changes }, { ifMatch: etag });
    } catch (thrown) {
      if (!hasCode(thrown, "stale")) throw thrown;
      if (tries > 1) return send(tries - 1);
      throw new Problem(412, thrown.code, "Someone else is changing the campaign. Save again.");
    }
  }

  async function save(): Promise<Layout | null> {
    const sent = now.current.changes;
    const layout = await send(TRIES);
    if (!layout) return null;
    const { changes } = now.current;
    const changedSince = membersOf(changes).filter((member) => changes[member] !== sent[member]);
    newest.set(layout);
    discard();
    if (changedSince.length)
      keep({ changes: only(changes, changedSince), base: only(layout, changedSince) });
    return layout;
  }

  const clash: Clash = {
    over: listed(contested.map((member) => MEMBER_WORDS[member])),
    keepMine: () => keep({ base: { ...now.current.base, ...only(saved, contested) } }),
    takeTheirs() {
      const rest = membersOf(changes).filter((member) => !contested.includes(member));
      keep({ changes: only(changes, rest) });
      setHistory(new History());
    },
    dismiss: () => setContested([]),
  };

  const unsaved = membersOf(changes).length > 0;
  return {
    layout,
    layoutNow: () => ({ ...newest.now(), ...now.current.changes }),
    saved,
    unsaved,
    restored: draft.restored && unsaved,
    change,
    history,
    travel,
    discard,
    save,
    clash: contested.length ? clash : undefined,
  };
}
