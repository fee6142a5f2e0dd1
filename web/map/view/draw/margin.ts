// The numbers of a square grid's columns and rows, along the top and left of the view.
import { EVERYWHERE, overlap } from "../geometry";
import type { Easel } from "./easel";
import { multiples, roundStep } from "./ground";

/** In pixels. */
export const MARGIN = 16;

export function drawMargin(easel: Easel, side: "top" | "left"): void {
  const { context, frame } = easel;
  const top = side === "top";
  context.fillStyle = easel.palette("margin");
  context.fillRect(0, 0, top ? frame.width : MARGIN, top ? MARGIN : frame.height);
  const seen = overlap(EVERYWHERE, easel.block());
  if (!seen) return;

  const axis = top ? 1 : 0;
  const step = roundStep(easel.scale, 16 + 7.5 * String(seen.most[axis]).length);
  context.save();
  context.font = `600 10px ${easel.palette("figures")}`;
  context.fillStyle = easel.palette("margin-ink");
  if (!top) context.rotate(-Math.PI / 2);
  for (const number of multiples(step, seen.least[axis], seen.most[axis])) {
    const [x, y] = easel.centre([number, number]);
    if ((top ? x : y) > MARGIN + 10) context.fillText(number + (top ? "W" : "N"), top ? x : -y, 12);
  }
  context.restore();
}
