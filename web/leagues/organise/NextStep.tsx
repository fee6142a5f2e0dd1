// What the league needs from its organiser now, with the button that starts a round.
import type { JSX } from "preact";
import { ActionButton } from "../../components/ActionButton";
import { Notice } from "../../components/Notice";
import { post } from "../../lib/api";
import { counted } from "../../lib/format";
import { useAction } from "../../lib/useAction";
import type { Desk } from "./desk";

function StartButton({ path, reload, schedule, round }: Desk & { round: number }): JSX.Element {
  const due = !schedule.body.rounds.some(({ undecided }) => undecided);
  const start = (anyway: boolean): Promise<void> =>
    post(`${path}/rounds/${round}/start`, { anyway }).then(reload);
  const { run, busy, problem } = useAction(() => start(false));
  const unfinished = problem?.code === "round_unfinished";
  return (
    <>
      <button
        type="button"
        class={due ? "button primary" : "button"}
        aria-busy={busy}
        // By the second click of a pair, this may already be the button for the round after.
        onClick={({ detail }) => detail < 2 && run()}
      >
        Start round {round}
      </button>
      {problem && (
        <Notice tone={unfinished ? "caution" : "bad"}>
          <p>
            {problem.reason} {unfinished && "They can still be played after the round starts."}
          </p>
          {unfinished && <ActionButton work={() => start(true)}>Start anyway</ActionButton>}
        </Notice>
      )}
    </>
  );
}

function Advice({ league, schedule, players }: Desk): JSX.Element {
  const { rounds } = schedule.body;
  const now = rounds.find(({ number }) => number === league.round);
  if (league.settings.format === "open")
    return (
      <p>
        Players arrange their own games, and the table keeps itself. Rounds are needed only to mark
        out dates or raise the points limit.
      </p>
    );
  if (!now)
    return (
      <p>
        {counted(players.length, "player")} are in. Starting the first round pairs them. Anyone who
        joins later plays from the round after.
      </p>
    );
  if (now.undecided)
    return (
      <p>
        Round {now.number} has {counted(now.undecided, "undecided game")}.{" "}
        <a href={`/leagues/${league.id}/fixtures`}>See the fixtures</a>, and open any that cannot be
        played to postpone or settle it.
      </p>
    );
  return (
    <p>
      Every game of round {now.number} is decided.{" "}
      {now === rounds.at(-1) && "No later round is planned: start another, or close the league."}
    </p>
  );
}

function RoundRobinLength({ players }: { players: number }): JSX.Element {
  const rounds = players % 2 ? players : players - 1;
  return (
    <p class="hint">
      It takes {counted(rounds, "round")} for {players} players to meet each other once.
    </p>
  );
}

/** What is easily overlooked, and does not stop the next round. */
function LooseEnds({ league, schedule, lists }: Desk): JSX.Element {
  const home = `/leagues/${league.id}`;
  const earlier = schedule.body.rounds.filter(
    ({ number, undecided }) => undecided && number !== league.round,
  );
  const [missing = 0, faulty = 0] = ["missing", "faulty"].map(
    (wanted) => lists.filter(({ status }) => status === wanted).length,
  );
  return (
    <>
      {earlier.map(({ number, undecided }) => (
        <p key={number}>
          Round {number} still has{" "}
          <a href={`${home}/fixtures?round=${number}`}>{counted(undecided, "undecided game")}</a>.
        </p>
      ))}
      {missing + faulty > 0 && (
        <p>
          {missing > 0 &&
            `${counted(missing, "list")} ${missing === 1 ? "is" : "are"} still to come. `}
          {faulty > 0 && `${counted(faulty, "list")} ${faulty === 1 ? "has" : "have"} faults. `}
          <a href={`${home}/lists`}>See the lists</a>.
        </p>
      )}
    </>
  );
}

export function NextStep(desk: Desk): JSX.Element {
  const { league, schedule, players } = desk;
  const next = (league.round ?? 0) + 1;
  const paired = league.settings.format !== "open";
  if (league.closed_at)
    return <p>The league is closed. Its battles can still be confirmed and corrected.</p>;
  if (paired && players.length < 2)
    return (
      <>
        <p>A round needs at least two players.</p>
        <a class="button primary" href={`/leagues/${league.id}/players`}>
          Enter the players
        </a>
      </>
    );
  return (
    <>
      <Advice {...desk} />
      <LooseEnds {...desk} />
      {league.settings.format === "round_robin" && <RoundRobinLength players={players.length} />}
      {(paired || next <= schedule.body.rounds.length) && (
        <StartButton key={next} {...desk} round={next} />
      )}
    </>
  );
}
