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

type Query = Record<string, string | undefined>;

/** It leaves out the club and the league where the query has named them. */
function BattleRow({ battle, query }: { battle: Battle; query: Query }): JSX.Element {
  const where =
    !query.campaign &&
    dotted(battle.campaign_name ?? gameName(battle.game), !query.club && battle.club_name);
  return (
    <li>
      <a class="battle-row" href={`/battles/${battle.id}`}>
        <div class="battle-row-head">
          {battle.title && <strong>{battle.title}</strong>}
          {battle.status !== "confirmed" && <StatusStamp battle={battle} />}
          <small>
            {dotted(formatDay(battle.played_on), where, !battle.title && battle.scenario)}
          </small>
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

export function BattleList(props: { query: Query; empty: ComponentChildren }): JSX.Element {
  return (
    <Paged<Battle> path={withQuery("/battles", props.query)} empty={props.empty}>
      {(battle) => <BattleRow key={battle.id} battle={battle} query={props.query} />}
    </Paged>
  );
}
