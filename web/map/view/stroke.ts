import { EVERYWHERE, cellsToward, inBlock } from "./geometry";
import type { Cell, MapViewProps } from "./scene";

/** A line being drawn over cells, by pointer or by keyboard. */
export class Stroke {
  private cells: readonly Cell[];

  constructor(
    private readonly props: () => MapViewProps,
    start: Cell,
  ) {
    this.cells = [start];
  }

  static canStart({ onStroke, strokeFrom }: MapViewProps, cell: Cell): boolean {
    return !!onStroke && inBlock(EVERYWHERE, cell) && (strokeFrom?.(cell) ?? true);
  }

  get begun(): boolean {
    return this.cells.length > 1;
  }

  extendTo(cell: Cell): void {
    const { scene, onStroke } = this.props();
    const added = cellsToward(scene.ground.grid, this.cells[this.cells.length - 1] ?? cell, cell);
    if (added.length === 0 || !added.every((step) => inBlock(EVERYWHERE, step))) return;
    this.cells = [...this.cells, ...added];
    onStroke?.(this.cells, false);
  }

  finish(): void {
    if (this.begun) this.props().onStroke?.(this.cells, true);
  }

  cancel(): void {
    if (this.begun) this.props().onStroke?.([], true);
  }
}

export function tap(props: MapViewProps, cell: Cell): void {
  if (!inBlock(EVERYWHERE, cell)) return;
  if (props.onTap) props.onTap(cell);
  else if (Stroke.canStart(props, cell)) props.onStroke?.([cell], true);
}
