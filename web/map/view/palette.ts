// The map's colours are CSS variables (see view.css), which a canvas must be told by value.
import type { Colour } from "./scene";

/** A variable's name, less its "--map-". */
export type Ink = string;
export type Palette = (ink: Ink) => string;

export function sideInk(colour: Colour | null | undefined): Ink {
  return `side-${colour ?? "unknown"}`;
}

/** What is legible on a side's colour. */
export function onSideInk(colour: Colour | null | undefined): Ink {
  return `on-${sideInk(colour)}`;
}

export function cssInk(ink: Ink | undefined): string {
  return ink ? `var(--map-${ink})` : "none";
}

/** The colours that an element has now. Make another when the theme changes. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const known = new Map<Ink, string>();
  return (ink) => {
    const value = known.get(ink) ?? style.getPropertyValue(`--map-${ink}`).trim();
    known.set(ink, value);
    return value;
  };
}

/** Returns the way to stop watching. */
export function watchTheme(changed: () => void): () => void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const chosen = new MutationObserver(changed);
  system.addEventListener("change", changed);
  chosen.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => {
    system.removeEventListener("change", changed);
    chosen.disconnect();
  };
}
