// All that a player needs to know of a league, on one page to print.
import type { JSX } from "preact";
import { LoadedPage } from "../components/Loaded";
import { Section } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { get } from "../lib/api";
import { counted, formatDay, formatNumber } from "../lib/format";
import { gameName } from "../lib/session";
import { useLoad } from "../lib/useLoad";
import { systems } from "../rules/systems";
import { getLeague, LeagueFrame, type LeagueInClub } from "./LeagueFrame";
import { getProse, Prose } from "./Prose";
import { RoundList } from "./RoundList";
import { settingsOf, type Round, type Schedule, type Settings } from "./types";
import { capOf, formatWords, hasDowngrades, scoringOf, tieBreakWords } from "./words";

export function datesOf({ starts_on, ends_on }: Settings, it = "The league"): string {
  if (starts_on && ends_on)
    return `${it} runs from ${formatDay(starts_on)} to ${formatDay(ends_on)}.`;
  if (starts_on) return `${it} starts on ${formatDay(starts_on)}, and has no last day yet.`;
  if (ends_on) return `${it} ends on ${formatDay(ends_on)}.`;
  return `${it} has no fixed first or last day.`;
}

export function Scoring({ league }: Pick<LeagueInClub, "league">): JSX.Element {
  const settings = settingsOf(league);
  const map = league.kind === "map";
  const { format, bye_points, tie_breaks } = settings;
  return (
    <Section title={map ? "The players' table" : "Scoring"}>
      <p>
        {scoringOf(settings)}{" "}
        {format !== "open" && `A bye counts as a win, worth ${counted(bye_points, "point")}. `}
        {capOf(settings)}
      </p>
      <p>
        A battle counts once it is confirmed.{" "}
        {map
          ? "One that is conceded, awarded or diced for counts only on the map."
          : "A game that is forfeited, awarded or diced for counts for the table, but moves no rating."}
      </p>
      {tie_breaks.length > 0 && (
        <>
          <p>Players who are level on points are parted by:</p>
          <ol class="league-chain">
            {tie_breaks.map((tieBreak) => (
              <li key={tieBreak}>
                <strong>{tieBreakWords[tieBreak][0]}</strong>: {tieBreakWords[tieBreak][1]}.
              </li>
            ))}
          </ol>
        </>
      )}
      <p>Those who are {tie_breaks.length ? "still level" : "level on points"} share the place.</p>
    </Section>
  );
}

const listSentences: Record<Settings["lists"], string> = {
  none: "Players need not submit a list.",
  open: "Each player submits a list, which is checked and kept as it was. The others can read it.",
  hidden:
    "Each player submits a list, which is checked and kept as it was. Lists stay hidden until everyone's is in.",
};

const SECRET_LISTS =
  "A list is checked and kept as it was. No other side can read it until the end.";

function limitOf({ points_limit }: Settings, rounds: Round[]): string {
  const changes = rounds.flatMap(({ number, points_limit: limit }) =>
    limit ? `From round ${number}, the limit is ${formatNumber(limit)} points.` : [],
  );
  if (points_limit)
    return [`An army may have up to ${formatNumber(points_limit)} points.`, ...changes].join(" ");
  return changes.join(" ") || "There is no points limit.";
}

export function Armies({
  league,
  rounds,
}: Pick<LeagueInClub, "league"> & Pick<Schedule, "rounds">): JSX.Element {
  const settings = settingsOf(league);
  return (
    <Section title="Armies">
      <p>{limitOf(settings, rounds)}</p>
      <p>
        {league.kind === "map" ? SECRET_LISTS : listSentences[settings.lists]}{" "}
        {settings.forces_persist
          ? "Losses and honours carry from one battle to the next."
          : "Armies start each battle at full strength."}
      </p>
      {settings.forces_persist && hasDowngrades(league.game) && (
        <p>
          Each division downgrades {counted(settings.win_downgrades, "unit")} after a win,{" "}
          {settings.draw_downgrades} after a draw and {settings.loss_downgrades} after a loss. It
          downgrades one more if the army quit the field by choice. The owner picks which.
        </p>
      )}
    </Section>
  );
}

function Dates({ league, club, rounds }: LeagueInClub & Schedule): JSX.Element {
  const settings = settingsOf(league);
  return (
    <Section title="Format and dates">
      <p>
        <strong>{formatWords[settings.format][0]}.</strong> {formatWords[settings.format][1]}{" "}
        {settings.format !== "open" && "With an odd number of players, one has a bye."}
      </p>
      <p>
        {datesOf(settings)} A game is due by {settings.deadline_time} on its last day, in the club's
        time zone ({club.time_zone}).
      </p>
      {rounds.length > 0 && <RoundList league={league} rounds={rounds} />}
    </Section>
  );
}

export function RulesPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([getLeague(id), get<Schedule>(`/campaigns/${id}/schedule`), getProse(id)]),
  );
  return (
    <LoadedPage from={load}>
      {([{ league, club }, { rounds }, prose]) => (
        <LeagueFrame
          league={league}
          club={club}
          actions={
            <>
              <PrintButton />
              {club.role === "organiser" && (
                <a class="button" href={`/leagues/${id}/edit`}>
                  Change the settings
                </a>
              )}
            </>
          }
        >
          <div class="stack league-sheet">
            {prose.description && <Prose of={prose} part="description" />}
            <Dates league={league} club={club} rounds={rounds} />
            <Scoring league={league} />
            <Armies league={league} rounds={rounds} />
            {prose.house_rules && (
              <Section title="House rules">
                <Prose of={prose} part="house_rules" />
              </Section>
            )}
            <Section title="Victory conditions">
              {prose.victory_conditions ? (
                <Prose of={prose} part="victory_conditions" />
              ) : (
                <p>Whoever is top of the table at the end wins the league.</p>
              )}
            </Section>
            {systems.has(league.game) && (
              <a class="button" href={`/rules/${league.game}`}>
                Rules and odds of {gameName(league.game)}
              </a>
            )}
          </div>
        </LeagueFrame>
      )}
    </LoadedPage>
  );
}
