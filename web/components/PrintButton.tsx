import type { JSX } from "preact";

export function PrintButton(): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => print()}>
      Print
    </button>
  );
}
