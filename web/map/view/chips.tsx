// The map's counters and signs, for use in the page. These do not bring Leaflet with them.
import type { ComponentChildren, JSX } from "preact";
import { blankCounter, counterShapes, emblem, fading } from "./counterFace";
import { cssInk } from "./palette";
import type { Colour, CounterFace } from "./scene";
import type { Shape } from "./shapes";
import { TERRAINS, WAYS } from "./signs";

function Drawn({ shape }: { shape: Shape }): JSX.Element {
  const fill = cssInk(shape.fill);
  if ("text" in shape)
    return (
      <text x={shape.x} y={shape.y} font-size={shape.size} style={{ fill }}>
        {shape.text}
      </text>
    );
  const { path, stroke, width, dash, placed } = shape;
  return (
    <path
      d={path}
      style={{ fill, stroke: cssInk(stroke) }}
      stroke-width={width}
      stroke-dasharray={dash?.join(" ")}
      transform={placed && `translate(${placed[0]} ${placed[1]}) scale(${placed[2]})`}
    />
  );
}

interface SignProps {
  shapes: readonly Shape[];
  /** With none, screen readers pass over it, as they should when its name is written beside it. */
  label?: string;
  class?: string;
  opacity?: number;
}

export function Sign({ shapes, label, class: kind = "map-sign", opacity }: SignProps): JSX.Element {
  return (
    <svg
      class={kind}
      viewBox="0 0 40 40"
      opacity={opacity}
      role={label ? "img" : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      {shapes.map((shape, i) => (
        <Drawn key={i} shape={shape} />
      ))}
    </svg>
  );
}

/** A counter as it is on the map. `--chip` sets its size. */
export function CounterChip({ label, ...face }: CounterFace & { label?: string }): JSX.Element {
  return (
    <Sign
      class="counter-chip"
      shapes={counterShapes(face)}
      label={label}
      opacity={fading(face.age)}
    />
  );
}

/** A side's colour and emblem, the height of a line of text, and then any children. */
export function SideMark(props: {
  colour: Colour | null;
  label?: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { colour, label, children } = props;
  const mark = (
    <Sign
      class="side-mark"
      shapes={[blankCounter(colour), emblem(colour, 20, 20, 2.2)]}
      label={label}
    />
  );
  return children ? (
    <span class="side-marked">
      {mark}
      {children}
    </span>
  ) : (
    mark
  );
}

const SWATCH = "M0 0h40v40H0z";

/** A cell of terrain, by its letter. */
export function TerrainSwatch({ letter }: { letter: string }): JSX.Element {
  const { tint = "paper", shapes = [] } = TERRAINS[letter] ?? {};
  return <Sign shapes={[{ path: SWATCH, fill: tint, stroke: "grid" }, ...shapes]} />;
}

export function WaySwatch({ kind }: { kind: keyof typeof WAYS }): JSX.Element {
  const lines = WAYS[kind].pens.map(({ ink, width, dash }) => ({
    path: "M5 29Q20 29 22 20T35 11",
    stroke: ink,
    width,
    dash,
  }));
  return <Sign shapes={[{ path: SWATCH, fill: "paper", stroke: "grid" }, ...lines]} />;
}
