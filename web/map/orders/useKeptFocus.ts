import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A control often goes when it has been used. If it had the focus, this gives that to the first
 * `[data-focus]` in the element, or else to the element, so that a keyboard keeps its place.
 */
export function useKeptFocus<T extends HTMLElement>(): RefObject<T> {
  const element = useRef<T>(null);
  const held = !!element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!held || document.activeElement !== document.body) return;
    const heir = element.current?.querySelector<HTMLElement>("[data-focus]") ?? element.current;
    heir?.focus({ preventScroll: true });
  });
  return element;
}
