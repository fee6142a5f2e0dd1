// An order whose cells are typed.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TextField } from "../../components/fields";
import { Form } from "../../components/Form";
import { faultAt } from "../../lib/api";
import { useDraft } from "../../lib/useDraft";
import { cellOf, type Atlas } from "../atlas";
import { promptly } from "../editor/typed";
import { cellName } from "../view/geometry";
import type { Cell } from "../view/scene";
import type { Desk } from "./desk";
import type { Piece } from "./pieces";
import { cellsOf, orderInHand, orderOf, type Tool } from "./tools";
import { readCells } from "./words";

const LABELS = {
  move: "Waypoints",
  deploy: "Cells to spread over",
  fire: "Target",
  rally: "Rally point",
  clear: "Cell to clear",
  area: "Far corner",
  line: "Far end",
};

/** Throws the fault of the field that it names. */
export function typedCells(atlas: Atlas, field: string, text: string, several = false): Cell[] {
  const cells = readCells(atlas, text);
  if (typeof cells === "string")
    throw faultAt(`/${field}`, `“${cells}” is not a cell or a place. Write a cell as 12N 5W.`);
  if (!cells.length) throw faultAt(`/${field}`, "Type a cell, such as 12N 5W.");
  if (cells.length > 1 && !several) throw faultAt(`/${field}`, "Give only one cell.");
  return cells;
}

export function TypedOrder(props: { desk: Desk; piece: Piece; tool: Tool }): JSX.Element {
  const { desk, piece, tool } = props;
  const { number } = piece.unit;
  const zone = tool.kind === "zone" ? tool : undefined;
  const what = tool.kind === "zone" ? tool.shape : tool.kind;
  const several = what === "move" || what === "deploy";
  const draft = useDraft(`${desk.name}:${number}:${what}`, {
    cells: cellsOf(orderInHand(desk, piece, tool))
      .map(cellName)
      .join(", "),
    name: zone?.name ?? "",
    base: zone ? cellName(zone.base) : "",
  });
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.querySelector("input")?.focus(), []);

  function close(): void {
    draft.discard();
    desk.choose({ unit: number });
  }

  function give(): void {
    const { values } = draft;
    const cells = typedCells(desk.atlas, "cells", values.cells, several);
    const named = zone && {
      ...zone,
      name: values.name.trim() || zone.name,
      base: cellOf(typedCells(desk.atlas, "base", values.base)[0]),
    };
    desk.give(orderOf(named ?? tool, piece, cells));
    close();
  }

  return (
    <div ref={holder} onKeyDown={({ key }) => key === "Escape" && close()}>
      <Form submit="Give the order" onSubmit={promptly(give)} onCancel={close} draft={draft}>
        <TextField
          label={LABELS[what]}
          hint={`Such as ${several ? "12N 5W, 13N 6W" : "12N 5W"}. A place’s name will do.`}
          {...draft.bind("cells")}
        />
        {zone && (
          <div class="fields">
            <TextField label="Name of the zone" {...draft.bind("name")} />
            <TextField label="Base" {...draft.bind("base")} />
          </div>
        )}
      </Form>
    </div>
  );
}
