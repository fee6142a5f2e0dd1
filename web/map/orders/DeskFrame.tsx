import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asked, putInAddress } from "./address";

interface Props {
  /** Beside the switch between the map and the list. */
  bar: ComponentChildren;
  notices?: ComponentChildren;
  children: (listed: boolean) => ComponentChildren;
}

/** Holds a desk. On a phone it is as tall as the screen, and the page opens at it. */
export function DeskFrame({ bar, notices, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [listed, setListed] = useState(() => asked("as") === "list");
  useEffect(() => {
    if (matchMedia("(max-width: 56rem)").matches) frame.current?.scrollIntoView();
  }, []);

  function turnOver(): void {
    putInAddress("as", listed ? null : "list");
    setListed(!listed);
  }

  return (
    <div ref={frame} class={listed ? "desk listed" : "desk"}>
      <div class="desk-bar">
        <button type="button" class="button" onClick={turnOver}>
          {listed ? "Map" : "List"}
        </button>
        {bar}
      </div>
      <div class="desk-notices">{notices}</div>
      {children(listed)}
    </div>
  );
}
