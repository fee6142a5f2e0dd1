// What the panel says while an order is being drawn on the map. Each tap changes the order at once.
import type { JSX } from "preact";
import { isSafeZone, unitName } from "../atlas";
import type { Desk } from "./desk";
import { OrderLine } from "./OrderLines";
import { SAFE_ZONE, type Piece } from "./pieces";
import { cellsOf, orderInHand, orderOf, routeEnd, setCells, tapWith, type Tool } from "./tools";

interface Props {
  desk: Desk;
  piece: Piece;
  tool: Tool;
}

function promptOf({ piece, tool }: Props): string {
  switch (tool.kind) {
    case "move":
      return isSafeZone(piece.unit.at)
        ? "Tap where it should go. It sets out from 0N 0W."
        : "Tap each waypoint, or drag from the unit.";
    case "fire":
      return "Tap the cell to shell. It fires every turn until told to stop.";
    case "deploy":
      return "Tap the cells to spread over. Tap one again to give it up.";
    case "rally":
      return "Tap the cell where it should gather when it assembles.";
    case "clear":
      return "Tap the cell to clear of mines and obstructions.";
    case "zone":
      return tool.shape === "area" ? "Tap the area’s far corner." : "Tap the line’s far end.";
  }
}

function ZoneName({ desk, piece, tool }: Props): JSX.Element | null {
  if (tool.kind !== "zone") return null;
  const order = orderInHand(desk, piece, tool);
  const rename = (name: string): void => {
    const renamed = { ...tool, name: name.trim() || tool.name };
    if (order) desk.give(orderOf(renamed, piece, cellsOf(order)), order);
    desk.choose({ unit: piece.unit.number, tool: renamed });
  };
  return (
    <input
      aria-label="Name of the zone"
      autocomplete="off"
      key={tool.name}
      defaultValue={tool.name}
      onChange={({ currentTarget }) => rename(currentTarget.value)}
    />
  );
}

export function ToolPrompt(props: Props): JSX.Element {
  const { desk, piece, tool } = props;
  const order = orderInHand(desk, piece, tool);
  const cells = cellsOf(order);
  const stepped = tool.kind === "move" || tool.kind === "deploy";
  return (
    <>
      <p role="status">
        <strong>{unitName(desk.atlas, piece.unit)}.</strong> {promptOf(props)}
      </p>
      <div class="desk-tools">
        <ZoneName {...props} />
        {stepped && (
          <button
            type="button"
            class="button"
            disabled={!order}
            onClick={() => setCells(desk, piece, tool, cells.slice(0, -1))}
          >
            Undo a step
          </button>
        )}
        {tool.kind === "move" && (
          <button
            type="button"
            class="button"
            disabled={isSafeZone(routeEnd(desk, piece))}
            onClick={() => tapWith(desk, piece, tool, SAFE_ZONE)}
          >
            To safe zone
          </button>
        )}
        <button
          type="button"
          class={order ? "button primary" : "button"}
          data-focus
          onClick={() => desk.choose({ unit: piece.unit.number })}
        >
          {order ? "Done" : "Cancel"}
        </button>
      </div>
      <ul class="desk-lines" aria-live="polite">
        {order && <OrderLine desk={desk} order={order} />}
      </ul>
    </>
  );
}
