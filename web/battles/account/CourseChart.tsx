import type { JSX } from "preact";
import { Counter, sideClass } from "../../components/Counter";
import { formatNumber } from "../../lib/format";
import { along, Plot } from "../../records/Plot";
import { turnName } from "../words";
import { namesIn, type Account, type Figures } from "./types";

type Measure = "strengths" | "scores";

/** Strength if every side has a list; or else the score, if any was kept. */
export function measureOf({ course }: Account): Measure | undefined {
  const began = course[0]?.strengths;
  if (began?.every(Boolean)) return "strengths";
  if (course.some(({ scores }) => scores.some(Boolean))) return "scores";
  return began?.some(Boolean) ? "strengths" : undefined;
}

/** A line that holds each value until the event that changed it. */
function steps(course: Figures[], end: number, valueOf: (figures: Figures) => number): string {
  const moves = course.map((figures, at) =>
    at ? `H${figures.seq}V${-valueOf(figures)}` : `M${figures.seq} ${-valueOf(figures)}`,
  );
  return `${moves.join("")}H${end}`;
}

interface Props {
  account: Account;
  measure: Measure;
  /** The event that a replay stands at. */
  at?: number;
}

export function CourseChart({ account, measure, at }: Props): JSX.Element | null {
  const { course } = account;
  const [first, last] = [course[0], course[course.length - 1]];
  if (!first || !last) return null;
  const now = course.filter(({ seq }) => seq <= (at ?? Infinity)).pop() ?? first;
  const values = course.flatMap((figures) => figures[measure]);
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 1);
  const end = Math.max(account.seq, first.seq + 1);
  const across = (seq: number): string => along(seq, first.seq, end);
  const upright = (seq: number) => ({ x1: across(seq), x2: across(seq), y1: 0, y2: "100%" });
  const sides = namesIn(account)
    .map((name, side) => ({ name, side, began: first[measure][side] ?? 0 }))
    .filter(({ began }) => measure === "scores" || began > 0)
    .map(({ name, side, began }) => {
      const figure = formatNumber(now[measure][side] ?? 0);
      return { name, side, figure: began ? `${figure} of ${formatNumber(began)}` : figure };
    });
  return (
    <div class="card stack tight course">
      <Plot
        summary={sides.map(({ name, figure }) => `${name}: ${figure}`).join("; ")}
        top={formatNumber(most)}
        bottom={formatNumber(least)}
        start={turnName(first.turn)}
        end={last.turn > first.turn ? turnName(last.turn) : ""}
      >
        {course.map(
          ({ seq, turn }, index) =>
            turn > (course[index - 1] ?? first).turn && (
              <line key={seq} class="plot-level" {...upright(seq)} />
            ),
        )}
        <svg
          viewBox={`${first.seq} ${-most} ${end - first.seq} ${most - least}`}
          preserveAspectRatio="none"
        >
          {sides.map(({ side }) => (
            <path
              key={side}
              class={sideClass(side)}
              d={steps(course, end, (figures) => figures[measure][side] ?? 0)}
            />
          ))}
        </svg>
        {at !== undefined && <line class="course-now" {...upright(at)} />}
      </Plot>
      <ul class="course-key">
        {sides.map(({ name, side, figure }) => (
          <li key={side} class={sideClass(side)}>
            <Counter side={side} />
            <strong>{name}</strong>
            <svg class="course-line" aria-hidden="true">
              <path d="M0 4h28" />
            </svg>
            <span>{figure}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
