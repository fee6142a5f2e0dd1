import type { JSX } from "preact";
import type { Campaign, Schemas } from "../lib/types";

export type Standing = Schemas["Standing"];

interface Props {
  league: Campaign;
  standings: Standing[];
  /** The reader's player, whose row is picked out. */
  me: string | null;
}

const columns = [
  ["played", "P", "Played"],
  ["wins", "W", "Won"],
  ["draws", "D", "Drawn"],
  ["losses", "L", "Lost"],
  ["points", "Pts", "Points"],
] as const;

export function Table({ league, standings, me }: Props): JSX.Element {
  const most = Math.max(1, ...standings.map(({ points }) => points));
  return (
    <table class="standings" aria-label={`The table of ${league.name}`}>
      <thead>
        <tr>
          <th scope="col">
            <abbr title="Place">#</abbr>
          </th>
          <th scope="col" class="name">
            Player
          </th>
          {columns.map(([key, short, long]) => (
            <th key={key} scope="col">
              <abbr title={long}>{short}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.player} class={row.player === me ? "me" : undefined}>
            <td class="place">{row.place}</td>
            <th scope="row" class="name">
              <a href={`/players/${row.player}`}>{row.name}</a>
              <span class="bar" style={{ width: `${(100 * row.points) / most}%` }} />
            </th>
            {columns.map(([key]) => (
              <td key={key} class={key === "points" ? key : undefined}>
                {row[key]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
