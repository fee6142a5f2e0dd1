import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LogEvent } from "./types";

const FLASH_MS = 6000;

interface Props {
  events: LogEvent[];
  /** That the reader acts for. */
  side: number | null;
  draw: (event: LogEvent) => JSX.Element;
}

/** What just happened. For a player who has scrolled past it, it shows briefly over the page. */
export function Latest({ events, side, draw }: Props): JSX.Element {
  const [newest, before] = events.slice(-2).reverse();
  const box = useRef<HTMLElement>(null);
  const [flashed, setFlashed] = useState(false);
  const seq = newest?.seq;
  useEffect(() => {
    setFlashed((box.current?.getBoundingClientRect().top ?? 0) < 0);
    const hide = (): void => setFlashed(false);
    const timer = setTimeout(hide, FLASH_MS);
    const backInView = new IntersectionObserver(([seen]) => seen?.isIntersecting && hide(), {
      threshold: 1,
    });
    if (box.current) backInView.observe(box.current);
    return () => {
      clearTimeout(timer);
      backInView.disconnect();
    };
  }, [seq]);

  // An opponent's quick reply must not sweep a roll away before it has been read.
  const swept = newest && newest.side !== side && !newest.faces.length;
  const roll = swept && before?.faces.length ? before : undefined;
  const earlier = events.find((event) => event.seq === newest?.undoes) ?? roll;
  return (
    <>
      <section ref={box} class="latest" aria-label="What just happened" aria-live="polite">
        {earlier && <div key={earlier.seq}>{draw(earlier)}</div>}
        {newest && <div key={seq}>{draw(newest)}</div>}
      </section>
      {flashed && newest && (
        <div class="latest flashed" aria-hidden="true">
          {draw(newest)}
        </div>
      )}
    </>
  );
}
