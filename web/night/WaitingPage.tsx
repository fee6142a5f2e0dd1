import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Loaded } from "../components/Loaded";
import { Empty, Stamp } from "../components/Notice";
import { Section } from "../components/Page";
import { CopyButton } from "../components/Secret";
import { getAll } from "../lib/api";
import { counted, dotted } from "../lib/format";
import type { Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { ClubTab } from "../clubs/ClubTab";
import { dueWords, errandOf, leagueAndRound, type Task } from "./words";

const DAY_MS = 86_400_000;

interface Debtor {
  player: string;
  name: string;
  tasks: Task[];
}

/** Those who are late come first. */
function byPlayer(tasks: Task[]): Debtor[] {
  const debtors = new Map<string, Debtor>();
  for (const task of tasks) {
    const debtor = debtors.get(task.player) ?? { player: task.player, name: task.name, tasks: [] };
    debtors.set(task.player, debtor);
    debtor.tasks.push(task);
  }
  const late = (debtor: Debtor): number => Number(debtor.tasks.some(({ overdue }) => overdue));
  return [...debtors.values()].sort((a, b) => late(b) - late(a));
}

function waitedWords(since: string | null): string {
  if (!since) return "";
  const days = Math.floor((Date.now() - Date.parse(since)) / DAY_MS);
  return days < 1 ? "waiting less than a day" : `waiting ${counted(days, "day")}`;
}

function reminderFor(club: Club, debtors: Debtor[]): string {
  const line = (task: Task): string => {
    const notes = [leagueAndRound(task), dueWords(task, club.time_zone)].filter(Boolean).join("; ");
    return `- ${errandOf(task).words}${notes && ` (${notes})`}`;
  };
  return [
    `A reminder from ${club.name}.`,
    ...debtors.map(({ name, tasks }) => [`${name}:`, ...tasks.map(line)].join("\n")),
    `It is all at ${location.origin}`,
  ].join("\n\n");
}

function Reminder({ text, onClose }: { text: string; onClose: () => void }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  return (
    <Dialog title="Send a reminder" onClose={onClose} browsing>
      <div class="field">
        <label for={id}>Paste this into your chat</label>
        <textarea id={id} ref={box} rows={12} readOnly value={text} />
      </div>
      <CopyButton from={box} />
    </Dialog>
  );
}

function DebtorCard({ debtor, remind }: { debtor: Debtor; remind: () => void }): JSX.Element {
  const { name, tasks } = debtor;
  const hrefOf = (task: Task): string =>
    task.kind === "play_fixture" ? `/fixtures/${task.fixture ?? ""}` : errandOf(task).href;
  return (
    <article class="card debtor">
      <div class="buttons spread">
        <h3>{name}</h3>
        <button type="button" class="button quiet" aria-label={`Remind ${name}`} onClick={remind}>
          Remind
        </button>
      </div>
      <ul class="stack tight">
        {tasks.map((task) => (
          <li key={JSON.stringify(task)}>
            <p>
              {task.overdue && <Stamp tone="bad">Late</Stamp>}
              <a href={hrefOf(task)}>{errandOf(task, "their").words}</a>
            </p>
            <small>
              {dotted(leagueAndRound(task) || "Friendly", dueWords(task), waitedWords(task.since))}
            </small>
          </li>
        ))}
      </ul>
    </article>
  );
}

function Waiting({ club }: { club: Club }): JSX.Element {
  const owed = useLoad(club.id, () => getAll<Task>(`/clubs/${club.id}/tasks`).then(byPlayer));
  const [reminded, setReminded] = useState<Debtor[]>();
  const remindAll = !!owed.value?.length && (
    <button type="button" class="button" onClick={() => setReminded(owed.value)}>
      Remind all
    </button>
  );
  return (
    <Section title="Who you are waiting for" action={remindAll}>
      <Loaded from={owed}>
        {(debtors) =>
          debtors.length ? (
            <div class="columns debtors">
              {debtors.map((each) => (
                <DebtorCard key={each.player} debtor={each} remind={() => setReminded([each])} />
              ))}
            </div>
          ) : (
            <Empty icon="tick">
              <p>
                Nobody owes a game, a list or an answer. What needs you is on{" "}
                <a href="/">your home page</a>.
              </p>
            </Empty>
          )
        }
      </Loaded>
      {reminded && (
        <Reminder text={reminderFor(club, reminded)} onClose={() => setReminded(undefined)} />
      )}
    </Section>
  );
}

export function WaitingPage({ id }: { id: string }): JSX.Element {
  return (
    <ClubTab id={id} only="organisers">
      {(club) => <Waiting club={club} />}
    </ClubTab>
  );
}
