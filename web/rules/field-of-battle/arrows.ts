const ARROWS = new Map<string, [right: number, down: number]>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Calls `move` for an arrow key, which then does not scroll the page. */
export function onArrow(event: KeyboardEvent, move: (right: number, down: number) => void): void {
  const arrow = ARROWS.get(event.key);
  if (!arrow || event.altKey || event.metaKey) return;
  event.preventDefault();
  move(...arrow);
}

export const clamped = (value: number, most: number): number => Math.max(0, Math.min(most, value));
