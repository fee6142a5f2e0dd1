import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { Paged } from "../components/Loaded";
import { Stamp } from "../components/Notice";
import { dotted } from "../lib/format";
import type { Club } from "../lib/types";
import { dueWords, errandOf, leagueAndRound, type Task } from "../night/words";

function TaskRow({ task, clubs }: { task: Task; clubs: Club[] }): JSX.Element {
  const anothers =
    task.kind === "answer_claim" ? !clubs.some(({ player }) => player === task.player) : task.guest;
  const { words, button, href } = errandOf(task, anothers ? `${task.name}'s` : "your");
  const where = dotted(task.title, leagueAndRound(task), clubs.length > 1 && task.club_name);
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
export function Tasks({ clubs }: { clubs: Club[] }): JSX.Element {
  const nothing = (
    <p class="all-quiet">
      <Icon name="tick" /> All quiet. Nothing is waiting for you.
    </p>
  );
  return (
    <Paged<Task> path="/tasks?limit=10" empty={nothing}>
      {(task) => <TaskRow key={JSON.stringify(task)} task={task} clubs={clubs} />}
    </Paged>
  );
}
