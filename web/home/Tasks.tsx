import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { Paged } from "../components/Loaded";
import { Stamp } from "../components/Notice";
import { dotted } from "../lib/format";
import { dueWords, errandOf, leagueAndRound, type Task } from "../night/words";

function TaskRow({ task, namesClub }: { task: Task; namesClub: boolean }): JSX.Element {
  const { words, button, href } = errandOf(task, task.guest ? `${task.name}'s` : "your");
  const where = dotted(task.title, leagueAndRound(task), namesClub && task.club_name);
  return (
    <li class="row errand">
      <div>
        <p>
          {task.overdue && <Stamp tone="bad">Late</Stamp>}
          <strong>
            {task.kind === "play_fixture" ? (
              <a href={`/fixtures/${task.fixture ?? ""}`}>{words}</a>
            ) : (
              words
            )}
          </strong>
        </p>
        <small>{dotted(where, dueWords(task))}</small>
      </div>
      <a class="button" href={href} aria-label={`${button}: ${dotted(words, where)}`}>
        {button}
      </a>
    </li>
  );
}

/** What is waiting for the reader, most urgent first. */
export function Tasks({ namesClubs }: { namesClubs: boolean }): JSX.Element {
  const nothing = (
    <p class="all-quiet">
      <Icon name="tick" /> All quiet. Nothing is waiting for you.
    </p>
  );
  return (
    <Paged<Task> path="/tasks?limit=10" empty={nothing}>
      {(task) => <TaskRow key={JSON.stringify(task)} task={task} namesClub={namesClubs} />}
    </Paged>
  );
}
