import type { JSX } from "preact";

// Each side has a symbol as well as a colour, so that colour is never the only clue.
const symbols = [
  "M1 1l22 14M23 1 1 15",
  "M23 1 1 15",
  "M12 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  "M1 15 12 3l11 12",
];

export function sideClass(side: number): string {
  return `side-${side % symbols.length}`;
}

/** A side's map counter. */
export function Counter({ side }: { side: number }): JSX.Element {
  return (
    <svg class={`counter ${sideClass(side)}`} viewBox="0 0 24 16" aria-hidden="true">
      <rect x="1" y="1" width="22" height="14" />
      <path d={symbols[side % symbols.length]} />
    </svg>
  );
}
