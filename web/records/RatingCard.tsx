// A player's rating in one game, and how it came to be.
import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { Stamp } from "../components/Notice";
import { counted, dotted, formatDay, formatNumber } from "../lib/format";
import { gameName } from "../lib/session";
import type { PlayerRating } from "../lib/types";
import { along, Plot } from "./Plot";
import { formatRating } from "./words";

type History = PlayerRating["history"];

const FIRST_RATING = 1500;
const SCALE_STEP = 25;
const MOST_DOTS = 40;

function Curve({ history }: { history: History }): JSX.Element {
  const ratings = [FIRST_RATING, ...history.map(({ rating }) => rating)];
  const top = SCALE_STEP * Math.floor(Math.max(...ratings) / SCALE_STEP + 1);
  const bottom = SCALE_STEP * Math.ceil(Math.min(...ratings) / SCALE_STEP - 1);
  const [start = "", end = start] = [history[0]?.date, history[history.length - 1]?.date];
  const points = history.map(({ date, rating }) => ({
    x: along(Date.parse(date), Date.parse(start), Date.parse(end)),
    y: along(rating, top, bottom),
    told: `${formatDay(date)}: ${formatRating(rating)}`,
  }));
  const level = along(FIRST_RATING, top, bottom);
  return (
    <Plot
      summary={`The rating from ${points[0]?.told ?? ""} to ${points[points.length - 1]?.told ?? ""}`}
      top={String(top)}
      bottom={String(bottom)}
      start={formatDay(start)}
      end={formatDay(end)}
    >
      <line class="plot-level" x1="0" x2="100%" y1={level} y2={level} />
      {points.map(({ x, y, told }, index) => {
        const before = points[index - 1] ?? { x, y };
        return (
          <g key={told}>
            <title>{told}</title>
            <line x1={before.x} y1={before.y} x2={x} y2={y} />
            {points.length <= MOST_DOTS && <circle cx={x} cy={y} r="3.5" />}
          </g>
        );
      })}
    </Plot>
  );
}

function Days({ history }: { history: History }): JSX.Element {
  return (
    <details class="more screen-only">
      <summary>
        <Icon name="down" />
        Day by day
      </summary>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col" class="name">
              Day
            </th>
            <th scope="col">Games</th>
            <th scope="col">Rating</th>
          </tr>
        </thead>
        <tbody>
          {[...history].reverse().map(({ date, played, rating }) => (
            <tr key={date}>
              <th scope="row" class="name">
                {formatDay(date)}
              </th>
              <td>{formatNumber(played)}</td>
              <td>{formatRating(rating)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function RatingCard({ rating }: { rating: PlayerRating }): JSX.Element {
  const { game, rank, of, played, provisional, history } = rating;
  return (
    <div class="card stack tight">
      <div class="rating-head">
        <div>
          <h3>{gameName(game)}</h3>
          <small>{dotted(`Ranked ${rank} of ${of}`, counted(played, "rated game"))}</small>
        </div>
        <div>
          <b>{formatRating(rating.rating)}</b>
          {provisional && <Stamp>Provisional</Stamp>}
        </div>
      </div>
      {history.length > 1 ? (
        <>
          <Curve history={history} />
          <Days history={history} />
        </>
      ) : (
        <p class="hint">The curve starts with a second day of play.</p>
      )}
    </div>
  );
}
