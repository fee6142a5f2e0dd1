import type { JSX } from "preact";
import { counted, dotted, formatNumber } from "../lib/format";
import type { Campaign } from "../lib/types";
import type { Standing, TeamStanding } from "./types";
import { tieBreakWords } from "./words";

const columns = [
  ["played", "P", "Played"],
  ["wins", "W", "Won"],
  ["draws", "D", "Drawn"],
  ["losses", "L", "Lost"],
  ["points", "Pts", "Points"],
] as const;

interface Line {
  key: string;
  figures: Standing | TeamStanding;
  href?: string;
  note: string;
  mine?: boolean;
}

function Ranking(props: { label: string; of: string; lines: Line[] }): JSX.Element {
  const most = Math.max(1, ...props.lines.map(({ figures }) => figures.points));
  return (
    <table class="standings" aria-label={props.label}>
      <thead>
        <tr>
          <th scope="col">
            <abbr title="Place">#</abbr>
          </th>
          <th scope="col" class="name">
            {props.of}
          </th>
          {columns.map(([key, short, long]) => (
            <th key={key} scope="col">
              <abbr title={long}>{short}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.lines.map(({ key, figures, href, note, mine }) => (
          <tr key={key} class={mine ? "me" : undefined}>
            <td class="place">{figures.place}</td>
            <th scope="row" class="name">
              {href ? <a href={href}>{figures.name}</a> : figures.name}
              {note && <small>{note}</small>}
              <span
                class="bar"
                style={{ width: `${(100 * Math.max(0, figures.points)) / most}%` }}
              />
            </th>
            {columns.map(([column]) => (
              <td key={column} class={column === "points" ? column : undefined}>
                {figures[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function tieBreakOf(row: Standing): string | null {
  const by = row.decided_by;
  if (!by) return null;
  const figure =
    by === "score_difference" || by === "strength_of_schedule" ? ` (${formatNumber(row[by])})` : "";
  return `Placed on ${tieBreakWords[by][0].toLowerCase()}${figure}`;
}

interface Props {
  league: Campaign;
  standings: Standing[];
  /** The reader's player, whose row is picked out. */
  me: string | null;
}

export function Table({ league, standings, me }: Props): JSX.Element {
  const lines = standings.map((row) => ({
    key: row.player,
    figures: row,
    href: `/players/${row.player}`,
    mine: row.player === me,
    note: dotted(
      row.team,
      !row.active && "Dropped out",
      tieBreakOf(row),
      row.byes > 0 && counted(row.byes, "bye"),
      row.uncounted > 0 && `${counted(row.uncounted, "game")} not counted`,
    ),
  }));
  return <Ranking label={`The table of ${league.name}`} of="Player" lines={lines} />;
}

export function TeamTable({ teams }: { teams: TeamStanding[] }): JSX.Element {
  const lines = teams.map((team) => ({
    key: team.name,
    figures: team,
    note: counted(team.players, "player"),
  }));
  return <Ranking label="The table of teams" of="Team" lines={lines} />;
}
