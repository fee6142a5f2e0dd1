import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** What the picture says, for those who cannot see it. */
  summary: string;
  top: string;
  bottom: string;
  start: string;
  middle?: string;
  end: string;
  /** Shapes placed by percentages, so that it fits any width with no stretched text or dots. */
  children: ComponentChildren;
}

export function Plot({ summary, top, bottom, start, middle, end, children }: Props): JSX.Element {
  return (
    <div class="plot" role="img" aria-label={summary}>
      <div class="plot-scale">
        <span>{top}</span>
        <span>{bottom}</span>
      </div>
      <svg>{children}</svg>
      <div class="plot-span">
        <span>{start}</span>
        <span>{middle}</span>
        <span>{end}</span>
      </div>
    </div>
  );
}

/** How far `value` is from `least` to `most`, as a length. */
export function along(value: number, least: number, most: number): string {
  return `${(100 * (value - least)) / (most - least)}%`;
}
