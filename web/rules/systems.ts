// The rule systems that have pages. Each is fetched only when it is opened.
import type { JSX } from "preact";

export interface SystemPages {
  /** The quick-reference sheet. */
  Sheet: () => JSX.Element;
  /** Each calculator, with its last part of the address and its name on a tab. */
  tools: [slug: string, name: string, Page: () => JSX.Element][];
}

export const systems = new Map<string, () => Promise<{ pages: SystemPages }>>([
  ["book-of-war", () => import("./book-of-war/pages")],
  ["field-of-battle", () => import("./field-of-battle/pages")],
  ["macduff", () => import("./macduff/pages")],
  ["tcs", () => import("./tcs/pages")],
]);
