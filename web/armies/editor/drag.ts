// Dragging a group or a unit, by mouse or finger. Rows are marked `data-tier` and `data-at`, and
// what holds them `data-holds` and `data-row`.
import { pathOf, slotOf, type Slot } from "../list";

const EDGE_PX = 110;
const FASTEST_SCROLL_PX = 14;

interface Target {
  element: HTMLElement;
  side: "before" | "after" | "inside";
  slot: Slot;
}

function targetAt(x: number, y: number, tier: number): Target | undefined {
  const under = document.elementFromPoint(x, y);
  const holder = under?.closest<HTMLElement>(`[data-holds="${tier}"]`);
  if (!holder) return undefined;
  const rows = [...holder.querySelectorAll<HTMLElement>(`[data-tier="${tier}"]`)];
  const below = rows.find((row) => {
    const { top, height } = row.getBoundingClientRect();
    return y < top + height / 2;
  });
  if (below)
    return { element: below, side: "before", slot: slotOf(pathOf(below.dataset.at ?? "")) };
  const slot = { row: pathOf(holder.dataset.row ?? ""), index: rows.length };
  const last = rows[rows.length - 1];
  return { element: last ?? holder, side: last ? "after" : "inside", slot };
}

function scrollNearEdges(y: number): void {
  const past = y < EDGE_PX ? y - EDGE_PX : Math.max(0, y - (innerHeight - EDGE_PX));
  if (past) scrollBy(0, FASTEST_SCROLL_PX * Math.max(-1, Math.min(1, past / EDGE_PX)));
}

/** Follows the pointer from a press on a row's grip. Escape, or letting go elsewhere, does nothing. */
export function startDrag(press: PointerEvent, name: string, onDrop: (slot: Slot) => void): void {
  const row = (press.currentTarget as HTMLElement).closest<HTMLElement>("[data-tier]");
  if (!row || press.button) return;
  press.preventDefault();
  const tag = Object.assign(document.createElement("div"), {
    className: "drag-tag",
    textContent: name,
  });
  const listening = new AbortController();
  const { signal } = listening;
  let pointer = press;
  let target: Target | undefined;

  function follow(): void {
    if (signal.aborted) return;
    const { clientX: x, clientY: y } = pointer;
    if (pointer !== press) scrollNearEdges(y);
    tag.style.transform = `translate(${x + 16}px, ${y - 40}px)`;
    aim();
    requestAnimationFrame(follow);
  }

  function aim(): void {
    target?.element.removeAttribute("data-drop");
    target = targetAt(pointer.clientX, pointer.clientY, Number(row?.dataset.tier));
    target?.element.setAttribute("data-drop", target.side);
  }

  function end(): void {
    listening.abort();
    target?.element.removeAttribute("data-drop");
    row?.removeAttribute("data-dragged");
    tag.remove();
  }

  function drop(release: PointerEvent): void {
    pointer = release;
    aim();
    end();
    if (target) onDrop(target.slot);
  }

  addEventListener("pointermove", (move) => (pointer = move), { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
  row.setAttribute("data-dragged", "");
  document.body.append(tag);
  follow();
}
