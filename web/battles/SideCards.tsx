import type { JSX } from "preact";
import { Counter, sideClass } from "../components/Counter";
import { counted, formatNumber } from "../lib/format";
import type { Side } from "../lib/types";
import { resultWords } from "./words";

function Participant(props: { who: Side["participants"][number]; battle?: string }): JSX.Element {
  const { player, name, faction, army_name, army_points, stands_in_for } = props.who;
  return (
    <div>
      <a href={`/players/${player}`}>
        <strong>{name}</strong>
      </a>
      {stands_in_for && (
        <small>
          Standing in for <a href={`/players/${stands_in_for}`}>{props.who.stands_in_for_name}</a>
        </small>
      )}
      {faction && <small>{faction}</small>}
      {army_name && !props.battle && <small>{army_name}</small>}
      {army_name && props.battle && (
        <p>
          <a href={`/battles/${props.battle}/lists/${player}`}>
            {army_name}
            {army_points !== null && `, ${counted(army_points, "point")}`}
          </a>
        </p>
      )}
    </div>
  );
}

/** With the `battle` whose sides these now are, its lists are links. */
export function SideCards({ sides, battle }: { sides: Side[]; battle?: string }): JSX.Element {
  return (
    <ul class="sides" aria-label="Sides">
      {sides.map(({ result, score, participants, voluntary_retreat }, index) => (
        <li key={index} class={`card side-card ${sideClass(index)} ${result ?? ""}`}>
          <div class="side-card-head">
            <Counter side={index} />
            <span class="result">{result ? resultWords[result] : `Side ${index + 1}`}</span>
            {score !== null && <span class="score">{formatNumber(score)}</span>}
          </div>
          {participants.map((who) => (
            <Participant key={who.player} who={who} battle={result ? battle : undefined} />
          ))}
          {voluntary_retreat && <em>Quit the field by choice</em>}
        </li>
      ))}
    </ul>
  );
}
