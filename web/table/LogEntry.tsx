import type { JSX } from "preact";
import { Counter, sideClass } from "../components/Counter";
import { Stamp } from "../components/Notice";
import { dotted } from "../lib/format";
import { Dice } from "./Dice";
import type { LogEvent } from "./types";

interface Props {
  event: LogEvent;
  /** Of the sides. */
  names: string[];
  undone?: boolean;
  /** Its secret lines are left out, though the server has sent them. */
  discreet?: boolean;
}

export const undoneIn = (events: LogEvent[]): Set<number> =>
  new Set(events.flatMap(({ undoes }) => undoes ?? []));

function author({ side, player_name, text }: LogEvent, names: string[]): string | false {
  const name = names[side ?? -1];
  if (name && !name.split(/, | and /).includes(player_name) && name !== player_name)
    return `${player_name}, for ${name}`;
  return (!!text || name !== player_name) && player_name;
}

function source({ rolled_by, faces }: LogEvent): string | false {
  if (rolled_by === "server") return "Adjutant's dice";
  return rolled_by === "hand" && (faces.length ? "Real dice" : "Entered by hand");
}

/** One event of a log. */
export function LogEntry({ event, names, undone, discreet }: Props): JSX.Element {
  const { side, says, says_in_secret, text, thrown, faces, overrules, notable } = event;
  const Body = undone ? "s" : "div";
  const footnote = dotted(source(event), author(event, names));
  return (
    <div class={`happening ${side === null ? "" : sideClass(side)}`}>
      {side === null ? <span /> : <Counter side={side} />}
      <div>
        <Body class={notable && says.length ? "told notable" : "told"}>
          {faces.length > 0 && <Dice dice={thrown} faces={faces} />}
          {says.length > 0 && <p>{says.join(" ")}</p>}
          {!discreet && says_in_secret.length > 0 && (
            <p class="in-secret">
              <Stamp>Secret</Stamp> {says_in_secret.join(" ")}
            </p>
          )}
          {text && <q class="prose">{text}</q>}
        </Body>
        {(undone || overrules || footnote) && (
          <small>
            {undone && <Stamp>Undone</Stamp>} {overrules && <Stamp tone="caution">Overruled</Stamp>}{" "}
            {footnote}
          </small>
        )}
      </div>
    </div>
  );
}
