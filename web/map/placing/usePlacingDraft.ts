import { useMemo, useRef, useState } from "preact/hooks";
import { get, post } from "../../lib/api";
import { useDraft, type Bound } from "../../lib/useDraft";
import type { Theatre } from "../CampaignFrame";
import { useNewest } from "../editor/useNewest";
import type { Briefing, View } from "../types";
import { afterSaving, outcomeOf, type Deed, type Outcome } from "./deeds";
import { linesOf, readersOf, rulingFor, type Line } from "./ruling";

export interface PlacingDraft {
  outcome: Outcome;
  /** One for each change that saving would make. */
  lines: Line[];
  readers: () => string[];
  reason: Bound<string>;
  act: (...deeds: Deed[]) => void;
  history: { canUndo: boolean; canRedo: boolean };
  travel: (way: "undo" | "redo") => void;
  discard: () => void;
  save: () => Promise<void>;
}

export function getView(campaign: string, { sees_all }: Briefing): Promise<View> {
  return get(`/campaigns/${campaign}/view${sees_all ? "?everything=true" : ""}`);
}

export function usePlacingDraft(
  { campaign: { id }, briefing, atlas }: Theatre,
  loaded: View,
): PlacingDraft {
  const draft = useDraft(`placing:${id}:${briefing.side ?? ""}`, {
    steps: [] as Deed[][],
    reason: "",
  });
  const [undone, setUndone] = useState<Deed[][]>([]);
  const { value: view, set: setView } = useNewest(loaded);
  const grid = atlas.layout.grid ?? "square";
  const { steps, reason } = draft.values;
  const now = useRef(steps);
  now.current = steps;
  const outcome = useMemo(() => outcomeOf(grid, view, steps.flat()), [grid, view, steps]);
  const lines = useMemo(
    () => linesOf(atlas, view, rulingFor(view, outcome)),
    [atlas, view, outcome],
  );

  function act(...deeds: Deed[]): void {
    if (!deeds.length) return;
    draft.change({ steps: [...steps, deeds] });
    setUndone([]);
  }

  function travel(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [steps, undone] : [undone, steps];
    const [fewer, more] = [from.slice(0, -1), [...to, ...from.slice(-1)]];
    draft.change({ steps: way === "undo" ? fewer : more });
    setUndone(way === "undo" ? more : fewer);
  }

  function discard(): void {
    draft.discard();
    setUndone([]);
  }

  async function refresh(): Promise<View> {
    const view = await getView(id, briefing);
    setView(view);
    return view;
  }

  /** Only what still differs is sent, so saving again after a lost reply does nothing twice. */
  async function save(): Promise<void> {
    const newest = await refresh();
    const sent = outcomeOf(grid, newest, steps.flat());
    const ruling = rulingFor(newest, sent);
    if (Object.values(ruling).some((list) => list.length)) {
      const body = { ...ruling, reason: reason.trim() || undefined };
      await post(`/campaigns/${id}/turns/${newest.turn}/rulings`, body);
      await refresh();
    }
    const since = now.current.filter((step) => !steps.includes(step));
    discard();
    if (since.length) draft.change({ steps: since.map((step) => afterSaving(sent, step)) });
  }

  return {
    outcome,
    lines,
    readers: () => readersOf(view, rulingFor(view, outcome)),
    reason: draft.bind("reason"),
    act,
    history: { canUndo: steps.length > 0, canRedo: undone.length > 0 },
    travel,
    discard,
    save,
  };
}
