import type { ComponentChild, JSX } from "preact";

// Real data sometimes closes small capitals with one caret.
const MARKED = /\*\*\*(.+?)\*\*\*|\*\*(.+?)\*\*|\^\^(.+?)\^\^?|\B\*([^\s*][^*\n]*)\*\B/g;

function marked([, both, bold, keyword, italic = ""]: RegExpMatchArray): JSX.Element {
  if (both) return <strong class="roster-emphatic">{pieces(both)}</strong>;
  if (bold) return <strong>{pieces(bold)}</strong>;
  if (keyword) return <span class="roster-keyword">{pieces(keyword)}</span>;
  return <em>{pieces(italic)}</em>;
}

function pieces(text: string): ComponentChild[] {
  const children: ComponentChild[] = [];
  let done = 0;
  for (const match of text.matchAll(MARKED)) {
    children.push(text.slice(done, match.index), marked(match));
    done = match.index + match[0].length;
  }
  return [...children, text.slice(done)];
}

/** A roster's text, with New Recruit's **bold**, *italic* and ^^small capitals^^. Never HTML. */
export function Markup({ text }: { text?: string | null }): JSX.Element {
  return <>{pieces(text ?? "")}</>;
}

/** The same for a place that takes only a string. */
export function unmarked(text: string): string {
  return text.replace(/\*\*|\^\^/g, "");
}
