import type { JSX } from "preact";
import { Stamp } from "../components/Notice";
import type { Campaign } from "../lib/types";
import type { Round } from "./types";
import { describeRound, roundName } from "./words";

export function RoundList({ league, rounds }: { league: Campaign; rounds: Round[] }): JSX.Element {
  return (
    <ul class="rows">
      {rounds.map((round) => (
        <li key={round.number} class="row">
          <div>
            {roundName(round.number, round.title)}
            <small>{describeRound(round, league) || "No dates"}</small>
          </div>
          {round.number === league.round && !league.closed_at && <Stamp tone="good">Now</Stamp>}
        </li>
      ))}
    </ul>
  );
}
