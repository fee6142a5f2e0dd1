import type { JSX } from "preact";
import { Paged } from "../components/Loaded";
import { withQuery } from "../lib/api";
import { counted, dotted } from "../lib/format";
import type { Club, Rating } from "../lib/types";
import { formatRating } from "./words";

export function Ladder({ club, game }: { club: Club; game: string }): JSX.Element {
  const path = withQuery(`/clubs/${club.id}/ratings`, { game, limit: "8" });
  const none = (
    <p class="hint">No ratings yet. They come from battles with a date and two sides.</p>
  );
  return (
    <Paged<Rating> path={path} empty={none}>
      {({ player, name, rank, rating, played, provisional }) => (
        <li key={player}>
          <a class="row ladder-row" href={`/players/${player}`}>
            <b class="ladder-rank">{rank}</b>
            <span>
              <strong>{name}</strong>
              <small>
                {dotted(
                  counted(played, "game"),
                  provisional && "Provisional",
                  player === club.player && "You",
                )}
              </small>
            </span>
            <b class={provisional ? "ladder-provisional" : undefined}>{formatRating(rating)}</b>
          </a>
        </li>
      )}
    </Paged>
  );
}
