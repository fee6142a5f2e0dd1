import type { ComponentChildren, JSX } from "preact";
import { Counter } from "../components/Counter";
import { Paged } from "../components/Loaded";
import { Stamp } from "../components/Notice";
import { withQuery } from "../lib/api";
import { dotted, formatDay, formatNumber } from "../lib/format";
import { gameName } from "../lib/session";
import type { Battle } from "../lib/types";
import { resultWords, sideFactions, sideName, statusWords } from "./words";

export function StatusStamp({ battle }: { battle: Battle }): JSX.Element {
  const [words, tone] = statusWords[battle.status];
  return <Stamp tone={tone}>{words}</Stamp>;
}

function BattleRow({ battle }: { battle: Battle }): JSX.Element {
  return (
    <li>
      <a class="battle-row" href={`/battles/${battle.id}`}>
        <div class="battle-row-head">
          <div>
            {battle.title && <strong>{battle.title}</strong>}
            <small>
              {dotted(formatDay(battle.played_on), battle.campaign_name ?? gameName(battle.game))}
            </small>
          </div>
          {battle.status !== "confirmed" && <StatusStamp battle={battle} />}
        </div>
        {battle.sides.map((side, index) => (
          <div key={index} class={`side-line ${side.result ?? ""}`}>
            <Counter side={index} />
            <span>
              <span class="names">{sideName(side)}</span> <small>{sideFactions(side)}</small>
            </span>
            <span class="result">{side.result && resultWords[side.result]}</span>
            <span class="score">{side.score !== null && formatNumber(side.score)}</span>
          </div>
        ))}
      </a>
    </li>
  );
}

export function BattleList(props: {
  query: Record<string, string | undefined>;
  empty: ComponentChildren;
}): JSX.Element {
  return (
    <Paged<Battle> path={withQuery("/battles", props.query)} empty={props.empty}>
      {(battle) => <BattleRow key={battle.id} battle={battle} />}
    </Paged>
  );
}
