// The numbers of a square grid's columns and rows, along the top and left of the view.
import { LAST_COORDINATE } from "../geometry";
import type { Easel } from "./easel";
import { multiples, roundStep } from "./ground";

export type Edge = "top" | "left";

/** In pixels. */
export const MARGIN = 16;

export function drawMargin(easel: Easel, edge: Edge): void {
  const { context, frame } = easel;
  const top = edge === "top";
  context.fillStyle = easel.palette("margin");
  context.fillRect(0, 0, top ? frame.width : MARGIN, top ? MARGIN : frame.height);

  const axis = top ? 1 : 0;
  const seen = easel.block();
  const least = Math.max(0, seen.least[axis]);
  const most = Math.min(LAST_COORDINATE, seen.most[axis]);
  const step = roundStep(easel.scale, 15 + 7.5 * Math.max(2, String(most).length));
  context.save();
  context.font = `600 10px ${easel.palette("figures")}`;
  context.fillStyle = easel.palette("margin-ink");
  if (!top) context.rotate(-Math.PI / 2);
  for (const number of multiples(step, least, most)) {
    const [x, y] = easel.centre([number, number]);
    if ((top ? x : y) > MARGIN + 10)
      context.fillText(`${number}${top ? "W" : "N"}`, top ? x : -y, 12);
  }
  context.restore();
}
