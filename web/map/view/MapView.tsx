import type { JSX } from "preact";
import { useId, useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "./board";
import { KEYS_HELP } from "./cursor";
import { sheetCorners } from "./framing";
import { EVERYWHERE, inBlock, sameCell } from "./geometry";
import { ZOOM_STEP } from "./plane";
import { readout } from "./readout";
import type { Cell, MapViewProps } from "./scene";

function MapButton(props: { name: string; path: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" aria-label={props.name} title={props.name} onClick={props.onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={props.path} />
      </svg>
    </button>
  );
}

/** A map that pans and zooms. It brings Leaflet with it, so import it only from lazy pages. */
export function MapView(props: MapViewProps): JSX.Element {
  const { scene, label, onStroke, strokeFrom, controls, children } = props;
  const { grid, sheets = [] } = scene.ground;
  const surface = useRef<HTMLDivElement>(null);
  const top = useRef<HTMLCanvasElement>(null);
  const left = useRef<HTMLCanvasElement>(null);
  const print = useRef<HTMLCanvasElement>(null);
  const board = useRef<Board>();
  const [hovered, setHovered] = useState<Cell | null>(null);
  const [pointed, setPointed] = useState<Cell | null>(null);
  const [sheet, setSheet] = useState(0);
  const help = useId();

  useLayoutEffect(() => {
    if (board.current) board.current.update(props);
    else if (surface.current && top.current && left.current && print.current)
      board.current = new Board(
        { surface: surface.current, top: top.current, left: left.current, print: print.current },
        props,
        {
          hovered: (cell) => setHovered((last) => (sameCell(last, cell) ? last : cell)),
          pointed(cell) {
            setHovered(null);
            setPointed(cell);
          },
          sheet: setSheet,
        },
      );
  }, [props]);
  useLayoutEffect(() => () => board.current?.close(), []);

  useImperativeHandle(
    controls ?? null,
    () => ({
      centreOn: (cell) => board.current?.camera.centreOn(cell),
      reveal: (cell) => board.current?.camera.reveal(cell),
      fit: (cells) => board.current?.camera.fit(cells),
      focus: () => surface.current?.focus(),
    }),
    [],
  );

  const words = (cell: Cell | null): string =>
    cell && inBlock(EVERYWHERE, cell) ? readout(scene, cell) : "";
  const spoken = words(pointed);

  return (
    <div class="map" data-grid={grid} data-drawing={onStroke && !strokeFrom ? "" : undefined}>
      <div class="map-window">
        <div
          ref={surface}
          class="map-surface"
          role="application"
          aria-roledescription="map"
          aria-label={label}
          aria-describedby={help}
          tabIndex={0}
        />
        <div class="map-margins" aria-hidden="true">
          <canvas ref={top} />
          <canvas ref={left} />
        </div>
        <div class="map-overlay">{children}</div>
      </div>
      <div class="map-foot">
        <p class="map-readout" aria-hidden="true">
          {words(hovered) ||
            spoken ||
            (onStroke && !strokeFrom
              ? "Drag to draw. Two fingers move the map."
              : "Tap a cell to see what is there.")}
        </p>
        {sheets.length > 1 && (
          <select
            aria-label="Sheet"
            value={sheet}
            onChange={({ currentTarget }) => {
              const chosen = sheets[currentTarget.selectedIndex];
              if (chosen) board.current?.camera.fit(sheetCorners(chosen));
            }}
          >
            {sheets.map(({ name }, i) => (
              <option key={i} value={i}>
                {name}
              </option>
            ))}
          </select>
        )}
        <div class="map-buttons">
          <MapButton
            name="Zoom in"
            path="M12 5v14M5 12h14"
            onClick={() => board.current?.map.zoomIn(ZOOM_STEP)}
          />
          <MapButton
            name="Zoom out"
            path="M5 12h14"
            onClick={() => board.current?.map.zoomOut(ZOOM_STEP)}
          />
          <MapButton
            name="Show all"
            path="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
            onClick={() => board.current?.camera.showAll()}
          />
        </div>
      </div>
      <p class="unseen map-spoken" aria-live="polite">
        {spoken}
      </p>
      <p id={help} hidden>
        {KEYS_HELP} {onStroke && "Hold Shift with the arrows to draw."}
      </p>
      <canvas ref={print} class="map-print" width={0} height={0} role="img" aria-label={label} />
    </div>
  );
}
